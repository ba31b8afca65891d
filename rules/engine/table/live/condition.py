"""The state that a character's changes add up to, and what follows from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from rules.engine.character.ratings import Term
from rules.engine.play_schemas.live import Armour, Effect, Live, Track, Wording, find


class Status(StrEnum):
    UP = "up"
    OUT = "out"
    DEAD = "dead"


class Active(NamedTuple):
    """An effect in force, with the marks that it still gives."""

    effect: Effect
    marks: int = 0


class Roll(NamedTuple):
    """A roll to stay conscious, or to wake: the derived value `value` against `target`."""

    track: Track
    value: str
    target: int
    due: bool  # A multiple has been passed since the last one.
    failed: bool


@dataclass(frozen=True)
class Condition:
    live: Live
    numbers: Mapping[str, int] = field(default_factory=dict)  # The pack's numbers and reserves, for this character.
    marks: Mapping[str, int] = field(default_factory=dict)  # Without those of drugs: see `amount`.
    unechoed: Mapping[str, int] = field(default_factory=dict)  # Marks that hold nothing on another track.
    spent: Mapping[str, int] = field(default_factory=dict)
    emptied: frozenset[str] = frozenset()
    active: tuple[Active, ...] = ()
    armour: Armour | None = None
    softened: Mapping[str, int] = field(default_factory=dict)  # By armour, so that taking it off does not mend it.
    healing: int = 0  # Natural healing that is still to be chosen.
    due: frozenset[str] = frozenset()
    failed: frozenset[str] = frozenset()  # The tracks whose roll keeps the character out.
    survived: int = 0  # What is left of the wounds that the last conversion did not kill.
    killed: bool = False
    bled: bool = False

    def number(self, id: str | None) -> int:
        return self.numbers.get(id, 0) if id else 0

    @property
    def dosed(self) -> int:
        return sum(each.marks for each in self.active)

    @property
    def harmless(self) -> int:
        return min(self.dosed, self.number(self.live.drugs.harmless)) if self.live.drugs else 0

    def amount(self, track: str) -> int:
        drugs = self.live.drugs
        return self.marks.get(track, 0) + (self.dosed if drugs and drugs.track == track else 0)

    @property
    def tracks(self) -> dict[str, int]:
        return {track.id: self.amount(track.id) for track in self.live.tracks}

    def felt(self, tracks: Iterable[str]) -> int:
        drugs = self.live.drugs
        return sum(self.amount(id) - (self.harmless if drugs and drugs.track == id else 0) for id in tracks)

    def held(self, track: str) -> int:
        """How much of a track cannot heal before another does."""
        sources = (each.id for each in self.live.tracks if each.echoes == track)
        return min(self.amount(track), sum(self.amount(id) - self.unechoed.get(id, 0) for id in sources))

    def left(self, reserve: str) -> int:
        return max(0, self.number(reserve) - self.spent.get(reserve, 0))

    @property
    def armour_left(self) -> int | None:
        """None for armour that does not wear out."""
        worn = self.armour
        return max(0, worn.lasts - self.softened.get(worn.id, 0)) if worn and worn.lasts else None

    @property
    def softens(self) -> int:
        """How much of the next hit the armour can soften."""
        most, left = (self.armour and self.armour.softens) or 0, self.armour_left
        return most if left is None else min(most, left)

    def reaches(self, tracks: Iterable[str], number: str) -> bool:
        """An unhurt character reaches no limit, even one of 0."""
        return self.felt(tracks) >= max(1, self.number(number))

    @property
    def status(self) -> Status:
        death, knockout = self.live.death, self.live.knockout
        if self.killed or self.reaches(death.tracks, death.at):
            return Status.DEAD
        out = self.failed or (knockout and self.reaches(knockout.tracks, knockout.at))
        return Status.OUT if out else Status.UP

    @property
    def convertible(self) -> bool:
        conversion = self.live.conversion
        return bool(conversion and (self.amount(conversion.source) or self.bleeding))

    @property
    def open_wounds(self) -> int:
        """The marks on the two tracks of the conversion."""
        conversion = self.live.conversion
        return self.amount(conversion.source) + self.amount(conversion.into) if conversion else 0

    @property
    def bleeding(self) -> bool:
        """Whether the conversion would now be fatal. Wounds that have been through one do not kill by themselves."""
        if not (conversion := self.live.conversion) or self.status == Status.DEAD:
            return False
        if self.survived and self.open_wounds <= self.survived:
            return False
        source = self.amount(conversion.source)
        after = self.felt(self.live.death.tracks) - source + source // conversion.rate
        return after >= max(1, self.number(conversion.fatal_at))

    def _worded(self, usual: str, others: Iterable[Wording | None]) -> str:
        return next((each.text for each in others if each and self.number(each.when)), usual)

    @property
    def conversion_text(self) -> str:
        conversion = self.live.conversion
        return self._worded(conversion.summary, conversion.instead) if conversion else ""

    @property
    def emptied_texts(self) -> list[str]:
        return [self._worded(each.emptied, [each.coping]) for each in self.live.reserves if each.id in self.emptied]

    @property
    def healable(self) -> list[Track]:
        """Where natural healing can be taken now."""
        tracks = self.live.tracks if self.healing else ()
        return [track for track in tracks if not track.stubborn and self.amount(track.id) > self.held(track.id)]

    @property
    def rolls(self) -> list[Roll]:
        found = []
        for track in self.live.tracks:
            if (check := track.check) and (times := self.amount(track.id) // check.every):
                target = check.target + check.step * (times - 1)
                found.append(Roll(track, check.value, target, track.id in self.due, track.id in self.failed))
        return found

    def retry(self, track: str) -> Effect | None:
        """What adds to this track's next roll. With no failure marked, it may be meant for any."""
        meant = track in self.failed or not self.failed
        return next((each.effect for each in self.active if each.effect.retry and meant), None)

    def band(self, track: Track) -> str:
        reached = [band for band in track.bands if band.at <= self.amount(track.id)]
        return max(reached, key=lambda band: band.at).text if reached else ""

    @property
    def penalties(self) -> tuple[Term, ...]:
        """All that comes off a rating: for wounds, and for carrying on with a reserve emptied."""
        coping = (each.coping for each in self.live.reserves if each.id in self.emptied)
        terms = (Term(each.name, -self.number(each.penalty)) for each in coping if each and self.number(each.when))
        return (*self.wound_penalties, *(term for term in terms if term.value))

    @property
    def wound_penalties(self) -> tuple[Term, ...]:
        """What wounds take off a rating, and then whatever gives some of that back."""
        penalty = self.live.penalty
        counted = {id: self.amount(id) for id in penalty.tracks}
        terms = [Term(f"{penalty.name} ({sum(counted.values())})", -(sum(counted.values()) // penalty.every))]

        def lift(label: str, tracks: Iterable[str], most: int | None) -> None:
            before = sum(counted.values())
            for id in tracks:
                here = counted.get(id, 0)
                counted[id] = 0 if most is None else max(0, here - (most - before + sum(counted.values())))
            terms.append(Term(label, before // penalty.every - sum(counted.values()) // penalty.every))

        if self.live.drugs:
            lift(self.live.drugs.harmless_name, [self.live.drugs.track], self.harmless)
        for effect, marks in self.active:
            lift(effect.name, effect.masks, effect.masked and effect.masked * (marks if effect.for_each else 1))
        lift(penalty.ignored_name, penalty.tracks, self.number(penalty.ignored))
        return tuple(term for term in terms if term.value)

    @property
    def penalty(self) -> int:
        """0 or less."""
        return int(sum(term.value for term in self.penalties))

    def track_name(self, id: str) -> str:
        track = find(self.live.tracks, id)
        return track.name if track else id
