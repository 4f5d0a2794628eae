"""A real WebKit, the engine of every iPhone. Without one its tests are skipped, except in CI."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

_DRIVER = shutil.which("WebKitWebDriver")
_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
_SETTLE = "const now = performance.now() + 1000; performance.now = () => now"


class WebKit:
    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script("window.faults = []; onerror = text => faults.push(text)")

    def wait(self, condition):
        waiting = WebDriverWait(self.driver, 30, 0.05, ignored_exceptions=[WebDriverException])
        return waiting.until(condition)

    def find(self, selector):
        return self.wait(lambda it: it.find_element(By.CSS_SELECTOR, selector))

    def shows(self, text):
        read = "return document.body.innerText"
        self.wait(lambda it: text in " ".join(it.execute_script(read).split()))
        assert self.driver.execute_script("return window.faults ?? []") == []

    def click(self, *selectors):
        for selector in selectors:
            self.wait(lambda it: not it.find_elements(By.CSS_SELECTOR, "[aria-busy], main[inert]"))
            control = self.find(selector)
            self.driver.execute_script(
                f"arguments[0].scrollIntoView({{block: 'center'}}); {_SETTLE}", control
            )
            control.click()

    def choose(self, *selectors):
        """Check radio buttons by a script, since each real click takes the driver half a second."""
        for selector in selectors:
            self.driver.execute_script("arguments[0].click()", self.find(selector))

    def tap(self, *names):
        self.click(*(f":is(dialog[open], body) [data-tap={name}]" for name in names))


@contextmanager
def webkit():
    if not (_DRIVER and _BROWSER) and not os.environ.get("CI"):
        pytest.skip("WebKit is not installed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            display = f":{int(screen.stdout.readline())}"
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(_BROWSER)
            for argument in (
                "automation",
                "enable-mock-capture-devices=true",
                "enable-media-stream=true",
            ):
                options.add_argument(f"--{argument}")
            settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(_DRIVER, env=os.environ | settings)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.set_window_size(450, 900)
                yield WebKit(driver)
        finally:
            screen.terminate()
