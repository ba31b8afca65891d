"""The system's Firefox and WebKit at a phone's size. Playwright runs only its own builds, so Selenium drives them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.conftest import PATIENCE_MS, PHONE

FIREFOX_SETTINGS = {
    # With no names looked up and no proxy, it can reach only the test's server.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.update.disabledForTesting": True,
    "app.normandy.enabled": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.network.url": "",
    "dom.push.connection.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    # Fewer processes to start, and less to draw.
    "dom.ipc.processPrelaunch.enabled": False,
    "browser.newtab.preload": False,
    "layout.frame_rate": 20,
    "ui.prefersReducedMotion": 1,
    # As on a phone, they take no room.
    "ui.useOverlayScrollbars": 1,
}
WEBKIT_VARIABLES = {
    "GIO_USE_PROXY_RESOLVER": "dummy",
    "GSETTINGS_BACKEND": "memory",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


def program(*names):
    """Always named to Selenium, which would otherwise download one."""
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    give_up(f"This test needs {names[0]} on PATH. docs/contributing.md says where to get it.")


def environment(home):
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr", "firefox"), True
    options.add_argument("--headless")
    for name, value in FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), env=environment(home))
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be made so narrow.
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        yield Phone(driver)


@contextmanager
def screen():
    """WebKitGTK has no headless mode."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    """It has no updates, telemetry or captive-portal check to turn off."""
    path = program("WebKitWebDriver")
    # Its toolbar would keep the window wider than a phone.
    (styles := home / ".config" / "gtk-3.0").mkdir(parents=True)
    (styles / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; border-width: 0; }")
    with screen() as display:
        service = webdriver.WebKitGTKService(path, env=environment(home) | WEBKIT_VARIABLES | {"DISPLAY": display})
        with webdriver.WebKitGTK(service=service) as driver:
            around = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            driver.set_window_size(PHONE["width"] + around[0], PHONE["height"] + around[1])
            yield Phone(driver)


class Phone:
    """Elements are named by XPath. Each move waits for its element, which may be replaced or covered for a moment."""

    def __init__(self, driver):
        self.driver = driver

    def patiently(self, act, path):
        return WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.1, [WebDriverException]).until(lambda _: act(), path)

    def wait_for(self, path):
        """On a page whose scripts have started."""
        loaded = "return document.readyState === 'complete'"
        self.patiently(lambda: self.driver.find_element("xpath", path) and self.driver.execute_script(loaded), path)

    def reach(self, path):
        """Brings it to the middle of the screen, where no bar covers it."""
        element = self.driver.find_element("xpath", path)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
        return element

    def tap(self, path):
        self.patiently(lambda: self.reach(path).click() or True, path)

    def tap_fast(self, path, times):
        taps = webdriver.ActionChains(self.driver, duration=0)
        taps.move_to_element(self.patiently(lambda: self.reach(path), path))
        for _ in range(times):
            taps.click()
        taps.perform()

    def type(self, path, text):
        self.patiently(lambda: self.reach(path), path).send_keys(text)

    def widths(self):
        """Of the screen, and of the page."""
        return self.driver.execute_script("return [innerWidth, document.documentElement.scrollWidth]")
