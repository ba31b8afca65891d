"""What has been drawn, laid out for reading."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from characters.models import Character
from play.blackmail.models import Draw
from play.blackmail.pool import Pool
from play.episodes.models import Episode, SignUp
from rules.engine.collation import by_name, fold

# Draws are listed by the hundred, and their characters are only named.
_UNREAD = [
    f"{who}__{column}"
    for who in ("holder", "victim")
    for column in ("biography", "answers", "description", "checkpoint", "draft", "belongings")
]


@dataclass
class Hand:
    """One holder's draws for one episode."""

    holder: Character
    allowed: int = 0
    absent: bool = False
    waiting: bool = False  # On the episode's waiting list.
    slots: dict[int, Draw] = field(default_factory=dict)  # The latest attempt at each.
    replaced: list[Draw] = field(default_factory=list)
    repeats: set[str] = field(default_factory=set)  # The ids of draws that tell it nothing new.

    @property
    def owed(self) -> int:
        return sum(slot not in self.slots for slot in range(1, self.allowed + 1))


@dataclass
class Known:
    """A secret, and the episodes before which each holder learnt it."""

    latest: Draw
    learnt: dict[Character, dict[Episode, None]] = field(default_factory=dict)


def _in_order(**wanted: object) -> list[Draw]:
    draws = Draw.objects.filter(**wanted).select_related("episode", "holder", "victim").defer(*_UNREAD)
    return sorted(
        draws.order_by("holder_id", "slot", "attempt"),
        key=lambda draw: (draw.episode.starts, draw.episode_id, fold(draw.holder.name)),
    )


def released(**wanted: object) -> list[Draw]:
    return _in_order(released_at__isnull=False, **wanted)


def hands(episode: Episode, pool: Pool) -> list[Hand]:
    """With anyone who drew and has since stopped being a holder."""
    absent = set(SignUp.objects.filter(episode=episode, coming=False).values_list("character_id", flat=True))
    waiting = set(episode.sign_ups.waiting().values_list("character_id", flat=True))
    found = {
        holder.pk: Hand(holder, count, holder.pk in absent, holder.pk in waiting)
        for holder, count in pool.holders.items()
    }
    for draw in _in_order(episode=episode):
        hand = found.setdefault(draw.holder_id, Hand(draw.holder))
        if draw.slot in hand.slots:
            hand.replaced.append(hand.slots[draw.slot])
        hand.slots[draw.slot] = draw
    earlier = Draw.objects.filter(episode__campaign=episode.campaign_id, episode__starts__lt=episode.starts)
    known = set(earlier.exclude(released_at=None).values_list("holder_id", "victim_id", "line"))
    for id, hand in found.items():
        for draw in hand.slots.values():
            if not draw.vetoed_at:
                if (id, *draw.about) in known:
                    hand.repeats.add(draw.id)
                known.add((id, *draw.about))
    return list(found.values())


def by_secret(draws: Iterable[Draw]) -> list[Known]:
    found: dict[tuple[str, str], Known] = {}
    for draw in draws:
        known = found.setdefault(draw.about, Known(draw))
        known.latest = draw
        known.learnt.setdefault(draw.holder, {})[draw.episode] = None
    return by_name(found.values(), lambda known: known.latest.victim_name)
