"""Deletes unreferenced rulesets. One is first marked, and deleted only if it is still unreferenced a week later.

The week is for whoever has read or pinned a hash and is yet to store it. `pinning.keep` clears the mark.
"""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel

from rules.models import Ruleset

GRACE = timedelta(days=7)
BATCH = 20


def mark(now: datetime, in_json: Collection[str]) -> None:
    """`in_json` are the hashes that are named other than by a foreign key."""
    named = {*in_json, *_keys()}
    marks = dict(Ruleset.objects.values_list("hash", "unused_since"))
    for hash, since in marks.items():
        if (hash in named) == bool(since):
            Ruleset.objects.filter(hash=hash).update(unused_since=None if since else now)


def delete_some(now: datetime, in_json: Callable[[], Collection[str]]) -> bool:
    """Whether there may be more to delete."""
    due = Ruleset.objects.filter(unused_since__lt=now - GRACE)
    if not (hashes := set(due.values_list("hash", flat=True)[:BATCH])):
        return False
    named = hashes & {*in_json(), *_keys(hashes)}
    Ruleset.objects.filter(hash__in=named).update(unused_since=None)
    for hash in hashes - named:
        # One at a time, so that it never holds one row and waits for another. An error means that it was just named.
        with suppress(IntegrityError), transaction.atomic():
            # Asked again under the row's lock, since it may have been pinned meanwhile.
            if row := due.filter(hash=hash).select_for_update().only("hash").first():
                row.delete()
    return True


def _keys(among: Collection[str] | None = None) -> set[str]:
    """The hashes in every foreign key to a ruleset."""
    found: set[str] = set()
    for relation in Ruleset._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel):
            column, rows = relation.field.name, relation.field.model._base_manager.order_by()
            rows = rows if among is None else rows.filter(**{f"{column}__in": among})
            found.update(rows.values_list(column, flat=True).distinct())
    return found
