"""A file's rows as rows of this site, a batch at a time. No id in the file is ever looked up in the database."""

import re
import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from zoneinfo import available_timezones

from django.db import DataError, IntegrityError, connection, models
from django.db.models import AutoField, Model
from django.utils import timezone
from django.utils.http import int_to_base36
from django.utils.translation import gettext as _

from accounts.ids import random_id, random_token
from accounts.models import User
from campaigns.models import NAME_LIMIT, Campaign
from characters.models import Character
from exchange.campaign_files import stand_ins
from exchange.campaign_files.container import MAX_PEOPLE, MAX_RULESETS, Reader, require_at_most, too_new
from exchange.campaign_files.importer import upgrades, validation
from exchange.campaign_files.models import CampaignImport, ImportedIds
from exchange.campaign_files.tables import (
    Column,
    Table,
    columns_of,
    label_of,
    name_of,
    parents_of,
    referred_to,
    target_of,
)
from play.auctions.models import Auction
from rules.engine import Unreadable
from rules.games import games
from rules.models import Ruleset
from rules.pinning import keep, store


class Insert:
    """Rows made ready before the write lock is taken. Unlike saved models, they keep their dates."""

    def __init__(self, table: Table, rows: Sequence[Model]) -> None:
        meta = table._meta
        fields = [field for field in meta.concrete_fields if not isinstance(field, AutoField)]
        names = ", ".join(f'"{field.column}"' for field in fields)
        self._sql = f"INSERT INTO {meta.db_table} ({names}) VALUES ({', '.join(['%s'] * len(fields))})"
        self._key = f'"{meta.pk.column}"'
        self._values = [[f.get_db_prep_save(getattr(row, f.attname), connection) for f in fields] for row in rows]

    def run(self) -> None:
        with connection.cursor() as cursor:
            cursor.executemany(self._sql, self._values)

    def run_for_ids(self) -> list[Any]:
        ids = []
        with connection.cursor() as cursor:
            for values in self._values:
                cursor.execute(f"{self._sql} RETURNING {self._key}", values)
                ids.append(cursor.fetchall()[0][0])
        return ids


RANDOM_ID = re.compile(r"\b[a-z0-9]{12}\b")
# Besides ids by table: each stand-in's name, and for each character the stand-in for its owner.
NAMES, PLAYERS = "names", "players"
# No file is too old to have these, and their defaults would show something to more people.
NEVER_ASSUMED = {
    "announcements.announcement.audience",
    "episodes.signupanswer.sensitive",
    "episodes.signupquestion.sensitive",
}


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise error.within(place) from None
    except (IntegrityError, DataError, OverflowError):
        raise Unreadable(_("holds a value out of range, or rows that contradict each other"), place) from None


