"""The pages for house rules. Every edit goes to the proposal, which has no effect until it is confirmed."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns import access
from campaigns.house_rules import change_log, proposals
from campaigns.house_rules.entry_forms import BookEntryForm, OwnEntryForm
from campaigns.house_rules.patch import Share, share_of
from campaigns.models import Campaign, Proposal
from campaigns.services import pack_of
from rules.engine import Rules
from rules.engine.catalogue.price_lists import price_text
from rules.engine.collation import fold
from rules.engine.ruleset.merge import HOUSE
from web.forms import seen_in
from web.refusals import Refused, Stale

MOST_FOUND = 40


@require_safe
def entries(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = access.campaign_for(request.user, id, gm=True)
    proposal = proposals.current(campaign)
    rules, query = proposals.rules_of(proposal), request.GET.get("q", "").strip()
    changed = {*proposal.house_rules.get("traits", ()), *(e.id for e in rules.game.entries if e.module == HOUSE)}
    found = _matching(rules, query, changed) if query else [id for id in rules.entries if id in changed]
    kinds = {entry.kind for entry in rules.on_offer}
    context = {
        "query": query,
        "found": [
            (entry, rules.kinds[entry.kind], price_text(rules, entry), entry.id in changed)
            for entry in map(rules.entries.__getitem__, found[:MOST_FOUND] if query else found)
        ],
        "more": max(0, len(found) - MOST_FOUND) if query else 0,
        "kinds": [kind for kind in rules.kinds.values() if kind.id in kinds],
    }
    return _page(request, "campaigns/house_rules/entries.html", proposal, context)


def _matching(rules: Rules, query: str, changed: set[str]) -> list[str]:
    """Names that start with the query come first. An id finds a renamed entry by its old name."""
    query, found = fold(query), []
    for id, entry in rules.entries.items():
        text = fold(f"{entry.name} {id} {rules.kinds[entry.kind].plural} {entry.category}")
        if (id in changed or not entry.unavailable) and all(word in text for word in query.split()):
            found.append(id)
    return sorted(found, key=lambda id: not fold(rules.entries[id].name).startswith(query))


@require_http_methods(["GET", "HEAD", "POST"])
def entry(request: SignedInRequest, id: str, trait: str = "") -> HttpResponse:
    """With no `trait`, a new entry of the kind in the query."""
    campaign = access.campaign_for(request.user, id, gm=True)
    proposal, posted = proposals.current(campaign), request.POST if request.method == "POST" else None
    form = _form(proposal, trait, request.GET.get("kind", ""), posted)
    context: dict[str, Any] = {"form": form, "entry": form.rules.entries.get(trait)}
    if posted is None:
        return _page(request, "campaigns/house_rules/entry.html", proposal, context)

    def save() -> str:
        if not form.is_valid():
            raise Refused(_("Nothing is saved yet. Correct the marked fields below."))
        share = form.share()
        proposals.set_entry(campaign, request.user, seen_in(request), trait or share.own["id"], share)
        _say_waiting(request, campaign)
        return id

    try:
        return redirect("campaigns:entries", act_once(request, save))
    except Stale as refusal:
        context["stale"] = refusal.message
        return _page(request, "campaigns/house_rules/entry.html", proposals.current(campaign), context, refusal.status)
    except Refused as refusal:
        context |= {"refusal": refusal.message, "seen": seen_in(request)}
        return _page(request, "campaigns/house_rules/entry.html", proposal, context, refusal.status)


def _form(proposal: Proposal, trait: str, kind: str, posted: Any) -> BookEntryForm | OwnEntryForm:
    rules, pack = proposals.rules_of(proposal), pack_of(proposal.campaign.game)
    share, book = share_of(proposal.house_rules, trait), pack.rules(proposal.modules, proposal.settings)
    if trait in book.entries and not share.own:
        return BookEntryForm(rules, book, trait, share, posted)
    if trait:
        kind = share.own.get("kind", "")
    if kind not in rules.kinds:
        raise Http404
    return OwnEntryForm(rules, rules.kinds[kind], trait, share, pack.game.new_stat_points, posted)


@require_POST
def restore(request: SignedInRequest, id: str, trait: str) -> HttpResponse:
    campaign = access.campaign_for(request.user, id, gm=True)
    proposals.set_entry(campaign, request.user, seen_in(request), trait, Share())
    _say_waiting(request, campaign)
    return redirect("campaigns:entries", id)


@require_POST
def drop(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = access.campaign_for(request.user, id, gm=True)
    about, _colon, which = request.POST.get("change", "").partition(":")
    if about == "all":
        proposals.discard(campaign, request.user, seen_in(request))
    else:
        proposals.drop(campaign, request.user, seen_in(request), about, which)
    messages.success(request, _("The changes are discarded.") if about == "all" else _("That change is removed."))
    return redirect("campaigns:entries" if request.POST.get("back") == "entries" else "campaigns:settings", id)


@require_POST
def copy(request: SignedInRequest, id: str) -> HttpResponse:
    source = access.campaign_for(request.user, id, gm=True)
    target = access.campaign_for(request.user, request.POST.get("target", ""), gm=True)
    if proposals.pending(proposals.copy(source, target, request.user)):
        messages.success(request, _("The rules are copied. Nothing changes here until you preview and confirm them."))
    else:
        messages.info(request, _("This campaign already uses those rules."))
    return redirect("campaigns:settings", target.id)


def _say_waiting(request: SignedInRequest, campaign: Campaign) -> None:
    if proposals.pending(proposals.current(campaign)):
        messages.success(request, _("Saved. Nothing changes for anyone until you preview and confirm."))
    else:
        messages.info(request, _("That leaves the rules as they are, so there is nothing to confirm."))


def _page(
    request: SignedInRequest, template: str, proposal: Proposal, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    shared = {"campaign": proposal.campaign, "proposal": proposal, "seen": proposal.version}
    return render(request, template, shared | {"waiting": change_log.waiting(proposal)} | context, status=status)
