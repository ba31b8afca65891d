"""A file from before a data migration arrives as a migrated database would be."""

import pytest

from characters.cast import retirement
from characters.models import Face, Sharing
from characters.sheet import alternate_identities
from play.auctions.models import Entrant
from play.goods.models import Item
from play.workshops.models import Design, DesignEvent
from tests.characters.sheet.linked import MODULES, morgana
from tests.exchange.campaign_files.files import exported, forged, imported, tables_in
from tests.play.auctions.planting import plant
from tests.play.workshops.inventing import Maker
from tests.play.workshops.test_weird_science import build
from tests.support.table import Table

pytestmark = pytest.mark.postgresql
ADDED = {"characters.character": "line_names", "auctions.entrant": "played_by", "goods.item": "lineage"}


def moved(table, old=True):
    tables = tables_in(raw := exported(table.campaign))
    for label, column in ADDED.items() if old else ():
        for row in tables.get(label, ()):
            del row[column]
    return imported(table.other_gm, forged(raw, tables))


@pytest.mark.parametrize(
    ("old", "archived", "sharing"), [(True, True, "private"), (True, False, "summary"), (False, True, "summary")]
)
def test_a_face_that_vanished_with_its_character_does_not_come_back(db, old, archived, sharing):
    table = Table.set(modules=MODULES)
    alternate_identities.share(witch := morgana(table), "count", Sharing.SUMMARY)
    if archived:
        retirement.archive(witch, table.owner)
    assert Face.objects.get(character__campaign=moved(table, old)).sharing == sharing
    assert witch.faces.get().sharing == "summary"


def test_a_gadget_gets_its_side_effects_and_is_tied_to_its_design(client_of):
    maker = Maker.set(client_of, xp=13)
    maker.send("weird-science", "Ray gun")
    maker.approve()
    build(maker, *"55555")
    deed = DesignEvent.objects.get(kind="deed")
    DesignEvent.objects.filter(id=deed.id).update(record=deed.record | {"side_effects": ["Noisy"]})
    design = Design.objects.get(character__campaign=moved(maker.table))
    assert design.character.belongings["items"][0]["note"].endswith("\nSide effects: Noisy")
    assert design.item.lineage == design.id
    assert Item.objects.filter(description__contains="Noisy").count() == 1


def test_an_auction_binds_the_player_that_a_character_had(table):
    joan = table.draft()
    plant(table, joan, "a secret")
    entrant = Entrant.objects.get(character__campaign=moved(table))
    assert entrant.played_by.display_name == str(table.owner)
