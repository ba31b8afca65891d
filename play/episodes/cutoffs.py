"""When advances and actions close for a character, and who has sent them."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.models import Character, Decision, Revision
from play.episodes import calendar, hooks
from play.episodes.models import Episode, Kind
from web.refusals import Refused

FEATURE_OF = {Kind.ADVANCES: "episodes", Kind.ACTIONS: "downtime"}


def kinds_in(campaign: Campaign) -> list[Kind]:
    return [kind for kind, feature in FEATURE_OF.items() if feature in campaign.features]


def closes_at(episode: Episode, character: Character, kind: str) -> datetime | None:
    """None if there is no cut-off. An exception only ever makes it later."""
    if not (cutoff := episode.cutoff(kind)):
        return None
    extension = episode.extensions.filter(character=character, kind=kind).first()
    return max(cutoff, extension.until) if extension else cutoff


def require_open(episode: Episode, character: Character, kind: str, now: datetime) -> None:
    if (closes := closes_at(episode, character, kind)) and now >= closes:
        raise Refused(_too_late(episode, character, kind, closes))


def _too_late(episode: Episode, character: Character, kind: str, closes: datetime) -> str:
    if kind == Kind.ADVANCES:
        text = _(
            "Advances for the episode “%(episode)s” closed on %(when)s. Your draft is kept: submit it after the "
            "episode, or ask a GM for an exception."
        )
    else:
        text = _("Actions for the episode “%(episode)s” closed on %(when)s. Ask a GM for an exception.")
    return text % {"episode": episode.name, "when": calendar.written(closes, character.campaign.zone)}


@dataclass(frozen=True)
class Window:
    """The cut-off that a character's advance has to meet."""

    episode: Episode
    closes: datetime
    refusal: str  # Empty while it is open.


def advance_window(character: Character, now: datetime, withdrawing: bool = False) -> Window | None:
    """None for a new character, a rework, and one whom the GMs write: none of these is a player's advance.

    `withdrawing` asks how it would stand once the waiting advance was withdrawn.
    """
    bound = character.approved and character.advancing and character.owner_id
    if not bound or "episodes" not in character.campaign.features:
        return None
    episode = calendar.upcoming(character.campaign_id, now)
    if not episode or not (closes := closes_at(episode, character, Kind.ADVANCES)):
        return None
    if not withdrawing and _was_returned(character, episode):
        closes = max(closes, episode.starts)
    return Window(episode, closes, _too_late(episode, character, Kind.ADVANCES, closes) if now >= closes else "")


def _was_returned(character: Character, episode: Episode) -> bool:
    """Since the last game. The GM has asked for a change, so there must be time to make it."""
    decided = character.revisions.exclude(decision=Decision.WAITING)
    last = decided.order_by("number").only("decision", "decided_at", "character").last()
    if not last or last.decision != Decision.RETURNED or not last.decided_at:
        return False
    before = calendar.previous(episode)
    return not before or last.decided_at >= before.starts


def refuse_late_advance(revision: Revision) -> None:
    if (window := advance_window(revision.character, timezone.now())) and window.refusal:
        raise Refused(window.refusal)


def _advanced(episode: Episode) -> set[str]:
    approved, waiting = Q(decision=Decision.APPROVED), Q(decision=Decision.WAITING)
    if before := calendar.previous(episode):
        approved &= Q(submitted_at__gte=before.starts)
    sent = Revision.objects.filter(approved | waiting, character__campaign_id=episode.campaign_id, first=False)
    return set(sent.filter(submitted_at__lt=episode.over_at).values_list("character_id", flat=True))


def senders(episode: Episode, kind: str) -> set[str]:
    """The ids of the characters who have sent that kind of thing for the episode."""
    return _advanced(episode) if kind == Kind.ADVANCES else set().union(*hooks.action_senders(episode))
