"""The GMs' page for an episode's cut-offs."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from characters.roster.listing import Listing, name_and_player
from characters.roster.picker import Picker
from play.episodes import calendar, cutoffs, reminders
from play.episodes.access import episode_for
from play.episodes.forms import ExtensionForm
from play.episodes.models import Episode, Kind
from rules.engine.collation import by_name
from web.forms import refusals_on, status_of
from web.refusals import Refused

# Of each of the page's lists.
SHOWN = 60


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    episode, now = episode_for(request.user, id, gm=True), timezone.now()
    picker = Picker(request, "character")
    picker.narrow(form := ExtensionForm(episode, picker.data))
    if form.is_valid():
        character = episode.campaign.characters.get(id=form.cleaned_data["character"])
        kind, until = Kind(form.cleaned_data["kind"]), form.cleaned_data["until"]
        with refusals_on(form, "until"):
            act_once(request, lambda: reminders.extend(episode, character, kind, until, now), _("Exception granted."))
            return redirect("episodes:cutoffs", id)
    is_next, sections = episode == calendar.upcoming(episode.campaign_id, now), []
    for kind in cutoffs.kinds_in(episode.campaign):
        awaited, cutoff = reminders.awaited(episode, kind), episode.cutoff(kind)
        sections.append(
            {
                "kind": kind,
                "cutoff": cutoff,
                "closed": cutoff and cutoff <= now,
                "awaited": Listing(request, awaited, lambda each: name_and_player(each.character), SHOWN, kind.value),
                "to_remind": len({each.owner_id for each in awaited if is_next and each.worth_reminding(now)}),
                "reminder": episode.reminders.filter(kind=kind, players__gt=0).order_by("sent").last(),
            }
        )
    extensions = by_name(
        episode.extensions.select_related("character").order_by("kind"), lambda each: each.character.name
    )
    context = {
        "campaign": episode.campaign,
        "episode": episode,
        "sections": sections,
        "form": form,
        "picker": picker,
        "may_extend": episode.is_ahead(now) and any(section["cutoff"] for section in sections),
        "extensions": Listing(request, extensions, lambda each: each.character.name, SHOWN, "exceptions"),
    }
    return render(request, "play/episodes/cutoffs.html", context, status=status_of(form))


@require_POST
def remind(request: SignedInRequest, id: str) -> HttpResponse:
    episode = episode_for(request.user, id, gm=True)
    kind = _kind_in(request, episode)

    def act() -> None:
        count = reminders.remind(episode, kind, timezone.now()).players
        text = ngettext("%(count)s player was reminded.", "%(count)s players were reminded.", count)
        messages.success(request, text % {"count": count})

    try:
        act_once(request, act)
    except Refused as refusal:
        messages.warning(request, refusal.message)
    return redirect("episodes:cutoffs", id)


@require_POST
def end_extension(request: SignedInRequest, id: str) -> HttpResponse:
    episode = episode_for(request.user, id, gm=True)
    character = get_object_or_404(episode.campaign.characters, id=request.POST.get("character", "").replace("\0", ""))
    kind = _kind_in(request, episode)
    act_once(request, lambda: reminders.end_extension(episode, character, kind), _("The exception is removed."))
    return redirect("episodes:cutoffs", id)


def _kind_in(request: SignedInRequest, episode: Episode) -> Kind:
    if (kind := request.POST.get("kind", "")) not in cutoffs.kinds_in(episode.campaign):
        raise Refused(_("This campaign has no such cut-off."))
    return Kind(kind)
