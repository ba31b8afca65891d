"""Edits to a draft. Each is checked against the version that its sender saw, and can be undone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.act_once import key_of
from characters import hooks, sheets
from characters.builder.edit_labels import about, changed_lines, in_words
from characters.ledger.checkpoints import summarise
from characters.locks import lock, require_in_play
from characters.models import Character, Edit, Review
from characters.review import notifications
from characters.rule_changes import hidden_entries
from characters.sheet import secret_lines
from rules.engine import Pick, Problem, Remedy, Sheet, Transfer, attempt, edited, remedy, starting_draft
from rules.engine.character.picks import MAX_PICKS
from rules.engine.editing.offers import repeatable
from rules.engine.points.starting_points import transferred
from rules.engine.sheet.linked import unbuilt
from web.bulk_update import update_each
from web.forms import seen_in
from web.refusals import Refused, Stale

P = ParamSpec("P")
ONLY_NPCS = gettext_lazy("Only an NPC’s figures can be set by hand.")


class Ticket(NamedTuple):
    key: str  # The same for a repeat of one request.
    version: int  # The draft's, as its sender saw it.
    part: str = ""  # The linked character that its sender was looking at.

    @classmethod
    def of(cls, request: HttpRequest, part: str = "") -> "Ticket":
        return cls(key_of(request), seen_in(request, "version"), part)


@dataclass(frozen=True)
class Edited:
    sheet: Sheet  # That of the ticket's linked character or, if it is gone, its owner's.
    label: str
    # The traits whose lines were edited; None where anything may differ from what the sender is looking at.
    traits: frozenset[str] | None = None
    before: Sheet | None = None  # Given with `traits`, so that an answer can hold only what differs.


class Blocked(Refused):
    """The edit would break a rule. Sent again with `mend`, it is made together with the remedy."""

    def __init__(self, sheet: Sheet, problems: Sequence[Problem], remedy: Remedy | None) -> None:
        super().__init__(" ".join(problem.message for problem in problems))
        self.sheet, self.problems, self.remedy = sheet, problems, remedy


def one_edit(
    make: Callable[Concatenate[Character, Ticket, P], Edited],
) -> Callable[Concatenate[Character, Ticket, P], Edited]:
    """Runs `make` with the draft locked. A repeat always names a past version, so a first try costs no lookup."""

    @wraps(make)
    @transaction.atomic
    def edit(character: Character, ticket: Ticket, /, *args: P.args, **kwargs: P.kwargs) -> Edited:
        lock(character)
        if ticket.version != character.version:
            if made := character.edits.filter(version=ticket.version, key=ticket.key).first():
                return Edited(sheet_for(character, ticket.part), made.label)
            raise Stale(
                _("This character was changed elsewhere, so your last change was not made. It is now up to date.")
            )
        require_in_play(character)
        if character.review == Review.WAITING:
            raise Refused(_("This is waiting for a GM. Withdraw it to make changes."))
        return make(character, ticket, *args, **kwargs)

    return edit


def step(character: Character, ticket: Ticket, trait: str, by: int, line: str = "", mend: bool = False) -> Edited:
    """Plus or minus. With no `line`, an entry that can be held only once means the line that it has."""

    def choose(sheet: Sheet) -> Sequence[Pick]:
        entry = sheet.rules.entries.get(trait)
        if entry is None:
            raise Refused(_("These rules have no entry called “%(trait)s”.") % {"trait": trait})
        held = (
            line_in(sheet, trait, line) if line else None if repeatable(sheet.rules, entry) else sheet.build.best(trait)
        )
        pick = held or Pick(trait=trait, level=0)
        if pick.level + by < 0:
            raise Refused(_("%(name)s has no bought level to take away.") % {"name": entry.name})
        return [pick.but(level=pick.level + by)]

    return change(character, ticket, choose, mend)


def put(character: Character, ticket: Ticket, pick: Pick, mend: bool = False) -> Edited:
    """A new line or, if the pick has an id, new terms for that line. Level 0 removes it."""

    def choose(sheet: Sheet) -> Sequence[Pick]:
        for trait in filter(None, (pick.trait, pick.base_trait)):
            if trait not in sheet.rules.entries:
                raise Refused(_("These rules have no entry called “%(trait)s”.") % {"trait": trait})
        return [pick.but(secret=line_in(sheet, pick.trait, pick.id).secret) if pick.id else pick]

    return change(character, ticket, choose, mend)


def mend_problem(character: Character, ticket: Ticket, key: str) -> Edited:
    """Applies the remedy for a problem that the draft is flagged with."""

    def choose(sheet: Sheet) -> Sequence[Pick]:
        problems = [problem for problem in sheet.problems if problem.key == key]
        if not (found := remedy(sheet, problems)):
            raise Refused(_("That problem cannot be fixed automatically."))
        return found.picks

    return change(character, ticket, choose)


@one_edit
def change(
    character: Character, ticket: Ticket, choose: Callable[[Sheet], Sequence[Pick]], mend: bool = False
) -> Edited:
    """One edit, of the lines that `choose` picks once the draft is locked."""
    before = in_view(character, ticket)
    secret_lines.remember(character, before)
    picks = secret_lines.with_ids(character, before, choose(before))
    outcome = attempt(before, picks)
    after = outcome.sheet
    if outcome.refusals:
        found = remedy(after, outcome.refusals)
        if not (mend and found):
            raise Blocked(before, outcome.refusals, found)
        after = edited(after, found.picks)
    changes = changed_lines(before, after)
    if not changes:
        return Edited(before, "", frozenset(), before)
    label = about(after, ", ".join(in_words(after, old, new) for old, new in changes))
    # A line that comes back is as secret as it was, which only a sheet made afresh knows.
    returning = any(not old and sheets.secret_key(after, new.id) in character.secrets for old, new in changes)
    after = record(character, ticket, label, sheets.stored(after.whole.draft), None if returning else after)
    return Edited(after, label, frozenset(new.trait for _old, new in changes), before)


@one_edit
def move_points(character: Character, ticket: Ticket, transfer: Transfer) -> Edited:
    before = sheets.draft_sheet(character)
    if not before.creation:
        raise Refused(_("Points can be moved only at creation."))
    if len(before.draft.transfers) >= MAX_PICKS:
        raise Refused(_("Points can be moved at most %(most)s times.") % {"most": MAX_PICKS})
    if faults := transferred(before.build, [transfer])[1]:
        raise Refused(faults[0].message)
    words = {"points": transfer.points, "pool": before.rules.pools[transfer.target].name}
    label = _("Moved %(points)s to %(pool)s") % words
    return _with_transfers(character, ticket, label, before, [*before.draft.transfers, transfer])


@one_edit
def take_back_move(character: Character, ticket: Ticket, number: int) -> Edited:
    """The draft's moves are numbered from 1."""
    before = sheets.draft_sheet(character)
    kept = [transfer for n, transfer in enumerate(before.draft.transfers, 1) if n != number]
    if len(kept) == len(before.draft.transfers):
        raise Stale(_("That move is no longer in the draft."))
    return _with_transfers(character, ticket, _("Took back a move of points"), before, kept)


