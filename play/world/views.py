from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models.functions import Left
from django.forms import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import Campaign
from play.world import access, links, services
from play.world.forms import PageForm, fields_of
from play.world.models import Page
from play.world.services import Clash, Content
from web.forms import refusals_on, seen_in, status_of
from web.numbers import whole_in
from web.refusals import Refused

PAGE, EDITIONS = 50, 20
# A page with this many headings gets a list of contents.
LONG = 3


@require_safe
def world(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id)
    context: dict[str, Any] = {"campaign": campaign}
    pages = access.pages_for(request.user, campaign)
    if campaign.viewed_by_gm:
        removed = campaign.world_pages.exclude(removed_at=None)
        context |= {"removed": removed.count(), "show": request.GET.get("show"), "moved": request.GET.get("moved")}
        pages = removed if context["show"] == "removed" else pages
    rows = pages.select_related("faction").defer("source", "text").annotate(opening=Left("text", 300))
    context["page"] = page = Paginator(rows, PAGE).get_page(request.GET.get("page"))
    for row in page:
        # Its first line that is more than a heading or a cell.
        row.opening = next((line for line in row.opening.splitlines() if len(line) > 40), "")
    return render(request, "play/world/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def read(request: SignedInRequest, id: str, page: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=request.method == "POST")
    found = access.page_for(request.user, campaign, page)
    if request.method == "POST":
        return _act(request, campaign, found)
    readable = _titles(request, campaign)
    context = {"campaign": campaign, "page": found, **_shown(campaign, Content.of(found), readable)}
    if found in readable:
        at = readable.index(found)
        context |= {"before": readable[at - 1] if at else None, "after": next(iter(readable[at + 1 :]), None)}
    return render(request, "play/world/page.html", context)


def _titles(request: SignedInRequest, campaign: Campaign) -> list[Page]:
    return list(access.pages_for(request.user, campaign).defer("source", "text"))


def _shown(campaign: Campaign, content: Content, readable: list[Page], preview: bool = False) -> dict[str, Any]:
    """A preview has the links that all of its readers can follow."""
    open_to_all = access.open_to_all(content.readers, readable) if content.audience else readable
    text = links.rendered(content.source, campaign.id, open_to_all if preview else readable)
    shown: dict[str, Any] = {"html": text.html}
    if len(contents := [heading for heading in text.headings if heading.depth < 2]) >= LONG:
        shown["contents"] = contents
    if campaign.viewed_by_gm:
        shown["missing"] = missing = links.not_among(content.source, readable)
        gaps = links.not_among(content.source, open_to_all, bare=True)
        shown |= {"gaps": gaps, "closed": [title for title in gaps if title not in missing]}
    return shown


def _act(request: SignedInRequest, campaign: Campaign, page: Page) -> HttpResponse:
    by = request.user
    match do := request.POST.get("do"):
        case "remove":
            act_once(request, lambda: services.remove(page, by))
        case "restore":
            act_once(request, lambda: services.restore(page, by), _("Restored."))
        case "up" | "down":
            act_once(request, lambda: services.move(page, by, -1 if do == "up" else 1))
            pages = _titles(request, campaign)
            at = pages.index(page) if page in pages else 0
            query = {"show": "order", "page": str(at // PAGE + 1), "moved": f"{do}{page.id}"}
            return redirect(reverse("world", args=[campaign.id], query=query))
        case _:
            raise Refused(_("Choose what to do with the page."))
    return redirect(page)


@require_http_methods(["GET", "HEAD", "POST"])
def write(request: SignedInRequest, id: str, page: str = "") -> HttpResponse:
    """`?title=` starts a page that a link asks for, and `?edition=` starts from an earlier text."""
    campaign, by = group_for(request.user, id, gm=True), request.user
    old = access.page_for(by, campaign, page) if page else None
    start = Content.of(old) if old else Content(request.GET.get("title", ""), "", "")
    context: dict[str, Any] = {"campaign": campaign, "old": old}
    if old and "edition" in request.GET:
        context["edition"] = edition = get_object_or_404(old.editions, number=whole_in(request.GET["edition"]) or 0)
        start = replace(start, source=edition.source)
    form = PageForm(campaign, old, request.POST if request.method == "POST" else None, start)
    seen = seen_in(request) if form.is_bound else old.version if old else 0

    def save() -> str:
        if not old:
            return services.create(campaign, by, form.content()).id
        if services.edit(old, by, seen, form.content()):
            messages.info(request, _("Another GM changed this page while you were writing. It has both your changes."))
        return old.id

    if form.is_valid() and "preview" not in request.POST:
        with refusals_on(form):
            try:
                return redirect("world_page", id, act_once(request, save, _("Saved.")))
            except Clash as clash:
                form, seen = PageForm(campaign, old, fields_of(clash.joined), start), clash.version
                form.add_error(None, ValidationError(clash.message, "stale"))
    draft = form.content() if form.is_bound else start
    context |= {"draft": draft, **_shown(campaign, draft, _titles(request, campaign), preview=True)}
    if request.htmx:
        return render(request, "play/world/form.html#preview", context | {"form": form})
    if old:
        earlier = old.editions.filter(number__lt=old.version).select_related("by").defer("source").order_by("-number")
        context["page"] = Paginator(earlier, EDITIONS).get_page(request.GET.get("page"))
    return render(request, "play/world/form.html", context | {"form": form, "seen": seen}, status=status_of(form))
