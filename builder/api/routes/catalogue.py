"""The games, what they offer, and checking a file against them. Nothing here is stored."""

from functools import partial
from typing import Any

from django.http import Http404
from ninja import Query, Router

from accounts.sessions import SignedInRequest
from builder.api import responses
from builder.api.paging import Page, Window
from builder.api.requests import takes
from builder.api.responses import or_refusal
from builder.api.routes.campaigns import EXAMPLE_FILE
from builder.cli.commands.catalogue import listing
from campaigns.access import campaign_for
from exchange.character_files.importer import pack_named_by
from rules.engine import Character, Pack, Unreadable, evaluate, read_character, report
from rules.engine.character_file.names import rules_named
from rules.games import games
from rules.pinning import pinned

router = Router(tags=["Rules"], exclude_unset=True)
ENTRIES = or_refusal(Page[responses.Entry], 404)


@router.get("rulesets", response=or_refusal(Page[responses.Ruleset]), summary="List the games")
def list_rulesets(request: SignedInRequest, window: Query[Window]) -> dict[str, Any]:
    """Those that this site offers, with their modules."""
    return window.page(list(games().values()), _game)


def _game(pack: Pack) -> dict[str, Any]:
    return {"id": pack.id, "name": pack.name, "modules": {id: module.name for id, module in pack.modules.items()}}


@router.get("rulesets/{slug:id}/catalogue", response=ENTRIES, summary="Read a game's catalogue")
def read_catalogue(request: SignedInRequest, id: str, window: Query[Window], modules: str = "") -> dict[str, Any]:
    """The entries on offer. Switch modules on by their ids, with commas between."""
    if not (pack := games().get(id)):
        raise Http404
    try:
        rules = pack.rules(modules.replace(",", " ").split())
    except Unreadable as error:
        raise Unreadable(error.cause, "modules") from None
    return window.page(rules.on_offer, partial(listing, rules))


@router.get("campaigns/{slug:id}/catalogue", response=ENTRIES, summary="Read a campaign's catalogue")
def read_campaign_catalogue(request: SignedInRequest, id: str, window: Query[Window]) -> dict[str, Any]:
    """With its modules and house rules. Only a GM gets the hidden entries."""
    campaign = campaign_for(request.user, id)
    rules = pinned(campaign.gm_rules_id if campaign.viewed_by_gm else campaign.rules_id)
    return window.page(rules.on_offer, partial(listing, rules))


@router.post(
    "check",
    response=or_refusal(responses.Report),
    summary="Check a character file",
    openapi_extra=takes(Character, EXAMPLE_FILE, once=False),
)
def check(request: SignedInRequest) -> dict[str, Any]:
    """Prices it under the rules that it names, and stores nothing. An illegal one gets 200, with its problems."""
    character = read_character(request.read())
    return report(evaluate(rules_named(pack_named_by(character), character), character))
