"""The words and the entries that should answer them are model-labelled."""

import shutil
from pathlib import Path

import pytest
import yaml

from rules.catalogue import words
from rules.catalogue.index import Index, Terms
from rules.catalogue.search import find, find_articles, find_gear, find_kits, related
from rules.engine import Unreadable, load_pack
from rules.engine.packs.check import prove
from rules.engine.packs.load import Pack
from rules.engine.ruleset.hidden_entries import known
from tests.rules.games import SKYFARERS

GAMES = ("rtlb", "glowing-portal")
RTLB = load_pack("rtlb")
# Each word, with its entry in Rules To Live By and in Glowing Portal.
EVERYDAY = """
    doctor physician medicine           soldier ranged-weapons firearms     drunk addiction-to addiction
    nurse first-aid medicine            thief pick-pocket sleight-of-hand   burglar pick-lock lock-picking
    hacker computer-science computers   detective forensics investigation   lawyer law law
    pilot operate piloting              sailor operate boating              mechanic mechanics build-repair
    priest orate academics              singer performer hobby              cook artisan-craftsman hobby
    teacher area-of-knowledge academics spy disguise subterfuge             wrestler unarmed-combat wrestling
    scientist chemistry science         politician orate leadership         translator language languages
    rich wealth wealth                  poor poverty write-in-disadvantage  famous status fame
    strong str strength                 clever iq intelligence              brave fearless courage
    beautiful charisma appearance       agile dex reflexes                  tough tough endurance
    afraid aversion-to phobia           honest moral-code code-of-honor     disgraced dark-secret dark-secret
    greedy compulsion-toward compulsion asthma allergic-to allergy          friends contact contacts
    gun ranged-weapons firearms         sword fencing melee                 punch unarmed-combat brawl
    bomb demolitions demolitions        car operate driving                 maps navigation-cartography navigation
    steal pick-pocket sleight-of-hand   sneak assassin stealth              flirt seduce seduction
    threaten intimidate intimidation    bluff fast-talk subterfuge          notice alertness perception
    paratrooper ranged-weapons firearms vodka addiction-to addiction
"""
TRIPLES = list(zip(*[iter(EVERYDAY.split())] * 3, strict=True))


def ids(listings):
    return [each.entry.id for each in listings]


def whole(game):
    pack = load_pack(game)
    return pack.rules(pack.modules)


@pytest.mark.parametrize("game", GAMES)
def test_every_entry_has_keywords(game):
    keywords = load_pack(game).play.keywords.entries
    assert [id for id in whole(game).entries if len(keywords.get(id, ())) < 8] == []


@pytest.mark.parametrize("game", GAMES)
def test_fifty_everyday_words_find_a_fitting_entry_in_the_first_five(game):
    wanted = {word: entries[GAMES.index(game)] for word, *entries in TRIPLES}
    assert len(wanted) == 50
    assert [word for word, id in wanted.items() if id not in ids(find(whole(game), word)[:5])] == []


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_comes_first_for_its_own_name(game):
    rules = whole(game)
    assert [each.name for each in rules.entries.values() if find(rules, each.name)[0].entry.name != each.name] == []


def test_every_line_of_synonyms_leads_somewhere():
    lines = yaml.safe_load(Path(words.__file__).with_name("synonyms.yaml").read_text())
    assert [heads for heads in lines if not any(related(whole(game), heads) for game in GAMES)] == []


@pytest.mark.parametrize(
    ("query", "first", "read_as"),
    [
        ("doctors", "physician", ""),
        ("doc", "physician", ""),
        ("stole", "pick-pocket", ""),
        ("miserliness", "compulsion-toward", ""),
        ("HYPNOTISED", "hypnotize", ""),
        ("sûrgeon", "surgery", ""),
        ("I want to be good at picking locks", "pick-lock", ""),
        ("can't read", "illiterate", ""),
        ("dcotor", "physician", "doctor"),
        ("surgury", "surgery", "surgery"),
        ("pick lokc", "pick-lock", "pick lock"),
        ("bombsquad", "defuse-bomb", "bomb squad"),
    ],
)
def test_a_search_forgives(query, first, read_as):
    found = find(RTLB.rules(), query)
    assert (ids(found)[0], found.read_as, found.nearest) == (first, read_as, [])


