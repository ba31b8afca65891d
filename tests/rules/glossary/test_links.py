import re

import pytest
from django.template import Context, Template
from django.urls import set_script_prefix

from rules.engine import load_pack, load_rules
from rules.glossary.links import explained, linker
from rules.glossary.terms import find_terms, terms_of

RTLB, PORTAL = load_rules("rtlb"), load_rules("glowing-portal")


def linked(rules, text):
    return re.findall(r'#t-([\w-]+)">([^<]+)</a>', explained(rules, text))


def test_only_the_first_use_of_a_term_is_a_link_and_the_rest_is_escaped():
    assert explained(RTLB, "<b>A STAT & a STAT") == (
        '&lt;b&gt;A <a class="term" href="/catalogue/rtlb/glossary/#t-stat">STAT</a> &amp; a STAT'
    )


@pytest.mark.parametrize(
    ("rules", "text", "found"),
    [
        (RTLB, "Two Blue Stars, then a star", [("blue-star", "Blue Stars"), ("star", "star")]),
        (RTLB, "Ratings and your Hit Points", [("rating", "Ratings"), ("hit-points", "Hit Points")]),
        (RTLB, "You will start a stat at a high level, with a kit", []),
        (RTLB, "WILL's yes/no answers", [("will", "WILL"), ("yes-no-question", "yes/no answers")]),
        (PORTAL, "1 SDmg per turn, to the end", [("sdmg", "SDmg")]),
        (PORTAL, "An O.S.H.T. Dodge", [("o-s-h-t-dodge", "O.S.H.T. Dodge")]),
    ],
)
def test_the_longest_spelling_wins_and_ordinary_words_are_left_alone(rules, text, found):
    assert linked(rules, text) == found


@pytest.mark.parametrize("change", [{"hidden": True}, {"banned": True}])
def test_a_term_goes_with_its_module_and_its_entry(change):
    assert linked(RTLB, "MANA in a ritual") == []
    assert "/glossary/?modules=magic#t-mana" in explained(load_rules("rtlb", ["magic"]), "MANA")
    assert linked(load_rules("rtlb", ["magic"], {}, {"traits": {"familiar": change}}), "A Familiar") == []


def test_a_link_follows_the_sites_sub_path():
    explained(RTLB, "XP")
    set_script_prefix("/club/")
    try:
        assert 'href="/club/catalogue/' in explained(RTLB, "XP")
    finally:
        set_script_prefix("/")


def test_templates_link_a_label_by_id_or_name_and_do_without_rules():
    template = Template(
        '{% term rules "draft" label %} {% term rules "Skills" %} {% term rules label %} {{ label|explained:rules }}'
    )
    page = template.render(Context({"rules": RTLB, "label": "<XP>"}))
    assert re.findall(r"#t-(\w+)", page) == ["draft", "skill", "xp"]
    assert template.render(Context({"rules": None, "label": "<XP>"})) == "&lt;XP&gt; Skills &lt;XP&gt; &lt;XP&gt;"


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_every_link_leads_to_a_place_in_the_glossary(client, game):
    rules = load_pack(game).rules(id for id in load_pack(game).modules if id != "high-magic")
    pages = {}
    for term in terms_of(rules):
        address, place = linker(rules).address(term.id).split("#")
        if address not in pages:
            pages[address] = client.get(address, headers={"HX-Request": "true"}).text
        assert f'id="{place}"' in pages[address]


@pytest.mark.parametrize(
    ("rules", "query", "name"),
    [
        (RTLB, "hp", "Hit Points"),
        (RTLB, "handicpa", "Handicap"),
        (RTLB, "easy", "Cost type"),
        (RTLB, "will", "WILL"),
        (PORTAL, "cv", "Rating"),
        (PORTAL, "per", "Perception"),
    ],
)
def test_a_term_is_found_by_its_other_names_and_with_a_typo(rules, query, name):
    assert find_terms(rules, query)[0].name == name
