"""From a campaign's file to a new campaign. No id in the file is ever looked up in the database."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any
from zoneinfo import available_timezones

from django.db import DataError, IntegrityError, models, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_id, random_token
from accounts.models import User
from campaigns import services
from campaigns.models import NAME_LIMIT, Campaign, Role
from characters import sheets
from characters.models import Character
from characters.services import authorship, checkpoints, wording
from exchange.archives import checking, people, upgrades
from exchange.archives.container import MANIFEST, MEGABYTE, Reader, too_new
from exchange.archives.tables import Column, Table, carried, columns_of, label_of, name_of, parents_of, target_of
from play.auctions.models import Auction
from rules.engine import Unreadable
from rules.models import Ruleset
from rules.shelf import games

MAX_PEOPLE = 5_000
MAX_RULESETS = 5_000
BATCH = 500
RANDOM_ID = re.compile(r"\b[a-z0-9]{12}\b")


@transaction.atomic
def bring(by: User, file: IO[bytes], name: str = "") -> Campaign:
    """A new campaign that `by` runs, under `name` if one is given. Raises `Unreadable`, and then nothing is kept."""
    campaign = _Import(Reader(file), by, name).read()
    campaign.memberships.create(user=by, role=Role.GM)
    services.invite(campaign, by)
    if not campaign.versions.exists():
        raise Unreadable(_("it has no version of the rules"))
    for character in campaign.characters.order_by("id"):
        _add_up(character)
    wording.follow_pack(campaign, games()[campaign.game])
    return campaign


def _add_up(character: Character) -> None:
    """Totals come from the ledger and the records, whatever the file says of them."""
    try:
        checkpoints.rebuild(character)
        sheets.sheet_in_play(character).sections  # noqa: B018
        sheets.draft_sheet(character).sections  # noqa: B018
    except (ValueError, LookupError, TypeError, AssertionError, ArithmeticError, RecursionError, IntegrityError):
        raise Unreadable(_("this character does not add up under its rules"), character.name) from None


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise error.within(place) from None
    except (IntegrityError, DataError, OverflowError):
        raise Unreadable(_("holds a value out of range, or rows that contradict each other"), place) from None


class _Import:
    def __init__(self, reader: Reader, by: User, name: str) -> None:
        self.reader, self.by, self.name = reader, by, name
        self.campaign_id = random_id()
        self.ids: dict[Table, dict[Any, Any]] = defaultdict(dict)  # By table, from the file's ids to the new ones.
        self.renamed: dict[str, str] = {}
        self.names: dict[int, str] = {}
        self.players: list[tuple[Character, int]] = []  # Each with the stand-in for its owner.
        self.lacking: set[str] = set()

    def read(self) -> Campaign:
        digests = self.reader.manifest.tables
        if unknown := digests.keys() - set(map(label_of, carried())):
            raise too_new(min(unknown))
        with _at("people"):
            self._people()
        for table in carried():
            if label_of(table) in digests:
                with _at(label_of(table)):
                    self._table(table, digests[label_of(table)])
        if not self.ids[Campaign]:
            raise Unreadable(_("it holds no campaign"))
        campaign = Campaign.objects.get(pk=self.campaign_id)
        for character, player in self.players:
            authorship.credit(character, player)
        with _at(MANIFEST):
            upgrades.catch_up(campaign, self.lacking, {character.id: player for character, player in self.players})
        return campaign

    def _people(self) -> None:
        names: list[str] = []
        for line in self.reader.lines(self.reader.manifest.people):
            name = checking.row_in(line).get("name")
            if not isinstance(name, str) or not 0 < len(name) <= NAME_LIMIT:
                raise Unreadable(_("a name is missing or too long"))
            names.append(name)
            if len(names) > MAX_PEOPLE:
                raise Unreadable(_("there are more than %(limit)s") % {"limit": f"{MAX_PEOPLE:,}"})
        for number, user in enumerate(people.stand_ins_for(self.campaign_id, names), 1):
            self.ids[User][number], self.names[user.pk] = user.pk, user.display_name

    def _table(self, table: Table, digest: str) -> None:
        batch: dict[Any, models.Model] = {}
        weight = 0
        for number, line in enumerate(self.reader.lines(digest), 1):
            with _at(_("row %(number)s") % {"number": number}):
                row = checking.row_in(line)
                id = row.get(table._meta.pk.name)
                if type(id) not in (int, str) or id in batch or id in self.ids[table]:
                    raise Unreadable(_("has no id of its own"))
                if table is Campaign and number > 1:
                    raise Unreadable(_("a file holds only one campaign"))
                batch[id] = self._made(table, row)
            weight += len(line) + sum(len(value) for value in vars(batch[id]).values() if isinstance(value, bytes))
            if len(batch) == BATCH or weight > 8 * MEGABYTE:
                self._store(table, batch)
                batch, weight = {}, 0
        self._store(table, batch)

    def _made(self, table: Table, row: dict[str, Any]) -> models.Model:
        columns = columns_of(table)
        if unknown := row.keys() - {column.name for column in columns}:
            raise too_new(min(unknown)[:NAME_LIMIT])
        values = {}
        for column in columns:
            with _at(column.name):
                if column.primary_key and not column.is_relation:
                    continue
                if column.name in row:
                    values[column.attname] = self._value(column, row[column.name])
                    continue
                # A column that a later release added takes its default.
                self.lacking.add(name_of(column))
                if _is_stamp(column):
                    values[column.attname] = timezone.now()
                elif not (column.has_default() or column.null or column.blank):
                    raise Unreadable(_("is required"))
        if table is not Campaign and not any(values.get(column.attname) for column in parents_of(table)):
            raise Unreadable(_("belongs to nothing in this campaign"))
        made = table(**values)
        if isinstance(made, Campaign):
            self._settle_campaign(made)
        elif isinstance(made, Character):
            self._settle_character(made)
        elif isinstance(made, Auction):
            made.host = self.by
        return made

    def _value(self, column: Column, value: Any) -> Any:
        if value is None:
            if not column.null:
                raise Unreadable(_("is required"))
            return None
        if target := target_of(column):
            return self._referred(target, value)
        if isinstance(column, models.BinaryField):
            return checking.picture(self.reader.piece(str(value)))
        return checking.checked(column, self._rekeyed(value) if isinstance(column, models.JSONField) else value)

    def _referred(self, table: Table, id: Any) -> Any:
        if table is Ruleset and isinstance(id, str) and id not in self.ids[Ruleset]:
            self._pin(id)
        if type(id) not in (int, str) or id not in self.ids[table]:
            raise Unreadable(_("refers to something that is not in the file"))
        return self.ids[table][id]

    def _pin(self, hash: str) -> None:
        """The rules must be in the file even if this site has them: knowing a hash opens nobody's house rules."""
        if len(self.ids[Ruleset]) == MAX_RULESETS:
            raise Unreadable(_("there are more than %(limit)s") % {"limit": f"{MAX_RULESETS:,}"})
        content = self.reader.piece(hash)
        if not Ruleset.objects.filter(hash=hash).exists():
            game = checking.rules_in(content).id
            Ruleset.objects.get_or_create(hash=hash, defaults={"game": game, "content": content.decode()})
        self.ids[Ruleset][hash] = hash

    def _rekeyed(self, value: Any, depth: int = 0) -> Any:
        """With the new ids of the rows that it names, as a check-out's `item-…` cells do."""
        if depth > 40:
            raise Unreadable(_("is nested too deeply"))
        if isinstance(value, str):
            return RANDOM_ID.sub(lambda found: self.renamed.get(found[0], found[0]), value)
        if isinstance(value, dict):
            return {self._rekeyed(key): self._rekeyed(each, depth + 1) for key, each in value.items()}
        return [self._rekeyed(each, depth + 1) for each in value] if isinstance(value, list) else value

    def _settle_campaign(self, campaign: Campaign) -> None:
        if campaign.game not in games():
            cause = _("its game, “%(game)s”, is not on this site; ask the operator to install it")
            raise Unreadable(cause % {"game": campaign.game})
        if campaign.time_zone and campaign.time_zone not in available_timezones():
            raise Unreadable(_("is not a time zone"), "time_zone")
        campaign.name = self.name or campaign.name

    def _settle_character(self, character: Character) -> None:
        if character.owner_id and not character.npc:
            character.player_name = self.names[character.owner_id]
            self.players.append((character, character.owner_id))
        character.owner_id = None
        if character.player_name and not character.npc:
            character.claim_token = random_token()
        for waiver in character.waivers:
            waiver["by"] = None if waiver.get("by") is None else self._referred(User, waiver["by"])
        if character.reworking and not character.set_aside:
            raise Unreadable(_("is required"), "set_aside")
        if hash := character.set_aside.get("rules"):
            self._referred(Ruleset, hash)

    def _store(self, table: Table, batch: dict[Any, models.Model]) -> None:
        rows = list(batch.values())
        if table._meta.pk.default is random_id:
            # In the order of the old ones, since lists fall back on the id where all else is equal.
            fresh = [self.campaign_id] if table is Campaign else sorted(random_id() for _row in rows)
            for (old, row), id in zip(batch.items(), fresh, strict=False):
                row.pk = self.renamed[old] = id
        stamps = [column.attname for column in columns_of(table) if _is_stamp(column)]
        times = [{name: getattr(row, name) for name in stamps} for row in rows]
        table._base_manager.bulk_create(rows)
        if stamps:
            # Inserting has set these to the present.
            for row, kept in zip(rows, times, strict=True):
                vars(row).update(kept)
            table._base_manager.bulk_update(rows, stamps)
        self.ids[table].update({old: row.pk for old, row in batch.items()})


def _is_stamp(column: Column) -> bool:
    return isinstance(column, models.DateField) and (column.auto_now or column.auto_now_add)
