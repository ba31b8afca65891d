"""Reading takes no write lock, and a change to many characters prices them before it takes one."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign
from characters.cast import retirement
from characters.ledger import awards, checkpoints, reconcile, steps
from characters.models import Character
from characters.sheet import sharing
from exchange.account_data import deletion
from exchange.campaign_files.importer import cleanup
from tests.exchange.campaign_files.files import work
from tests.play.checkout.desk import Desk, played, sign_up
from tests.play.checkout.desk import awards as awards_of
from tests.play.planting import switch_on
from tests.support.table import Table, fresh
from web.refusals import Refused

pytestmark = pytest.mark.postgresql
LOCKING = re.compile("^(BEGIN IMMEDIATE|INSERT|UPDATE|DELETE)| FOR (NO KEY )?UPDATE")


def test_no_export_takes_a_lock(transactional_db, client_of):
    table = Table.set()
    joan, home = table.approved(xp=5), f"/campaigns/{table.campaign.id}/"
    asks = [
        (table.owner, f"/characters/{joan.id}/export/"),
        (table.owner, "/accounts/download/"),
        (table.gm, f"{home}data/whole/"),
    ]
    for client, path in [(client_of(user), path) for user, path in asks]:
        with CaptureQueriesContext(connection) as sent:
            assert client.get(path).getvalue()
        assert len(sent) > 5
        assert [each["sql"] for each in sent if LOCKING.search(each["sql"])] == [], path


@pytest.fixture
def depths(monkeypatch):
    """For each award that is priced, how many transactions are open besides the test's own."""
    found, real = [], steps.priced_awards

    def watched(*arguments):
        found.append(len(connection.atomic_blocks) - 1)
        return real(*arguments)

    monkeypatch.setattr(steps, "priced_awards", watched)
    return found


def test_an_award_to_all_is_priced_before_the_lock(table, client_of, depths):
    cast = [table.approved(), table.approved(name="Kit", owner=table.fellow)]
    form = {"points": 4, "character": [each.id for each in cast]}
    client_of(table.gm).post(f"/campaigns/{table.campaign.id}/award/", form)
    assert (depths, [awards_of(each) for each in cast]) == ([0, 0], [[4], [4]])


def test_a_check_out_is_priced_before_the_lock(table, client_of, depths):
    switch_on(table.campaign, "episodes")
    sign_up(episode := played(table.campaign), joan := table.approved())
    Desk(client_of(table.gm), episode).type(joan, xp=3).confirm()
    assert (depths, awards_of(joan)) == ([0], [3])


def test_a_character_that_changes_after_the_pricing_is_priced_again(table):
    joan = table.approved()
    give = awards.to_each(table.campaign.characters.all(), table.gm, 4, "")
    steps.award(fresh(joan), table.gm, 7)
    give()
    assert awards_of(joan) == [7, 4]
    assert not list(reconcile.faults_of(fresh(joan)))
    give = awards.to_each(table.campaign.characters.all(), table.gm, 4, "")
    retirement.retire(fresh(joan), table.gm)
    with pytest.raises(Refused, match="retired"):
        give()


def test_a_rebuild_keeps_an_award_made_while_it_adds_up(table, monkeypatch):
    joan, real = table.approved(), checkpoints.derive
    Character.objects.update(summary={})

    def then_award(character):
        real(character)
        if not awards_of(joan):
            steps.award(fresh(joan), table.gm, 7)

    monkeypatch.setattr(checkpoints, "derive", then_award)
    checkpoints.rebuild(joan)
    assert fresh(joan).position == 2
    assert not list(reconcile.faults_of(fresh(joan)))


def test_a_campaign_that_goes_with_an_account_is_shut_at_once_and_swept_even_after_a_crash(table, client, monkeypatch):
    sharing.open_link(joan := table.approved())
    table.campaign.memberships.exclude(user=table.gm).delete()
    Character.objects.update(owner=None)
    assert client.get(link := f"/s/{fresh(joan).link_token}/").status_code == 200
    monkeypatch.setattr(cleanup, "sweep_whole", lambda job: None)
    deletion.delete_account(table.gm, table.campaign.id)
    assert client.get(link).status_code == 404
    work()
    assert not Campaign.objects.filter(id=table.campaign.id).exists()
