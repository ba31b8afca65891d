from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from campaigns import invitations
from campaigns import services as campaigns
from campaigns.models import Campaign
from characters import sheets
from characters.cast import assignment
from characters.conversation import services as conversation
from characters.corrections import rework, waivers
from characters.factions import services
from characters.models import Authorship, Character
from characters.notes import services as notes
from characters.sheet import sharing
from exchange.campaign_files import tables
from play.checkout import xp_bank
from play.checkout.models import SavedRow
from play.goods.models import Item
from rules.models import Ruleset
from tests.characters.sheet.making import give_portrait
from tests.exchange.campaign_files.files import (
    comparable,
    everything,
    exported,
    forged,
    imported,
    members_of,
    tables_in,
)
from tests.play.planting import plant
from tests.support.factories import UserFactory
from tests.support.table import fresh

pytestmark = pytest.mark.postgresql


def counts():
    return {table: table._base_manager.count() for table in tables.carried()}


@pytest.mark.long
def test_the_demo_campaigns_come_back_whole_and_their_pages_open(db, client_of):
    call_command("demo")
    client = client_of(gm := UserFactory())
    before, rows = everything(), counts()
    for campaign in list(Campaign.objects.all()):
        raw = exported(campaign)
        twin = imported(gm, raw)
        assert comparable(exported(twin)) == comparable(raw)
        for path in ("", "casting/", "data/", "bank/" if "episodes" in twin.features else "auctions/"):
            assert client.get(twin.get_absolute_url() + path).status_code == 200, path
        assert client.get(twin.characters.first().get_absolute_url() + "ledger/").status_code == 200
    # What its owner wrote is marked as theirs, since the character arrives with no owner.
    owned = Character.objects.exclude(owner=None)
    marked = {Authorship: sum(bool(each.biography) + bool(each.concept) + len(each.answers) for each in owned)}
    assert counts() == {table: 2 * count + marked.get(table, 0) for table, count in rows.items()}
    after = everything()
    assert {label for label, rows in before.items() for row in rows if row not in after[label]} == set()


def test_house_rules_portraits_factions_notes_and_waivers_come_back(table, user):
    house = {"entries": [{"name": "Juggling", "kind": "skill", "cost": "easy"}]}
    joan, draft = table.approved(xp=10), table.draft(name="<b>Ann</b> \\u0000 \u2028 שלום")
    campaigns.change_rules(table.campaign, table.gm, 1, [], {}, house)
    give_portrait(fresh(joan))
    waivers.waive(fresh(draft), table.gm, fresh(draft).position, "Agreed", "level/lie")
    faction = services.create(table.campaign, "The Guild", secret=True)
    services.enrol(faction, [joan.id])
    notes.write_for_faction(faction, table.gm, "Meet at dawn")
    notes.write_for_gms(joan, table.gm, "Will betray them")
    raw = exported(table.campaign)

    twin = imported(user, raw)

    assert comparable(exported(twin)) == comparable(raw)
    copy = twin.characters.get(name="Joan")
    assert copy.id != joan.id
    assert bytes(copy.portrait.image) == bytes(fresh(joan).portrait.image)
    assert copy.created == joan.created
    assert [str(step.by) for step in copy.ledger.all()] == [str(table.gm)] * 2
    assert twin.factions.get().members.get() == copy
    assert twin.current_version().house_rules == house
    assert twin.characters.get(name=draft.name).waivers[0]["by"] != table.gm.pk


def test_the_rules_of_an_advance_that_a_rework_set_aside_travel_too(table):
    joan = table.approved()
    aside = Ruleset.objects.get(hash=campaigns.create(table.gm, "Other", "rtlb", ["magic"]).rules_id)
    joan = fresh(joan)
    joan.reworking, joan.set_aside = True, {"draft": {}, "rules": aside.hash, "reason": ""}
    joan.save()
    raw = exported(table.campaign)
    assert members_of(raw)[aside.hash] == aside.content.encode()
    copy = imported(table.gm, raw).characters.get()
    rework.call_off(copy, table.gm, "Changed our minds")
    assert fresh(copy).draft_rules_id == aside.hash


