"""A campaign in Auckland, 13 hours ahead of the site in January."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from campaigns.models import Campaign
from campaigns.templatetags.clock import ago
from characters.cast import loans
from characters.create import npcs
from characters.sheet import sharing
from tests.printing.reading import text
from tests.support.table import fresh


@pytest.fixture(autouse=True)
def auckland(table, monkeypatch):
    Campaign.objects.filter(id=table.campaign.id).update(time_zone="Pacific/Auckland")
    monkeypatch.setattr(timezone, "now", lambda: datetime(2020, 1, 10, 20, 30, tzinfo=UTC))


def test_a_ledger_its_export_and_a_shared_print_use_the_campaigns_zone(table, client_of):
    joan, gm = table.approved(xp=3), client_of(table.gm)
    assert "11 Jan 2020, 09:30 NZDT" in gm.get(f"{joan.get_absolute_url()}ledger/").text
    assert timezone.get_current_timezone_name() == "UTC"
    for page in (joan, table.campaign):
        exported = gm.get(f"{page.get_absolute_url()}ledger.csv").getvalue().decode()
        assert ("2020-01-11 09:30" in exported, "Pacific/Auckland" in exported) == (True, True)
    sharing.share(fresh(joan), "sheet")
    assert "11 Jan 2020" in text(client_of(table.fellow).get(f"{joan.get_absolute_url()}sheet.pdf").content)


@pytest.mark.parametrize(("last_day", "running"), [(10, False), (11, True)])
def test_a_loan_ends_with_the_campaigns_day(table, client_of, last_day, running):
    npc, until = npcs.create(table.campaign, "Ferryman"), date(2020, 1, last_day)
    loans.lend(npc, table.fellow, until, until)
    helper = client_of(table.fellow)
    assert (helper.get(npc.get_absolute_url()).status_code == 200) == ("Ferryman" in helper.get("/").text) == running
    form = {"helper": table.owner.pk, "until": until}
    assert (client_of(table.gm).post(f"{npc.get_absolute_url()}lend/", form).status_code == 302) == running


def test_the_account_page_names_each_zone_and_leads_a_gm_to_its_setting(table, client_of):
    Campaign.objects.update(time_zone="Asia/Tokyo")
    gm, player = (client_of(user).get("/account/").text for user in (table.gm, table.owner))
    assert "Asia/Tokyo" in player
    assert ("settings/time-zone/" in gm, "settings/time-zone/" in player) == (True, False)


def test_the_first_minute_is_just_now():
    now = timezone.now()
    assert [ago(now), ago(now - timedelta(hours=26))] == ["just now", "1\xa0day ago"]
