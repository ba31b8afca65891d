import re
from html import unescape

import pytest
from django.urls import reverse

from builder.navigation.pages import SECTIONS
from campaigns.access import campaign_for
from campaigns.models import Role
from tests.play.planting import switch_on
from tests.support.factories import MembershipFactory


def row(page, label):
    """The names in one row of tabs, with a menu as one."""
    nav = re.search(rf'<nav [^>]*aria-label="{label}">(.*?)</nav>', page, re.S)[1]
    nav = re.sub(r"<span.*?</span></span>|<div>.*?</div>", "", nav, flags=re.S)
    return [unescape(name).strip() for name in re.findall(r"<(?:a|summary)\b[^>]*>([^<]*)", nav)]


def test_a_gm_has_six_sections_and_a_player_fewer(table, client_of):
    switch_on(table.campaign, "episodes")
    at = reverse("campaign", args=[table.campaign.id])
    sections = ["Overview", "Characters", "Games", "Rules", "People"]
    assert row(client_of(table.gm).get(at).text, "Campaign") == [*sections, "Settings"]
    assert row(client_of(table.owner).get(at).text, "Campaign") == sections


def test_a_character_has_at_most_six_tabs_for_a_gm_and_five_for_its_player(table, client_of):
    joan, own = table.draft(), table.draft(owner=table.gm)
    tabs = ["Sheet", "Build", "Play", "Messages"]
    assert row(client_of(table.owner).get(joan.get_absolute_url()).text, "Character") == [*tabs, "More"]
    assert row(client_of(table.gm).get(own.get_absolute_url()).text, "Character") == [*tabs, "GM", "More"]


@pytest.mark.parametrize("role", Role.values)
def test_every_page_that_is_offered_opens_in_its_section(table, client_of, role):
    switch_on(table.campaign, "episodes", "goods", "downtime")
    user = MembershipFactory(campaign=table.campaign, role=role).user
    campaign, client, seen = campaign_for(user, table.campaign.id), client_of(user), set()
    for section in SECTIONS:
        for page in section.pages:
            if page.shown(campaign) and page.route not in seen:
                seen.add(page.route)
                answer = client.get(page.address(campaign))
                assert answer.status_code == 200, page.route
                assert not page.listed or f'class="to-{section.id}" aria-current' in answer.text, page.route
    assert ("all_settings" in seen) == (role == Role.GM)


def test_a_new_gm_finds_a_link_on_the_page_where_they_look_first(table, client_of):
    switch_on(table.campaign, "episodes")
    gm, player, args = client_of(table.gm), client_of(table.owner), [table.campaign.id]
    for route, wanted in {
        "overview": ["inbox"],
        "campaign": ["questions", "award"],
        "award": ["newcomer_terms"],
        "campaigns:settings": ["newcomer_terms", "questions"],
        "episodes:new": ["time_zone"],
    }.items():
        for_gm, for_player = (client.get(reverse(route, args=args)).text for client in (gm, player))
        for link in (f'href="{reverse(each, args=args)}"' for each in wanted):
            assert link in for_gm and link not in for_player, (route, link)