def _with_transfers(character: Character, ticket: Ticket, label: str, before: Sheet, moves: list[Transfer]) -> Edited:
    draft = sheets.stored(before.draft.model_copy(update={"transfers": tuple(moves)}))
    return Edited(record(character, ticket, label, draft), label)


@one_edit
def override(character: Character, ticket: Ticket, values: Mapping[str, int]) -> Edited:
    """These derived values are given from now on, and every other is computed."""
    if not character.npc:
        raise Refused(str(ONLY_NPCS))
    label = _("Changed the overrides")
    return Edited(record(character, ticket, label, {**character.draft, "overrides": dict(values)}), label)


@one_edit
def undo(character: Character, ticket: Ticket) -> Edited:
    edits = list(character.edits.filter(before__isnull=False).order_by("-version")[:2])
    if not edits:
        raise Refused(_("There is nothing to undo."))
    before, draft = in_view(character, ticket), edits[0].before or {}
    secret_lines.remember(character, before)
    edits[0].before = None
    edits[0].save(update_fields=["before"])
    label = _("Undid: %(edit)s") % {"edit": edits[0].label}
    after = record(character, ticket, label, draft, next_undo=edits[1].label if edits[1:] else "")
    only_lines = (before.draft.transfers, before.draft.overrides) == (after.draft.transfers, after.draft.overrides)
    only_lines = only_lines and not (before.whole.parts or after.whole.parts)
    return Edited(
        after, label, frozenset(new.trait for _old, new in changed_lines(before, after)) if only_lines else None, before
    )