def test_ids_inside_json_are_renewed(table, user):
    joan = table.approved()
    services.enrol(services.create(table.campaign, "The Guild", secret=True), [joan.id])
    plant(table, fresh(joan), "secret")
    item, episode = Item.objects.earliest("name"), table.campaign.episodes.first()
    SavedRow.objects.update_or_create(episode=episode, character=joan, defaults={"typed": {f"item-{item.id}": "1"}})
    raw = exported(table.campaign)
    twin = imported(user, raw)
    row = SavedRow.objects.get(episode__campaign=twin, episode__name=episode.name)
    assert row.typed == {f"item-{Item.objects.get(campaign=twin, digest=item.digest).id}": "1"}
    assert comparable(exported(twin)) == comparable(raw)


def test_the_file_holds_no_password_address_or_link(table):
    User.objects.filter(pk=table.owner.pk).update(email="joan@example.org", password="md5$salt$0123456789")
    joan, (part,) = table.approved(), assignment.write(table.campaign, [("Ann", "Dana")])
    sharing.open_link(joan)
    secrets = [
        "example.org",
        "md5$",
        joan.link_token,
        part.claim_token,
        invitations.invite(table.campaign, table.gm).token,
    ]
    content = b"".join(members_of(exported(table.campaign)).values()).decode()
    assert [secret for secret in secrets if secret in content] == []


def test_players_become_names_with_claim_links_and_no_account_is_attached(table, user):
    table.approved()
    twin = imported(user, exported(table.campaign))
    copy = twin.characters.get()
    assert (copy.owner, copy.player_name, len(copy.claim_token)) == (None, str(table.owner), 32)
    assert list(twin.memberships.values_list("user", "role")) == [(user.pk, "gm")]
    signer = copy.ledger.get().by
    assert signer != table.gm
    assert not signer.is_active
    assert not signer.has_usable_password()


def test_a_claim_brings_back_the_players_bank_and_notes_but_not_a_namesakes(table, user):
    User.objects.filter(pk__in=[table.owner.pk, table.fellow.pk]).update(display_name="Sam")
    joan = table.approved()
    table.draft(name="Ann", owner=table.fellow)
    xp_bank.deposit(table.campaign, table.gm, {table.owner.pk: 3, table.fellow.pk: 5})
    conversation.send(fresh(joan), table.gm, "For your eyes", table.owner.pk)
    # Twice over, since a campaign may move on before everyone has claimed.
    twin = imported(user, exported(imported(user, exported(table.campaign))))
    assert {each.player_name for each in twin.characters.all()} == {"Sam", "Sam (2)"}
    copy, sam, newcomer = twin.characters.get(name="Joan"), UserFactory(), UserFactory()
    (later,) = assignment.write(twin, [("Late", copy.player_name)])

    assignment.claim(later, later.claim_token, newcomer)
    assignment.claim(copy, copy.claim_token, sam)

    assert (xp_bank.balance(twin, sam), xp_bank.balance(twin, newcomer)) == (3, 0)
    assert copy.messages.get().player == sam


def test_totals_come_from_the_ledger_and_not_from_the_file(table, user):
    joan = fresh(table.approved(xp=10))
    raw = exported(table.campaign)
    rows = tables_in(raw)
    rows["characters.character"][0] |= {
        "checkpoint": {},
        "summary": {"left": {"x": 999}},
        "belongings": {"money": "$9"},
    }
    copy = imported(user, forged(raw, rows)).characters.get()
    assert (copy.checkpoint, copy.summary, copy.belongings) == (joan.checkpoint, joan.summary, {})


def test_a_file_from_before_a_column_or_table_was_added_opens(table, user):
    table.approved()
    raw = exported(table.campaign)
    rows = tables_in(raw)
    for column in ("staked", "circle", "reason", "created"):
        del rows["characters.character"][0][column]
    assert imported(user, forged(raw, rows)).characters.get().approved


def test_a_file_in_the_first_format_opens(user):
    campaign = imported(user, (Path(__file__).parent / "format-1.pointwright").read_bytes())
    assert campaign.episodes.count() == 3
    assert (campaign.default_sharing, campaign.characters.exclude(planned_sharing="").count()) == ("private", 0)
    assert [sheets.sheet_in_force(each).rules.id for each in campaign.characters.filter(name__startswith="Hester")] == [
        "rtlb"
    ]


def test_an_export_takes_no_more_queries_for_more_characters(table):
    def queries():
        table.approved(xp=1)
        with CaptureQueriesContext(connection) as asked:
            exported(table.campaign)
        return len(asked)

    assert queries() == queries()
