import shutil

import pytest

from rules.catalogue.search import find_templates
from rules.engine import Pick, Unreadable, edited, load_pack, propose
from rules.engine.packs.load import BUILT_IN, Pack
from rules.engine.packs.ready_made_drafts import concepts, draft_of, transplanted

RTLB, PORTAL = load_pack("rtlb"), load_pack("glowing-portal")
CONCEPTS = [(pack, each) for pack in (RTLB, PORTAL) for each in pack.templates.values() if each.role == "concept"]

# STR, DEX, IQ, WILL, Unarmed Combat, Dodge and Hit Points, as printed. A comment marks each misprint that is mended.
BESTIARY = {
    "bear": (7, 5, 1, 7, 9, 4, 14),
    "swarm-of-bees": (1, 7, 0, 1, 7, 9, 2),  # The book gives no Hit Points.
    "boar": (6, 5, 1, 7, 9, 5, 13),  # Dodge is printed below DEX.
    "guard-dog": (4, 6, 1, 5, 6, 7, 9),
    "orangutan": (6, 5, 1, 5, 6, 7, 11),
    "lion": (7, 6, 1, 5, 10, 7, 12),
    "school-of-piranha": (7, 4, 1, 3, 10, 6, 9),
    "swarm-of-rats": (3, 6, 0, 1, 8, 9, 4),
    "rhinoceros": (7, 4, 1, 4, 10, 2, 15),
    "scorpion": (1, 4, 0, 2, 7, 8, 3),
    "constricting-snake": (6, 4, 0, 3, 9, 4, 9),
    "venomous-snake": (2, 6, 0, 2, 8, 7, 6),  # Unarmed Combat is printed at 7, with six levels.
    "wolf": (6, 6, 1, 4, 7, 6, 10),
    "dragon": (10, 7, 5, 8, 10, 3, 18),  # Dodge is printed both before and after Large.
    "dwarf": (6, 6, 5, 6, 7, 6, 12),
    "elf": (5, 6, 6, 6, 6, 7, 11),
    "ghost": (3, 5, 4, 4, 3, 5, 7),
    "minor-daemon": (8, 6, 6, 6, 8, 6, 14),  # Unarmed Combat is printed below STR.
    "vampire": (9, 7, 5, 8, 10, 7, 17),
    "vampire-as-bat": (4, 7, 5, 6, 4, 8, 10),
    "xk-249-killer-robot": (8, 5, 3, 8, 8, 5, 20),
    "zombie": (7, 4, 1, 5, 7, 6, 12),
}


def sheet_of(pack, id, *modules):
    template = pack.templates[id]
    rules = pack.rules(pack.with_required([*template.modules, *modules]))
    return propose(rules, None, draft_of(rules, template))


def line(sheet, trait):
    return next(line for line in sheet.lines if line.entry.id == trait)


def test_both_bestiaries_are_whole():
    assert {id for id, each in RTLB.templates.items() if each.role == "creature"} == set(BESTIARY)
    assert [id for id, each in RTLB.templates.items() if "animal" in each.tags] == list(BESTIARY)[:13]


@pytest.mark.parametrize("id", BESTIARY)
def test_a_creature_has_the_books_figures(id):
    sheet = sheet_of(RTLB, id)
    stats = [line(sheet, stat).level for stat in ("str", "dex", "iq", "will")]
    assert (*stats, *(sheet.values[v].value for v in ("unarmed-combat", "dodge", "hit-points"))) == BESTIARY[id]
    assert not sheet.problems
    assert not [problem for problem in sheet.standing if problem.code in ("incomplete", "unavailable")]


@pytest.mark.parametrize(
    ("id", "trait", "rating"),
    [
        ("bear", "fierce", 8),
        ("guard-dog", "fierce", 5),
        ("rhinoceros", "fierce", 8),
        ("minor-daemon", "fierce", 10),
        ("dragon", "fierce", 12),
        ("lion", "acute-taste", 4),
        ("scorpion", "assassin", 6),
        ("dwarf", "mechanics", 7),
        ("dwarf", "weird-science", 6),
        ("dwarf", "close-weapons", 11),
        ("ghost", "possession", 7),
        ("vampire", "seduce", 10),
        ("vampire", "stun", 9),
        ("vampire-as-bat", "drain-life", 8),
        ("xk-249-killer-robot", "ranged-weapons", 8),
    ],
)
def test_a_creatures_rating_is_its_stat_and_its_level(id, trait, rating):
    assert max(each.value for each in line(sheet_of(RTLB, id), trait).ratings) == rating


def test_only_printed_hit_points_that_differ_are_overrides():
    overrides = {id: each.overrides["hit-points"] for id, each in RTLB.templates.items() if each.overrides}
    assert overrides == {"school-of-piranha": 9, "rhinoceros": 15, "venomous-snake": 6, "xk-249-killer-robot": 20}
    assert sheet_of(RTLB, "rhinoceros").values["death"].value == 30


@pytest.mark.parametrize("modules", [(), ("supernatural",), ("default-power-hitter",)])
def test_the_robot_keeps_its_two_levels_of_power_hitter_in_any_campaign(modules):
    rules = RTLB.rules(modules)
    sheet = propose(rules, None, transplanted(RTLB, rules, RTLB.templates["xk-249-killer-robot"]))
    # Default Power Hitter grants STR − 4, and the larger grant counts.
    assert line(sheet, "power-hitter").level == (4 if "default-power-hitter" in modules else 2)


