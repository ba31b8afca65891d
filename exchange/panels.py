"""Downloads, and the players who came with an imported campaign, on other apps' pages."""

from django.db.models import Exists, OuterRef
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character
from exchange.campaign_files import handovers
from exchange.models import Handover
from rules.engine import Pack
from web.page_slots import once_per_request


def your_data(request: HttpRequest) -> str:
    return render_to_string("exchange/account_data/account_panel.html")


def catalogue_downloads(request: HttpRequest, pack: Pack) -> str:
    return _downloads(request, "spreadsheets:public_catalogue", pack.id, _("Catalogue"), keep_query=True)


def campaign_catalogue_downloads(request: HttpRequest, campaign: Campaign) -> str:
    return _downloads(request, "spreadsheets:campaign_catalogue", campaign.id, _("Catalogue"))


def ledger_downloads(request: HttpRequest, character: Character) -> str:
    return _downloads(request, "spreadsheets:character_ledger", character.id, _("Ledger"))


def _downloads(request: HttpRequest, route: str, id: str, what: str, keep_query: bool = False) -> str:
    context = {"route": route, "id": id, "what": what, "keep_query": keep_query}
    return render_to_string("exchange/spreadsheets/exports_links.html", context, request)


def moved_players_notice(request: HttpRequest, campaign: Campaign) -> str:
    if not once_per_request(request, _moved_players, campaign):
        return ""
    return render_to_string("exchange/campaign_files/casting_notice.html", {"campaign": campaign})


def someone_else_box(request: HttpRequest, campaign: Campaign, character: Character) -> str:
    """Where the character's player came with the import and has no account yet."""
    if (character.player_name, False) not in once_per_request(request, _moved_players, campaign):
        return ""
    context = {"character": character, "ticked": f"another-{character.id}" in request.POST}
    return render_to_string("exchange/campaign_files/someone_else.html", context)


def _moved_players(campaign: Campaign) -> set[tuple[str, bool]]:
    """For GMs: the name of each who came with an import, and whether they have an account here."""
    if not campaign.viewed_by_gm:
        return set()
    handed_over = Exists(Handover.objects.filter(stand_in=OuterRef("pk")))
    return set(handovers.stand_ins_in(campaign).values_list("display_name", handed_over))
