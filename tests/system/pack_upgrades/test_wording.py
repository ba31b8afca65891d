"""A change of wording alone reaches every sheet, and nobody is told."""

import hashlib
import io
import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notification
from campaigns.house_rules import change_log
from campaigns.models import Campaign
from characters import sheets
from characters.access import FullView
from characters.corrections import rework
from characters.create import services
from characters.ledger import checkpoints, reconcile, steps
from characters.models import Character, ClaimedStep, LedgerStep, Revision
from characters.review import approval
from characters.rule_changes import unlocks
from exchange.campaign_files import exporter
from exchange.character_files import exporter as character_file_exporter
from exchange.character_files import importer
from play.encounters import turns
from play.encounters.models import Combatant, Encounter
from printing.jobs import selection
from printing.stamps import revisions
from rules.models import Ruleset
from rules.pinning import text_of
from tests.characters.roster.pages import at, words
from tests.characters.rule_changes.changing import change, confirm, propose
from tests.exchange.campaign_files.files import imported
from tests.printing.jobs.jobs import printed
from tests.printing.reading import text
from tests.rules.builders import pick
from tests.support.table import Table, fresh
from tests.system.pack_upgrades.packs import edit, rename

CREW = (pick("brawn", 4), pick("wits", 3), pick("sabre", 2), pick("rigging", 1))
# The name also moves the line to the head of its section.
TYPOS = (("name: Sabre,", "name: Zabre, id: sabre,"), ("summary: Fence.", "summary: Fense."))
MENDED = (("name: Zabre,", "name: Cutlass,"), ("Fense.", "Fence."))
HEX = {"id": "hex", "name": "Hekks", "kind": "trade", "cost": "plain", "summary": "Curse a rivall."}
MENDED_HEX = {**HEX, "name": "Hex", "summary": "Curse a rival."}


@pytest.fixture
def table(skyfarers):
    skyfarers.install(*TYPOS)
    return Table.set(game="skyfarers")


def reloaded(table):
    table.campaign.refresh_from_db()
    return table


def entry_on(character, id="sabre"):
    entry = sheets.sheet_in_force(fresh(character)).rules.entries[id]
    return entry.name, entry.summary


def test_a_corrected_pack_reaches_every_sheet_and_tells_nobody(skyfarers, table, client_of):
    kept, archived = table.approved(*CREW, xp=5), table.approved(*CREW)
    Character.objects.filter(id=archived.id).update(archived_at=archived.created)
    change(table, "keep", {"sabre": {"cost": "rare"}})
    draft, waiting, approved = table.draft(*CREW), table.draft(*CREW), table.approved(*CREW)
    revision, told = table.submit(waiting), Notification.objects.count()
    history, left = list(LedgerStep.objects.values()), sheets.sheet_in_force(fresh(kept)).left

    skyfarers.install(*MENDED)

    owner, gm = client_of(table.owner), client_of(table.gm)
    for character in map(fresh, (kept, archived, draft, waiting, approved)):
        assert entry_on(character) == ("Cutlass", "Fence.")
        assert not list(reconcile.faults_of(character))
        assert not sheets.rules_are_behind(character)
        assert not checkpoints.rebuild(character)
    home = kept.get_absolute_url()
    pages = (home, f"{home}text/", f"{home}ledger/sheet/?at=s1", kept.revisions.get().get_absolute_url())
    for page in (*pages, revision.get_absolute_url()):
        assert "Cutlass" in words(gm.get(page)), page
    for page in (home, f"{home}build/"):
        assert "Cutlass" in (shown := owner.get(page).text)
        assert "Zabre" not in shown
    assert "Cutlass" in text(owner.get(f"{home}sheet.pdf").content)
    assert "See what would change" not in words(gm.get(at(table)))
    assert "Nothing to confirm" in words(gm.get(at(table, "settings/preview/")))
    assert Notification.objects.count() == told
    assert list(LedgerStep.objects.values()) == history
    assert sheets.sheet_in_force(fresh(kept)).left == left
    assert all(hashlib.sha256(text_of(row.hash).encode()).hexdigest() == row.hash for row in Ruleset.objects.all())

    waiting_now = Revision.objects.get(id=revision.id)
    assert waiting_now.rules_id == fresh(waiting).present_rules_id
    approval.approve(revision, table.gm)
    assert entry_on(waiting) == ("Cutlass", "Fence.")


def test_a_built_in_pack_is_followed_at_the_next_start(releases):
    table = Table.set()
    joan, fight = table.approved(), Encounter.objects.create(campaign=table.campaign, name="Ambush")
    turns.add(fight, table.gm, [], {"wolf": 1})
    edit(releases.next_of("rtlb"), ("name: IQ,", "name: Wits, id: iq,"), only="core.yaml")
    call_command("follow_packs")
    assert entry_on(joan, "iq")[0] == "Wits"
    assert Combatant.objects.get().rules_id == reloaded(table).campaign.rules_id == fresh(joan).rules_id