@one_edit
def start_over(character: Character, ticket: Ticket) -> Edited:
    """Empties the draft or, on a linked character, that one's share of it. This too can be undone."""
    sheet = in_view(character, ticket)
    secret_lines.remember(character, sheet)
    if ticket.part:
        return _start_part_over(character, ticket, sheet)
    rules = sheet.rules
    blank = sheets.rework_of(character, rules).blank if character.reworking else starting_draft(rules)
    draft = {} if character.advancing else sheets.stored(blank.but(exempt=character.npc))
    if character.approved:
        if character.review == Review.RETURNED:
            notifications.dealt_with([character])
        character.review = Review.NONE
        character.save(update_fields=["review"])
    return Edited(record(character, ticket, _("Started over"), draft), _("Started over"))


def _start_part_over(character: Character, ticket: Ticket, sheet: Sheet) -> Edited:
    owner, part, label = sheet.whole, sheet.part, about(sheet, _("Started over"))
    assert part and sheet.kind
    draft = owner.draft.without_part(part.id) if sheet.settled else owner.draft.with_part(unbuilt(owner, part))
    return Edited(record(character, ticket, label, sheets.stored(draft)), label)


@one_edit
def adopt_rules(character: Character, ticket: Ticket) -> Edited:
    """Moves the draft to the campaign's present rules. What they no longer allow is flagged, not removed."""
    hidden_entries.refresh(character)
    character.save(update_fields=["own_rules"])
    character.draft_rules_id = character.present_rules_id
    label = _("Moved to the campaign's present rules")
    return Edited(record(character, ticket, label, character.draft, next_undo=character.last_edit), label)


def sheet_for(character: Character, part: str) -> Sheet:
    """The draft's sheet for a linked character or, where there is no such one, for the character itself."""
    whole = sheets.draft_sheet(character)
    return whole.parts.get(part, whole)


def in_view(character: Character, ticket: Ticket) -> Sheet:
    sheet = sheet_for(character, ticket.part)
    if ticket.part and not sheet.part:
        raise Stale(_("That linked character is no longer in the draft."))
    return sheet


def record(
    character: Character,
    ticket: Ticket,
    label: str,
    draft: dict[str, Any],
    sheet: Sheet | None = None,
    next_undo: str | None = None,
) -> Sheet:
    """With `next_undo`, this edit cannot itself be undone, and Undo offers that one."""
    before = character.draft if next_undo is None else None
    Edit.objects.create(character=character, version=character.version, key=ticket.key, label=label, before=before)
    draft = with_lots(draft, character.draft.get("lots", []))
    character.draft, character.draft_rules_id = draft, sheets.draft_rules_id(character)
    character.version += 1
    character.last_edit = label if next_undo is None else next_undo
    sheet = sheet or sheet_for(character, ticket.part)
    try:
        hooks.drafted(character, sheet.whole)
    except Refused:
        lock(character)  # The caller goes on to show the draft as it is stored.
        raise
    if draft.get("parts") and character.advancing:
        character.draft = _without_idle_parts(draft, sheet.whole)
    if not character.approved:
        summarise(character, sheet.whole)
    update_each(
        [character], "draft", "draft_rules", "version", "last_edit", "summary", "engine", "secrets", "line_names"
    )
    return sheet


def with_lots(draft: Mapping[str, Any], lots: list[Any]) -> dict[str, Any]:
    """What was won, lost or drawn is no part of any edit, so that neither Undo nor starting over can reach it."""
    return {key: value for key, value in draft.items() if key != "lots"} | ({"lots": lots} if lots else {})


def _without_idle_parts(draft: dict[str, Any], whole: Sheet) -> dict[str, Any]:
    """An approved linked character whose changes were all taken back is no part of the draft."""
    changed = {each.part.id for each in whole.step.parts}
    parts = [part for part in draft["parts"] if part["id"] in changed]
    return {key: value for key, value in {**draft, "parts": parts}.items() if value}


def line_in(sheet: Sheet, trait: str, line: str) -> Pick:
    pick = sheet.pick(line)
    if pick is None or pick.trait != trait:
        raise Stale(_("That line is no longer on the sheet."))
    return pick