class Rows:
    """`add` checks a row, `prepare` ends the batch, and only `write` needs a transaction."""

    def __init__(self, job: CampaignImport, reader: Reader, lacking: set[str]) -> None:
        self.job, self.reader, self.lacking = job, reader, lacking
        self.batch: dict[Any, models.Model] = {}  # By id in the file.
        self.known: dict[str, dict[Any, Any]] = defaultdict(dict)
        self._unsaved: dict[str, dict[Any, Any]] = defaultdict(dict)
        self._renamed: dict[str, str] = {}
        for kind, pairs in job.batches.values_list("kind", "pairs").iterator(20):
            self._learn(kind, dict(pairs))

    def _learn(self, kind: str, pairs: dict[Any, Any]) -> None:
        self.known[kind].update(pairs)
        if kind not in (NAMES, PLAYERS, label_of(Ruleset)):
            self._renamed.update((old, new) for old, new in pairs.items() if isinstance(new, str))

    def _remember(self, kind: str, pairs: dict[Any, Any]) -> None:
        self._learn(kind, pairs)
        self._unsaved[kind].update(pairs)

    def add(self, table: Table, line: bytes, number: int, count: int) -> None:
        """The table's row of that number, out of `count`."""
        if table is User:
            self.batch[number] = self._person(validation.row_in(line), number)
            return
        with at(_("row %(number)s") % {"number": number}):
            if (row := upgrades.row_for(table, validation.row_in(line))) is None:
                return
            id = row.get(table._meta.pk.name)
            if type(id) not in (int, str) or id in self.batch or id in self.known[label_of(table)]:
                raise Unreadable(_("has no id of its own"))
            if table is Campaign and number > 1:
                raise Unreadable(_("a file holds only one campaign"))
            self.batch[id] = self._made(table, row, _id_in_order(number, count))

    def prepare(self, table: Table) -> None:
        self._insert = Insert(table, list(self.batch.values()))

    def write(self, table: Table) -> None:
        label, rows = label_of(table), list(self.batch.values())
        if isinstance(table._meta.pk, models.AutoField) and table in referred_to():
            ids = self._insert.run_for_ids()
            self._remember(label, dict(zip(self.batch, ids, strict=True)))
            if table is User:
                self._remember(NAMES, dict(zip(ids, map(str, rows), strict=True)))
        else:
            self._insert.run()
            if table._meta.pk.default is random_id or table in referred_to():
                self._remember(label, {old: row.pk for old, row in self.batch.items()})
        ImportedIds.objects.bulk_create(
            ImportedIds(job=self.job, kind=kind, pairs=list(pairs.items())) for kind, pairs in self._unsaved.items()
        )
        self.batch.clear()
        self._unsaved.clear()

    def _person(self, row: dict[str, Any], number: int) -> User:
        name = row.get("name")
        if not isinstance(name, str) or not 0 < len(name) <= NAME_LIMIT:
            raise Unreadable(_("a name is missing or too long"))
        require_at_most(MAX_PEOPLE, number)
        return stand_ins.stand_in_for(self.job.new_id, name)

    def _made(self, table: Table, row: dict[str, Any], new_id: str) -> models.Model:
        columns = columns_of(table)
        if unknown := row.keys() - {column.name for column in columns}:
            raise too_new(min(unknown)[:NAME_LIMIT])
        values = {}
        for column in columns:
            with at(column.name):
                if column.primary_key and not column.is_relation:
                    continue
                if column.name in row:
                    values[column.attname] = self._value(column, row[column.name])
                    continue
                # A column that a later release added takes its default.
                self.lacking.add(name_of(column))
                if isinstance(column, models.DateField) and (column.auto_now or column.auto_now_add):
                    values[column.attname] = timezone.now()
                elif name_of(column) in NEVER_ASSUMED or not (column.has_default() or column.null or column.blank):
                    raise Unreadable(_("is required"))
        if table is not Campaign and not any(values.get(column.attname) for column in parents_of(table)):
            raise Unreadable(_("belongs to nothing in this campaign"))
        made = table(**values)
        if table._meta.pk.default is random_id:
            made.pk = new_id
        if isinstance(made, Campaign):
            self._settle_campaign(made)
        elif isinstance(made, Character):
            self._settle_character(made)
        elif isinstance(made, Auction):
            assert self.job.user_id
            made.host_id = self.job.user_id
        return made

    def _value(self, column: Column, value: Any) -> Any:
        if value is None:
            if not column.null:
                raise Unreadable(_("is required"))
            return None
        if target := target_of(column):
            return self._referred(target, value)
        if isinstance(column, models.BinaryField):
            return validation.picture(column, self.reader.piece(str(value)))
        return validation.checked(column, self.rekeyed(value) if isinstance(column, models.JSONField) else value)

    def _referred(self, table: Table, id: Any) -> Any:
        ids = self.known[label_of(table)]
        if table is Ruleset and isinstance(id, str) and id not in ids:
            self._pin(id)
        if type(id) not in (int, str) or id not in ids:
            raise Unreadable(_("refers to something that is not in the file"))
        return ids[id]

    def _pin(self, hash: str) -> None:
        """The rules must be in the file even if this site has them: knowing a hash opens nobody's house rules."""
        require_at_most(MAX_RULESETS, len(self.known[label_of(Ruleset)]) + 1)
        content = self.reader.piece(hash)
        if not keep(hash):
            first = next(iter(self.known[label_of(Ruleset)]), None)  # The campaign's own.
            store(hash, validation.rules_in(content).id, content.decode(), near=first)
        self._remember(label_of(Ruleset), {hash: hash})

    def rekeyed(self, value: Any, depth: int = 0) -> Any:
        """With the new ids of the rows that it names, as a check-out's `item-…` cells do."""
        if depth > 40:
            raise Unreadable(_("is nested too deeply"))
        if isinstance(value, str):
            return RANDOM_ID.sub(lambda found: self._renamed.get(found[0], found[0]), value)
        if isinstance(value, dict):
            return {self.rekeyed(key): self.rekeyed(each, depth + 1) for key, each in value.items()}
        return [self.rekeyed(each, depth + 1) for each in value] if isinstance(value, list) else value

    def _settle_campaign(self, campaign: Campaign) -> None:
        if campaign.game not in games():
            cause = _("its game, “%(game)s”, is not on this site; ask the operator to install it")
            raise Unreadable(cause % {"game": campaign.game})
        if campaign.time_zone and campaign.time_zone not in available_timezones():
            raise Unreadable(_("is not a time zone"), "time_zone")
        campaign.id, campaign.name, campaign.importing = self.job.new_id, self.job.name or campaign.name, True

    def _settle_character(self, character: Character) -> None:
        if character.owner_id and not character.npc:
            character.player_name = self.known[NAMES][character.owner_id]
            self._remember(PLAYERS, {character.id: character.owner_id})
        character.owner_id = None
        if character.player_name and not character.npc:
            character.claim_token = random_token()
        for waiver in character.waivers:
            waiver["by"] = None if waiver.get("by") is None else self._referred(User, waiver["by"])
        if character.reworking and not character.set_aside:
            raise Unreadable(_("is required"), "set_aside")
        if hash := character.set_aside.get("rules"):
            self._referred(Ruleset, hash)


def _id_in_order(number: int, count: int) -> str:
    """Random, but in the order of the old ones, since lists fall back on the id where all else is equal."""
    share = 36**12 // count
    return int_to_base36(share * (number - 1) + secrets.randbelow(share)).rjust(12, "0")
