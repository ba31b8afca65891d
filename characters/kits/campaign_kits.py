"""Saving a draft as a campaign's own kit or ready-made character, and changing or removing one."""

from collections.abc import Collection
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from characters import sheets
from characters.models import CampaignKit
from rules.engine import Draft, Line, Sheet, starting_draft
from rules.engine.character.line_keys import is_secret
from rules.engine.collation import fold
from rules.engine.play_schemas.guide.kits import MAX_KIT_PICKS
from web.refusals import Refused, Stale

MAX_OWN_KITS = 200


class Details(NamedTuple):
    name: str
    summary: str = ""
    keywords: str = ""
    ready_made: bool = False


class Choice(NamedTuple):
    """A line that a kit could hold."""

    line: Line
    secret: bool


def choices_on(sheet: Sheet) -> list[Choice]:
    """What sets this character apart from a new one. A line that is based on a secret one would name it."""
    rules, start = sheet.rules, {pick.trait: pick.level for pick in starting_draft(sheet.rules).picks}
    found = []
    for line in sheet.lines:
        pick = line.pick
        if pick.level != start.get(pick.trait, 0) or line.entry.required:
            base = sheet.build.base_line(pick) if pick.based_on else None
            on_secret = bool(base and is_secret(rules, base)) or pick.base_trait in rules.hidden
            found.append(Choice(line, line.secret or on_secret))
    return found


@transaction.atomic
def save(campaign: Campaign, sheet: Sheet, lines: Collection[str], details: Details) -> CampaignKit:
    """The dearest lines come first, and so are the last to be left out where points are short."""
    chosen = [each for each in choices_on(sheet) if each.line.pick.id in lines]
    if len(chosen) < len(set(lines)):
        raise Stale(_("This character has changed since the page was opened. Check the lines and save again."))
    if not chosen:
        raise Refused(_("Tick at least one line."))
    if len(chosen) > MAX_KIT_PICKS:
        raise Refused(_("A kit can have at most %(most)s lines.") % {"most": MAX_KIT_PICKS})
    chosen.sort(key=lambda each: -abs(each.line.cost))
    picks = tuple(line.pick.but(id="", locked=False, secret=secret or None) for line, secret in chosen)
    draft = Draft(picks=picks, transfers=sheet.draft.transfers)
    kit = CampaignKit(campaign=campaign, draft=sheets.stored(draft), **details._asdict())
    lock_campaign(campaign)
    _require_room(kit)
    kit.save(force_insert=True)
    return kit


@transaction.atomic
def change(kit: CampaignKit, seen: int, details: Details) -> None:
    _lock(kit)
    if details == Details(kit.name, kit.summary, kit.keywords, kit.ready_made):
        return
    if seen != kit.version:
        raise Stale(_("Another GM changed this kit while you were editing it. Save again to replace their words."))
    kit.name, kit.summary, kit.keywords, kit.ready_made = details
    kit.version += 1
    _require_room(kit)
    kit.save()


@transaction.atomic
def remove(kit: CampaignKit) -> None:
    """Characters that took it keep their lines."""
    _lock(kit)
    kit.removed_at = kit.removed_at or timezone.now()
    kit.save(update_fields=["removed_at"])


@transaction.atomic
def restore(kit: CampaignKit) -> None:
    _lock(kit)
    _require_room(kit)
    kit.removed_at = None
    kit.save(update_fields=["removed_at"])


def _lock(kit: CampaignKit) -> None:
    lock_campaign(kit.campaign)
    kit.refresh_from_db(fields=["name", "summary", "keywords", "ready_made", "version", "removed_at"])


def _require_room(kit: CampaignKit) -> None:
    names = list(kit.campaign.kits.filter(removed_at=None).exclude(id=kit.id).values_list("name", flat=True))
    if fold(kit.name) in map(fold, names):
        raise Refused(_("This campaign already has a kit called “%(name)s”. Rename one of them.") % {"name": kit.name})
    if len(names) >= MAX_OWN_KITS:
        raise Refused(
            _("A campaign can have at most %(most)s kits of its own. Delete one first.") % {"most": MAX_OWN_KITS}
        )
