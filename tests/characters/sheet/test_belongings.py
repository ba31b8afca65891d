import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from characters.create import services
from characters.sheet import sharing
from tests.characters.sheet.making import give_belongings
from tests.play.planting import switch_on
from tests.printing.reading import text
from tests.rules.engine.character.test_belongings import thing
from tests.support.factories import MembershipFactory
from tests.support.table import fresh

PRIVATE = ("$4,321", "Cursed ring", "Stolen from", "Werewolf bite")
OPEN = ("Elven <b>cloak", "Limp")


@pytest.fixture
def joan(table):
    switch_on(table.campaign)
    joan = table.approved()
    cloak = thing("Elven <b>cloak", {"dodge": 1}, note="Stolen from the museum")
    give_belongings(joan, money="$4,321", items=[cloak, thing("Cursed ring", {"dodge": 2}, secret=True)])
    give_belongings(joan, effects=[thing("Limp"), thing("Werewolf bite", {"str": 1}, secret=True)])
    return joan


def shown(client, path):
    """What the page and its PDF, which must agree, say of her belongings."""
    page, printed = client.get(path).text, text(client.get(f"{path}sheet.pdf").content)
    found = [word for word in (*PRIVATE, *OPEN) if word.replace("<b>", "&lt;b&gt;") in page]
    assert found == [word for word in (*PRIVATE, *OPEN) if word in printed]
    return found


def test_the_player_sees_everything_with_its_workings(table, joan, client_of):
    owner = client_of(table.owner)
    assert shown(owner, joan.get_absolute_url()) == [*PRIVATE, *OPEN]
    assert "<dt>Cursed ring</dt><dd>+2</dd>" in owner.get(joan.get_absolute_url()).text


def test_a_closed_row_names_the_gear_in_its_rating_but_no_secret_to_others(table, joan, client_of):
    kits = [thing("Medical Kit", {"first-aid": 2}), thing("Charm", {"first-aid": 1}, secret=True)]
    give_belongings(joan, items=kits)
    sharing.share(joan, "sheet")
    assert ">with Medical Kit and Charm<" in client_of(table.owner).get(joan.get_absolute_url()).text
    assert ">with Medical Kit<" in client_of(table.fellow).get(joan.get_absolute_url()).text


def test_others_see_only_what_is_in_the_open(table, joan, client_of):
    sharing.share(joan, "sheet")
    sharing.open_link(joan)
    here, staff = joan.get_absolute_url(), MembershipFactory(campaign=table.campaign, role="staff").user
    client_of(table.owner).get(here)
    for user, path in ((table.fellow, here), (staff, here), (None, f"/s/{joan.link_token}/")):
        assert shown(client_of(user), path) == list(OPEN)
    sharing.share(joan, "summary")
    assert shown(client_of(table.fellow), here) == []


def test_each_part_shows_only_while_its_feature_is_on(table, joan, client_of):
    owner = client_of(table.owner)
    switch_on(table.campaign, "episodes")
    assert shown(owner, joan.get_absolute_url()) == ["Werewolf bite", "Limp"]
    switch_on(table.campaign, "auctions")
    assert shown(owner, joan.get_absolute_url()) == []


def test_a_change_shows_at_once_and_costs_no_query(table, joan, client_of):
    owner, counts = client_of(table.owner), []
    owner.get(joan.get_absolute_url())
    for items, effects in (([thing("Boots", {"dodge": 3})], [thing("Limp")]), ([], [])):
        give_belongings(joan, money="", items=items, effects=effects)
        with CaptureQueriesContext(connection) as made:
            page = owner.get(joan.get_absolute_url()).text
        counts.append(len(made))
        assert ("<dt>Boots</dt>" in page, "Cursed ring" in page) == (bool(items), False)
    assert counts[0] == counts[1] <= 6


def test_a_copy_has_none_of_the_goods(table, joan):
    assert fresh(services.copy(joan, table.campaign, table.owner, "Joan II", whole=True)).belongings == {}


@pytest.mark.parametrize(
    ("changes", "figures"),
    [({}, "Shots: 6"), ({"note": "Oiled.\nShots: 2"}, "Shots: 2"), ({"name": "Odd parcel"}, None)],
)
def test_gear_shows_the_catalogues_figures_unless_a_gm_has_changed_it(joan, owner, changes, figures):
    give_belongings(joan, items=[{"name": "Pistol", "gear": "pistol-chart", **changes}])
    shown = re.findall(r'class="sheet-figures">(Shots: \d+)', owner.get(joan.get_absolute_url()).text)
    assert shown == ([figures] if figures else [])
