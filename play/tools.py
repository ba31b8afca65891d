"""The tools for play. Unlike a season's features they have no switch: a campaign's game and modules bring them."""

from collections.abc import Callable

from django.http import Http404

from accounts.models import User
from campaigns.access import campaign_for
from campaigns.models import Campaign
from characters.models import Character
from characters.roster.coverage import rules_of
from play.workshops import registry as workshops
from rules.engine import Rules
from rules.engine.play_schemas import Play
from rules.games import play_under
from rules.pinning import pinned

TOOLS: dict[str, Callable[[Play, Rules], object]] = {
    "live": lambda play, rules: play.live,
    "goals": lambda play, rules: True,
    "workshop": workshops.offered,
    "encounters": lambda play, rules: play.encounters and play.live,
    "envelopes": lambda play, rules: play.envelopes and play.envelopes.offered(rules),
    "generate": lambda play, rules: play.generator,
}


def play_of(campaign: Campaign) -> Play:
    """What the game says of play, as far as it fits the campaign's rules."""
    return play_under(pinned(campaign.rules_id))


def play_for(character: Character) -> Play:
    """As it fits the sheet in force, which may have been kept on earlier rules."""
    return play_under(rules_of(character))


def tools_of(campaign: Campaign) -> list[str]:
    play, rules = play_of(campaign), pinned(campaign.rules_id)
    return [tool for tool, offered in TOOLS.items() if offered(play, rules)]


def tools_for(character: Character) -> list[str]:
    """The campaign's, with a live sheet if there is one for the character's own rules."""
    tools = [tool for tool in tools_of(character.campaign) if tool != "live"]
    return ["live", *tools] if play_for(character).live else tools


def has_tool(tool: str, campaign: Campaign) -> bool:
    return bool(TOOLS[tool](play_of(campaign), pinned(campaign.rules_id)))


def require(tool: str, campaign: Campaign) -> None:
    if not has_tool(tool, campaign):
        raise Http404


def campaign_using(tool: str, gm: User, id: str) -> Campaign:
    """For the GMs' side of a tool."""
    campaign = campaign_for(gm, id, gm=True)
    require(tool, campaign)
    return campaign
