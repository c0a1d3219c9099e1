"""Browsers and games for the tests of the page. Both are slow to start, so a file's tests share them."""

import pytest
from playwright.sync_api import expect

from tests.support.display import CHROMIUM, SIZES, chromium, serve
from tests.support.page import replies_so_far, rewind
from tests.support.table import CLASSIC


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def device(browser):
    """Makes a page with storage of its own, and fails the test on any fault in it."""
    contexts, faults, asked = [], [], []

    def make(size="phone", **options):
        viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
        contexts.append(context := browser.new_context(reduced_motion="reduce", viewport=viewport, **options))
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda message: "Policy" in message.text and faults.append(message.text))
        context.on("request", lambda request: asked.append(request.url))
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert faults == []
    assert all(url.startswith("http://127.0.0.1:") for url in asked)


@pytest.fixture(scope="module")
def _failing_rolls(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evil")
    with serve(folder, "touched-by-evil", CLASSIC, "--dice", ",".join(["1,6"] * 60), home=folder) as game:
        yield game


@pytest.fixture
def evil(_failing_rolls):
    """Touched by Evil at its start. Every roll fails, and asks "Take one Unease to win?"."""
    replies_so_far(_failing_rolls)
    rewind(_failing_rolls)
    return _failing_rolls
