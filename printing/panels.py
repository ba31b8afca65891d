from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext as _

from characters.models import Character
from printing.game_extras import aids_of
from rules.pinning import pinned
from web.links import url


def cheat_sheet_link(request: HttpRequest, character: Character) -> str:
    if not (character.role and aids_of(pinned(character.campaign.rules_id)).cheat_sheet):
        return ""
    address = url("cheat_sheet", character.campaign_id)
    return format_html(
        '<p class="cheat-sheet-link no-print"><a class="button small" href="{}">{}</a></p>', address, _("Cheat sheet")
    )
