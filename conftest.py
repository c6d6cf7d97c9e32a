"""Lets pytest run the notebooks: each is one test.

A library notebook's exported cells are skipped and its other cells run against the exported module, so the
tests exercise the code that users install. A flagged cell runs only when `--flags` names its flag:

    reference  reads the Qmes authors' tables, from $QMES_REFERENCE or their repository
    corpus     reads PMLB tables, from $QMES_PMLB or their repository
    peers      needs a library that only the dev extra installs
    slow       takes a minute or more
    bench      times qmes against its peers, and rewrites the stored timings
    recompute  takes hours, and rewrites the other stored results in nbs/validation/results

With `--outputs`, the text that each visible cell shows must also be what is stored with it: the same words, and
numbers within 0.02 or 2%.
"""

import ast
import importlib
import io
import json
import linecache
import re
import sys
import types
from contextlib import chdir, redirect_stdout

import matplotlib.pyplot as plt
import pytest
from hypothesis import settings
from IPython.lib.pretty import pretty

FLAGS = {"reference", "corpus", "peers", "slow", "bench", "recompute"}
NUMBER = re.compile(r"(-?\d[\d,]*\.?\d*(?:e[+-]?\d+)?)")

plt.switch_backend("agg")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--flags", default="", help=f"also run cells with these flags: {','.join(sorted(FLAGS))}"
    )
    parser.addoption("--outputs", action="store_true", help="also fail where a stored output is stale")


def run_cell(source, name, scope):
    "Run a cell, and return the text that a notebook would show for it."
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    tree = ast.parse(source)
    is_shown = tree.body and isinstance(tree.body[-1], ast.Expr) and not source.rstrip().endswith(";")
    last = ast.Expression(tree.body.pop().value) if is_shown else "None"
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(tree, name, "exec"), scope)
        value = eval(compile(last, name, "eval"), scope)
    if value is None:
        return printed.getvalue()
    return printed.getvalue() + (value._repr_html_() if hasattr(value, "_repr_html_") else pretty(value))


def stored_text(cell):
    printed = [each["text"] for each in cell["outputs"] if each.get("name") == "stdout"]
    results = [each["data"] for each in cell["outputs"] if each["output_type"] == "execute_result"]
    values = [data.get("text/html", data["text/plain"]) for data in results]
    return "".join(line for lines in printed + values for line in lines)


def words_and_numbers(text):
    parts = NUMBER.split(re.sub(r" at 0x\w+", "", text))
    return "".join("".join(parts[::2]).split()), [float(each.replace(",", "")) for each in parts[1::2]]


def is_current(stored, shown):
    (words, numbers), (new_words, new_numbers) = map(words_and_numbers, (stored, shown))
    return words == new_words and numbers == pytest.approx(new_numbers, rel=0.02, abs=0.02)


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".ipynb":
        return Notebook.from_parent(parent, path=file_path)


class Notebook(pytest.File):
    def collect(self):
        yield Cells.from_parent(self, name=self.path.stem)


class Cells(pytest.Item):
    def runtest(self):
        skipped = {"export", "exporti"} | FLAGS - set(self.config.getoption("--flags").split(","))
        scope = types.ModuleType("__main__")
        stale = []
        with chdir(self.path.parent), pytest.MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "__main__", scope)
            for number, cell in enumerate(json.loads(self.path.read_text("utf-8"))["cells"]):
                source = "".join(cell["source"])
                directives = dict(re.findall(r"^#\| *(\w+):? *(.*)$", source, flags=re.MULTILINE))
                if "default_exp" in directives:
                    module = importlib.import_module(f"qmes.{directives['default_exp']}")
                    vars(scope).update({k: v for k, v in vars(module).items() if not k.startswith("__")})
                if cell["cell_type"] == "code" and not skipped & set(directives):
                    shown = run_cell(source, f"<{self.path.name}, cell {number}>", vars(scope))
                    is_judged = self.config.getoption("--outputs") and "hide" not in directives
                    if (
                        is_judged
                        and not source.startswith("show_doc")
                        and not is_current(stored_text(cell), shown)
                    ):
                        stale.append(f"Cell {number} stores\n{stored_text(cell)}\nbut shows\n{shown}")
        plt.close("all")
        assert not stale, "\n\n".join(["Refresh it with nbdev-test --save.", *stale])

    def repr_failure(self, excinfo):
        excinfo.traceback = excinfo.traceback.cut(path=__file__)[1:]
        return excinfo.getrepr(style="short", tbfilter=False)
