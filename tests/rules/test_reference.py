"""The rules reference and the cheat sheets on screen."""

import re
import shutil
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from rules.catalogue.reference import OPENED
from rules.catalogue.search import find_articles
from rules.engine import Unreadable, load_pack
from rules.engine.packs.load import Pack
from rules.engine.table.cheat_sheet import rule_tables
from rules.engine.table.reference import articles, check_reference
from rules.engine.table.tables_in_use import Tabletop

pytestmark = pytest.mark.django_db
RTLB, PORTAL = "rtlb", "glowing-portal"


def words(html):
    return " ".join(unescape(strip_tags(html.replace("</t", " </t"))).split())


def topics(client, game, query=""):
    """By id, in the page's order."""
    page = client.get(reverse("rules_reference", args=[game]), {"q": query}).text
    return {id: words(body) for id, body in re.findall(r'(?s)class="card topic" id="(.*?)"(.*?)</details>', page)}


FACTS = {
    RTLB: {
        "combat-actions": "+2 to every defence",
        "joining-and-fleeing": "15 minutes",
        "helpless-targets": "target number of 0",
        "fright-checks": "1 Blue Star of fear for 15 minutes",
        "target-numbers": "Difficult 8–10 5–7",
        "history-and-hooks": "Group hook",
        "what-stat-levels-mean": "Human best",
        "game-periods": "Remove one star of your choice",
        "sanity-checks": "below it loses 1",
        "playing-without-dice": "a tie goes to whoever is acting",
    },
    PORTAL: {
        "falling": "MDmg 1 3 6 10",
        "wrestling": "Strength + Wrestling",
        "grabs-tackles-and-leg-sweeps": "Reflexes + Athletics",
        "parrying-and-shields": "+2 DV if small, +3 if standard, +4 if large",
        "ganging-up": "−1 for each two",
        "wound-penalty": "−1 for every 5",
        "unskilled-rolls": "add a penalty",
        "rolling-a-3": "recovery roll",
        "breaking-things": "Steel wall 8 20 MDmg",
        "regaining-and-investing-numina": "half returns at once",
        "called-shots": "by 2 or less",
        "what-skill-levels-mean": "known in the field",
    },
}


@pytest.mark.parametrize("game", FACTS)
def test_a_visitor_reads_the_books_figures(client, game):
    found = topics(client, game)
    assert {id: fact for id, fact in FACTS[game].items() if fact not in found[id]} == {}


@pytest.mark.parametrize("game", FACTS)
def test_every_table_of_the_cheat_sheet_is_in_a_topic(game):
    pack = load_pack(game)
    top = Tabletop(pack.play, pack.gear, pack.rules(pack.modules))
    assert set(rule_tables(top)) <= {table for each in articles(top) if each.chapter for table in each.tables}


@pytest.mark.parametrize(
    ("game", "query", "topic"),
    [(RTLB, "run away", "joining-and-fleeing"), (RTLB, "scared", "fright-checks"), (PORTAL, "wrestlng", "wrestling")],
)
def test_everyday_words_and_typos_find_their_topic_first(client, game, query, topic):
    assert next(iter(topics(client, game, query))) == topic


def test_a_search_finds_the_glossarys_terms_and_topics_link_to_them(client):
    address = reverse("rules_reference", args=[PORTAL])
    assert "In the glossary Dampening Factor" in words(client.get(address, {"q": "dampening factor"}).text)
    assert f'class="term" href="{reverse("catalogue_glossary", args=[PORTAL])}' in client.get(address).text


@pytest.fixture
def portal(tmp_path):
    return shutil.copytree(load_pack(PORTAL).folder, tmp_path / PORTAL)


def test_without_a_reference_the_cheat_sheets_tables_are_the_topics(portal):
    (portal / "play/reference.yaml").unlink()
    pack = Pack(portal)
    assert articles(Tabletop(pack.play, pack.gear, pack.rules()))[0].topic.name == "Rolling"


@pytest.mark.parametrize(
    ("topic", "fault"),
    [("tables: [Wrestlin]", "Wrestling"), ("module: rerols", "rerolls"), ("id: a}, {name: A", "declared twice")],
)
def test_a_fault_in_a_reference_is_named(portal, topic, fault):
    (portal / "play/reference.yaml").write_text(f"chapters: [{{name: All, topics: [{{name: Drops, {topic}}}]}}]")
    pack = Pack(portal)
    with pytest.raises(Unreadable, match=f"reference.yaml.*{fault}"):
        check_reference(pack.play, set(pack.modules), PORTAL)


def test_the_public_cheat_sheet_has_the_modules_asked_for(client):
    address = reverse("catalogue_cheat_sheet", args=[RTLB])
    plain, sane = (words(client.get(address, {"modules": on}).text) for on in ("", "sanity"))
    assert "Combat actions" in plain
    assert ("Quicker Sanity checks" in plain, "Quicker Sanity checks" in sane) == (False, True)


# A newcomer's question, and the topic that answers it in Rules To Live By and in Glowing Portal.
QUESTIONS = [
    ("how does a fight work", "how-a-fight-runs", "turns-and-actions"),
    ("how does combat work?", "how-a-fight-runs", "turns-and-actions"),
    ("who goes first", "how-a-fight-runs", "turns-and-actions"),
    ("what can I do on my turn", "combat-actions", "turns-and-actions"),
    ("how far can I move", "combat-actions", "turns-and-actions"),
    ("can I run away", "joining-and-fleeing", "turns-and-actions"),
    ("how do I hit someone", "attacking", "attacking-and-dodging"),
    ("how do I attack", "attacking", "attacking-and-dodging"),
    ("how do I shoot a gun", "attacking", "range-and-aiming"),
    ("how do I dodge", "combat-actions", "attacking-and-dodging"),
    ("how do I grab someone", "grappling", "grabs-tackles-and-leg-sweeps"),
    ("what dice do I roll", "making-a-challenge", "making-a-roll"),
    ("how do skills work", "making-a-challenge", "making-a-roll"),
    ("what do I need to roll", "target-numbers", "target-numbers"),
    ("what if I don't have the skill", "making-a-challenge", "unskilled-rolls"),
    ("what happens when I get hurt", "damage-and-stars", "damage-and-armor"),
    ("how does armour work", "damage-and-stars", "damage-and-armor"),
    ("can I die", "knockout-and-death", "damage-and-armor"),
    ("what happens if I am knocked out", "knockout-and-death", "staying-conscious"),
    ("how do I heal", "game-periods", "healing"),
    ("what do my stats mean", "what-stat-levels-mean", "what-attribute-levels-mean"),
    ("how do I get my mana back", "game-periods", "regaining-and-investing-numina"),
]


@pytest.mark.parametrize(("game", "column"), [(RTLB, 1), (PORTAL, 2)])
def test_a_newcomers_question_finds_its_topic_among_those_shown_open(game, column):
    found = {row: [each.topic.id for each in find_articles(load_pack(game), row[0])[:OPENED]] for row in QUESTIONS}
    assert {row[0]: ids for row, ids in found.items() if row[column] not in ids} == {}
