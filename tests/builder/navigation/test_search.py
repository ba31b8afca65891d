import pytest
from django.urls import reverse

from characters.factions import services as factions
from characters.models import Character, Sharing
from characters.rule_changes import unlocks
from play.world.models import Page
from tests.characters.rule_changes.changing import change
from tests.support.factories import MembershipFactory


@pytest.fixture
def find(table, client_of):
    def ask(user, query):
        """The names that are found, by heading."""
        context = client_of(user).get(reverse("search", args=[table.campaign.id]), {"q": query}).context
        found = {heading: [hit.label for hit in hits] for heading, hits, *_rest in context["groups"]}
        entries = [listing.entry.name for listing, _described in context["entries"]]
        return found | ({"Entries": entries} if entries else {})

    return ask


def test_a_gm_finds_each_setting_and_tool_first_by_an_everyday_word(table, find):
    wanted = {
        "timezone": "Time zone",
        "starting xp": "Starting XP",
        "rename": "Name and description",
        "invite": "Members",
        "ban": "House rules",
        "badges": "Print",
        "backup": "Import and export",
        "currency": "Starting money",
        "give xp": "Award XP",
        "aprove": "Review",
    }
    assert {query: find(table.gm, query).get("Pages and settings", [None])[0] for query in wanted} == wanted


def test_a_player_finds_no_setting(table, find):
    assert "Pages and settings" not in find(table.owner, "timezone")


def test_a_character_is_found_by_its_name_or_player_only_by_those_who_may_know_of_it(table, find):
    zoe = table.draft(name="Zoë Łukasz")
    staff = MembershipFactory(campaign=table.campaign, role="staff").user
    for user in (table.gm, table.owner, staff):
        assert find(user, "zoe luk") == {"Characters": ["Zoë Łukasz"]}
    assert "Characters" not in find(table.fellow, "zoe luk")
    assert find(table.fellow, table.owner.username).keys() == {"People"}
    Character.objects.filter(id=zoe.id).update(sharing=Sharing.SUMMARY)
    assert find(table.fellow, table.owner.username)["Characters"] == ["Zoë Łukasz"]


def test_a_secret_faction_is_found_by_its_members_alone(table, find):
    factions.enrol(factions.create(table.campaign, "Xanthic Cabal", secret=True), [table.draft().id])
    assert find(table.owner, "xanthic") == {"Factions": ["Xanthic Cabal"]}
    assert find(table.fellow, "xanthic") == {}


def test_a_hidden_entry_is_found_by_the_gms_and_whoever_has_it_unlocked(table, find):
    hidden = {"name": "Xenomancy", "kind": "skill", "cost": "easy", "hidden": True}
    change(table, "keep", house_rules={"entries": [hidden]}, note="")
    unlocks.set_unlocked(table.draft(), table.gm, "xenomancy", True)
    assert [find(user, "xenomancy") for user in (table.gm, table.owner)] == [{"Entries": ["Xenomancy"]}] * 2
    assert "Xenomancy" not in find(table.fellow, "xenomanc").get("Entries", ())


def test_an_answer_or_a_page_is_found_only_by_its_readers(table, find):
    answers = {"past": {"position": 0, "question": "Past", "text": "Raised on Xylos"}}
    Character.objects.filter(id=table.draft().id).update(sharing=Sharing.SHEET, answers=answers)
    for title, audience in (("The moons", "everyone"), ("The plot", "gms")):
        Page.objects.create(campaign=table.campaign, title=title, text="Xylos is hollow.", audience=audience)
    assert find(table.fellow, "xylos") == {"World": ["The moons"]}
    assert find(table.owner, "xylos") == {"Characters": ["Joan"], "World": ["The moons"]}
    assert sorted(find(table.gm, "xylos")["World"]) == ["The moons", "The plot"]
