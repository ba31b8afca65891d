"""An archived campaign is read-only. The access functions and the campaign's lock ask here, so no view has to."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from web.current_request import current_request
from web.refusals import Refused

# The routes that may still change it. `sharing.share` and its twin for a face allow only "private".
STILL_OPEN = frozenset(
    {
        "ending",
        "campaigns:leave",
        "account_data:delete",
        "campaign_files:upload",
        "campaign_files:progress",
        "share",
        "share_face",
        "api:share_character",
        "revoke_link",
        "revoke_face_link",
        "episodes:subscribe",
        "envelope",
        "print_jobs:print",
        "print_jobs:again",
        "print_jobs:discard",
    }
)
# Those that read one campaign and write to another, whose lock they take.
COPIES_FROM = frozenset({"copy", "campaigns:copy_rules"})


class Archived(Refused):
    status = 403

    def __init__(self) -> None:
        super().__init__(_("This campaign is archived, so nothing in it can be changed until a GM restores it."))


def refuse_change(campaign: Campaign, locking: bool = False) -> None:
    """If the request is one that could change it. Ask only once the user is known to be allowed to learn of it."""
    if not campaign.archived_at or not (request := current_request.get()) or request.method in ("GET", "HEAD"):
        return
    if route_of(request) not in (STILL_OPEN if locking else STILL_OPEN | COPIES_FROM):
        raise Archived


def route_of(request: HttpRequest) -> str:
    return request.resolver_match.view_name if request.resolver_match else ""
