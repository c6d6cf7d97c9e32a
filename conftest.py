"""Lets pytest run the notebooks: each is one test.

A library notebook's exported cells are skipped and its other cells run against the exported module, so the
tests exercise the code that users install. A flagged cell runs only when `--flags` names its flag:

    reference  reads the Qmes authors' tables, from $QMES_REFERENCE or their repository
    corpus     reads PMLB tables, from $QMES_PMLB or their repository
    peers      needs a library that only the dev extra installs
    slow       takes a minute or more
    bench      times qmes against its peers, and rewrites the stored timings
    recompute  takes hours, and rewrites the other stored results in nbs/validation/results
"""

import importlib
import json
import linecache
import re
import sys
import types
from contextlib import chdir

import matplotlib.pyplot as plt
import pytest
from hypothesis import settings

FLAGS = {"reference", "corpus", "peers", "slow", "bench", "recompute"}

plt.switch_backend("agg")
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--flags", default="", help=f"also run cells with these flags: {','.join(sorted(FLAGS))}"
    )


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
        with chdir(self.path.parent), pytest.MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "__main__", scope)
            for number, cell in enumerate(json.loads(self.path.read_text("utf-8"))["cells"]):
                source = "".join(cell["source"])
                directives = dict(re.findall(r"^#\| *(\w+):? *(.*)$", source, flags=re.MULTILINE))
                if "default_exp" in directives:
                    module = importlib.import_module(f"qmes.{directives['default_exp']}")
                    vars(scope).update({k: v for k, v in vars(module).items() if not k.startswith("__")})
                if cell["cell_type"] == "code" and not skipped & set(directives):
                    name = f"<{self.path.name}, cell {number}>"
                    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
                    exec(compile(source, name, "exec"), vars(scope))
        plt.close("all")

    def repr_failure(self, excinfo):
        excinfo.traceback = excinfo.traceback.cut(path=__file__)[1:]
        return excinfo.getrepr(style="short", tbfilter=False)
