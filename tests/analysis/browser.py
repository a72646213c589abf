"""Opens pages in headless Chromium."""

import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def pages():
    """Yields a function that opens a file. No page may raise an error or ask for anything outside itself."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        pytest.skip("Chromium is not on PATH")
    faults = []
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=program).new_context(offline=True)
        context.set_default_timeout(20_000)

        def open_page(path):
            page = context.new_page()
            page.on("pageerror", faults.append)
            page.on("console", lambda message: message.type == "error" and faults.append(message.text))
            page.on("request", lambda asked: asked.url.startswith(("data:", path.as_uri())) or faults.append(asked.url))
            page.goto(path.as_uri())
            return page

        yield open_page
    assert not faults
