"""A new character from a file. Whatever the file says that no rule explains is a claim until a GM approves it."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import random_id
from accounts.models import User
from campaigns.access import role_in
from campaigns.locks import lock_campaign
from campaigns.models import Campaign, Role
from campaigns.services import solo_campaign
from characters import sheets
from characters.create import services
from characters.gear.outfits import offer_under
from characters.ledger import checkpoints, claimed_steps
from characters.models import Character, ClaimedStep, Face, FacePortrait, Portrait
from characters.questions.stored import adopted, questions_in
from characters.review import imported_history
from characters.rule_changes import hidden_entries, wording_updates
from characters.sheet import secret_lines
from exchange.character_files import pictures
from rules import engine
from rules.engine import Draft, Pack, Rules, Unreadable, propose, read_character, report
from rules.engine.catalogue.rules_diff import differences
from rules.engine.character.picks import MAX_STEPS, StartingItem
from rules.engine.character.waivers import waiver_name
from rules.engine.character_file.evaluate import Priced, unpaid_steps
from rules.engine.character_file.history_audit import findings
from rules.engine.character_file.names import id_for, rules_named
from rules.engine.character_file.record import Possessions, Record, picks_in
from rules.engine.character_file.record_check import Opened, holding_together, opened
from rules.engine.errors import unknown
from rules.engine.history.creation import as_created
from rules.engine.ruleset.hidden_entries import carried
from rules.engine.table.starting_gear import as_starting_gear
from rules.games import games
from rules.pinning import pin, pinned
from web.refusals import Refused


class Read:
    """Raises `Unreadable`. Pricing a long history takes seconds, so it is done before any lock is taken."""

    def __init__(self, raw: bytes) -> None:
        self.file = read_character(raw)
        self.found = opened(self.file)
        self._steps: dict[str, list[Priced]] = {}

    def steps(self, rules: Rules) -> list[Priced]:
        """Those that its record does not cover, as far as the first that breaks these rules."""
        if rules.hash not in self._steps:
            steps = []
            for priced in unpaid_steps(rules, self.file, self.found):
                steps.append(priced)
                if any(problem.is_error for problem in priced.problems):
                    break
            if self.found and self.found.steps:
                # As its review will, so that a record which does not hold together is refused now.
                list(findings([*self.found.steps, *((rules, each.step) for each in steps)], rules))
            self._steps[rules.hash] = steps
        return self._steps[rules.hash]


class Story(NamedTuple):
    """A file as a campaign takes it: a history to claim and an advance in hand, or else a creation."""

    claims: list[ClaimedStep]
    draft: Draft


def priced_ahead(raw: bytes, campaign: Campaign | None) -> Read | bytes:
    """For `bring`, or with no campaign for `bring_alone`, to be called outside a transaction. They report any fault."""
    try:
        read = Read(raw)
    except Unreadable:
        return raw
    with suppress(Unreadable), holding_together():
        pack = pack_named_by(read.file)
        if not campaign or campaign.game == pack.id:
            given = _rules_of(campaign, npc=False) if campaign else rules_named(pack, read.file)
            read.steps(_with_held(given, pack, read))
    return read


def bring(
    campaign: Campaign, by: User, owner: User | None, raw: Read | bytes, *, history: bool = True, npc: bool = False
) -> Character:
    """A private draft under the campaign's rules. Raises `Unreadable` or `Refused`.

    Without `history` it is the character as created, and claims nothing. Only with `npc` may the file be an NPC's.
    """
    return _bring(campaign, by, owner, _read(raw), history, npc)


@transaction.atomic
def bring_alone(user: User, raw: Read | bytes, *, history: bool = True) -> Character:
    """Into the user's private campaign under the file's own rules."""
    read = _read(raw)
    file, pack = read.file, pack_named_by(read.file)
    rules = rules_named(pack, file)
    chosen = {id: rules.setting_values[id] for id in (id_for(name, rules.settings) for name in file.settings)}
    campaign = solo_campaign(user, pack.id, rules.modules, chosen, file.house_rules)
    return _bring(campaign, user, user, read, history, npc=False)


def _read(raw: Read | bytes) -> Read:
    return raw if isinstance(raw, Read) else Read(raw)


def pack_named_by(file: engine.Character) -> Pack:
    packs = games()
    if (id := id_for(file.ruleset, packs)) not in packs:
        raise unknown("ruleset", file.ruleset, packs, "ruleset")
    return packs[id]


@transaction.atomic
def _bring(campaign: Campaign, by: User, owner: User | None, read: Read, history: bool, npc: bool) -> Character:
    file, found = read.file, read.found
    pack, record = pack_named_by(file), found.record if found else None
    if pack.id != campaign.game or (found and found.editions[0].id != pack.id):
        raise Refused(_("This character is for %(game)s, which this campaign does not play.") % {"game": pack.name})
    if not file.name.strip():
        raise Unreadable(_("cannot be empty"), "name")
    if record and record.npc and not (npc and not owner and not campaign.solo and role_in(by, campaign) == Role.GM):
        raise Refused(str(services.NPCS_NEED_A_GM))
    if npc and not (record and record.npc and not record.ledger and not file.history):
        raise Refused(_("This file is not an NPC’s. Import it as a player’s character."))
    lock_campaign(campaign)
    with holding_together():
        rules = _with_held(_rules_of(campaign, npc), pack, read)
        rules_id = pin(rules, campaign.rules_id)
        story = _story(rules, file, found, read.steps(rules)) if history else _as_created(rules, file, found)
        character = services.unsaved(campaign, owner, file.name.strip(), rules_id, sheets.stored(story.draft))
        character.description, character.biography = file.description, file.biography
        character.concept, character.answers = file.concept, adopted(file.answers, questions_in(campaign))
        character.secrets = record.free_marks if record else {}
        character.unlocked = sorted(rules.hidden) if campaign.solo else []
        _claim(character, story, record if history else None, rules)
        services.store_with_claims(character, story.claims)
        if story.claims and not character.draft:
            character.draft_rules_id = None
        checkpoints.recompute(character)
        _check_pages(character, story)
        wording_updates.adopt(character)
    _add_pictures(character, file, record)
    character.save()
    return character


def _rules_of(campaign: Campaign, npc: bool) -> Rules:
    return pinned(campaign.gm_rules_id if npc or campaign.solo else campaign.rules_id)


def _own_rules(pack: Pack, file: engine.Character) -> list[Rules]:
    """They serve only to show entries that the campaign lacks, so a fault in them is no reason to refuse."""
    with suppress(Unreadable):
        return [rules_named(pack, file)] if file.house_rules else []
    return []


def _with_held(rules: Rules, pack: Pack, read: Read) -> Rules:
    """With the file's own entries, where the character holds them. None of those is on offer."""
    file, theirs = read.file, read.found.editions if read.found else _own_rules(pack, read.file)
    ledger = {name: held for name, held in (file.record or {}).items() if name != "rules"}
    named = hidden_entries.named_in(json.dumps(ledger)) | {pick.trait for _place, pick in file.placed_picks()}
    kinds = frozenset(part.kind for _place, part in file.placed_parts())
    for each in reversed(list(theirs)):
        lacking = (name for name in named if id_for(name, rules.entries) not in rules.entries)
        traits = frozenset(id_for(name, each.entries) for name in lacking)
        rules = carried(rules, each, traits, kinds)
    return rules


