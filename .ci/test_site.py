"""Reads the built site in Chromium, with no network: run `nbdev-docs`, then `pytest .ci/test_site.py`."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import sync_playwright

import qmes

SITE = Path(__file__).parents[1] / "_docs"
PAGES = sorted(path.relative_to(SITE).as_posix() for path in SITE.rglob("*.html"))
DESK = {"width": 1280, "height": 900}
PHONE = {"width": 390, "height": 800}

CLIPPED = """() => [...document.querySelectorAll('main table, main .cell-output, main pre, main math')]
    .filter(each => each.checkVisibility() && (
        each.getBoundingClientRect().right > document.querySelector('main').getBoundingClientRect().right + 1
        || (getComputedStyle(each).overflowX != 'visible' && each.scrollWidth > each.clientWidth + 1)))
    .map(each => each.textContent.trim().slice(0, 60))"""
WITHOUT_ALT = "() => [...document.querySelectorAll('main img')].filter(each => !each.alt || !each.naturalWidth).map(each => each.src)"
CUT_SHORT = """() => [...document.querySelectorAll('.cell-output :is(td, th), .cell-output pre')]
    .map(each => each.textContent.trim()).filter(text => /\\.\\.\\.$|  \\.\\.\\.  /.test(text))"""
LINKS = "() => [...document.querySelectorAll('main a[href]')].map(each => each.getAttribute('href'))"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def root():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    assert chromium and PAGES, "These checks need Chromium on the PATH, and the site in _docs."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_context(viewport=DESK)


@pytest.fixture
def page(browser, root):
    "A tab that reaches only the site, and fails on a script error or a request for anything else."
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    with browser.new_page() as tab:
        tab.route(lambda url: not url.startswith(root), refuse)
        tab.on("pageerror", lambda error: faults.append(str(error)))
        yield tab
    assert not faults


def is_broken(path, link):
    target = urlsplit(urljoin(path, link))
    if target.scheme:
        return False
    file = SITE / unquote(target.path)
    return not file.is_file() or bool(
        target.fragment and f'id="{target.fragment}"' not in file.read_text("utf-8")
    )


@pytest.mark.parametrize("path", PAGES)
def test_page(page, root, path):
    page.goto(root + path)
    page.evaluate("document.fonts.ready")
    faults = {
        "clipped on a desk": page.evaluate(CLIPPED),
        "pictures without alt text": page.evaluate(WITHOUT_ALT),
        "cut short": page.evaluate(CUT_SHORT),
        "broken links": [link for link in page.evaluate(LINKS) if is_broken(path, link)],
        "__main__ shows": "__main__." in page.inner_text("main"),
    }
    page.set_viewport_size(PHONE)
    faults["scrolls sideways on a phone"] = (
        page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]
    )
    assert not {name: found for name, found in faults.items() if found}


def test_maths_has_its_font(page, root):
    page.goto(root + "library/method/regret.html")
    page.evaluate("document.fonts.ready")
    loaded = page.evaluate(
        "[...document.fonts].filter(each => each.status == 'loaded').map(each => each.family)"
    )
    assert page.locator("math").count() and "Site Math" in loaded


def test_the_pipeline_is_not_shrunk_on_a_phone(page, root):
    page.set_viewport_size(PHONE)
    page.goto(root + "index.html")
    assert page.locator("img[src$='pipeline.svg']").evaluate("each => each.width >= 0.95 * each.naturalWidth")


def test_each_public_name_is_its_own_first_result(page, root):
    page.goto(root + "index.html")
    page.click("#quarto-search button")
    found = {}
    for name in qmes.__all__:
        page.fill(".aa-Input", name)
        links = page.locator(".aa-Panel .aa-Item a.search-result-link")
        first = links.and_(page.locator(f"[href*='q={name}#'], [href$='q={name}']")).first
        target = urlsplit(first.get_attribute("href"))
        found[name] = Path(target.path).parent.name, target.fragment
    assert found == {name: ("reference", name.lower()) for name in qmes.__all__}
