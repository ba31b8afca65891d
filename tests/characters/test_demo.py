from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from builder.management.commands import demo
from campaigns.models import Campaign
from characters import sheets
from characters.demo import example_campaigns
from characters.models import Character
from rules.games import games
from tests.support.factories import PASSWORD, UserFactory


@pytest.fixture(autouse=True)
def no_chosen_password(db, monkeypatch):
    monkeypatch.delenv("POINTWRIGHT_DEMO_PASSWORD", raising=False)


@pytest.fixture
def no_cast(monkeypatch, tmp_path):
    monkeypatch.setattr(example_campaigns, "FOLDER", tmp_path)


def run():
    out = StringIO()
    call_command("demo", stdout=out)
    return out.getvalue()


def opened_by(password):
    return sorted(user.username for user in User.objects.all() if user.check_password(password))


def test_each_game_gets_a_campaign_run_by_gm_with_paula_and_sam():
    password = run().split()[-1]
    assert opened_by(password) == ["gm", "paula", "sam"]
    campaigns = Campaign.objects.listed_for(User.objects.get(username="gm"))
    assert [campaign.game for campaign in campaigns] == list(games())
    assert campaigns[0].rules_id == games()["rtlb"].rules().hash
    for campaign in campaigns:
        roles = dict(campaign.memberships.values_list("user__username", "role"))
        assert roles == {"gm": "gm", "paula": "player", "sam": "player"}


def test_the_cast_shows_every_stage_of_review_and_keeps_a_secret():
    run()
    cast = Character.objects.filter(campaign__game="rtlb")
    assert {each.status_label for each in cast} == {"Approved", "Advance waiting", "Waiting", "Returned", "Draft"}
    odile = cast.get(sharing="sheet")
    assert [step.kind for step in odile.ledger.all()] == ["opening", "award", "advance", *["award"] * 3]
    assert any(line.secret for line in sheets.sheet_in_force(odile).lines)


def test_a_second_start_adds_nothing_and_prints_the_same_password():
    first = run()
    Campaign.objects.update(name="Renamed")
    counts = Campaign.objects.count(), Character.objects.count()
    assert run() == first
    assert (Campaign.objects.count(), Character.objects.count()) == counts


def test_each_site_has_a_password_of_its_own(settings, no_cast):
    password = run().split()[-1]
    settings.SECRET_KEY = "another site's key"
    User.objects.filter(username="sam").update(username="samuel")
    assert password not in run()


def test_a_chosen_password_is_used_and_outlives_the_variable(monkeypatch, no_cast):
    run()
    monkeypatch.setenv("POINTWRIGHT_DEMO_PASSWORD", "open sesame")
    assert "Password: open sesame" in run()
    monkeypatch.delenv("POINTWRIGHT_DEMO_PASSWORD")
    assert "Password:" not in run()
    assert opened_by("open sesame") == ["gm", "paula", "sam"]


def test_a_real_account_is_never_taken_over():
    UserFactory(username="Sam")
    with pytest.raises(CommandError, match=r"real accounts have \(sam\)"):
        run()
    assert opened_by(PASSWORD) == ["sam"]
    assert (User.objects.count(), Campaign.objects.count()) == (1, 0)


def test_a_game_added_later_gets_its_campaign_even_with_no_cast(monkeypatch, no_cast):
    installed = games()
    monkeypatch.setattr(demo, "games", dict)
    run()
    monkeypatch.setattr(demo, "games", lambda: installed)
    run()
    assert Campaign.objects.get(game="rtlb").name == "Rules To Live By demo"
    assert not Character.objects.exists()
