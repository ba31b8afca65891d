"""Checks the changes that the site acknowledged against what its database holds."""

import threading
from collections import Counter
from io import StringIO
from typing import NamedTuple

from django.core.management import CommandError, call_command

from characters.models import Character, Decision, LedgerStep, Revision
from characters.sheets import draft_sheet
from printing.models import Job


class Fact(NamedTuple):
    about: str  # A character's id, or the campaign's.
    kind: str
    detail: str = ""


class Record:
    """Starts from what is stored, and from then on hears only of acknowledged changes."""

    def __init__(self, campaign: str) -> None:
        self.campaign = campaign
        self._expected, self._lock = stored(campaign), threading.Lock()
        self.changes: Counter[str] = Counter()

    def clicked(self, character: str, trait: str) -> None:
        self._note("clicks", Fact(character, "version"), Fact(character, "level", trait))

    def undid(self, character: str, trait: str) -> None:
        self._note("undos", Fact(character, "version"))
        with self._lock:
            self._expected[Fact(character, "level", trait)] -= 1

    def submitted(self, character: str, reason: str) -> None:
        self._note("submissions", Fact(character, "version"), Fact(character, "submission", reason))

    def approved(self, character: str, revision: str) -> None:
        """Two GMs who approve one revision are both told that it is approved."""
        approval = Fact(character, "approval", revision)
        with self._lock:
            if self._expected[approval]:
                return
            self._expected[approval] = 1
        self._note("approvals", Fact(character, "version"), Fact(character, "ledger step", revision))

    def awarded(self, character: str, points: int, note: str) -> None:
        self._note("awards", Fact(character, "award", f"{points} for {note}"))

    def ordered(self, campaign: str, job: str) -> None:
        self._note("packs", Fact(campaign, "print job", job))

    def faults(self) -> list[str]:
        found, expected = stored(self.campaign), self._expected
        return [
            f"{'Lost' if found[fact] < expected[fact] else 'Doubled or never acknowledged'}: {' '.join(fact).strip()} "
            f"(acknowledged {expected[fact]}, stored {found[fact]})"
            for fact in sorted(found.keys() | expected.keys())
            if found[fact] != expected[fact]
        ]

    def _note(self, change: str, *facts: Fact) -> None:
        with self._lock:
            self.changes[change] += 1
            self._expected.update(facts)


def stored(campaign: str) -> Counter[Fact]:
    facts: Counter[Fact] = Counter()
    for character in Character.objects.filter(campaign=campaign).select_related("campaign"):
        facts[Fact(character.id, "version")] = character.version
        for pick in draft_sheet(character).state.picks:
            facts[Fact(character.id, "level", pick.trait)] += pick.level
    for revision in Revision.objects.filter(character__campaign=campaign).only("character", "reason", "decision"):
        facts[Fact(revision.character_id, "submission", revision.reason)] += 1
        facts[Fact(revision.character_id, "approval", revision.id)] += revision.decision == Decision.APPROVED
    for step in LedgerStep.objects.filter(character__campaign=campaign):
        award = ("award", f"{step.priced.awarded} for {step.note}") if step.kind == "award" else None
        facts[Fact(step.character_id, *(award or ("ledger step", step.revision_id or "")))] += 1
    facts.update(
        Fact(campaign, "print job", id) for id in Job.objects.filter(campaign=campaign).values_list("id", flat=True)
    )
    return facts


def ledger_faults() -> list[str]:
    report = StringIO()
    try:
        call_command("reconcile", stdout=report)
    except CommandError as error:
        return [*report.getvalue().splitlines(), str(error)]
    return []
