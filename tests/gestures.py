"""What a visitor does, for the browser tests. `within` is a page or a part of one."""

import json
from pathlib import Path

from playwright.sync_api import expect

FIXTURES = Path(__file__).parent / "fixtures"


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def press(within, name):
    button(within, name).click()


def solve(page, text):
    page.get_by_test_id("input").fill(text)
    press(page, "Solve")


def choose_game(page, name):
    page.get_by_role("combobox", name="Game").select_option(label=name)


def give_score(page, bulls, cows=None):
    keys = page.get_by_test_id("next-clue").locator(".score-keys")
    press(keys.nth(0), str(bulls))
    if cows is not None:
        press(keys.nth(1), str(cows))


def open_file(page, content, by="Open file"):
    data = content.encode() if isinstance(content, str) else content
    with page.expect_file_chooser() as chooser:
        press(page, by)
    chooser.value.set_files({"name": "input.txt", "mimeType": "text/plain", "buffer": data})


def open_night(page, **night):
    """On the host's first screen, from a file with these fields."""
    saved = {"format": "parlour-bingo-game", "version": 2, "dealing": 1} | night
    open_file(page, json.dumps(saved), by="Open a saved game")


def download(page, by):
    """The text of the file that a button saves."""
    with page.expect_download() as started:
        press(page, by)
    return started.value.path().read_text(encoding="utf-8-sig")


def copied(page, by):
    """The text that a button copies."""
    press(page, by)
    expect(button(page, by)).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def store(page, key, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def come_back_to(page, fixture):
    """Reload with the storage that a fixture lists by key."""
    for key, stored in json.loads((FIXTURES / fixture).read_text(encoding="utf-8")).items():
        store(page, key, json.dumps(stored))
    page.reload()


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def press_key(page, key):
    """A deliberate press: a key twice in a moment counts once, unless another comes between."""
    page.keyboard.press("Shift")
    page.keyboard.press(key)


def paste(page, text):
    """Over all that the text area holds."""
    page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
    page.get_by_test_id("input").press("ControlOrMeta+a")
    page.get_by_test_id("input").press("ControlOrMeta+v")