def _story(rules: Rules, file: engine.Character, found: Opened | None, unpaid: Iterable[Priced]) -> Story:
    now, claims = timezone.now(), []

    if found:
        pins = {each: pin(each, rules.hash) for each in dict.fromkeys(own for own, _step in found.steps)}
        notes = (found.record.note, *(event.note for event in file.history))
        for (own, step), paid, note in zip(found.steps, found.record.ledger, notes, strict=False):
            # A later date would pass for experience earned here.
            claims.append(claimed_steps.unsaved(pins[own], step, note, min(paid.date, now)))
    for priced in unpaid:
        if priced.creation and not file.history:
            return Story([], _identified(priced.creation))
        if errors := [problem.message for problem in priced.problems if problem.is_error]:
            message = _(
                "Its history breaks this campaign’s rules. %(errors)s Correct the file, or import it "
                "without its history."
            )
            raise Refused(message % {"errors": " ".join(errors[:5])})
        claims.append(claimed_steps.unsaved(rules.hash, priced.step, priced.note, now))
    if len(claims) > MAX_STEPS:
        cause = _("comes to more than the limit of %(limit)s ledger steps") % {"limit": f"{MAX_STEPS:,}"}
        raise Unreadable(cause, "history")
    advance = found.record.advance if found and not found.edited else None
    gear = advance.gear if advance else found.record.gear if found else ()
    return Story(claims, (_choices(rules, advance).but(transfers=()) if advance else Draft()).but(gear=gear))


