"""From one game to the next, through the pages alone."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.building import buy, pool, press
from tests.browser.test_story import follow, shows
from tests.play.planting import switch_on

ACTION, ANSWER = "Train with the lifeboat crew", "The coxswain says that you will do."


@pytest.mark.long
def test_a_whole_cycle(table, open_page, assert_accessible):
    switch_on(table.campaign, "episodes", "downtime")
    joan, home = table.approved().get_absolute_url(), table.campaign.get_absolute_url()
    gm, player = open_page(table.gm), open_page(table.owner, phone=True)
    gm.on("dialog", lambda dialog: dialog.accept())

    first = schedule(gm, home, "The Open Door", days=1)
    player.goto(home)
    player.get_by_role("button", name="Coming", exact=True).click()
    expect(player.get_by_role("button", name="Coming", exact=True)).to_have_attribute("aria-pressed", "true")

    move(gm, first, Starts=-2, Ends=-1)
    gm.goto(f"{first}checkout/")
    gm.get_by_role("group", name="Joan").get_by_label("Bonus").fill("6")
    press(gm, "Confirm check-out")
    shows(gm, "Checked out 1 character.")

    second = schedule(gm, home, "A Debt Called In", days=14)
    player.goto(f"{joan}downtime/")
    player.get_by_label("Category").first.select_option("information")
    player.get_by_label("What does the character do?").first.fill(ACTION)
    press(player, "Save and send")
    shows(player, "1 of 6 actions used")

    gm.goto(f"{home}downtime/")
    gm.get_by_role("textbox", name="Answer").fill(ANSWER)
    gm.keyboard.press("Control+Enter")
    shows(gm, "1 ready to release")
    player.reload()
    assert ANSWER not in player.content()
    gm.get_by_role("link", name="Release the answers").click()
    press(gm, "Release 1 answer")
    player.reload()
    shows(player, ANSWER)

    # Three periods and the bonus give 9 XP, and the fourth level of an Easy skill costs 4.
    player.goto(f"{joan}build/?step=all")
    buy(player, "First Aid", 4)
    expect(pool(player, "XP")).to_have_text("5")
    follow(player, "Submit…")
    player.get_by_label(ACTION).check()
    player.get_by_role("textbox").fill("See my action")
    assert_accessible(player)
    press(player, "Submit to the GM")
    gm.goto(home)
    follow(gm, "Review 1 waiting", "Joan")
    shows(gm, "First Aid", ACTION, ANSWER)
    assert_accessible(gm)
    press(gm, "Approve")

    player.goto(f"{joan}build/?step=all")
    buy(player, "First Aid", 5)
    expect(pool(player, "XP")).to_have_text("0")
    follow(player, "Submit…")
    player.get_by_role("textbox").fill("One more")
    move(gm, second, **{"Advances close": -1})
    press(player, "Submit to the GM")
    expect(player.get_by_role("alert")).to_contain_text("A Debt Called In")
    expect(player.get_by_role("textbox")).to_have_value("One more")
    gm.goto(home)
    follow(gm, "Review")
    shows(gm, "Nothing to review")


def in_days(days):
    return f"{timezone.now() + timedelta(days=days):%Y-%m-%d}T12:00"


def schedule(gm, home, name, days):
    gm.goto(f"{home}episodes/")
    follow(gm, "Schedule an episode")
    gm.get_by_label("Name").fill(name)
    gm.get_by_label("Starts").fill(in_days(days))
    gm.get_by_label("Periods").fill("Afternoon\nSupper\nNight")
    press(gm, "Schedule")
    return gm.url


def move(gm, episode, **days):
    gm.goto(f"{episode}edit/")
    for label, count in days.items():
        gm.get_by_label(label).fill(in_days(count))
    press(gm, "Save")
