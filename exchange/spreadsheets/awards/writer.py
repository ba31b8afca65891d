"""Writes imported awards. The ledgers are in use, so each batch is visible before the last is written.

An ordinary file is one batch. Of a larger one, the first batch commits the import, and the rest are kept until
they are written. All of one character's awards are in one batch.
"""

from collections import defaultdict
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from campaigns.experience import unit_of
from characters.ledger import steps as ledger
from characters.models import Character, LedgerStep
from characters.review import notifications
from exchange.models import Upload
from exchange.spreadsheets.awards.repeats import Award
from exchange.spreadsheets.uploads.writer import Writer, batches, overtaken
from web.refusals import Refused

# In ledger steps, of which a character's own row and its notification cost as much as ten.
BATCH, CHARACTER = 1_200, 10
Batch = dict[str, list[tuple[int, str]]]  # Points and notes, by character.
Priced = tuple[Character, list[LedgerStep]]  # The character as it would be afterwards, and its new steps.


class AwardWriter(Writer[list[Award]]):
    receipt_template = "exchange/spreadsheets/awards_receipt.html"

    def begin(self) -> None:
        self.given = self._given()

    def _given(self) -> int:
        """The ledger only grows, so a count shows whether anything has been awarded or reversed."""
        return LedgerStep.objects.filter(character__campaign=self.campaign, kind__in=("award", "reverse")).count()

    def prepare(self, work: list[Award]) -> None:
        due: Batch = defaultdict(list)
        for award in work:
            due[award.character].append((award.points, award.note))
        for id, name, position in self.campaign.characters.values_list("id", "name", "position"):
            if id in due:
                ledger.require_room(name, position + len(due[id]))
        first, *self.later = map(dict, batches(sorted(due.items()), lambda pair: CHARACTER + len(pair[1]), BATCH))
        self.write_first, self.unit = self.resume(first), unit_of(self.campaign)

    def commit(self) -> dict[str, Any]:
        if earlier := Upload.objects.filter(campaign=self.campaign, pending__isnull=False).only("name").first():
            text = _("The awards from “%(name)s” are not all imported yet. Let that import finish first.")
            raise Refused(text % {"name": earlier.name})
        if self._given() != self.given:
            raise overtaken()
        result: dict[str, Any] = self.write_first({"points": 0, "characters": 0, "unit": self.unit, "missed": []})
        if result["missed"]:
            raise Refused(result["missed"][0])
        return result

    def resume(self, batch: Batch) -> Callable[[Any], Any]:
        before = self.campaign.characters.in_bulk(batch)
        return partial(self._write, batch, before, {id: self._priced(each, batch[id]) for id, each in before.items()})

    def _priced(self, character: Character, awards: list[tuple[int, str]]) -> Priced | Refused:
        after = copy(character)
        try:
            return after, ledger.priced_awards(after, self.by, awards)
        except Refused as refusal:
            return refusal

    def _write(
        self, batch: Batch, before: dict[str, Character], priced: dict[str, Priced | Refused], result: dict[str, Any]
    ) -> dict[str, Any]:
        points, steps, missed = {}, [], list(result["missed"])
        for character in self.campaign.characters.select_for_update(no_key=True).filter(id__in=batch).order_by("id"):
            id = character.id
            outcome = priced[id] if _row(character) == _row(before[id]) else self._priced(character, batch[id])
            if isinstance(outcome, Refused):
                missed.append(outcome.message)
                continue
            points[outcome[0]] = sum(amount for amount, _note in batch[id])
            steps += outcome[1]
        ledger.store(points, steps)
        notifications.awarded(points, self.by)
        totals = {"points": result["points"] + sum(points.values()), "characters": result["characters"] + len(points)}
        return {**result, **totals, "missed": missed}


def _row(character: Character) -> list[object]:
    return [getattr(character, field.attname) for field in Character._meta.concrete_fields]
