"""The review queue, and approving several revisions at once."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Case, F, JSONField, Q, QuerySet, When
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.access import campaign_for
from campaigns.models import Campaign
from campaigns.templatetags.clock import ago
from characters.models import Character, Decision, Revision, StoryChange
from characters.review import approval, story_changes
from characters.review.rulings import needing_rulings
from characters.review.story_changes import Difference
from characters.roster import summaries
from characters.sheet import frozen_stories
from rules.engine import Charge
from rules.engine.collation import fold
from web.forms import status_of
from web.links import url
from web.refusals import Refused, Stale

PAGE = 40
MOST_CHARGES = 6
REASON = 140
NEW, ADVANCES, STORIES, RAISED = "new", "advances", "stories", "raised"
# What a row reads of a revision and of its character. Loading the rest would add a third to `queue`.
_OWN = ("version", "rules", "precheck", "first", "reason", "submitted_at", "decision")
_CHARACTERS = ("campaign", "owner", "name", "concept", "version", "own_rules", "reworking", "succeeds__successor")


class Waiting(NamedTuple):
    since: datetime
    id: str  # The revision's or, for an edited story, the character's.
    kind: str
    character_id: str


class Entry(NamedTuple):
    row: summaries.Listed
    href: str
    kind: str
    label: str
    concept: str
    when: str
    revision: Revision | None = None
    plain: bool = False
    charges: str = ""
    edits: Sequence[Difference] = ()
    reason: str = ""


@require_safe
def queue(request: SignedInRequest, id: str) -> HttpResponse:
    return _queue(request, id)


@require_POST
def approve_many(request: SignedInRequest, id: str) -> HttpResponse:
    campaign, ticked = campaign_for(request.user, id, gm=True), set(request.POST.getlist("revision"))

    try:
        if not ticked:
            raise Refused(_("Tick those that you want to approve."))
        ours = Revision.objects.filter(character__campaign=campaign).select_related("character__campaign")
        revisions = list(ours.filter(id__in=[each for each in ticked if each.isprintable()]))
        if len(revisions) != len(ticked):
            raise Stale(_("One of those is not in this queue, so nobody was approved."))
        approved = approval.approve_each(revisions, request.user, partial(act_once, request))
    except Refused as refusal:
        return _queue(request, id, refusal)
    left = [revision.character.name for revision, done in approved.items() if not done]
    if any(approved.values()):
        count = len(revisions) - len(left)
        done = ngettext("Approved %(count)s character.", "Approved %(count)s characters.", count)
        messages.success(request, done % {"count": count})
    if left:
        text = _("Not approved, because something changed meanwhile: %(names)s.")
        messages.warning(request, text % {"names": ", ".join(left)})
    return redirect(reverse("review_queue", args=[id], query=request.GET))


def _queue(request: SignedInRequest, id: str, refusal: Refused | None = None) -> HttpResponse:
    campaign = campaign_for(request.user, id, gm=True)
    everything, query = _waiting(campaign), request.GET.get("q", "").strip()
    found = _matching(campaign, everything, query)
    labels = {NEW: _("New characters"), ADVANCES: _("Advances"), STORIES: _("Story edits"), RAISED: _("With players")}
    show = show if (show := request.GET.get("show", "")) in labels else ""
    counts = Counter(each.kind for each in found)
    counts[""] = len(found) - counts[RAISED]
    shown = [each for each in found if (each.kind == show if show else each.kind != RAISED)]
    page = Paginator(shown, PAGE).get_page(request.GET.get("page"))
    entries = _entries(campaign, list(page))
    context = {
        "campaign": campaign,
        "anything": bool(everything),
        "entries": entries,
        "any_plain": any(each.plain for each in entries),
        "page": page,
        "query": query,
        "show": show,
        "filters": [
            (kind, label, counts[kind])
            for kind, label in ({"": _("All")} | labels).items()
            if counts[kind] or kind in ("", show)
        ],
        "ticked": request.POST.getlist("revision"),
        "refusal": refusal,
    }
    return render(request, "characters/review/queue.html", context, status=status_of(refusal))


def waiting_in(campaign_id: str) -> QuerySet[Revision]:
    waiting = Revision.objects.filter(character__campaign_id=campaign_id, decision=Decision.WAITING)
    return waiting.order_by("submitted_at", "id")


def _waiting(campaign: Campaign) -> list[Waiting]:
    """Oldest first."""
    revisions = waiting_in(campaign.id).values_list("submitted_at", "id", "first", "character")
    changes = StoryChange.objects.filter(character__campaign=campaign, character__archived_at=None)
    found = [Waiting(since, id, NEW if first else ADVANCES, whose) for since, id, first, whose in revisions]
    for since, id, raised in changes.values_list("since", "character", "raised_at"):
        found.append(Waiting(since, id, RAISED if raised else STORIES, id))
    return sorted(found)


def _matching(campaign: Campaign, waiting: list[Waiting], query: str) -> list[Waiting]:
    """Those with every word of the query in their name, concept or player."""
    if not (words := fold(query).split()):
        return waiting
    fields = ("id", "name", "concept", "player_name", "owner__username", "owner__display_name")
    texts = {id: fold(" ".join(filter(None, rest))) for id, *rest in campaign.characters.values_list(*fields)}
    return [each for each in waiting if all(word in texts.get(each.character_id, "") for word in words)]


def _entries(campaign: Campaign, page: Sequence[Waiting]) -> list[Entry]:
    if not page:
        return []
    ids = [each.character_id for each in page]
    # With the rest of their players' characters, to tell namesakes apart.
    players = Q(owner__in=Character.objects.filter(id__in=ids).values("owner")) | Q(id__in=ids)
    rows = {row.id: row for row in summaries.named(Character.objects.filter(players, campaign=campaign))}
    entries = _submissions(campaign, [each.id for each in page if each.kind in (NEW, ADVANCES)], rows)
    entries |= _edits([each.id for each in page if each.kind in (STORIES, RAISED)], rows)
    return [entries[each.id] for each in page if each.id in entries]


def _submissions(campaign: Campaign, ids: list[str], rows: dict[str, summaries.Listed]) -> dict[str, Entry]:
    light = Revision.objects.select_related("character__succeeds")
    light = light.only(*_OWN, *(f"character__{name}" for name in _CHARACTERS))
    # A new character's step is long, and its row shows none of it.
    light = light.annotate(charges=Case(When(first=False, then=F("step__charges")), output_field=JSONField()))
    revisions = [each for each in light.filter(id__in=ids) if each.character_id in rows]
    ruled, entries = needing_rulings(campaign, revisions), {}
    new, rework, advance, sent = _("New character"), _("Rework"), _("Advance"), _("sent %(ago)s")
    for revision in revisions:
        character = revision.character
        entries[revision.id] = Entry(
            row=rows[character.id],
            href=url("revision", revision.id),
            kind=NEW if revision.first else ADVANCES,
            label=new if revision.first else rework if character.reworking else advance,
            concept=character.concept,
            when=sent % {"ago": ago(revision.submitted_at)},
            revision=revision,
            plain=revision.id not in ruled,
            charges="" if revision.first or character.reworking else _charges(revision.charges or ()),
            reason=Truncator(revision.reason).chars(REASON) if revision.reason[REASON:] else revision.reason,
        )
    return entries


def _charges(stored: Sequence[object]) -> str:
    charges = [Charge.model_validate(each) for each in stored]
    named = [
        each.label if each.before == each.after else f"{each.label} {each.before}\u00a0→\u00a0{each.after}"
        for each in charges[:MOST_CHARGES]
    ]
    more = [_("and %(count)s more") % {"count": len(charges) - MOST_CHARGES}] * (len(charges) > MOST_CHARGES)
    return ", ".join(named + more)


def _edits(ids: list[str], rows: dict[str, summaries.Listed]) -> dict[str, Entry]:
    if not ids:
        return {}
    found = StoryChange.objects.filter(character__in=ids).select_related("character")
    changes = [each for each in found.defer("character__checkpoint") if each.character_id in rows]
    accepted = frozen_stories.read(each.accepted_id for each in changes)
    ties = frozen_stories.ties_by(each.character for each in changes)
    now = {each.pk: frozen_stories.present(each.character, ties[each.pk]) for each in changes}
    return {
        change.character_id: Entry(
            row=rows[change.character_id],
            href=url("story_change", change.character_id),
            kind=RAISED if change.raised_at else STORIES,
            label=_("With the player") if change.raised_at else _("Story edited"),
            concept=change.character.concept,
            when=_("edited %(ago)s") % {"ago": ago(change.since)},
            edits=story_changes.differences(accepted[change.accepted_id], now[change.pk]),
        )
        for change in changes
    }
