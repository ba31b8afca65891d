from typing import Any

from django.utils.translation import gettext as _
from ninja import Query, Router, Status

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from builder.api import responses
from builder.api.paging import Page, Window
from builder.api.requests import NewAnnouncement, read, takes
from builder.api.responses import or_refusal
from campaigns.access import group_for
from play.announcements import access, services
from play.announcements.models import Announcement, Audience
from web.refusals import Refused

router = Router(tags=["Announcements"], exclude_unset=True)
PATH = "campaigns/{slug:id}/announcements"


@router.get(PATH, response=or_refusal(Page[responses.Announcement], 404), summary="List a campaign's announcements")
def list_announcements(request: SignedInRequest, id: str, window: Query[Window]) -> dict[str, Any]:
    """Those that you may read: the pinned first, then the newest. Their notifications stay unread."""
    return window.page(list(access.readable_by(request.user, [group_for(request.user, id).id])), _shown)


@router.post(
    PATH,
    response=or_refusal(responses.Announcement, 403, 404, 409, status=201),
    summary="Send an announcement",
    openapi_extra=takes(NewAnnouncement, {"audience": "everyone", "title": "Bring boots", "text": "It is muddy."}),
)
def send_announcement(request: SignedInRequest, id: str) -> Status[dict[str, Any]]:
    """For a GM. It goes out as one sent from the page does."""
    campaign, asked = group_for(request.user, id, gm=True), read(NewAnnouncement, request.body)
    wording = services.Wording(" ".join(asked.title.split()), asked.text.replace("\r\n", "\n").strip())
    if not wording.title:
        raise Refused(_("Give the announcement a title."))
    if (Audience(asked.audience) == Audience.EVERYONE) != (asked.to is None):
        raise Refused(_("Give “to” for a faction or an episode, and leave it out for everyone."))

    def send() -> str:
        ways = {"pinned": asked.pinned, "discord": asked.discord}
        return services.send(campaign, request.user, wording, asked.audience, asked.to or "", **ways).id

    sent = act_once(request, send, body=request.body)
    return Status(201, _shown(access.announcement_for(request.user, campaign, sent)))


def _shown(announcement: Announcement) -> dict[str, Any]:
    names = ("id", "title", "text", "audience", "pinned", "created", "corrected_at")
    to = announcement.faction or announcement.episode
    return {name: getattr(announcement, name) for name in names} | {
        "to": to and {"id": to.id, "name": to.name},
        "by": str(announcement.by or ""),
    }