def test_glowing_portals_extras_are_labelled_as_ours():
    extras = {id: each.reconstructed for id, each in PORTAL.templates.items() if each.role == "creature"}
    assert extras == {"average-human": True, "police-officer": True, "dog": True}
    human, officer = sheet_of(PORTAL, "average-human"), sheet_of(PORTAL, "police-officer")
    assert line(human, "strength").level == 3
    assert sum(each.cost for each in officer.lines) > sum(each.cost for each in human.lines)


@pytest.mark.parametrize(("pack", "concept"), CONCEPTS, ids=[each.id for _, each in CONCEPTS])
def test_a_concept_is_legal_and_spends_every_point(pack, concept):
    sheet = sheet_of(pack, concept.id, "prerequisites")
    assert not sheet.exempt
    assert not sheet.errors
    assert set(sheet.left.values()) == {0}


def test_a_concept_is_offered_only_where_it_is_legal():
    def offered(*modules, **settings):
        return {each.id for each in concepts(RTLB, RTLB.rules(modules, settings))}

    assert len(offered()) == 5
    assert offered("magic") - offered() == {"hedge-mage"}
    assert "hedge-mage" not in offered("magic", "high-magic")
    assert offered(**{"ability-points": 69}) == set()


@pytest.mark.parametrize("module", RTLB.modules)
def test_every_module_leaves_a_new_player_some_concepts(module):
    assert len(concepts(RTLB, RTLB.rules(RTLB.with_required([module])))) >= 4


def test_a_concept_takes_the_first_tier_that_it_can_afford():
    rules = RTLB.rules(["experienced-characters"])
    draft = draft_of(rules, RTLB.templates["diplomat"])
    assert [pick.options for pick in draft.picks if pick.trait == "experience"] == [{"tier": "experienced"}]


def test_search_finds_by_name_and_by_ability():
    assert [each.id for each in find_templates(RTLB, "SNAKE venom")] == ["venomous-snake"]
    assert [each.id for each in find_templates(RTLB, "incorporeal")] == ["ghost"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ("picks: [{trait: dodje}]", "picks[0].trait: unknown trait 'dodje'; did you mean 'dodge'?"),
        ("picks: [{trait: repair, based_on: mechanix}]", "picks[0].based_on: unknown trait 'mechanix'"),
        ("picks: [], modules: [majic]", "modules: unknown module 'majic'; did you mean 'magic'?"),
        ("picks: [], overrides: {hit-point: 3}", "overrides: unknown value 'hit-point'"),
        ("picks: [], overrides: {hit-points: 3}", "overrides: are only for a creature"),
        ("picks: [], id: bear", "is declared twice"),
    ],
)
def test_a_faulty_template_is_refused_with_file_entry_and_cause(tmp_path, fields, fault):
    folder = shutil.copytree(BUILT_IN / "rtlb", tmp_path / "rtlb")
    before = Pack(folder).rules().hash
    (folder / "ready-made/ours.yaml").write_text(f"templates: [{{name: Yeti, role: concept, {fields}}}]")
    pack = Pack(folder)
    assert pack.rules().hash == before
    with pytest.raises(Unreadable) as refusal:
        len(pack.templates)
    assert str(refusal.value).startswith(f"rtlb/ready-made/ours.yaml: Yeti: {fault}")


def npc(id, *modules):
    rules = RTLB.rules(modules)
    return propose(rules, None, transplanted(RTLB, rules, RTLB.templates[id]))


def levels(sheet):
    return {each.entry.id: each.level for each in sheet.lines}


@pytest.mark.parametrize("id", list(BESTIARY)[:13])
def test_an_animal_has_its_printed_levels_and_no_language_whether_or_not_there_are_supernatural_creatures(id):
    printed = {pick.trait: pick.level for pick in RTLB.templates[id].picks}
    assert levels(npc(id)) == levels(npc(id, "supernatural")) == printed


def test_default_power_hitter_counts_toward_the_printed_level():
    found = [levels(npc(id, "default-power-hitter"))["power-hitter"] for id in ("bear", "orangutan", "dwarf")]
    assert found == [6, 5, 2]


@pytest.mark.parametrize("id", [*list(BESTIARY)[:13], "vampire-as-bat"])
def test_an_animal_neither_wields_nor_throws_unless_the_book_says_so(id):
    values = npc(id).values
    assert (values["close-weapons"].value, values["thrown-weapons"].value) == (0, 6 + 4 if id == "orangutan" else 0)


def test_an_animal_that_is_given_a_skill_that_it_lacked_is_rated_like_anyone():
    assert edited(npc("orangutan"), [Pick(trait="close-weapons", level=2)]).values["close-weapons"].value == 6 + 2


@pytest.mark.parametrize("id", list(BESTIARY)[13:])
def test_a_monsters_note_names_the_free_levels_that_the_book_does_not_print(id):
    printed = {("vampire-as-bat", "sprinting"), ("xk-249-killer-robot", "power-hitter")}
    for each in sheet_of(RTLB, id).lines:
        if each.level_terms and each.entry.id != "native-language" and (id, each.entry.id) not in printed:
            assert each.entry.name.lower() in " ".join(RTLB.templates[id].note.lower().split())


def test_the_average_human_has_the_averages_of_the_books_table():
    values = sheet_of(PORTAL, "average-human").values
    assert [values[id].value for id in ("evasive-passive", "evasive-full", "offensive-brawl", "mph")] == [2, 5, 7, 10]
