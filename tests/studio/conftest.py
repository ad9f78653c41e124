import pytest
from playwright.sync_api import sync_playwright

from studio_support import Server


@pytest.fixture(scope="module")
def start():
    started = []

    def start(folder, *options, name="preview", usual=("--no-open", "--port", 0), env=None):
        started.append(Server(name, folder, (*usual, *options), env or {}))
        return started[-1]

    yield start
    assert "Traceback" not in "".join([server.stop() for server in started if server.process.poll() is None])


@pytest.fixture
def studio(start):
    """Starts one, which ends with the test."""
    started = []

    def studio(folder, port=0):
        started.append(start(folder, name="studio", usual=("--no-open", "--port", port)))
        return started[-1]

    yield studio
    assert "Traceback" not in "".join([server.stop() for server in started if server.process.poll() is None])


@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def new_page(browser):
    """No page may throw, run a deck's script, meet a fault in foxprint, or ask another computer."""
    contexts, faults, asked = [], [], []

    def new_page(width=1280, height=720, locale="en-GB", **options):
        context = browser.new_context(viewport={"width": width, "height": height}, locale=locale, **options)
        context.set_default_timeout(45_000)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        context.on("request", lambda request: asked.append(request.url))
        context.on("response", lambda response: response.status >= 500 and faults.append(response.url))
        contexts.append(context)
        page = context.new_page()
        page.asked = asked
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert faults == [] and all(url.startswith("http://127.0.0.1:") for url in asked)


@pytest.fixture
def page(new_page):
    return new_page()
