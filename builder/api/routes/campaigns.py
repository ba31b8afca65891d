from typing import Any

from ninja import Query, Router, Status

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from builder.api import responses, serializers
from builder.api.paging import Page, Window
from builder.api.requests import takes
from builder.api.responses import or_refusal
from campaigns.access import campaign_for
from campaigns.models import Campaign
from exchange.character_files.importer import bring, priced_ahead
from rules.engine import Character

router = Router(tags=["Campaigns"], exclude_unset=True)
EXAMPLE_FILE = {"format": 1, "ruleset": "RULESET", "name": "Ada Vane", "picks": [{"trait": "TRAIT", "level": 2}]}


@router.get("campaigns", response=or_refusal(Page[responses.Campaign]), summary="List your campaigns")
def list_campaigns(request: SignedInRequest, window: Query[Window]) -> dict[str, Any]:
    """Oldest first."""
    campaigns = list(Campaign.objects.listed_for(request.user))
    return window.page(campaigns, _listed)


def _listed(campaign: Campaign) -> dict[str, Any]:
    named = {"id": campaign.id, "name": campaign.name, "ruleset": campaign.game}
    return named | {"role": campaign.role, "archived": bool(campaign.archived_at)}


@router.get(
    "campaigns/{slug:id}/characters",
    response=or_refusal(Page[responses.ListedCharacter], 404),
    summary="List a campaign's characters",
)
def list_roster(request: SignedInRequest, id: str, window: Query[Window]) -> dict[str, Any]:
    """By name. A GM gets them all; anyone else their own, then those that are shared with them."""
    return window.page(serializers.roster(request.user, campaign_for(request.user, id)), dict)


@router.post(
    "campaigns/{slug:id}/characters",
    response=or_refusal(responses.CharacterView, 403, 404, 409, status=201),
    summary="Start a character from a file",
    openapi_extra=takes(Character, EXAMPLE_FILE),
)
def create_character(request: SignedInRequest, id: str) -> Status[dict[str, Any]]:
    """A private draft of your own, under the campaign's rules. Its history is a claim until a GM approves it."""
    campaign = campaign_for(request.user, id)
    raw = request.read()  # With a portrait, a file may be larger than Django allows `body` to be.
    read = priced_ahead(raw, campaign)
    made = act_once(request, lambda: bring(campaign, request.user, request.user, read).id, body=raw)
    return Status(201, serializers.character(request.user, made))
