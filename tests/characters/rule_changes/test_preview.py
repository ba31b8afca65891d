import shutil

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Notification
from campaigns.models import Campaign
from characters import sheets
from characters.builder import drafts
from characters.create import npcs, services
from characters.ledger import steps
from characters.review import approval
from rules.engine.character.ready_made import FOLDER
from rules.engine.packs.check import further_pack
from rules.install import install
from tests.characters.roster.pages import at, words
from tests.characters.rule_changes.changing import change, confirm, names, propose
from tests.rules.builders import JOAN, pick
from tests.rules.games import SHELF
from tests.support.table import Table, fresh, ticket
from web.refusals import Refused, Stale

HARD = {"first-aid": {"cost": "hard"}}
MEDIC = pick("first-aid", 2)  # 3 points, and 6 if it is Hard.


def ability(character):
    return sheets.draft_sheet(fresh(character)).left["ability"]


def test_it_names_exactly_those_touched_and_changes_nothing(table):
    approved, advancing = table.approved(MEDIC, name="Approved"), table.approved(pick("zoology"), name="Advancing")
    table.plus(advancing, "first-aid")
    table.submit(table.draft(MEDIC, name="Waiting"))
    table.draft(MEDIC, name="Draft")
    table.draft(pick("zoology"), name="Other draft")
    table.approved(pick("zoology"), name="Other")
    table.plus(npcs.create(table.campaign, "Guard"), "cryptography")
    table.plus(npcs.create(table.campaign, "Nurse"), "first-aid")
    preview = propose(table, HARD | {"cryptography": {"rating": "native-language"}, "zoology": {"name": "Beasts"}})
    assert (names(preview), preview.untouched) == (["Advancing", "Approved", "Draft", "Guard", "Waiting"], 3)
    assert ("Ability", "67", "64") in preview.cases[1].approved.pools
    assert (ability(approved), fresh(approved).position, table.campaign.versions.count()) == (67, 1, 1)


def test_a_new_requirement_touches_only_those_who_lack_it(table):
    table.approved(MEDIC, name="Lacks")
    table.approved(MEDIC, pick("zoology"), name="Has")
    preview = propose(table, {"first-aid": {"needs": ["zoology"]}})
    assert names(preview) == ["Lacks"]
    assert preview.cases[0].approved.broken == ["First Aid 2 needs Zoology."]


def test_a_line_that_is_taken_back_is_shown_once_with_the_rule_and_the_refund(table):
    table.approved(pick("cryptography"))
    (case,) = propose(table, {"cryptography": {"banned": True}}).cases
    assert case.approved.figures == [("", "Cryptography 1", "")]
    assert case.step.charges[0].why == "It is banned in this campaign, so it is taken back at the price paid: 2 points"


def test_a_character_kept_as_approved_can_still_advance(table):
    joan = table.approved(xp=20)
    change(table, "keep", HARD | {"cryptography": {"banned": True}})
    joan = fresh(joan)
    assert (joan.position, joan.summary["left"]) == (2, {"stat": 20, "ability": 0})
    table.plus(joan, "first-aid")
    approval.approve(table.submit(joan), table.gm)
    assert joan.summary["left"]["stat"] == 20 - 8
    assert sheets.sheet_in_force(joan).build.level("cryptography") == 1


def test_reopening_starts_a_rework_under_the_new_rules(table):
    ann = table.approved(MEDIC)
    change(table, "reopen", HARD)
    assert (fresh(ann).reworking, ability(ann), fresh(ann).summary["left"]["ability"]) == (True, 64, 67)


@pytest.mark.parametrize(
    ("choice", "status", "left"), [("keep", "waiting", 67), ("reprice", "waiting", 64), ("reopen", "returned", 64)]
)
def test_a_waiting_submission_is_kept_repriced_or_returned(table, choice, status, left):
    ann = table.draft(MEDIC)
    table.submit(ann)
    change(table, choice, HARD)
    assert (fresh(ann).status, ability(ann)) == (status, left)
    if status == "waiting":
        approval.approve(fresh(ann).revisions.get(decision="waiting"), table.gm)
        assert fresh(ann).summary["left"]["ability"] == left


def test_a_submission_that_cannot_pay_the_new_price_is_returned(table):
    joan = table.draft(*JOAN)
    table.submit(joan)
    assert not change(table, "reprice", HARD).cases[0].submittable
    assert fresh(joan).status == "returned"


def test_a_waiting_advance_is_repriced_on_top_of_its_repriced_sheet(table):
    ann = table.approved(MEDIC)
    table.plus(ann, "first-aid")
    table.submit(ann)
    assert ("Ability", "64", "58") in change(table, "reprice", HARD).cases[0].draft.pools
    approval.approve(fresh(ann).revisions.get(decision="waiting"), table.gm)
    assert (fresh(ann).summary["left"]["ability"], fresh(ann).rules_id) == (70 - 12, table.campaign.rules_id)


def test_an_untouched_draft_moves_by_itself_and_a_kept_one_does_not(table):
    kept, untouched = table.draft(MEDIC), table.draft(pick("zoology"))
    change(table, "keep", HARD)
    assert [sheets.rules_are_behind(fresh(each)) for each in (kept, untouched)] == [True, False]


@pytest.mark.parametrize("meanwhile", ["award", "edit", "newcomer", "proposal"])
def test_a_stale_preview_cannot_be_confirmed(table, meanwhile):
    ann, draft = table.approved(MEDIC), table.draft(MEDIC)
    preview = propose(table, HARD)
    {
        "award": lambda: steps.award(ann, table.gm, 1),
        "edit": lambda: table.plus(draft, "first-aid"),
        "newcomer": lambda: table.draft(MEDIC),
        "proposal": lambda: propose(table, settings={"stat-points": 60}),
    }[meanwhile]()
    with pytest.raises(Stale):
        confirm(table, preview, "reprice")
    assert (table.campaign.versions.count(), ability(ann)) == (1, 67)