def test_the_sheet_and_the_builder_take_no_more_queries_afterwards(skyfarers, table, client_of):
    kit, owner = table.approved(*CREW), client_of(table.owner)

    def queries(page):
        owner.get(kit.get_absolute_url() + page)
        with CaptureQueriesContext(connection) as made:
            owner.get(kit.get_absolute_url() + page)
        return len(made)

    before = queries(""), queries("build/")
    skyfarers.install(*MENDED)
    assert (queries(""), queries("build/")) == before


def test_a_second_correction_and_its_undoing_reach_the_past_too(skyfarers, table):
    kit, first = table.approved(*CREW), table.campaign.rules_id
    skyfarers.install(*MENDED)
    skyfarers.install(("name: Cutlass,", "name: Rapier,"))
    assert sheets.revision_sheet(fresh(kit).revisions.get()).rules.entries["sabre"].name == "Rapier"
    skyfarers.install(("name: Rapier,", "name: Zabre,"), ("Fence.", "Fense."))
    assert (reloaded(table).campaign.rules_id, table.campaign.wordings, fresh(kit).rules_id) == (first, {}, first)


def test_an_advance_set_aside_for_a_rework_comes_back_on_the_present_rules(skyfarers, table):
    kit = table.approved(*CREW, xp=5)
    table.plus(kit, "rigging")
    rework.allow_rework(kit, table.gm, "A new start")
    skyfarers.install(*MENDED)
    assert fresh(kit).set_aside["rules"] == reloaded(table).campaign.rules_id


def test_a_gms_own_wording_stands(skyfarers, table):
    change(table, "keep", {"sabre": {"summary": "Duel, as we play it."}})
    kit = table.approved(*CREW)
    skyfarers.install(*MENDED)
    assert entry_on(kit) == ("Cutlass", "Duel, as we play it.")


def test_a_mixed_upgrade_holds_back_the_words_of_what_it_changes(skyfarers, table, client_of):
    kit = table.approved(*CREW)
    skyfarers.install(*MENDED, ("plain, rating: brawn, summary: Climb ropes.", "fine, rating: brawn, summary: Dear."))
    assert (entry_on(kit), entry_on(kit, "rigging")) == (("Cutlass", "Fence."), ("Rigging", "Climb ropes."))
    page = words(client_of(table.gm).get(at(table, "settings/preview/")))
    assert "Rigging: repriced" in page
    assert "renamed" not in page
    change(reloaded(table), "keep")
    assert entry_on(kit, "rigging") == ("Rigging", "Climb ropes.")
    table.campaign.role = "gm"
    assert all(line.text.startswith("Rigging") for line in change_log.log(table.campaign)[0].lines)


def test_a_gms_correction_reaches_their_own_sheets_and_no_other_campaigns(table):
    other = Table.set(game="skyfarers")
    for each in (table, other):
        change(each, "keep", house_rules={"entries": [HEX]})
    assert table.campaign.rules_id == other.campaign.rules_id
    kit, stranger = (each.approved(*CREW, pick("hex", 1)) for each in (table, other))
    waiting = table.draft(*CREW, pick("hex", 1))
    table.submit(waiting)
    told, preview = Notification.objects.count(), propose(table, house_rules={"entries": [MENDED_HEX]})
    assert (preview.words_alone, preview.cases) == (True, [])
    confirm(table, preview, "keep")
    assert entry_on(kit, "hex") == entry_on(waiting, "hex") == ("Hex", "Curse a rival.")
    assert waiting.revisions.get().rules_id == fresh(waiting).draft_rules_id == table.campaign.rules_id
    assert entry_on(stranger, "hex") == ("Hekks", "Curse a rivall.")
    assert (fresh(kit).position, Notification.objects.count()) == (1, told)
    table.campaign.role = "player"
    assert "Hex: renamed from Hekks" in [line.text for line in change_log.log(table.campaign)[0].lines]


