import pytest

from characters import sheets
from characters.models import Decision
from characters.review import approval
from play.workshops.models import Design
from tests.play.workshops.inventing import Maker, post
from tests.support.table import fresh

SWORD_OF_JUSTICE = {
    "what_1": "abilities:close-weapons",
    "level_1": 3,
    "what_2": "curses:moral-code",
    "subject_2": "Obey the law",
    "level_2": 4,
    "seal": "permanence",
}
MAGIC_SWORD = {"what_1": "abilities:close-weapons", "level_1": 2, "uses_1": 6, "seal": "persistence"}


@pytest.fixture
def maker(client_of):
    return Maker.set(client_of, xp=13)


def xp_left(maker):
    return sheets.sheet_in_force(fresh(maker.character)).left["stat"]


def test_the_sword_of_justice_goes_from_the_page_to_the_ledger_and_the_sheet(maker):
    figures = maker.send("magic-items", "Sword of Justice", **SWORD_OF_JUSTICE).context["appraisal"].figures
    assert [figure.text for figure in figures] == ["35", "12", "52 min", "7 against 9", "7 against 11"]
    assert (xp_left(maker), maker.items) == (13, [])

    assert maker.approve().status_code == 200
    assert (xp_left(maker), maker.items) == (1, ["Sword of Justice"])
    assert "Sword of Justice" in maker.character.ledger.latest("position").note
    assert "Close Weapons +3. Curse: Moral Code: Obey the law 4." in Design.objects.get().item.description
    character = fresh(maker.character)
    plain, armed = sheets.sheet_in_force(character), sheets.sheet_in_play(character)
    assert armed.shown.rating("close-weapons") == plain.shown.rating("close-weapons") + 3


def test_unused_character_points_pay_before_experience(client_of):
    maker = Maker.set(client_of, xp=8, unspent=5)
    maker.send("magic-items", "Sword of Justice", **SWORD_OF_JUSTICE)
    maker.approve()
    assert sheets.sheet_in_force(fresh(maker.character)).left == {"stat": 8 + 5 - 12, "ability": 0}


def test_an_item_with_limited_uses_adds_nothing_to_the_sheet(maker):
    maker.send("magic-items", "Magic Sword", **MAGIC_SWORD)
    maker.approve()
    item = Design.objects.get().item
    assert (xp_left(maker), item.bonuses) == (11, [])
    assert "Close Weapons +2, 6 uses." in item.description


def test_xp_that_another_item_has_taken_cannot_be_spent_again(maker):
    maker.send("magic-items", "Magic Sword", **MAGIC_SWORD)
    maker.send("magic-items", "Sword of Justice", **SWORD_OF_JUSTICE)
    maker.approve()
    waiting = Design.objects.get(name="Magic Sword")
    response = post(maker.gm, f"{waiting.get_absolute_url()}decide/", do="approve", seen=waiting.version)
    assert "This costs 2 XP, and Margaret has 1." in response.text
    assert (xp_left(maker), maker.items) == (1, ["Sword of Justice"])


def test_xp_that_a_waiting_advance_needs_is_not_taken(maker):
    maker.send("magic-items", "Sword of Justice", **SWORD_OF_JUSTICE)
    character = fresh(maker.character)
    maker.table.plus(character, "str")  # 3 × 3 + 3
    revision = maker.table.submit(fresh(character))

    assert "the advance that is waiting leaves Margaret 1." in maker.approve().text
    revision.refresh_from_db()
    assert (xp_left(maker), maker.items, revision.decision) == (13, [], Decision.WAITING)

    approval.withdraw(revision, maker.table.owner)
    maker.approve()
    assert maker.items == ["Sword of Justice"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"level_1": 4}, "Close Weapons 4 is too high for the maker, who has it at 3."),
        ({"what_1": "abilities:surgery"}, "The maker cannot cast this."),
        ({"what_2": "curses:moral-code"}, "Moral Code needs a detail: the code."),
        ({"uses_1": "many"}, "Enter a whole number."),
    ],
)
def test_what_the_maker_cannot_cast_is_not_sent(maker, change, message):
    assert message in maker.send("magic-items", "Sword", **{**MAGIC_SWORD, **change}).text
    assert not Design.objects.exists()


def test_a_campaign_without_the_modules_has_neither_workshop(table, client_of):
    joan, owner = table.approved(), client_of(table.owner)
    for workshop in ("magic-items", "weird-science"):
        assert owner.get(f"/characters/{joan.id}/workshop/new/{workshop}/").status_code == 404
