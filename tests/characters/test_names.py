"""Pages order and find names as rules/engine/collation.py says."""

import re
from pathlib import Path

import pytest
from django.urls import reverse

from characters.factions import services
from rules.catalogue.search import find
from rules.engine import load_pack
from tests.printing.reading import text

IN_ORDER = ["adam", "Émile", "Eve", "Łucja", "Maeve", "Zoe"]
pytestmark = pytest.mark.postgresql


def test_characters_are_listed_and_printed_among_their_plain_letters(table, client_of):
    for name in reversed(IN_ORDER):
        table.approved(name=f"{name} X")
    gm = client_of(table.gm)
    for route in ("campaign", "casting"):
        page = gm.get(reverse(route, args=[table.campaign.id])).text
        assert sorted(IN_ORDER, key=lambda name: page.index(f"{name} X")) == IN_ORDER, route
    badges = text(gm.get(reverse("badges_pdf", args=[table.campaign.id])).content)
    assert sorted(IN_ORDER, key=badges.index) == IN_ORDER


def test_factions_are_too(table, client_of):
    for name in reversed(IN_ORDER):
        services.create(table.campaign, f"{name} X", secret=False)
    page = client_of(table.gm).get(reverse("factions", args=[table.campaign.id])).text
    assert sorted(IN_ORDER, key=lambda name: page.index(f"{name} X")) == IN_ORDER


def test_the_roster_finds_a_name_however_it_is_typed(table, client_of):
    names = {"O’Hara": "Maeve O'Hara", "lucja": "Łucja", "שרה": "שָׂרָה", "山田": "山田 太郎", "★": "Nova ★"}
    for name in names.values():
        table.draft(name=name)
    gm = client_of(table.gm)
    for typed, wanted in names.items():
        page = gm.get(reverse("campaign", args=[table.campaign.id]), {"q": typed}).text
        assert [name for name in names.values() if f">{name}<" in page.replace("&#x27;", "'")] == [wanted]


def test_entries_of_a_house_rule_are_ordered_and_found_alike():
    added = [{"name": name, "id": id, "kind": "skill", "cost": "easy"} for id, name in (("a", "Épée"), ("b", "Łuk ★"))]
    rules = load_pack("rtlb").rules([], {}, {"entries": added})
    skills = [entry.name for entry in rules.entries.values() if entry.kind == "skill"]
    assert skills.index("Disguise") < skills.index("Épée") < skills.index("Impersonate") < skills.index("Łuk ★")
    assert skills.index("Łuk ★") < skills.index("Surgery")
    for typed in ("luk", "★"):
        assert [each.entry.name for each in find(rules, typed, "", "")] == ["Łuk ★"]


def test_no_code_leaves_the_order_or_search_of_names_to_the_database():
    root, apps = (
        Path(__file__).parents[2],
        "accounts builder campaigns characters exchange jobs play printing rules web",
    )
    in_sql = re.compile(r'order_by\([^)]*name"|__icontains')
    files = [file for app in apps.split() for file in (root / app).rglob("*.py")]
    assert files and not [file for file in files if in_sql.search(file.read_text(encoding="utf-8"))]
