import pytest

from characters import sheets
from characters.models import Character
from tests.support.table import Table

NEW = "/characters/new/"
ALONE = {
    "campaign": "alone",
    "game": "rtlb",
    "rtlb-setting-stat-points": 60,
    "rtlb-setting-ability-points": 70,
    "rtlb-setting-die": 10,
    "rtlb-setting-actions-per-period": 6,
}


def test_a_concept_is_one_click_from_a_draft_that_can_be_submitted(table, client_of):
    response = client_of(table.owner).post(NEW, {"campaign": table.campaign.id, "concept": "field-medic"})
    medic = Character.objects.get()
    assert response.url == f"/characters/{medic.id}/build/"
    assert (medic.name, medic.owner, medic.npc) == ("Field Medic", table.owner, False)
    assert table.submit(medic).first


def test_a_campaign_offers_the_concepts_of_its_modules(db, client_of):
    table = Table.set(modules=["psionics"])
    [(_, _, offered)] = client_of(table.owner).get(NEW).context["campaigns"]
    assert {"mind-reader", "diplomat"} <= {each.id for each in offered}
    assert not {"hedge-mage", "bear"} & {each.id for each in offered}


@pytest.mark.parametrize("concept", ["hedge-mage", "dragon", "nobody"])
def test_what_a_campaign_does_not_offer_is_refused_and_the_name_is_kept(table, client_of, concept):
    response = client_of(table.owner).post(NEW, {"campaign": table.campaign.id, "concept": concept, "name": "Wren"})
    assert response.status_code == 422
    assert "not legal under these rules" in response.text and 'value="Wren"' in response.text
    assert not Character.objects.exists()


def test_alone_a_concept_brings_its_module(user, client_of):
    client_of(user).post(NEW, {**ALONE, "concept": "hedge-mage", "name": "Wren"})
    sheet = sheets.draft_sheet(Character.objects.get(name="Wren"))
    assert sheet.legal and list(sheet.rules.modules) == ["magic"]


@pytest.mark.parametrize("fields", [{"concept": "dragon"}, {"concept": "diplomat", "rtlb-setting-stat-points": 10}])
def test_alone_an_illegal_start_leaves_nothing_behind(user, client_of, fields):
    response = client_of(user).post(NEW, {**ALONE, **fields})
    assert "not legal under these rules" in response.text
    assert not user.memberships.exists()


def test_a_concept_arrives_with_a_word_and_nothing_left_to_fill_in(table, client_of):
    owner = client_of(table.owner)
    page = owner.post(NEW, {"campaign": table.campaign.id, "concept": "private-eye"}, follow=True)
    assert "ready as it is" in page.text
    assert "Your points are spent" in owner.get(f"{Character.objects.get().get_absolute_url()}fill/").text
    assert "No points are left" not in owner.get(f"{table.draft().get_absolute_url()}fill/").text
