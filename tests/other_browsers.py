"""Solves the three puzzles in Firefox and WebKit: `python3 build.py browsers [NAME]`.

Playwright drives only its own builds of these, so this drives the real ones, through Selenium.
Each puzzle is solved on a first visit, and again on a return with the host gone.
"""

import argparse
import glob
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

import hosts
from sitebuild import site
from sitebuild.project import BuildError
from sitebuild.tools import install_debian_packages

PUZZLES = (
    ("bulls", "12 1\n13 0\n32 2", "answer", "32"),
    ("scratchcards", "Card 1: 7 8 9 | 7 8 9\nCard 2: 1 2 3 | 4 5 6", "part1", "4"),
    ("bingo", "5,6,7\n\n5 6\n8 9", "part1", "102"),
)


def need(names, *debian_packages):
    """The first of these programs that is on PATH, after installing it if that is possible."""

    def find():
        return next(filter(None, map(shutil.which, names)), None)

    if not find() and debian_packages:
        install_debian_packages(*debian_packages)
    if not find():
        raise BuildError(f"it needs {names[0]} on PATH.")
    return find()


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need(["firefox", "firefox-esr"], "firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(need(["geckodriver"]))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit():
    service = need(["WebKitWebDriver"], "webkit2gtk-driver")
    options = webdriver.WebKitGTKOptions()
    patterns = ("/usr/lib/*/webkit2gtk-*/MiniBrowser", "/usr/libexec/webkit2gtk-*/MiniBrowser")
    options.binary_location = need(
        [*(p for each in patterns for p in glob.glob(each)), "MiniBrowser"]
    )
    options.add_argument("--automation")
    with virtual_screen() as display:
        service = webdriver.WebKitGTKService(service, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_screen():
    command = [need(["Xvfb"], "xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


def wait_for(driver, what, script, *arguments):
    try:
        WebDriverWait(driver, 90).until(lambda _: driver.execute_script(script, *arguments))
    except TimeoutException:
        page = driver.execute_script("return document.body.innerText")
        raise BuildError(f"there is no {what}. The page reads:\n{page}") from None


def press(element):
    """By the keyboard, since WebKit's driver clicks without waiting for a smooth scroll to end."""
    element.send_keys(Keys.RETURN)


def solve_all(driver):
    for route, text, field, answer in PUZZLES:
        driver.execute_script("document.querySelector('form')?.classList.add('left')")
        press(driver.find_element(By.CSS_SELECTOR, f"header nav a[href='#{route}']"))
        wait_for(driver, "form", "return document.querySelector('form:not(.left) textarea')")
        box = driver.find_element(By.CSS_SELECTOR, "[data-testid=input]")
        # Type over any draft: the driver's `clear` fires no input event, so a redraw would undo it.
        box.send_keys(Keys.CONTROL, "a")
        box.send_keys(text.replace("\n", Keys.RETURN))
        press(driver.find_element(By.XPATH, "//button[normalize-space()='Solve']"))
        shown = "return document.querySelector(arguments[0])?.textContent === arguments[1]"
        wait_for(driver, f"right answer to {route}", shown, f"[data-testid={field}]", answer)


def try_browser(launch, dist):
    with hosts.hosting(dist) as host, launch() as driver:
        host.cache_control = "no-store"  # so that only the service worker can serve it offline
        name = f"{launch.__name__} {driver.capabilities['browserVersion']}"
        driver.get(f"{host.address}#bingo")
        wait_for(driver, "page", "return document.querySelector('form')")
        solve_all(driver)
        print(f"{name}: solved all three")
        wait_for(driver, "offline copy", "return navigator.serviceWorker.controller !== null")
        host.fail("", hosts.unreachable)
        driver.get("about:blank")  # because Firefox's driver reloads past a service worker
        driver.get(f"{host.address}#bingo")
        wait_for(driver, "page offline", "return document.querySelector('form')")
        solve_all(driver)
        print(f"{name}: solved all three offline")


def main():
    launchers = {launch.__name__: launch for launch in (firefox, webkit)}
    parser = argparse.ArgumentParser(prog="build.py browsers", description=__doc__)
    parser.add_argument("name", nargs="?", choices=launchers, help="only this one")
    only = parser.parse_args().name
    failed = False
    with tempfile.TemporaryDirectory() as folder:
        site.build(Path(folder))
        for name in [only] if only else launchers:
            try:
                try_browser(launchers[name], Path(folder))
            except (BuildError, WebDriverException) as error:
                print(f"{name} failed: {str(error).strip()}", file=sys.stderr)
                failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