def test_hidden_entries_are_corrected_for_those_who_have_them_and_shown_to_nobody_else(skyfarers, table):
    def house(hex, summary):
        return {"entries": [{**hex, "hidden": True}], "traits": {"pilot": {"hidden": True, "summary": summary}}}

    change(table, "keep", house_rules=house(HEX, "The admirall is a spy."))
    witch, kit = table.approved(*CREW, xp=9), table.approved(*CREW)
    for id in ("hex", "pilot"):
        unlocks.set_unlocked(witch, table.gm, id, True)
    table.plus(witch, "hex")
    approval.approve(table.submit(witch), table.gm)
    file = character_file_exporter.as_bytes(character_file_exporter.export(fresh(witch)))
    brought = importer.bring(table.campaign, table.fellow, table.fellow, file)
    change(table, "keep", house_rules=house(MENDED_HEX, "The admiral is a spy."))
    skyfarers.install(*MENDED)

    assert (entry_on(witch, "hex"), entry_on(witch)) == (("Hex", "Curse a rival."), ("Cutlass", "Fence."))
    assert entry_on(witch, "pilot")[1] == "The admiral is a spy."
    assert not sheets.rules_are_behind(fresh(witch))
    assert (fresh(kit).own_rules_id, entry_on(kit)[0]) == (None, "Cutlass")
    known = {reloaded(table).campaign.rules_id, fresh(kit).rules_id}
    for row in Ruleset.objects.filter(hash__in=known):
        assert not any(secret in text_of(row.hash) for secret in ("spy", "Curse a"))
    assert brought.claims.exists()


def test_unlocking_goes_by_the_book_that_the_campaign_holds(skyfarers, table):
    change(table, "keep", {"navigate": {"hidden": True}, "captain": {"hidden": True}})
    kit = table.approved(*CREW)
    rename(skyfarers.folder, "pilot")
    skyfarers.install()
    unlocks.set_unlocked(kit, table.gm, "captain", True)
    assert sheets.draft_sheet(fresh(kit)).rules.entries["navigate"].at_most == ("pilot",)
    unlocks.set_unlocked(kit, table.gm, "captain", False)
    assert fresh(kit).own_rules_id is None


def test_rules_that_only_claim_a_hidden_entry_learn_nothing_of_it(skyfarers, table):
    other = Table.set(game="skyfarers")
    change(other, "keep", {"pilot": {"hidden": True}})
    change(table, "keep", {"pilot": {"hidden": True, "summary": "The admiral is a spy."}})
    guest = other.approved(*CREW, xp=9)
    unlocks.set_unlocked(guest, other.gm, "pilot", True)
    table.plus(guest, "rigging")
    approval.approve(other.submit(guest), other.gm)
    file = character_file_exporter.as_bytes(character_file_exporter.export(fresh(guest)))
    brought = importer.bring(table.campaign, table.owner, table.owner, file)
    skyfarers.install(*MENDED)
    assert "spy" not in json.dumps(character_file_exporter.export(fresh(brought)))


def test_printed_sheets_stay_current_and_a_real_change_still_shows(skyfarers, table):
    kit = table.approved(*CREW)
    job = printed(table.campaign, "sheet", only_changed=True)
    stamp = revisions.stamp_of(FullView(kit, sheets.sheet_in_play(kit)))
    skyfarers.install(*MENDED, ("name: Grit,", "name: Nerve, id: grit,"), ("name: Fame}", "name: Glory, id: fame}"))
    assert revisions.check(table.gm, stamp.id).current
    job.campaign.refresh_from_db()
    assert selection.chosen(job) == []
    steps.award(fresh(kit), table.gm, 1)
    assert [change.label for change in revisions.check(table.gm, stamp.id).changes] == ["Glory"]


def test_files_from_before_and_after_a_correction_import_in_todays_words(skyfarers, table):
    kit, archive = table.approved(*CREW, xp=5), io.BytesIO()
    before = character_file_exporter.as_bytes(character_file_exporter.export(fresh(kit)))
    exporter.export(table.campaign, archive)
    skyfarers.install(*MENDED)
    after = character_file_exporter.export(fresh(kit))
    assert "house_rules" not in after
    elsewhere = Table.set(game="skyfarers")
    arrivals = [
        importer.bring(elsewhere.campaign, elsewhere.owner, elsewhere.owner, file)
        for file in (before, character_file_exporter.as_bytes(after))
    ]
    arrivals.append(services.copy(fresh(kit), elsewhere.campaign, elsewhere.owner, "Kit", history=True))
    assert set(ClaimedStep.objects.values_list("rules", flat=True)) == {elsewhere.campaign.rules_id}
    moved = imported(table.gm, archive.getvalue())
    for character in (*arrivals, moved.characters.get()):
        assert entry_on(character) == ("Cutlass", "Fence.")
        assert sheets.sheet_in_force(fresh(character)).left == sheets.sheet_in_force(fresh(kit)).left
    assert Campaign.objects.get(id=moved.id).rules_id == elsewhere.campaign.rules_id


def test_every_table_that_names_a_ruleset_is_provided_for():
    """A new one must move in characters.rule_changes.wording_updates, or be read through `Campaign.worded`."""
    relations = [each for each in Ruleset._meta.get_fields(include_hidden=True) if each.auto_created]
    assert {each.related_model.__name__ for each in relations} == {
        *("Campaign", "Character", "ClaimedStep", "Combatant"),
        *("LedgerStep", "Revision", "Ruleset", "RulesVersion"),
    }
