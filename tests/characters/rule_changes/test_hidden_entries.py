import pytest

from accounts.models import Notification
from characters import sheets
from characters.create import npcs
from characters.review import approval
from characters.rule_changes import unlocks
from characters.sheet import sharing
from rules.pinning import pinned
from tests.characters.builder.clicking import click
from tests.characters.roster.pages import at
from tests.characters.rule_changes.changing import change, names
from tests.rules.builders import pick
from tests.safety.routes import everything_in
from tests.support.table import fresh
from web.refusals import Refused

SECRET = {"name": "Vampirism", "kind": "skill", "cost": "easy", "hidden": True, "excludes": ["first-aid"]}
HOUSE = {
    "entries": [SECRET],
    "traits": {"zoology": {"needs": [{"any": ["vampirism", "biology"]}]}, "fencing": {"max": "3 + vampirism"}},
}


@pytest.fixture
def chosen(table):
    change(table, "keep", house_rules=HOUSE, note="")
    ann = table.draft(pick("biology"), name="Ann")
    unlocks.set_unlocked(ann, table.gm, "vampirism", True)
    table.plus(ann, "vampirism")
    approval.approve(table.submit(ann), table.gm)
    return ann


def test_the_rules_that_everybody_may_know_hold_no_trace_of_it(table, chosen):
    assert "vampirism" not in pinned(table.campaign.rules_id).json.lower()
    assert sheets.sheet_in_force(chosen).build.level("vampirism") == 1


def test_its_name_reaches_no_other_player(table, chosen, client_of):
    sharing.share(chosen, "sheet")
    sharing.open_link(chosen)
    change(table, "reprice", house_rules=HOUSE | {"entries": [SECRET | {"cost": "hard"}]})
    bea, fellow = table.draft(pick("zoology"), pick("first-aid"), owner=table.fellow), client_of(table.fellow)
    builder, sheet = f"{bea.get_absolute_url()}build/", chosen.get_absolute_url()
    paths = [
        builder,
        f"{builder}?step=all",
        f"{builder}?step=abilities",
        sheet,
        f"{sheet}sheet.pdf",
        f"/s/{chosen.link_token}/",
        at(table),
        at(table, "settings/"),
    ]
    pages = [fellow.get(path) for path in (*paths, "/notifications/")]
    assert {page.status_code for page in pages} == {200}
    pages += [click(fellow, bea, action) for action in ("plus:vampyrism", "plus:zoology")]
    pages += [fellow.get(builder, {"show": f"details:{trait}"}) for trait in ("first-aid", "zoology", "fencing")]
    for page in pages:
        assert "vampirism" not in everything_in(page).lower()
    assert not Notification.objects.filter(text__icontains="vampirism").exists()
    assert "Vampirism" in everything_in(client_of(table.owner).get(sheet))


def test_a_change_to_a_hidden_entry_reaches_its_holder_and_tells_nobody_else(table, chosen):
    Notification.objects.all().delete()
    preview = change(table, "reprice", house_rules=HOUSE | {"entries": [SECRET | {"cost": "hard"}]})
    assert (names(preview), fresh(chosen).summary["left"]["ability"]) == (["Ann"], 70 - 1 - 2)
    assert [each.user for each in Notification.objects.all()] == [table.owner]


def test_a_hidden_book_entry_stays_with_its_holder_and_is_sold_to_nobody_else(table):
    holder, other = table.draft(pick("first-aid")), table.draft()
    change(table, "reprice", {"first-aid": {"hidden": True, "name": "Laying On Hands"}})
    assert table.plus(fresh(holder), "first-aid").label == "Raised Laying On Hands to 2"
    with pytest.raises(Refused, match="First Aid is not on offer"):
        table.plus(fresh(other), "first-aid")


def test_an_npc_may_have_it(table, chosen):
    assert table.plus(npcs.create(table.campaign, "Count"), "vampirism").label == "Added Vampirism 1"


def test_locking_it_again_takes_nothing_away_but_stops_further_levels(table, chosen, client_of):
    gm = client_of(table.gm)
    assert 'name="lock" value="vampirism"' in gm.get(f"{chosen.get_absolute_url()}gm/").text
    assert gm.post(f"{chosen.get_absolute_url()}unlock/", {"lock": "vampirism"}).status_code == 302
    assert sheets.draft_sheet(fresh(chosen)).build.level("vampirism") == 1
    with pytest.raises(Refused, match="no longer"):
        table.plus(fresh(chosen), "vampirism")


@pytest.mark.parametrize(("role", "status"), [("owner", 403), ("fellow", 404), ("other_gm", 404), ("visitor", 302)])
def test_only_a_gm_unlocks(table, chosen, client_of, role, status):
    bea = table.draft()
    answer = client_of(getattr(table, role)).post(f"{bea.get_absolute_url()}unlock/", {"unlock": "vampirism"})
    assert (answer.status_code, fresh(bea).unlocked) == (status, [])
