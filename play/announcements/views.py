from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.paginator import Paginator
from django.forms import Form
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts import notifications
from accounts.act_once import act_once, submit_once
from accounts.models import User
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from play.announcements import access, services
from play.announcements.discord.posts import webhook_of
from play.announcements.forms import AnnouncementForm, CorrectionForm, choice_of
from play.announcements.models import Announcement, Audience
from web.forms import is_stale, refusals_on, seen_for, seen_in, status_of
from web.refusals import Refused

PAGE = 10
FORM = "play/announcements/form.html"


@require_safe
def announcements(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id)
    page = Paginator(access.listed_for(request.user, campaign), PAGE).get_page(request.GET.get("page"))
    context = {"campaign": campaign, "page": page, "unread": _read(request.user, list(page))}
    return render(request, "play/announcements/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def announcement(request: SignedInRequest, id: str, announcement: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=request.method == "POST")
    found = access.announcement_for(request.user, campaign, announcement)
    if request.method == "POST":
        return _act(request, found)
    context = {"campaign": campaign, "announcement": found, "unread": _read(request.user, [found])}
    if campaign.viewed_by_gm:
        context["has_webhook"] = bool(webhook_of(id))
    return render(request, "play/announcements/announcement.html", context)


def _read(user: User, shown: Sequence[Announcement]) -> set[str]:
    """Clears their notifications, and gives the matters of those that were unread."""
    unread = user.notifications.filter(read=False, matter__in=[each.matter for each in shown])
    if matters := list(unread.values_list("matter", flat=True)):
        notifications.clear(matters, [user.pk])
        user.unread = max(user.unread - len(matters), 0)
    return set(matters)


def _act(request: SignedInRequest, found: Announcement) -> HttpResponse:
    by = request.user
    match request.POST.get("do"):
        case "pin":
            act_once(request, lambda: services.pin(found, by, True), _("Pinned."))
        case "unpin":
            act_once(request, lambda: services.pin(found, by, False), _("Unpinned."))
        case "withdraw":
            act_once(request, lambda: services.withdraw(found, by), _("Withdrawn. Only the GMs can still see it."))
        case "discord":
            act_once(request, lambda: services.send_to_discord(found, by))
            return redirect(found)
        case _:
            raise Refused(_("Choose what to do with the announcement."))
    return redirect("announcements", found.campaign_id)


@require_http_methods(["GET", "HEAD", "POST"])
def write(request: SignedInRequest, id: str) -> HttpResponse:
    """`?to=` chooses the audience, and `?copy=` starts from another announcement."""
    campaign, by = group_for(request.user, id, gm=True), request.user
    initial = {"to": request.GET["to"]} if "to" in request.GET else {}
    if copied := request.GET.get("copy"):
        old = access.announcement_for(by, campaign, copied)
        initial = {
            "title": old.title,
            "text": old.text,
            "to": choice_of(old.audience, old.faction_id or old.episode_id),
        }
    form = AnnouncementForm(campaign, by, request.POST if request.method == "POST" else None, initial)

    def send() -> str:
        ways = {name: form.cleaned_data[name] for name in ("pinned", "discord")}
        return services.send(campaign, by, form.wording(), *form.addressed(), **ways).id

    if form.is_valid() and "preview" not in request.POST:
        with refusals_on(form):
            return redirect("announcement", id, act_once(request, send, _("Sent.")))
    draft, webhook = form.draft(campaign, by), webhook_of(id)
    context = {
        "campaign": campaign,
        "draft": draft,
        "reach": form.audiences.reach(*form.addressed()),
        "has_mail": bool(settings.EMAIL_HOST),
        "has_webhook": bool(webhook),
        "webhook_gone": bool(webhook and webhook.gone),
        "to_discord": webhook and draft and draft.audience == Audience.EVERYONE and form["discord"].value(),
    }
    return _form_page(request, form, context)


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: SignedInRequest, id: str, announcement: str) -> HttpResponse:
    campaign, by = group_for(request.user, id, gm=True), request.user
    old = access.announcement_for(by, campaign, announcement)
    form = CorrectionForm(
        request.POST if request.method == "POST" else None, initial={"title": old.title, "text": old.text}
    )

    def save() -> None:
        services.correct(old, by, seen_in(request), form.wording(), form.cleaned_data["tell_again"])

    if "preview" not in request.POST and submit_once(request, form, save, _("Corrected.")):
        return redirect(old)
    draft = access.announcement_for(by, campaign, announcement)
    draft.title, draft.text = form.wording().title, form.wording().text
    # A preview keeps the version that the writing began from.
    seen = seen_in(request) if "preview" in request.POST else seen_for(form, old.version)
    context = {"campaign": campaign, "old": old, "draft": draft, "seen": seen, "stale": is_stale(form)}
    return _form_page(request, form, context)


def _form_page(request: SignedInRequest, form: Form, context: dict[str, Any]) -> HttpResponse:
    if request.htmx:
        return render(request, f"{FORM}#preview", context | {"form": form})
    return render(request, FORM, context | {"form": form}, status=status_of(form))
