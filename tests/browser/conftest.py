import os
import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.accessibility import Auditor

# Playwright keeps an event loop running in the tests' thread, which Django would take for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

# Long enough for a busy machine. A passing test never waits for it.
PATIENCE_MS = 45_000
expect.set_options(timeout=PATIENCE_MS)

# The shell is the same engine without the window around it, and takes less of the processor.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 900}
# A second list replaces Playwright's, so this repeats those of its own that matter here.
FEATURES_OFF = [
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "HttpsUpgrades", "PaintHolding"),
    *("AvoidCorsURLLoaderRestartOnRedirect", "HttpsFirstBalancedModeAutoEnable", "ThirdPartyStoragePartitioning"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "RenderDocument", "SpareRendererForSitePerProcess"),
    # Each new window would load two hidden pages for its address bar, at a second of processor time.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup"),
]
SWITCHES = [
    "--disable-gpu",
    "--disable-quic",
    # Fewer processes to start for each page.
    *("--in-process-gpu", "--disable-gpu-compositing", "--disable-site-isolation-trials"),
    f"--disable-features={','.join(FEATURES_OFF)}",
    # No page lives long enough to repay the optimising compilers.
    "--js-flags=--no-opt --no-maglev --single-threaded-gc --min-semi-space-size=16",
]


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, django_db_setup):
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None)
    if chromium is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need chromium on PATH.")
    return {**browser_type_launch_args, "executable_path": chromium, "args": SWITCHES}


@pytest.fixture
def open_page(browser, live_server, transactional_db, client_of):
    """`open_page(user, js=True, phone=False, dark=False)` is a page in a browser of its own; `goto` takes a path.

    A script error or a breach of the content security policy on any page fails the test.
    """
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def make(user=None, *, js=True, phone=False, dark=False):
        context = browser.new_context(
            base_url=live_server.url,
            java_script_enabled=js,
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", note_breach)
        if user is not None:
            session = client_of(user).cookies[settings.SESSION_COOKIE_NAME]
            context.add_cookies([{"name": session.key, "value": session.value, "url": live_server.url}])
        return context.new_page()

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def assert_accessible(tmp_path_factory, worker_id):
    """`assert_accessible(page)`: no axe violation, and no sideways scrolling. The page needs JavaScript on."""
    own = tmp_path_factory.getbasetemp()
    # The workers' folders lie in one that is this run's alone.
    folder = (own if worker_id == "master" else own.parent) / "audits"
    folder.mkdir(exist_ok=True)
    return Auditor(folder).check
