"""Between-game events: the list, one event and who is coming, and the GMs' form."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import NAME_LIMIT, Campaign
from characters.roster.listing import Listing
from play.access import campaign_with
from play.downtime import action_slots, events
from play.episodes.forms import MomentField
from play.fields import ProseField
from rules.engine.collation import by_name
from web.forms import is_stale, refusals_on, seen_for, seen_in, status_of

EVERYONE = "everyone"


class EventForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=NAME_LIMIT)
    audience = forms.ChoiceField(
        label=_("Who is invited"),
        help_text=_("A faction’s event is known only to its members and the GMs. This cannot be changed later."),
    )
    kind = forms.ChoiceField(label=_("Kind"), required=False)
    place = forms.CharField(label=_("Place (optional)"), max_length=NAME_LIMIT, required=False)
    description = ProseField(6, label=_("Description (optional)"))
    cancelled = forms.BooleanField(label=_("It is cancelled"), required=False)

    def __init__(self, campaign: Campaign, data: Any, initial: Any = None) -> None:
        super().__init__(data, initial=initial)
        clock = _("In the campaign’s time zone, %(zone)s.") % {"zone": campaign.zone}
        self.fields["starts"] = MomentField(campaign.zone, label=_("Date and time"), help_text=clock)
        self.order_fields(["name", "audience", "kind", "starts"])
        fields: dict[str, Any] = self.fields
        kinds = action_slots.require_rules(campaign).events
        fields["kind"].choices = [("", _("Not specified")), *((kind.id, kind.name) for kind in kinds)]
        if initial:
            del fields["audience"]
            return
        del fields["cancelled"]
        self.factions = {faction.id: faction for faction in by_name(campaign.factions.filter(removed_at=None))}
        fields["audience"].choices = [(EVERYONE, _("Everyone")), *((id, f.name) for id, f in self.factions.items())]


@require_safe
def listing(request: SignedInRequest, id: str) -> HttpResponse:
    campaign = campaign_with("downtime", request.user, id)
    known, now = list(events.known_to(request.user, campaign)), timezone.now()
    context = {
        "campaign": campaign,
        "events": [event for event in known if event.starts > now],
        "past": [event for event in reversed(known) if event.starts <= now],
    }
    return render(request, "play/downtime/events.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def page(request: SignedInRequest, id: str) -> HttpResponse:
    event, now = events.event_for(request.user, id), timezone.now()
    if request.method == "POST":
        coming = "coming" in request.POST
        who = request.POST.get("coming" if coming else "not_coming", "")
        act_once(request, lambda: events.attend(event, request.user, who, coming, now), _("Your answer is saved."))
        return redirect(event)
    attending = by_name(events.attending(request.user, event).only("name"))
    taking_answers = not event.cancelled and (event.starts > now or event.campaign.viewed_by_gm)
    kinds = action_slots.require_rules(event.campaign).events
    context = {
        "campaign": event.campaign,
        "event": event,
        "kind": next((kind for kind in kinds if kind.id == event.kind), None),
        "attending": attending,
        "listing": Listing(request, attending, lambda each: each.name),
        "mine": by_name(events.answered_for_by(request.user, event).only("name")) if taking_answers else (),
    }
    return render(request, "play/downtime/event.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, posted = campaign_with("downtime", request.user, id, gm=True), request.method == "POST"
    form = EventForm(campaign, request.POST if posted else None)

    def create() -> str:
        details = dict(form.cleaned_data)
        event = events.create(campaign, request.user, form.factions.get(details.pop("audience")), **details)
        return event.get_absolute_url()

    if form.is_valid():
        with refusals_on(form):
            return redirect(act_once(request, create, _("The event is announced.")))
    context = {"campaign": campaign, "form": form}
    return render(request, "play/downtime/event_form.html", context, status=status_of(form))


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: SignedInRequest, id: str) -> HttpResponse:
    event, posted = events.event_for(request.user, id), request.method == "POST"
    campaign = campaign_for(request.user, event.campaign_id, gm=True)
    form = EventForm(campaign, request.POST if posted else None, forms.model_to_dict(event, exclude=["attending"]))
    if form.is_valid():
        seen, details = seen_in(request), form.cleaned_data
        with refusals_on(form):
            act_once(request, lambda: events.change(event, request.user, seen, **details), _("The event is saved."))
            return redirect(event)
        event = events.event_for(request.user, id)
    context = {"campaign": campaign, "event": event, "form": form}
    context |= {"seen": seen_for(form, event.version), "stale": is_stale(form)}
    return render(request, "play/downtime/event_form.html", context, status=status_of(form))
