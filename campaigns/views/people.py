"""People: the invitation, and each member with their characters, attendance and last visit."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from typing import Any, NamedTuple

import segno
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.http import require_safe

from accounts.sessions import SignedInRequest
from campaigns import access, clock, hooks
from campaigns.models import Campaign, Invitation, Membership, Role
from rules.engine.collation import fold
from web.addresses import whole_address, works_only_here
from web.downloads import file_answer, stem_of

PAGE = 40
# So that one player with very many characters does not make the page long.
CHARACTERS_SHOWN = 6


@dataclass(slots=True)
class Member:
    seat: Membership
    name: str
    characters: list[hooks.Played]
    attended: int
    today: date

    @property
    def shown(self) -> list[hooks.Played]:
        return self.characters[:CHARACTERS_SHOWN]

    @property
    def more(self) -> int:
        return len(self.characters) - len(self.shown)

    @property
    def visited(self) -> str:
        """In words, or empty if it is a month ago or unknown."""
        days = (self.today - self.seat.last_visit).days if self.seat.last_visit else 30
        if days <= 1:
            return _("Yesterday") if days == 1 else _("Today")
        return ngettext("%(days)s day ago", "%(days)s days ago", days) % {"days": days} if days < 30 else ""

    def matches(self, words: list[str]) -> bool:
        names = " ".join(each.name for each in self.characters)
        text = fold(f"{self.name} @{self.seat.user.username} {self.seat.get_role_display()} {names}")
        return all(word in text for word in words)


class Order(NamedTuple):
    label: Any
    key: Callable[[Member], Any]  # Names settle ties.
    for_gms: bool = False


def _last_visit(member: Member) -> int:
    return (member.seat.last_visit or date.min).toordinal()


ORDERS = {
    "role": Order(gettext_lazy("GMs and staff first"), lambda member: Role.values.index(member.seat.role)),
    "name": Order(gettext_lazy("Name"), lambda member: 0),
    "joined": Order(gettext_lazy("Newest members"), lambda member: -member.seat.created.timestamp(), True),
    "characters": Order(gettext_lazy("Fewest characters"), lambda member: len(member.characters), True),
    "-attended": Order(gettext_lazy("Most episodes"), lambda member: -member.attended, True),
    "attended": Order(gettext_lazy("Fewest episodes"), lambda member: member.attended, True),
    "-visit": Order(gettext_lazy("Latest visit"), lambda member: -_last_visit(member), True),
    "visit": Order(gettext_lazy("Longest away"), _last_visit, True),
}


@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = access.group_for(request.user, id)
    gm, today = campaign.viewed_by_gm, clock.today(campaign)
    (played,) = hooks.characters_sought(campaign, request.user)
    (attendance,) = hooks.attendance_sought(campaign) if gm else [hooks.Attendance(0, {})]
    everyone = []
    for seat in campaign.memberships.select_related("user"):
        if seat.user_id == request.user.pk:
            seat.last_visit = today  # This visit is recorded after the page is made.
        attended = attendance.by_user.get(seat.user_id, 0)
        everyone.append(Member(seat, str(seat.user), played.get(seat.user_id, []), attended, today))
    orders = {key: order for key, order in ORDERS.items() if gm or not order.for_gms}
    query, sort = request.GET.get("q", "").strip(), request.GET.get("sort", "")
    sort, words = sort if sort in orders else "role", fold(query).split()
    found = [member for member in everyone if not words or member.matches(words)]
    found.sort(key=lambda member: (orders[sort].key(member), fold(member.name), member.seat.pk))
    live = campaign.invitations.filter(revoked_at=None).order_by("role") if gm and not campaign.archived_at else ()
    links = [(link, address := _address(link), _code(address) if link.role == Role.PLAYER else "") for link in live]
    context = {
        "campaign": campaign,
        "page": Paginator(found, PAGE).get_page(request.GET.get("page")),
        "total": len(everyone),
        "query": query,
        "sort": sort,
        "orders": [(key, order.label) for key, order in orders.items()],
        "held": attendance.held,
        "only_gm": gm and sum(member.seat.role == Role.GM for member in everyone) == 1,
        "links": links,
        "only_here": works_only_here(),
        "linked_roles": {link.role for link in live},
    }
    return render(request, "campaigns/members.html", context)


@require_safe
def invitation_code(request: SignedInRequest, id: str) -> HttpResponse:
    """A page to print or hold up, or with `download` the code alone."""
    campaign = access.group_for(request.user, id, gm=True)
    role = Role.STAFF if request.GET.get("role") == Role.STAFF else Role.PLAYER
    invitation = campaign.invitations.filter(role=role, revoked_at=None).first()
    if not invitation or campaign.archived_at:
        return redirect("campaigns:members", id)
    address = _address(invitation)
    if "download" in request.GET:
        return _picture(campaign, address)
    context = {"campaign": campaign, "role": role, "address": address, "code": _code(address)}
    return render(request, "campaigns/invitation_code.html", context | {"only_here": works_only_here()})


def _address(invitation: Invitation) -> str:
    return whole_address(invitation.get_absolute_url())


def _code(address: str) -> SafeString:
    """Black on white in either theme, since some cameras read nothing else."""
    return SafeString(segno.make_qr(address, error="m").svg_inline(omitsize=True, light="#fff"))


def _picture(campaign: Campaign, address: str) -> HttpResponse:
    file = BytesIO()
    segno.make_qr(address, error="m").save(file, kind="png", scale=20)
    return file_answer(file.getvalue(), "image/png", f"{stem_of(campaign.name) or 'campaign'}-invitation.png")
