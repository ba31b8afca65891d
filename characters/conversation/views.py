"""A character's thread, the form that corrects a message, and the GMs' inbox."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from accounts.act_once import act_once, submit_once
from accounts.sessions import SignedInRequest
from campaigns.access import group_for
from campaigns.models import NAME_LIMIT
from characters.access import character_for
from characters.conversation import access, inbox, marks, services, thread
from characters.conversation.forms import MessageForm
from characters.models import Character, Message, Review
from web.forms import is_stale, refusals_on, seen_for, seen_in, status_of
from web.numbers import whole_in

ENTRIES_A_PAGE = 30
THREADS_A_PAGE = 50


@require_http_methods(["GET", "HEAD", "POST"])
def conversation(request: SignedInRequest, id: str) -> HttpResponse:
    posted = request.method == "POST"
    character = access.thread_for(request.user, id, write=posted)
    if _is_settling(request):
        _settle(request, character_for(request.user, id, gm=True).campaign_id)
        return redirect("conversation", id)
    form = MessageForm(request.POST if posted else None, from_gms=not character.mine)
    player_id = character.owner_id if character.mine else whole_in(request.POST.get("player", ""))
    sent = submit_once(
        request, form, lambda: services.send(character, request.user, player_id=player_id, **form.cleaned_data)
    )
    if sent and not request.htmx:
        return redirect("conversation", id)
    if request.htmx and request.GET.get("since") == thread.state_of(character, thread.keys_of(character)):
        return HttpResponse(status=204)
    template = "characters/conversation/" + ("thread.html" if request.htmx else "page.html")
    return render(request, template, _shown(request, character) | {"form": form}, status=status_of(form))


def _shown(request: SignedInRequest, character: Character) -> dict[str, Any]:
    new_since = character.unread_since if character.mine else character.unanswered_since
    if request.method != "HEAD":
        marks.read(character, request.user)
    keys = thread.keys_of(character)
    newest_first = keys[::-1]
    place = next((n for n, key in enumerate(newest_first) if key.id == request.GET.get("at")), 0)
    page = Paginator(newest_first, ENTRIES_A_PAGE).get_page(request.GET.get("page") or place // ENTRIES_A_PAGE + 1)
    entries = thread.entries_for(character, list(page)[::-1])
    if page.number == 1 and (events := [each for each in entries if each.revision]):
        events[-1].current = character.review != Review.NONE
    spoken = (each for each in reversed(entries) if each.text or each.comments)
    last = next(spoken, None)
    asked = access.readable(character).filter(from_gms=False, player=character.owner_id).exclude(text="")
    latest = page.number == 1 and character.viewed_by_gm and not character.campaign.archived_at
    return {
        "character": character,
        "page": page,
        "entries": entries,
        "state": thread.state_of(character, keys),
        "first_new": next((each for each in entries if new_since and each.at >= new_since), None),
        "more_new": bool(new_since and entries and page.has_next() and entries[0].at > new_since),
        "waiting": asked.order_by("created").last() if latest and character.unanswered_since else None,
        "settled": last.message if latest and last and _is_settled(character, last.message) else None,
    }


def _is_settled(character: Character, message: Message | None) -> bool:
    return bool(message and message.settled and message.player_id == character.owner_id)


def _is_settling(request: SignedInRequest) -> bool:
    return "settle" in request.POST or "reopen" in request.POST


def _settle(request: SignedInRequest, campaign_id: str) -> Message:
    id = (request.POST.get("settle") or request.POST.get("reopen", "")).replace("\0", "")
    message = get_object_or_404(Message, id=id, from_gms=False, character__campaign=campaign_id)
    act_once(request, lambda: (services.settle if "settle" in request.POST else services.reopen)(message))
    return message


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str) -> HttpResponse:
    message, posted = access.message_to_change(request.user, id), request.method == "POST"
    if "take_back" in request.POST:
        act_once(request, lambda: services.take_back(message, seen_in(request)))
    if "take_back" in request.POST or not (posted or message.text):
        return redirect(message)
    initial = {"text": message.text, "in_pack": message.in_pack}
    form = MessageForm(request.POST if posted else None, message.from_gms, initial=initial)
    if message.plain:
        form.fields["text"].help_text = ""
    if form.is_valid():
        with refusals_on(form):
            services.correct(message, seen_in(request), **form.cleaned_data)
            return HttpResponseClientRedirect(message.get_absolute_url()) if request.htmx else redirect(message)
    context = {
        "message": message,
        "character": message.character,
        "form": form,
        "seen": seen_for(form, message.version),
        "stale": is_stale(form),
    }
    return render(request, "characters/conversation/message.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def inbox_page(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = group_for(request.user, id, gm=True)
    if _is_settling(request):
        message, kept = _settle(request, campaign.id), request.GET.copy()
        kept.setlist("settled", [message.id] if "settle" in request.POST else [])
        return redirect(reverse("inbox", args=[id], query=kept))
    query, show = request.GET.get("q", "").replace("\0", "").strip()[:NAME_LIMIT], request.GET.get("show", "")
    if show == "everyone":
        rows = inbox.everyone(campaign, query)
    else:
        rows = inbox.threads(campaign, query, only_unanswered=show == "unanswered")
    page = Paginator(rows, THREADS_A_PAGE).get_page(request.GET.get("page"))
    settled = None
    if just := request.GET.get("settled", "").replace("\0", ""):
        settled = Message.objects.filter(id=just, settled=True, character__campaign=campaign).first()
    context = {
        "campaign": campaign,
        "page": page,
        "rows": inbox.with_excerpts(list(page), query),
        "query": query,
        "show": show if show in ("everyone", "unanswered") else "",
        "unanswered": inbox.unanswered([campaign.id]).count(),
        "settled": settled,
    }
    return render(request, "characters/conversation/inbox.html", context)
