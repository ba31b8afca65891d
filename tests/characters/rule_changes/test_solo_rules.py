"""Someone who builds alone sees and changes their rules through the pages that a GM uses."""

import re

from django.urls import reverse

from campaigns.house_rules import proposals
from campaigns.services import solo_campaign
from characters import sheets
from characters.create import services
from characters.models import Character
from tests.support.table import fresh


def alone(user, name, **rules):
    return services.create(solo_campaign(user, "rtlb", **rules), user, name)


def rules_page(character):
    return reverse("campaigns:settings", args=[character.campaign_id])


def test_a_change_moves_the_draft_and_leaves_other_characters_alone(user, client_of):
    ada, bram, client = alone(user, "Ada"), alone(user, "Bram"), client_of(user)
    assert f'href="{rules_page(ada)}"' in client.get(ada.get_absolute_url()).text
    assert "These rules are for <bdi>Ada</bdi> alone." in client.get(rules_page(ada)).text

    proposals.save(
        ada.campaign, user, proposals.current(ada.campaign).version, modules=[], settings={"stat-points": 70}
    )
    preview = reverse("rules_preview", args=[ada.campaign_id])
    ticked = r'name="(seen|choice-\w+)" value="([^"]+)"(?: checked|(?<!keep")(?<!reprice"))>'
    sent = dict(re.findall(ticked, client.get(preview).text))

    assert client.post(preview, sent).url == reverse("builder", args=[ada.id])
    assert [sheets.draft_sheet(fresh(each)).left["stat"] for each in (ada, bram)] == [34, 24]


def test_characters_that_share_a_private_campaign_are_named(user, client_of):
    ada = alone(user, "Ada")
    services.create(ada.campaign, user, "Bram")
    page = client_of(user).get(rules_page(ada)).text
    assert "These characters share these rules" in page and "Back to <bdi>Bram</bdi>" in page


def test_a_copy_has_the_same_house_rules_in_a_campaign_of_its_own(user, client_of):
    ada = alone(user, "Ada", house_rules={"traits": {"lie": {"cost": "hard"}}})
    client_of(user).post(reverse("copy", args=[ada.id]), {"name": "Twin", "campaign": "alone"})
    twin = Character.objects.get(name="Twin")
    assert twin.campaign_id != ada.campaign_id and twin.campaign.rules_id == ada.campaign.rules_id


def test_a_player_reads_the_campaigns_rules_from_the_character(table, client_of):
    character, client = table.draft(), client_of(table.owner)
    assert f'href="{rules_page(character)}"' in client.get(character.get_absolute_url()).text
    page = client.get(rules_page(character)).text
    assert "Most handicaps" in page and "Save and preview" not in page and "Back to <bdi>" not in page
