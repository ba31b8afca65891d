"""A member's calendar feed, the page that gives its address, and one episode as a file."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from play.access import campaign_with
from play.episodes import feed
from play.episodes.access import episode_for
from play.episodes.models import CalendarFeed
from play.features import features_of
from web.addresses import whole_address, works_only_here
from web.downloads import file_answer, stem_of

TYPE = "text/calendar; charset=utf-8"


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_with("episodes", request.user, id)
    membership = get_object_or_404(campaign.memberships, user=request.user)
    token = CalendarFeed.objects.filter(membership=membership).values_list("token", flat=True).first()
    if request.method == "POST":
        done = _("You have a new address. The old one has stopped working.") if token else ""
        act_once(request, lambda: feed.renew(membership), done)
        return redirect("episodes:subscribe", id)
    address = whole_address(reverse("episodes:feed", args=[token])) if token else ""
    context = {
        "campaign": campaign,
        "address": address,
        "webcal": f"webcal://{address.partition('://')[2]}",
        "only_here": works_only_here(),
    }
    return render(request, "play/episodes/subscribe.html", context)


@login_not_required
@never_cache
@require_safe
def of_member(request: HttpRequest, token: str) -> HttpResponse:
    live = CalendarFeed.objects.filter(membership__user__is_active=True).select_related("membership__campaign")
    campaign = get_object_or_404(live, token=token).membership.campaign
    if "episodes" not in features_of(campaign):
        raise Http404
    content = feed.as_calendar(campaign, campaign.episodes.all(), timezone.now(), feed=True)
    return HttpResponse(content, TYPE, headers={"X-Robots-Tag": "noindex"})


@require_safe
def of_episode(request: SignedInRequest, id: str) -> HttpResponse:
    episode = episode_for(request.user, id)
    content = feed.as_calendar(episode.campaign, [episode], timezone.now())
    return file_answer(content, TYPE, f"{stem_of(episode.name) or 'episode'}.ics")
