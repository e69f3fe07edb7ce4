from playwright.sync_api import expect

from driving import ask
from gestures import fits_the_screen
from parlour import bingo


def test_the_odds_follow_the_game(visit, check_axe):
    page = visit("bingo/odds", width=320)
    page.get_by_label("How many").fill("50")
    expect(page.get_by_test_id("method")).to_have_text("Exact, for 50 cards.")
    expect(page.get_by_test_id("mean")).to_have_text("18.5")
    page.get_by_role("slider").fill("20")
    expect(page.get_by_test_id("reading")).to_have_text("66.4% by call 20")
    page.get_by_text("Every call as a table").click()
    check_axe(page)
    assert fits_the_screen(page)

    page.get_by_role("button", name="90-ball").click()
    expect(page.get_by_test_id("method")).to_contain_text("simulated games with 50 tickets")
    options = {"balls": 90, "pattern": "row", "cards": 50}
    in_browser = ask(page, {"command": "bingo-odds", "options": options})
    assert in_browser["by_call"] == list(bingo.odds(**options).by_call)

    page.get_by_label("How many").fill("")
    page.reload()
    expect(page.get_by_test_id("method")).to_contain_text("with 30 tickets")

    page.get_by_label("How many").fill("5,000")
    expect(page.get_by_test_id("error")).to_contain_text("1,000 cards at most")
