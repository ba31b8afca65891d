"""A sheet's first page holds all that a fight needs."""

import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image, ImageStat

from printing.pdf.content import Printable, content_of
from printing.pdf.sheets import render
from printing.pdf.text import one_line
from rules.engine import Unreadable, load_pack
from rules.engine.character.belongings import Belongings, Carried
from rules.engine.play_schemas import Play
from rules.engine.play_schemas.printing import Printing
from rules.engine.table.fight import arms_of, check_fight
from rules.engine.table.starting_gear import on_offer
from tests.play.dice.rolling import tabletop
from tests.printing.reading import pages
from tests.rules.builders import JOAN, pick, sheet

PORTAL = "glowing-portal"


def carrying(sheet_, *ids, **fields):
    top = tabletop(sheet_.rules)
    stock = on_offer(top.gear, top.play.money, sheet_.rules)
    items = ({"name": stock[id].item.name, "gear": id, "note": stock[id].description} | fields for id in ids)
    return sheet_.carrying(Belongings(items=tuple(Carried(**item) for item in items)))


def character(sheet_, **fields):
    top = tabletop(sheet_.rules)
    return Printable(game=sheet_.rules.game, name="Joan", sheet=sheet_, aids=top.play.printing, tabletop=top, **fields)


def arms(sheet_):
    top = tabletop(sheet_.rules)
    return {arm.name: (arm.ratings, arm.effect) for arm in arms_of(top, top.play.printing.fight, sheet_)}


def test_a_weapon_has_its_damage_and_the_rating_that_it_is_used_with():
    found = arms(carrying(sheet(pick("dex", 5), pick("ranged-weapons", 3)), "handgun", "spear", "leather-vest", "rope"))
    assert list(found) == ["Handgun", "Spear", "Fist", "Leather Vest"]
    assert found["Handgun"] == ([("8", "Ranged Weapons")], "Red Stars: 3")
    assert found["Spear"][1] == "Yellow Stars: 3 or Red Stars: 2"
    assert found["Fist"] == ([("2", "Unarmed Combat")], "Yellow Stars: 1")


def test_with_damage_charts_a_weapon_has_its_chart():
    assert arms(sheet(modules=["damage-charts"]))["Fist"][1].startswith("d10: 1–6=1Y, 7=2Y")


def test_glowing_portal_adds_half_of_strength_and_lists_both_cuts_of_a_sword():
    fighter = sheet(pick("strength", 5), pick("precision", 4), pick("melee", 2, "Swords"), ruleset=PORTAL)
    found = arms(carrying(fighter, "sword-slash", "rifle"))
    assert found["Sword (slash)"] == ([("9", "Melee: Swords")], "SDmg: 6 · MDmg: 5 · Size: Medium")
    assert found["Sword (thrust)"][1] == "SDmg: 3 · MDmg: 6 · Size: Medium"
    assert found["Rifle"] == ([("4", "")], "SDmg: 7 · MDmg: 6 · Penetration: 1")


def test_a_gms_changes_to_an_item_stand():
    assert list(arms(carrying(sheet(), "handgun", name="Cigarette case"))) == ["Fist"]
    assert arms(carrying(sheet(), "handgun", note="Heavy.\nRed Stars: 5"))["Handgun"][1] == "Red Stars: 5"


def test_others_see_no_secret_weapon_or_skill():
    spy = sheet(pick("precision", 4), pick("firearms", 5, "Pistols", secret=True), ruleset=PORTAL)
    assert arms(carrying(spy, "handgun").public())["Handgun"][0] == [("4", "")]
    assert "Handgun" not in arms(carrying(spy, "handgun", secret=True).public())


def test_too_many_weapons_do_not_crowd_out_the_armour():
    hoarder = carrying(sheet(), *["axe"] * 20, "leather-vest")
    fight = content_of(character(hoarder), "sheet")["fight"]
    assert [arm["name"] for arm in fight["arms"]] == [*["Axe"] * 12, "Fist", "Leather Vest"]
    assert fight["more_arms"] == "8 more are on later pages."


def test_joan_has_boxes_to_her_death_and_first_aid_at_hand():
    fight = content_of(character(sheet(*JOAN)), "sheet")["fight"]
    assert [track["boxes"] for track in fight["tracks"]] == [10, 10, 5]
    assert [(row["value"], row["name"]) for row in fight["abilities"]] == [("7", "First Aid")]


@pytest.mark.parametrize(
    ("game", "paper", "gear", "words"),
    [
        (
            "rtlb",
            "letter",
            ["handgun", "spear", "suit-of-plate-mail"],
            ["Hit Points", "Dodge", "Green Stars", "Tumble"],
        ),
        (
            PORTAL,
            "a4",
            ["shotgun", "sword-slash", "kevlar-vest"],
            ["Full Dodge", "Dampening Factor", "Mortal", "Parry"],
        ),
    ],
)
def test_a_veteran_with_every_entry_has_the_fight_on_the_first_page(game, paper, gear, words):
    pack = load_pack(game)
    modules = [id for id in pack.modules if id != "high-magic"]
    entries = [each for each in pack.rules(modules).on_offer if each.category in ("Martial", "Combat")]
    picks = [pick(each.id, 2, "Thing" if each.subject else "") for each in entries]
    veteran = character(carrying(sheet(*picks, ruleset=game, modules=modules), *gear), description="Scarred. " * 45)
    first = pages(render([veteran], paper).pdf)[0]
    last = content_of(veteran, "sheet")["fight"]["abilities"][-1]["name"]
    assert [each for each in (*words, last, *(pack.gear.items[id].name for id in gear)) if each not in first] == []


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")
def test_glowing_portals_sheet_is_light_on_ink():
    pdf = render([character(sheet(ruleset=PORTAL))]).pdf
    png = subprocess.run(
        ["pdftoppm", "-png", "-gray", "-r", "30", "-l", "1"], input=pdf, capture_output=True, check=True
    )
    assert ImageStat.Stat(Image.open(BytesIO(png.stdout))).mean[0] > 0.94 * 255


def test_a_name_with_a_slash_breaks_only_there():
    assert one_line("Navigation/Cartography") == "Navigation/Cartography"


def test_checking_a_pack_names_gear_that_it_lacks():
    pack = load_pack("rtlb")
    play = Play(printing=Printing.model_validate({"fight": {"armour": "armour"}}))
    with pytest.raises(Unreadable, match=r"printing\.yaml: fight: .*did you mean 'armor'"):
        check_fight(play, pack.gear, pack.names, "rtlb")


def test_a_write_in_is_on_the_first_page_with_its_note():
    knives = Belongings(items=(Carried(name="Throwing knives", quantity=6, note="Two Red Stars"),))
    first = " ".join(pages(render([character(sheet(*JOAN).carrying(knives))]).pdf)[0].split())
    assert "Also carried Throwing knives ×6 Two Red Stars" in first
