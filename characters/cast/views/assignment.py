"""The GMs' page for who plays whom, with the claim links."""

import re
from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import NAME_LIMIT, TEXT_LIMIT, Campaign
from characters.cast import assignment, claim_links
from characters.cast.player_names import same_person
from characters.roster.listing import Listing
from rules.engine.collation import by_name
from web.forms import refusals_on, status_of

PAGE, MOST_NAMES = 60, 200
RESPELLED = _("A corrected name keeps its claim link and printed code. If it is someone else, revoke that link.")


class ListForm(forms.Form):
    names = forms.CharField(
        label=_("Characters, one per line"),
        help_text=_("To name the player too, write “Joan | Sam Okafor”, or paste two columns of a spreadsheet."),
        max_length=TEXT_LIMIT,
        strip=False,
        widget=forms.Textarea({"rows": 5, "dir": "auto"}),
    )

    def clean_names(self) -> list[tuple[str, str]]:
        parts = []
        for number, line in enumerate(self.cleaned_data["names"].splitlines(), 1):
            if not line.strip():
                continue
            name, player, *more = map(assignment.tidy, [*re.split(r"[|\t]", line), ""])
            words = {"number": number, "limit": NAME_LIMIT}
            if not name or any(more):
                raise forms.ValidationError(_("Line %(number)s needs a character, then at most one player.") % words)
            if max(len(name), len(player)) > NAME_LIMIT:
                raise forms.ValidationError(_("Line %(number)s has a name of more than %(limit)s characters.") % words)
            parts.append((name, player))
        if not 0 < len(parts) <= MOST_NAMES:
            raise forms.ValidationError(_("Give from 1 to %(limit)s names at a time.") % {"limit": MOST_NAMES})
        return parts


@require_safe
def page(request: SignedInRequest, id: str) -> HttpResponse:
    return _page(request, group_for(request.user, id, gm=True))


@require_POST
def recast(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    changes = {
        found[1]: _change_in(request.POST, found[1])
        for name in request.POST
        if (found := re.fullmatch(r"seen-([\w-]+)", name)) and f"player-{found[1]}" in request.POST
    }

    def act() -> str:
        count = assignment.recast(campaign, changes)
        said = [ngettext("%(count)s character was recast.", "%(count)s characters were recast.", count)]
        if not count and _place(request) != _place(request, sent=False):
            said = []
        if any(map(_is_respelling, changes.values())):
            said = [*(said if count else ()), str(RESPELLED)]
        return " ".join(said) % {"count": count}

    try:
        return _done(request, campaign, act)
    except assignment.RecastRefused as refusal:
        typed = {id: change.wanted for id, change in changes.items() if change.wanted != change.seen}
        # What the GM has said of a row stands, unless that row is refused.
        said = {id: who for id in typed.keys() - refusal.faults.keys() if (who := request.POST.get(f"who-{id}"))}
        asked = said | dict.fromkeys(refusal.doubts, "")
        return _page(request, campaign, refusal.status, typed, refusal.faults, asked, refusal=refusal.message)


def _change_in(sent: QueryDict, id: str) -> assignment.Recasting:
    who = sent.get(f"who-{id}")
    another = who == "another" or f"another-{id}" in sent
    return assignment.Recasting(sent.get(f"seen-{id}", ""), sent.get(f"player-{id}", ""), another, who == "same")


def _is_respelling(change: assignment.Recasting) -> bool:
    seen, wanted, another, same = change
    return seen != wanted and not another and (same_person(seen, wanted) or (same and not wanted.startswith("@")))


@require_POST
def write(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, form = group_for(request.user, id, gm=True), ListForm(request.POST)

    def act() -> str:
        count = len(assignment.write(campaign, form.cleaned_data["names"]))
        said = ngettext("%(count)s character was started.", "%(count)s characters were started.", count)
        return said % {"count": count}

    if form.is_valid():
        with refusals_on(form, "names"):
            return _done(request, campaign, act)
    refusal = _("No character was started. See the list below.")
    return _page(request, campaign, status_of(form), list_form=form, refusal=refusal)


def _done(request: SignedInRequest, campaign: Campaign, act: Callable[[], str]) -> HttpResponse:
    if said := act_once(request, act):
        messages.success(request, said)
    return redirect(reverse("casting", args=[campaign.id], query=_place(request)))


def _place(request: SignedInRequest, sent: bool = True) -> dict[str, str]:
    """The search and the page that the form was on, or that it asks for. Going to another saves it first."""
    query, page = request.GET.get("q", ""), request.GET.get("page", "")
    if sent:
        wanted = request.POST.get("q", query).strip()
        query, page = wanted, request.POST.get("page", page) if wanted == query else ""
    return {key: at for key, at in (("q", query), ("page", page)) if at}


def _page(
    request: SignedInRequest,
    campaign: Campaign,
    status: int = 200,
    typed: dict[str, str] | None = None,
    faults: dict[str, str] | None = None,
    asked: dict[str, str] | None = None,
    **bound: Any,
) -> HttpResponse:
    """`asked` has the rows that ask who the new player is, each with the answer so far."""
    typed, faults, asked = typed or {}, faults or {}, asked or {}
    cast = campaign.characters.filter(archived_at=None).exclude(summary__has_key="npc")
    brief = ("name", "player_name", "claim_token", "owner__username", "owner__display_name")
    everyone = by_name(cast.select_related("owner").only("campaign", *brief).order_by("created"))
    page = Listing(request, everyone, size=PAGE)
    listed = cast.filter(id__in=[each.id for each in page]).select_related("owner")
    shown = by_name(listed.defer("checkpoint", "biography", "answers").order_by("created"))
    rows = [
        {
            "character": character,
            "seen": assignment.billing(character),
            "wanted": typed.get(character.id, assignment.billing(character)),
            "fault": faults.pop(character.id, ""),
            "who": asked.get(character.id),
            "link": claim_links.link_to(character.claim_token),
        }
        for character in shown
    ]
    context = {
        "campaign": campaign,
        "listing": page,
        "rows": rows,
        "typed": bool(typed),
        "unlisted_faults": faults.values(),
        "unowned": [row for row, character in zip(rows, shown, strict=True) if not character.owner_id],
        "links": [
            (each, claim_links.link_to(each.claim_token)) for each in everyone if each.claim_token and not each.owner_id
        ],
        "members": by_name(assignment.members_of(campaign).items(), lambda member: member[0]),
        "list_form": ListForm(),
    }
    return render(request, "characters/cast/assignment.html", context | bound, status=status)