def test_the_page_confirms_once_keeps_choices_when_stale_and_tells_people(table, client_of):
    ann, gm, address = table.approved(MEDIC, name="Ann"), client_of(table.gm), at(table, "settings/preview/")
    form = {"op": "1", "seen": propose(table, HARD).token, f"choice-{ann.id}": "reprice", "note": "Medicine is hard"}
    steps.award(ann, table.gm, 1)
    stale = gm.post(address, form)
    assert stale.status_code == 409
    assert 'value="reprice" checked' in stale.text
    assert "Medicine is hard" in stale.text
    Notification.objects.all().delete()
    form["seen"] = stale.context["preview"].token
    assert [gm.post(address, form).status_code for _ in range(2)] == [302, 302]
    assert [(step.kind, step.note) for step in ann.ledger.all()][2:] == [("reprice", "Medicine is hard")]
    told = list(Notification.objects.values_list("user", flat=True))
    assert sorted(told) == [table.owner.pk, table.owner.pk, table.fellow.pk]


@pytest.mark.parametrize(("role", "status"), [("owner", 403), ("fellow", 403), ("other_gm", 404), ("visitor", 302)])
def test_only_a_gm_previews_or_confirms(table, client_of, role, status):
    client, address = client_of(getattr(table, role)), at(table, "settings/preview/")
    form = {"seen": propose(table, HARD).token}
    assert [client.get(address).status_code, client.post(address, form).status_code] == [status, status]
    assert table.campaign.versions.count() == 1


def test_neither_a_new_character_nor_a_submission_slips_past_a_change(table):
    campaign, kept = Campaign.objects.get(pk=table.campaign.pk), fresh(table.draft(MEDIC))
    change(table, "keep", HARD)
    assert services.create(campaign, table.owner, "Late").draft_rules_id == table.campaign.rules_id
    with pytest.raises(Refused, match="rules have changed"):
        table.submit(kept)


def test_a_character_made_during_a_confirmation_ends_up_on_the_new_rules(transactional_db, at_once):
    table = Table.set()
    preview, campaign = propose(table, HARD), Campaign.objects.get(pk=table.campaign.pk)
    at_once(lambda: confirm(table, preview, "keep"), lambda: services.create(campaign, table.owner, "Late"))
    assert table.campaign.versions.count() == 2
    assert not sheets.rules_are_behind(fresh(campaign.characters.get()))


def test_the_queries_do_not_grow_with_the_cast(table, client_of):
    gm, counts = client_of(table.gm), []
    propose(table, HARD)
    for _ in range(3):
        table.approved(MEDIC, xp=3), table.draft(MEDIC), table.approved(pick("zoology"))
        with CaptureQueriesContext(connection) as queries:
            assert gm.get(at(table, "settings/preview/")).status_code == 200
        counts.append(len(queries))
    assert counts[1] == counts[2] <= 16


def test_a_deleted_entry_stays_known_to_whoever_holds_it_or_can_undo_to_it(table, client_of):
    change(table, "keep", house_rules={"entries": [{"name": "Falconry", "kind": "skill", "cost": "easy"}]})
    ann, bea, cy = table.approved(pick("falconry", 2)), table.draft(pick("falconry", 2)), table.draft(pick("falconry"))
    table.minus(cy, "falconry")
    preview = propose(table, house_rules={})
    confirm(table, preview, "reprice")
    assert (len(preview.cases), ability(ann)) == (2, 70)
    cy = fresh(cy)
    drafts.undo(cy, ticket(cy))
    for each in (bea, cy):
        page = client_of(table.owner).get(f"{each.get_absolute_url()}build/")
        assert "Falconry is no longer in this campaign" in words(page)


def test_a_deleted_entry_can_still_be_taken_by_a_draft_that_was_left_on_the_old_rules(table):
    change(table, "keep", house_rules={"entries": [{"name": "Falconry", "kind": "skill", "cost": "easy"}]})
    ann = table.draft(MEDIC)
    change(table, "keep", HARD)
    ann = fresh(ann)
    table.plus(ann, "falconry")
    sheet = drafts.adopt_rules(ann, ticket(ann)).sheet
    assert [error.message for error in sheet.errors] == ["Falconry is no longer in this campaign's rules."]


def test_a_reinstalled_pack_changes_nothing_until_a_gm_confirms(db, tmp_path, client_of):
    folder = shutil.copytree(SHELF / "skyfarers", tmp_path / "skyfarers")
    install(further_pack(folder))
    table = Table.set(game="skyfarers", modules=["storms"])
    kit, gm = table.approved(pick("brawn", 4), pick("wits", 3), pick("storm-sense")), client_of(table.gm)
    assert "See what would change" not in words(gm.get(at(table)))
    for module in ("storms", "tempests"):
        (folder / f"{module}.yaml").unlink()
    for shelf in ("gear", FOLDER):
        shutil.rmtree(folder / shelf)
    install(further_pack(folder))
    assert "See what would change" in words(gm.get(at(table)))
    assert "See what would change" not in words(client_of(table.owner).get(at(table)))
    assert "1 character is affected" in words(gm.get(at(table, "settings/preview/")))
    assert fresh(kit).position == 1
    change(table, "keep")
    assert "See what would change" not in words(gm.get(at(table)))
    for page in ("", "build/", "ledger/"):
        assert "Storm Sense" in words(client_of(table.owner).get(kit.get_absolute_url() + page))
