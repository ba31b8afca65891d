"""What Fill in the rest would add to a draft. Nothing here is saved."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters import sheets
from characters.kits.selection import game_kits
from characters.kits.suggestions import kits_of, suggested
from characters.models import Character
from rules.engine import Line, Sheet, Unreadable
from rules.engine.advice.supernatural import foreign_powers, pools_only_for
from rules.engine.character.wording import joined
from rules.engine.editing.edits import redrafted
from rules.engine.generator.choose import SLACK
from rules.engine.generator.fill import filled, unspent
from rules.engine.generator.generate import Impossible
from rules.engine.generator.interests import Leads, leads_from_lines
from rules.engine.play_schemas.generator import Concept
from rules.engine.play_schemas.guide.advice import Pairings
from rules.engine.sheet.pools import names_on, shown_pools
from rules.engine.sheet.sheet import PoolTotal
from rules.games import play_under
from web.refusals import Refused

SEEDS_TRIED = 8  # For a list that differs from the last one.


class Addition(NamedTuple):
    line: Line
    was: int  # Its level before, with free levels.
    price: int  # Negative where points are gained.


@dataclass(frozen=True)
class Plan:
    before: Sheet
    after: Sheet
    seed: int
    kits: tuple[str, ...]  # The names of those that it follows.
    concept: Concept | None
    stranded: bool  # More than a few points are left, and can buy nothing.
    for_powers: tuple[tuple[int, str], ...]  # Points that are left alone as they buy only powers, with their pool.

    @property
    def empty(self) -> bool:
        return self.after.state.picks == self.before.state.picks

    @cached_property
    def digest(self) -> str:
        """The same for two plans that give the same character, in whatever order."""
        lines = sorted(json.dumps(sheets.stored(pick), sort_keys=True) for pick in self.after.state.picks)
        return hashlib.sha256(json.dumps([lines, self.after.left, self.after.rules.hash]).encode()).hexdigest()[:20]

    @cached_property
    def groups(self) -> dict[str, list[Addition]]:
        """By the sheet's sections. A change in the price of an entry's other lines is added to its first new one."""
        before, after = self.before, self.after
        changed = [line for line in after.lines if line.pick != before.pick(line.pick.id)]
        first = {line.entry.id: line.pick.id for line in reversed(changed)}
        own, prices = {line.pick.id for line in changed}, Counter[str]()
        for sheet, sign in ((after, 1), (before, -1)):
            for charge in sheet.step.charges:
                if charge.pool and (pick := after.pick(charge.pick)):
                    prices[pick.id if pick.id in own else first.get(pick.trait, "")] += sign * int(charge.points)
        groups: dict[str, list[Addition]] = {}
        for line in changed:
            was = before.build.total(old) if (old := before.pick(line.pick.id)) else 0
            addition = Addition(line, was, prices[line.pick.id])
            groups.setdefault(after.rules.kinds[line.entry.kind].plural, []).append(addition)
        return groups

    @property
    def moves(self) -> list[tuple[int, str, str]]:
        """The points, and the names of the pools that they leave and enter."""
        names, new = names_on(self.after), self.after.draft.transfers[len(self.before.draft.transfers) :]
        return [(move.points, names[move.source], names[move.target]) for move in new]

    @property
    def kit_names(self) -> str:
        return joined(self.kits, _("and"))

    @property
    def short_quotas(self) -> list[tuple[str, int]]:
        """The name and worth of each quota that the draft had not met."""
        return [(name, asked) for name, held, asked in self.before.quotas if held < asked]

    @property
    def pools(self) -> list[PoolTotal]:
        return shown_pools(self.after)


def plan_for(character: Character, seed: int, concept: str = "", unlike: str = "") -> Plan:
    """From this seed or, if that gives the digest `unlike`, from one of the next few that gives another."""
    before = sheets.draft_sheet(character)
    if character.npc:  # It is filled up to a new character's points.
        before = redrafted(before, before.draft.but(exempt=False))
    generator, (leads, names) = play_under(before.rules).generator, _leads(character, before)
    leads = replace(leads, avoided=_avoided(character, before, concept))
    kept = {id: before.left[id] for id in sorted(pools_only_for(before, leads.avoided)) if before.left[id] > 0}
    reserved, for_powers = {**character.staked, **kept}, tuple((n, names_on(before)[id]) for id, n in kept.items())
    for tried in range(seed, seed + SEEDS_TRIED):
        try:
            found = filled(generator, before, f"{character.id}/{tried}", leads, concept, reserved)
        except (Impossible, Unreadable) as fault:
            raise Refused(str(fault)) from None
        stranded = unspent(found.sheet, reserved) > SLACK
        plan = Plan(before, found.sheet, tried, names, found.concept, stranded, for_powers)
        if plan.digest != unlike or plan.empty:
            break
    return plan


def _avoided(character: Character, sheet: Sheet, concept: str) -> frozenset[str]:
    """Powers that nothing points to. A word counts only by its best match, as "medic" also finds a healing spell."""
    play, kits = play_under(sheet.rules), kits_of(character, sheet)
    wanted = [pick.trait for kit in kits for pick in kit.picks] or suggested(character, sheet)[:1]
    asked = (each for each in (play.generator.concepts if play.generator else ()) if each.id == concept)
    wanted += (id for each in asked for id in (*each.needs, *each.core))
    return foreign_powers(sheet, play.advice or Pairings(), wanted)


def _leads(character: Character, sheet: Sheet) -> tuple[Leads, tuple[str, ...]]:
    """With the names of the kits behind them."""
    kits, ids = kits_of(character, sheet), suggested(character, sheet)
    if not kits:
        return Leads(suggested=[*ids, *leads_from_lines(sheet, game_kits(sheet.rules)).suggested]), ()
    # A word can match an entry that the player never meant, as "murder" does an assassin's skill.
    of_kits = {id for kit in kits for id in (*kit.suggests, *(pick.trait for pick in kit.picks))}
    entries, kinds = sheet.rules.entries, sheet.rules.kinds
    by_word = [id for id in ids if id not in of_kits and (entries[id].start or not kinds[entries[id].kind].everyone)]
    ids = [*(id for id in ids if id in of_kits), *by_word]
    if sheet.draft.kits or not sheet.creation:
        return Leads(suggested=ids), tuple(kit.name for kit in sheet.draft.kits)
    return Leads(kits, ids), tuple(kit.name for kit in kits)
