import re
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from characters.cast import retirement
from characters.create import services
from characters.models import Character, Portrait, Sharing
from characters.review import approval
from characters.sheet import sharing
from printing.views import responses
from rules.engine import Draft
from tests.printing.reading import page_size, pictures, text
from tests.rules.builders import JOAN, pick
from tests.support.factories import CampaignFactory, MembershipFactory

HIDDEN = re.compile("diploma|Dark Secret|a spy|SPENT|POINTS|points")


@pytest.fixture
def campaign(db):
    return CampaignFactory(name="The Y Team")


@pytest.fixture
def joan(campaign):
    draft = Draft.model_validate({"picks": [*JOAN, pick("dark-secret", 1, "Forged her diploma")]})
    joan = services.create(campaign, MembershipFactory(campaign=campaign).user, "Joan", draft)
    Character.objects.filter(id=joan.id).update(description="A scientist.", biography="She is a spy.")
    return Character.objects.get(id=joan.id)


@pytest.fixture
def fellow(campaign, client_of):
    return client_of(MembershipFactory(campaign=campaign).user)


def address(character):
    return reverse("sheet_pdf", args=[character.id])


def link(character):
    sharing.open_link(character)
    return reverse("shared_pdf", args=[character.link_token])


def test_the_owner_and_the_gm_print_everything(joan, campaign, client_of):
    answers = {"hopes": {"position": 0, "question": "Hopes", "text": "To go home."}}
    Character.objects.filter(id=joan.id).update(concept="A mole", answers=answers)
    for user in (joan.owner, campaign.gm):
        response = client_of(user).get(address(joan))
        assert response["Content-Type"] == "application/pdf"
        assert "private" in response["Cache-Control"]
        printed = text(response.content)
        for words in ("Forged her diploma", "She is a spy.", "Ability 70 70 0", "The Y Team", "Draft, not approved"):
            assert words in printed
        assert "Concept: A mole She is a spy. Hopes To go home." in printed


def test_an_approved_sheet_is_not_stamped_as_a_draft(joan, campaign, client_of):
    approval.approve(approval.submit(joan, joan.owner, joan.version), campaign.gm)
    printed = text(client_of(joan.owner).get(address(joan)).content)
    assert "Microbiology" in printed
    assert "Draft" not in printed


def test_a_fellow_player_cannot_print_a_private_character(joan, fellow):
    assert fellow.get(address(joan)).status_code == 404


def test_a_fellow_player_prints_only_the_summary_if_only_that_is_shared(joan, fellow):
    sharing.share(joan, Sharing.SUMMARY)
    printed = text(fellow.get(address(joan)).content)
    assert "A scientist." in printed
    assert not re.search(f"{HIDDEN.pattern}|Microbiology|IQ|Hit Points", printed)


def test_a_fellow_player_prints_a_shared_sheet_without_its_secrets(joan, fellow):
    sharing.share(joan, Sharing.SHEET)
    printed = text(fellow.get(address(joan)).content)
    assert "Microbiology" in printed
    assert not HIDDEN.search(printed)


@pytest.mark.parametrize("shared", [Sharing.SUMMARY, Sharing.SHEET])
def test_the_owner_can_print_what_another_player_would(joan, fellow, client_of, shared):
    sharing.share(joan, shared)
    preview = client_of(joan.owner).get(address(joan), {"as": "player"})
    assert text(preview.content) == text(fellow.get(address(joan)).content)


def test_previewing_a_private_character_says_that_others_get_nothing(joan, client_of):
    response = client_of(joan.owner).get(address(joan), {"as": "player"})
    assert response.status_code == 422
    assert "nothing to print" in response.text


def test_another_campaigns_gm_and_a_visitor_get_no_pdf(joan, client_of):
    sharing.share(joan, Sharing.SHEET)
    assert client_of(CampaignFactory().gm).get(address(joan)).status_code == 404
    assert client_of(None).get(address(joan)).url.startswith(reverse("account_login"))


def test_a_link_prints_the_public_sheet_whoever_follows_it(joan, campaign, client_of, fellow):
    for client in (fellow, *map(client_of, (None, joan.owner, campaign.gm, CampaignFactory().gm))):
        printed = text(client.get(link(joan)).content)
        assert "Microbiology" in printed
        assert not HIDDEN.search(printed)


def test_a_revoked_link_or_an_archived_character_prints_nothing(joan, client):
    revoked = link(joan)
    sharing.revoke_link(joan)
    assert client.get(revoked).status_code == 404
    fresh = link(joan)
    retirement.archive(joan, joan.owner)
    assert client.get(fresh).status_code == 404


def test_visitors_are_throttled_by_address_and_members_are_not(joan, client, fellow, monkeypatch):
    monkeypatch.setattr(responses, "PRINTS", 2)
    assert [client.get(link(joan)).status_code for _ in range(3)] == [200, 200, 429]
    assert client.get(link(joan), REMOTE_ADDR="192.0.2.7").status_code == 200
    assert fellow.get(link(joan)).status_code == 200


def test_the_paper_can_be_chosen(joan, client):
    assert page_size(client.get(link(joan)).content) == (595, 842)
    assert page_size(client.get(link(joan), {"paper": "Letter"}).content) == (612, 792)
    refusal = client.get(link(joan), {"paper": "a3"})
    assert refusal.status_code == 422
    assert "a4, letter" in refusal.text


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ('../Joan "V"\r\nX: y', 'inline; filename="Joan-V-X-y-sheet.pdf"'),
        ("Żó", "inline; filename*=utf-8''%C5%BB%C3%B3-sheet.pdf"),
        ("???", 'inline; filename="sheet.pdf"'),
        ("a" * 200, f'inline; filename="{"a" * 50}-sheet.pdf"'),
    ],
)
def test_any_name_makes_a_safe_file_name(joan, client, name, header):
    Character.objects.filter(id=joan.id).update(name=name)
    assert client.get(link(joan))["Content-Disposition"] == header


def test_a_sheet_with_its_portrait_and_a_new_stamp_takes_six_queries(joan, client_of, django_assert_max_num_queries):
    image = BytesIO()
    Image.new("RGB", (60, 60)).save(image, "WEBP")
    Portrait.objects.create(character=joan, image=image.getvalue(), thumbnail=b"")
    Character.objects.filter(id=joan.id).update(portrait_tag="1")
    owner = client_of(joan.owner)
    with django_assert_max_num_queries(6):
        response = owner.get(address(joan))
    assert len(pictures(response.content)) == 1
