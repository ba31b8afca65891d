"""The row of sections on a campaign's pages, and under it the pages of the current section."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from builder.navigation.page import GM
from builder.navigation.pages import SECTIONS
from campaigns.models import Campaign
from characters.raw_queries import waiting_in

# A page that Settings only points to belongs to its own section, which comes first.
SECTION_OF = {page.route: section for section in reversed(SECTIONS) for page in section.pages}
COUNTED = ("review_queue", "inbox")


def campaign_head(request: HttpRequest, campaign: Campaign) -> str:
    """For a page of an app that knows nothing of campaigns."""
    tab = request.resolver_match and request.resolver_match.view_name
    return render_to_string("campaigns/head.html", {"campaign": campaign, "tab": tab}, request)


def campaign_tabs(request: HttpRequest, campaign: Campaign, tab: str) -> str:
    current = SECTION_OF[tab] if tab else None
    waiting = dict(zip(COUNTED, waiting_in(campaign), strict=True)) if GM(campaign) else {}
    counts = {SECTION_OF[route].id: _count(count) for route, count in waiting.items()}
    tabs = [
        _link(first.address(campaign), each.label, each is current, each.id, counts.get(each.id, ""))
        for each in SECTIONS
        if (first := next((page for page in each.pages if page.shown(campaign)), None))
    ]
    row = _row("tabs sections", _("Campaign"), tabs)
    if current is None or tab == "all_settings":
        return row
    if current.id == "settings":
        back = _link(current.pages[0].address(campaign), _("All settings"), False, "back")
        return row + _row("pills", current.label, [back])
    pages = [
        _link(page.address(campaign), page.label, page.route == tab, "", _count(waiting.get(page.route, 0)))
        for page in current.pages
        if page.listed and page.shown(campaign)
    ]
    return row + _row("pills", current.label, pages) if len(pages) > 1 else row


def _count(waiting: int) -> str:
    mark = ' <span class="badge warn">{}<span class="visually-hidden"> {}</span></span>'
    return format_html(mark, waiting, _("waiting")) if waiting else ""


def _link(address: str, label: object, current: bool, kind: str, after: str = "") -> SafeString:
    marks = SafeString((kind and f' class="to-{kind}"') + (' aria-current="page"' if current else ""))
    return format_html('<a href="{}"{}>{}{}</a>', address, marks, label, after)


def _row(kind: str, label: object, links: list[SafeString]) -> SafeString:
    return format_html('<nav class="{} no-print" aria-label="{}">{}</nav>', kind, label, SafeString("\n".join(links)))
