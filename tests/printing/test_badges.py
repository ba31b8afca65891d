"""An alternate identity's badge, wherever badges are printed, and long names."""

import pytest

from characters.sheet import alternate_identities
from printing.game_extras import aids_of
from printing.pdf import sheets
from printing.pdf.content import Printable
from rules.engine import load_rules
from tests.characters.sheet.linked import MODULES, morgana
from tests.printing.jobs.jobs import pdf_of, printed
from tests.printing.reading import pages, text
from tests.support.table import Table


@pytest.fixture
def table(db):
    return Table.set(modules=MODULES)


@pytest.fixture
def witch(table):
    table.approved(name="Ann"), table.approved(name="Zed"), table.approved(name="Dora", owner=table.fellow)
    return morgana(table)


def test_an_identity_whose_face_was_never_saved_has_a_badge_among_the_rest(table, witch, client_of):
    gm, address = client_of(table.gm), f"/campaigns/{table.campaign.id}/print/badges.pdf?code=wealth"
    for document in gm.get(address).content, pdf_of(printed(table.campaign, "badge")):
        read = text(document)
        assert read.index("Ann") < read.index("Count Orlok") < read.index("Morgana")
    assert text(gm.get(address).content) == text(gm.get(address).content)
    assert not witch.faces.exists()


def test_in_the_pack_it_has_a_leaf_of_its_own_after_its_owners_pages(table, witch):
    alternate_identities.describe(witch, "count", 1, "Baron Samedi", "")
    read = pages(pdf_of(printed(table.campaign, double_sided=True)))
    [at] = [number for number, page in enumerate(read) if "Baron Samedi" in page]
    assert (at % 2, read[at + 1], "Morgana" in read[at], str(table.owner) in read[at]) == (0, "", False, False)
    assert "Morgana" in read[at - 2] and "Zed" in read[at + 2]


def test_a_new_name_for_the_face_counts_as_a_change(table, witch):
    printed(table.campaign, "badge")
    alternate_identities.describe(witch, "count", 1, "Baron Samedi", "")
    assert printed(table.campaign, "badge", only_changed=True).cast == [witch.id]


def test_its_player_can_print_it_alone(table, witch, client_of):
    address = f"{witch.get_absolute_url()}faces/count/badge.pdf"
    answer = client_of(table.owner).get(address)
    assert "Count Orlok" in text(answer.content) and "Morgana" not in text(answer.content) + str(answer.headers)
    assert client_of(table.fellow).get(address).status_code == 404
    assert client_of(table.owner).get(address.replace("count", "cat")).status_code == 404


@pytest.mark.parametrize("game", ["rtlb", "glowing-portal"])
def test_a_badge_keeps_a_long_surname_whole(game):
    surnames = ["Featherstonehaugh-Cholmondeley", "Wolfeschlegelsteinhausenbergerdorff", "WOMMWOMMWOMMWOMMWOMM"]
    rules = load_rules(game)
    wearers = [Printable(game=rules.game, name=f"Anna {name}", aids=aids_of(rules)) for name in surnames]
    assert set(surnames) <= set(text(sheets.render(wearers, layout="badge").pdf).split())
