import pytest

from characters.corrections import rework
from characters.review import approval
from characters.review.rulings import needs_ruling
from characters.sheet import sharing
from play.goods import holdings, income, services
from play.goods.wares import from_catalogue
from tests.characters.gear.shopping import approve, buy, on_sheet, write_in
from tests.characters.rule_changes.changing import change
from tests.play.planting import switch_on
from tests.printing.reading import text
from tests.support.table import Table, fresh


@pytest.mark.parametrize("goods_first", [False, True])
def test_approval_gives_the_items_and_the_rest_of_the_money_once(table, goods_first):
    income.set_terms(table.campaign, 0, "${}", 300, 0)
    if goods_first:
        switch_on(table.campaign, "goods")
    joan = write_in(buy(table.draft(), "medical-kit"), "Locket", 20, quantity=2)
    approval.send_back(table.submit(joan), table.gm, "Bring a light")
    revision = table.submit(buy(joan, "flashlight"))
    for _twice in range(2):
        approval.approve(revision, table.gm)
    expected = "$155", {"Flashlight": 1, "Locket": 2, "Medical Kit": 1}
    assert on_sheet(joan) == expected
    switch_on(table.campaign, "goods")
    assert income.pay_purses(table.campaign, table.gm) == 0
    rework.allow_rework(joan, table.gm, "Second thoughts")
    table.plus(joan, "first-aid")
    assert on_sheet(approve(table, joan)) == expected


def test_starting_gear_stacks_with_the_same_thing_from_the_gm(table):
    joan = approve(table, buy(table.draft(), "medical-kit"))
    services.give([joan], table.gm, from_catalogue(table.campaign, "medical-kit"))
    assert [held.quantity for held in holdings.items_by_character([joan.id])[joan.id]] == [2]


def test_the_review_shows_prices_and_asks_for_a_ruling_on_write_ins(table, client_of):
    assert not needs_ruling(table.submit(buy(table.draft(), "rope")))
    revision = table.submit(write_in(buy(table.draft(), "medical-kit"), "<b>Locket", 20, note="Her mother's"))
    page = client_of(table.gm).get(revision.get_absolute_url()).text
    for words in ("&lt;b&gt;Locket is a write-in, priced at $20", "Her mother", "$100", "$120", "$880"):
        assert words in page
    assert needs_ruling(revision)


def test_a_purse_lowered_after_submission_is_for_the_gm_to_rule_on_and_leaves_no_debt(table):
    revision = table.submit(joan := buy(table.draft(), "medical-kit"))
    income.set_terms(table.campaign, 0, "${}", 60, 0)
    assert needs_ruling(revision)
    approval.approve(revision, table.gm)
    assert on_sheet(joan) == ("", {"Medical Kit": 1})


def test_an_item_whose_module_is_switched_off_stays_for_the_gm_to_allow(db):
    table = Table.set(modules=["area-weapons"])
    joan = buy(table.draft(), "stun-grenade")
    change(table, "reprice", modules=[])
    assert needs_ruling(table.submit(fresh(joan)))
    assert on_sheet(joan) == ("$750", {"Stun Grenade": 1})


def test_others_see_no_money_note_or_secret_item(table, client_of):
    joan = write_in(write_in(table.draft(), "Locket", 23, note="Stolen"), "Poison ring", secret=True)
    sharing.share(joan, "sheet")
    path, words = joan.get_absolute_url(), ["Locket", "Stolen", "Poison ring", "$977"]

    def seen(page):
        return [word for word in words if word in page]

    owner, fellow = client_of(table.owner), client_of(table.fellow)
    assert seen(owner.get(path).text) == seen(text(owner.get(f"{path}sheet.pdf").content)) == words
    assert seen(fellow.get(path).text) == ["Locket"]
    approve(table, joan)
    assert (seen(owner.get(path).text), seen(fellow.get(path).text)) == (words, ["Locket"])
