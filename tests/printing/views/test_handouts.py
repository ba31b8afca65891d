import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from characters.models import Character, Sharing
from characters.review import approval
from printing.pdf.sheets import LAYOUTS
from tests.printing.reading import text
from tests.rules.builders import JOAN, pick
from tests.support.factories import CampaignFactory


def approved(table, name):
    character = table.draft(*JOAN, pick("dark-secret", 1, "Forged her diploma"), name=name)
    approval.approve(table.submit(character), table.gm)
    return character


@pytest.fixture
def joan(table):
    return approved(table, "Joan")


def at(name, table):
    return reverse(name, args=[table.campaign.id])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_holds_what_its_reader_may_see(table, joan, client_of, layout):
    Character.objects.filter(id=joan.id).update(sharing=Sharing.SHEET)
    address = f"{reverse('sheet_pdf', args=[joan.id])}?layout={layout}"
    own, shared = (text(client_of(user).get(address).content) for user in (table.owner, table.fellow))
    assert ("diploma" in own) == (layout not in ("summary", "badge"))
    assert "Joan" in shared
    assert "diploma" not in shared


def test_the_sheet_leads_to_every_layout(table, joan, client_of):
    owner, address = client_of(table.owner), reverse("print_choices", args=[joan.id])
    assert address in owner.get(joan.get_absolute_url()).text
    page = owner.get(address).text
    assert set(re.findall(r"layout=(\w+)", page)) == set(LAYOUTS)
    assert at("cheat_sheet_pdf", table) in page
    assert client_of(table.fellow).get(address).status_code == 404
    for layout, cause in (("poster", "must be one of"), ("items", "no items")):
        assert cause in owner.get(reverse("sheet_pdf", args=[joan.id]), {"layout": layout}).text


@pytest.mark.parametrize("name", ["badges_pdf", "badge_codes", "items_pdf", "envelope"])
def test_only_a_gm_prints_for_the_whole_campaign(table, client_of, name):
    assert client_of(table.owner).get(at(name, table)).status_code == 403
    assert client_of(CampaignFactory().gm).get(at(name, table)).status_code == 404


def test_the_key_reads_the_badges(table, joan, client_of):
    gm, chosen = client_of(table.gm), {"code": ["dark-secret", "unlucky"]}
    badges, key = (text(gm.get(at("badges_pdf", table), chosen | more).content) for more in ({}, {"key": 1}))
    assert [code in key for code in re.findall(r"[AB]\d\d", badges)] == [True, False]
    assert "Secret" not in badges
    assert "at least one" in gm.get(at("badges_pdf", table), {"key": 1}).text


def test_badges_take_no_more_queries_for_more_characters(table, joan, client_of, django_assert_max_num_queries):
    gm = client_of(table.gm)
    with CaptureQueriesContext(connection) as first:
        gm.get(at("badges_pdf", table))
    most = len(first)
    approved(table, "Ada")
    with django_assert_max_num_queries(most):
        assert "Ada" in text(gm.get(at("badges_pdf", table)).content)


def test_a_gm_prints_everyones_item_cards(table, joan, client_of):
    gm = client_of(table.gm)
    assert "no cards to print" in gm.get(at("items_pdf", table)).text
    table.campaign.features = ["goods"]
    table.campaign.save()
    Character.objects.filter(id=joan.id).update(belongings={"items": [{"name": "Red gem"}]})
    assert "For Joan Red gem" in text(gm.get(at("items_pdf", table)).content)


def test_an_envelope_keeps_what_was_typed_and_may_be_a_decoy(table, client_of):
    gm = client_of(table.gm)
    refused = gm.post(at("envelope", table), {"contents": "You remember."})
    assert (refused.status_code, "You remember." in refused.text) == (422, True)
    decoy = text(gm.post(at("envelope", table), {"condition": "Open at five"}).content)
    assert "Open at five" in decoy
    assert "Nothing happens" in decoy


def test_members_print_the_handouts_of_their_game(table, client_of):
    player = client_of(table.owner)
    assert "Hit Points" in text(player.get(at("blank_pdf", table)).content)
    assert "Knockout" in text(player.get(at("cheat_sheet_pdf", table)).content)
    assert "no initiative tracker" in player.get(at("initiative_pdf", table)).text
    portal = CampaignFactory(game="glowing-portal")
    assert "TURN 10" in text(client_of(portal.gm).get(reverse("initiative_pdf", args=[portal.id])).content)


def test_the_live_sheet_leads_to_the_campaigns_cheat_sheet(table, joan, client_of):
    player = client_of(table.owner)
    assert at("cheat_sheet", table) in player.get(reverse("live:page", args=[joan.id])).text
    assert "Joining and fleeing" in player.get(at("cheat_sheet", table)).text