def _as_created(rules: Rules, file: engine.Character, found: Opened | None) -> Story:
    """As at its last creation, without what an auction dealt it."""
    if found and found.steps:
        draft = _choices(rules, as_created(found.steps)).but(gear=_gear_to_buy(rules, found.record))
        return Story([], _identified(propose(rules, None, draft)))
    bare = found and found._replace(record=found.record.model_copy(update={"lots": (), "ledger": (), "waivers": ()}))
    file = file.model_copy(update={"history": ()})
    return _story(rules, file, bare, unpaid_steps(rules, file, bare))


def _gear_to_buy(rules: Rules, record: Record) -> tuple[StartingItem, ...]:
    """Without its history a character claims no items, so it has to buy what it carries."""
    if record.possessions.has_gear:
        return as_starting_gear(offer_under(rules), record.possessions.on_sheet().items)
    return record.advance.gear if record.advance else ()


def _identified(sheet: engine.Sheet) -> Draft:
    """Its draft, in which each pick has an id of its own. An export's has them already, and stays as it is."""
    draft = sheet.draft.but(waived=())
    lists = (draft.picks, *(picks for part in draft.parts for picks in (part.base, part.picks)))
    if draft.picks and all(len({pick.id for pick in picks} - {""}) == len(picks) for picks in lists):
        return draft
    created = as_created([(sheet.rules, sheet.step)])
    return draft.but(picks=created.picks, parts=created.parts)


def _choices(rules: Rules, draft: Draft) -> Draft:
    """Only what a player could have chosen."""
    for pick in picks_in(draft):
        if pick.trait not in rules.entries:
            raise unknown("trait", pick.trait, rules.entries, "record")
    parts = tuple(
        part.model_copy(update={"picks": tuple(p for p in part.picks if not p.locked)}) for part in draft.parts
    )
    return Draft(picks=tuple(pick for pick in draft.picks if not pick.locked), transfers=draft.transfers, parts=parts)


def _claim(character: Character, story: Story, record: Record | None, rules: Rules) -> None:
    held = record.possessions if record else Possessions()
    if record:
        character.reason = record.reason
        character.waivers = [
            {"rule": each.rule, "name": waiver_name(rules, each.rule) or each.rule, "reason": each.reason}
            for each in record.waivers
        ]
    given = story.draft.lots or any(part.base or part.extras for part in story.draft.parts)
    standing = {"standing": record.standing} if record and record.standing != "active" else {}
    if story.claims or given or standing or character.waivers or held != Possessions():
        character.claimed = {"possessions": held.model_dump(mode="json", exclude_defaults=True), **standing}
    if record and record.rework and story.claims:
        rework = _choices(rules, record.rework).but(lots=record.rework.lots, since=record.rework.since)
        report(propose(rules, None, rework))
        character.claimed["rework"] = sheets.stored(rework)


def _check_pages(character: Character, story: Story) -> None:
    """Works out now what its pages will, so that a file which does not hold together is refused whole."""
    sheet = sheets.draft_sheet(character)
    secret_lines.remember(character, sheet)  # A later step may be what marks a line, and a rework goes back before it.
    report(sheet)
    report(sheet.public())
    list(imported_history.brought(character, sheet))
    if story.claims:
        last = {
            c.rules_id: state for c, state in zip(story.claims, checkpoints.states_after(story.claims), strict=True)
        }
        for rules_id, state in last.items():
            report(propose(pinned(rules_id), state))
            list(differences(pinned(rules_id), sheet.rules))


def _add_pictures(character: Character, file: engine.Character, record: Record | None) -> None:
    if file.portrait:
        Portrait.objects.create(character=character, **pictures.from_text(file.portrait, "portrait")._asdict())
        character.portrait_tag = random_id()
    if not (record and record.faces):
        return
    parts = sheets.draft_sheet(character).parts
    for part, told in {each.part: each for each in record.faces}.items():
        if part in parts and (kind := parts[part].kind) and kind.own_face:
            tag = random_id() if told.portrait else ""
            face = Face.objects.create(
                character=character, part=part, name=told.name, description=told.description, portrait_tag=tag
            )
            if told.portrait:
                FacePortrait.objects.create(face=face, **pictures.from_text(told.portrait, "record.faces")._asdict())
