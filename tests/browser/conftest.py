import pytest
from playwright.sync_api import expect, sync_playwright

from browsing import launch

expect.set_options(timeout=90_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # No test runs Python for long enough to repay optimising its WebAssembly.
        yield launch(playwright, "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering")


@pytest.fixture
def visit(browser):
    """Opens a page. The test fails if it throws, or asks for anything from another host."""
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(("file:", "data:", "blob:", "http://127.0.0.1:")):
            faults.append(request.url)

    def open_page(address, width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 900}, **options))
        contexts[-1].on("request", note)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(address if isinstance(address, str) else address.as_uri())
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