@pytest.mark.parametrize("word", ["drink", "drinks", "drinking", "drank", "drunk", "drinker"])
def test_the_forms_of_a_word_find_the_same_entry(word):
    assert "addiction-to" in ids(find(RTLB.rules(), word)[:5])


def test_a_name_beats_a_keyword_which_beats_the_text():
    things = [Terms("C", text="A rope"), Terms("B", ["cord", "rope"]), Terms("A", ["rope"]), Terms("Rope Use")]
    assert [each.name for each in Index(things, lambda each: each).search("ropes")] == ["Rope Use", "A", "B", "C"]


def test_words_that_no_one_entry_has_are_each_served():
    assert {"physician", "addiction-to"} <= set(ids(find(RTLB.rules(), "drunk doctor")[:3]))


def test_with_no_match_there_are_write_ins_or_the_matches_of_other_kinds():
    found = find(RTLB.rules(), "zzyzx")
    assert (found, ids(found.nearest)[0]) == ([], "area-of-knowledge")
    found = find(RTLB.rules(), "surgeon", "handicap")
    assert (found, ids(found.nearest)[0]) == ([], "surgery")
    assert ids(find(RTLB.rules(), "surgeon", among={"performer", "luck"}).nearest) == ["performer"]


@pytest.mark.parametrize(
    ("game", "first"),
    [
        ("rtlb", {"dark-secret", "ranged-weapons", "first-aid", "addiction-to"}),
        ("glowing-portal", {"dark-secret", "firearms", "medicine", "addiction"}),
    ],
)
def test_a_concept_has_each_of_its_ideas_near_the_top(game, first):
    assert first <= set(ids(related(load_pack(game).rules(), "a disgraced army medic who drinks")[:5]))


def test_a_concept_is_read_by_its_phrases_and_denials_and_leaves_out_what_is_not_on_offer():
    found = ids(related(RTLB.rules(), "a con artist and wizard who never drinks"))
    assert found[0] == "fast-talk"
    assert {"artisan-craftsman", "addiction-to", "mana"}.isdisjoint(found)
    assert related(RTLB.rules(), "someone who is very") == []


def test_a_gms_entry_is_found_by_name_and_text_unless_it_is_hidden():
    own = {"name": "Zymurgy", "kind": "skill", "cost": "easy", "summary": "Ferment quinces.", "hidden": True}
    rules = RTLB.rules([], {}, {"entries": [own]})
    for query in ("zymurgy", "zymrugy", "fermenting"):
        assert ids(find(rules, query)) == ["zymurgy"]
        found = find(known(rules, RTLB.rules()), query)
        assert "zymurgy" not in (*ids(found), *ids(found.nearest), found.read_as)
    assert ids(related(rules, "she ferments things")) == ["zymurgy"]


def test_kits_and_gear_are_found_in_the_same_way():
    assert find_kits(RTLB, "paratroopers", ())[0].id == "soldier"
    assert all(not kit.modules for kit in find_kits(RTLB, "wizard", ()))
    # High Magic withdraws the spells that the other mages' kits are made of.
    assert [kit.modules for kit in find_kits(RTLB, "wizard", ("magic", "high-magic")) if kit.modules] == [
        ("magic", "high-magic")
    ]
    assert find_gear(RTLB, "revolvre")[0].id == "handgun"
    assert find_gear(RTLB, "revolver", "armor").nearest[0].id == "handgun"


def test_the_rules_of_play_are_found_in_the_same_way():
    found = find_articles(RTLB, "how does grapplnig work")
    assert "grappl" in found[0].topic.name.lower()


@pytest.mark.parametrize("field", ["entries: {sabr: blade}", "write_ins: sabr", "gear: {sabr: blade}"])
def test_checking_a_pack_reports_a_keyword_for_an_unknown_id(tmp_path, field):
    folder = shutil.copytree(SKYFARERS.folder, tmp_path / "skyfarers")
    (folder / "play").mkdir(exist_ok=True)
    (folder / "play/keywords.yaml").write_text(field)
    with pytest.raises(Unreadable, match=r"skyfarers/play/keywords.yaml: \w+: unknown [\w ]+ 'sabr'"):
        prove(Pack(folder))
