"""The steps of a campaign import. Each is a short transaction, so that any process can continue it.

Until the last one the campaign has no members and is marked as `importing`, so nobody sees it and nothing acts on it.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from importlib.metadata import version
from typing import IO

from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from accounts.models import User
from campaigns import invitations
from campaigns.house_rules.wording_updates import versions_today
from campaigns.models import Campaign, Role
from characters import sheets
from characters.ledger import checkpoints
from characters.models import Authorship, Character
from characters.rule_changes import wording_updates
from characters.sheet import authorship
from exchange.campaign_files.container import MANIFEST, MEGABYTE, Reader, Tally, too_new
from exchange.campaign_files.importer import pasted_links, upgrades
from exchange.campaign_files.importer.rows import PLAYERS, Rows, at
from exchange.campaign_files.models import STORED, CampaignImport
from exchange.campaign_files.tables import Table, carried, label_of
from jobs import leases
from play.episodes.models import SignUpAnswer
from rules.engine import Unreadable
from rules.games import games
from web.refusals import Refused

# The most that one transaction writes.
BATCH_ROWS, BATCH_BYTES, BATCH_CHARACTERS = 250, MEGABYTE // 2, 25


class Bookmark(BaseModel):
    """Saved with each batch."""

    release: str = Field(default_factory=lambda: version("pointwright"))
    stage: int = 0
    count: int = 0  # How many rows the stage's table has.
    number: int = 0  # How many rows or characters the stage has done,
    offset: int = 0  # and how many bytes.
    tally: Tally = Field(default_factory=Tally)
    lacking: set[str] = Field(default_factory=set)  # The columns that the file is too old to have.


class Import:
    """The caller holds the job's lease. Raises `Unreadable`."""

    def __init__(self, job: CampaignImport, file: IO[bytes]) -> None:
        self.job, self.mark = job, Bookmark.model_validate(job.bookmark)
        if self.mark.release != Bookmark().release:
            raise Refused(_("The site was upgraded part of the way through. Import the file again."))
        self.reader = Reader(file, self.mark.tally)
        self.rows = Rows(job, self.reader, self.mark.lacking)
        self._lines: Iterator[bytes] | None = None
        digests = upgrades.with_new_tables(self.reader.manifest.tables)
        if unknown := digests.keys() - set(map(label_of, carried())):
            raise too_new(min(unknown))
        self._stages: list[Callable[[], None]] = [
            partial(self._copy, "people", User, self.reader.manifest.people),
            *(partial(self._copy, label, t, digests[label]) for t in carried() if (label := label_of(t)) in digests),
            self._catch_up,
            self._add_up,
            self._reword,
        ]

    def advance(self) -> bool:
        """Does one batch. True once the campaign is ready to `publish`."""
        if self.mark.stage < len(self._stages):
            self._stages[self.mark.stage]()
        return self.mark.stage == len(self._stages)

    def publish(self) -> Campaign:
        """In the transaction that ends the job."""
        user, campaign = self.job.user, self._campaign()
        assert user
        campaign.importing = False
        campaign.save(update_fields=["importing"])
        campaign.memberships.create(user=user, role=Role.GM)
        invitations.invite(campaign, user)
        return campaign

    def _campaign(self) -> Campaign:
        if not (campaign := Campaign.objects.filter(pk=self.job.new_id).first()):
            raise Unreadable(_("it holds no campaign"))
        return campaign

    def _writing(self, done: int, ends_stage: bool = True) -> AbstractContextManager[None]:
        mark = self.mark
        if ends_stage:
            mark.stage, mark.number, mark.offset, self._lines = mark.stage + 1, 0, 0, None
        unpacked = max(self.job.unpacked, mark.tally.unpacked)
        return leases.writing(self.job, bookmark=mark.model_dump(mode="json"), done=done, unpacked=unpacked)

    def _copy(self, place: str, table: Table, digest: str) -> None:
        mark, full = self.mark, False
        with at(place):
            if not mark.offset:
                mark.count = self.reader.count_lines(digest)
            self._lines = self._lines or self.reader.lines(digest, mark.offset)
            # A row weighs what its pictures and rules do, too.
            most = mark.offset + mark.tally.unpacked + BATCH_BYTES
            for line in self._lines:
                mark.number, mark.offset = mark.number + 1, mark.offset + len(line)
                self.rows.add(table, line, mark.number, mark.count)
                if full := len(self.rows.batch) == BATCH_ROWS or mark.offset + mark.tally.unpacked > most:
                    break
            self.rows.prepare(table)
            read = mark.tally.unpacked - self.reader.size_of(digest) + mark.offset
            with self._writing(min(STORED - 1, STORED * read // self.reader.size), ends_stage=not full):
                self.rows.write(table)

    def _catch_up(self) -> None:
        campaign = self._campaign()
        if not campaign.versions.exists():
            raise Unreadable(_("it has no version of the rules"))
        with at(MANIFEST), self._writing(STORED):
            upgrades.catch_up(campaign, self.mark.lacking, self.rows.known[PLAYERS])
            answers = SignUpAnswer.objects.filter(attendee__episode__campaign=campaign)
            answers.filter(question__sensitive=True).update(sensitive=True)
            answers.expired(timezone.now()).delete()
            pasted_links.follow(campaign, self.rows)

    def _add_up(self) -> None:
        mark, cast, players = self.mark, self._campaign().characters.order_by("id"), self.rows.known[PLAYERS]
        batch = [_added_up(each) for each in leases.for_one_turn(cast[mark.number : mark.number + BATCH_CHARACTERS])]
        credits = [row for each in batch if each.id in players for row in authorship.credits(each, players[each.id])]
        mark.number, total = mark.number + len(batch), cast.count()
        done = STORED + (99 - STORED) * mark.number // max(total, 1)
        with at(label_of(Character)), self._writing(done, ends_stage=mark.number >= total):
            for character in batch:
                checkpoints.store(character)
            Authorship.objects.bulk_create(credits, ignore_conflicts=True)

    def _reword(self) -> None:
        """Nobody else can reach the campaign, so the plan holds without a lock."""
        campaign = self._campaign()
        pack = games()[campaign.game]
        words = wording_updates.Rewording(campaign, versions_today(campaign, pack))
        words.plan(list(campaign.characters.all()))
        with self._writing(99):
            words.apply_from(pack)


def _added_up(character: Character) -> Character:
    """Totals come from the ledger and the records, whatever the file says of them."""
    try:
        checkpoints.derive(character)
        sheets.sheet_in_play(character).sections  # noqa: B018
        sheets.draft_sheet(character).sections  # noqa: B018
    except (ValueError, LookupError, TypeError, AssertionError, ArithmeticError, RecursionError):
        raise Unreadable(_("this character cannot be priced under its rules"), character.name) from None
    return character
