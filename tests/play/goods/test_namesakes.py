"""A thing is the book's only if it came from the catalogue, whatever it is called."""

from characters import sheets
from play.goods import services, wares
from play.live import services as live
from play.live.conditions import conditions_of
from rules.engine.table.live.changes import Change
from rules.engine.table.live.ratings import Now
from tests.play.workshops.test_products import cards
from tests.support.table import fresh

KIT = "electrical-repair-kit"


def give(market, character, id, **changes):
    services.give([character], market.gm, wares.from_catalogue(market.campaign, id).model_copy(update=changes))


def test_a_card_has_the_books_words_once_and_a_namesakes_has_none(market, client_of):
    summary, gm = wares.catalogue(market.campaign)[KIT].summary[:20], client_of(market.gm)
    give(market, market.ann, KIT)
    market.give(market.bob, "Electrical Repair Kit", description="A toy.")
    real, toy = cards(gm, market.ann), cards(gm, market.bob)
    assert (real.count(summary), real.count("Unlimited")) == (1, 1)
    assert "A toy." in toy and summary not in toy and "Unlimited" not in toy


def test_a_gms_own_figure_or_name_stands_in_place_of_the_books(market, client_of):
    give(market, market.ann, KIT, description="Uses: 3")
    give(market, market.bob, KIT, name="Plain box", description="Shut.")
    altered, disguised = (cards(client_of(market.gm), each) for each in (market.ann, market.bob))
    assert "Uses: 3" in altered and "Concealable" in altered and "Unlimited" not in altered
    assert "Concealable" not in disguised


def test_chainmail_costs_1_once_whatever_the_items_are_called(market):
    def in_chainmail(character):
        live.record(fresh(character), character.owner, Change(kind="wear", what="chainmail-shirt"))
        sheet = sheets.sheet_in_play(character := fresh(character))
        now = Now(conditions_of([character], {character.id: sheet})[character.id], sheet)
        return now.sheet.shown.rating("close-weapons") - sheet.build.rating("close-weapons")

    give(market, market.ann, "chainmail-shirt", name="Father’s mail")
    market.give(market.bob, "Chainmail Shirt", bonuses=[{"to": "will", "add": 1}])
    assert (in_chainmail(market.ann), in_chainmail(market.bob)) == (-1, -1)
