"""Submitting a draft, and deciding on it. Each of these acts once, however often it is asked."""

from collections.abc import Callable, Iterable, Mapping
from operator import call

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from characters import hooks, sheets
from characters.cast import newcomers
from characters.conversation import marks
from characters.gear.outfits import outfit_if_any
from characters.ledger import checkpoints, claimed_steps, steps
from characters.locks import lock, require_in_play, see_present_rules
from characters.models import Character, Comment, Decision, Review, Revision
from characters.questions import required
from characters.review import comments, notifications, story_changes
from characters.review.rulings import needs_ruling, precheck, rulings_on
from characters.rule_changes import hidden_entries
from characters.sheet import frozen_stories
from rules.engine import Sheet, Step
from rules.engine.formulas import Number
from rules.engine.history.rework import UNCHANGED
from rules.pinning import pin, pinned
from web.bulk_update import update_each
from web.refusals import Refused, Stale

DECIDED = ("decision", "comment", "decided_by", "decided_at")


@transaction.atomic
def submit(character: Character, by: User, version: int, reason: str = "") -> Revision:
    """Freezes the draft's `version`. Someone who builds alone has nobody to wait for, so it is approved at once."""
    lock(character)
    if character.npc:
        raise Refused(_("An NPC needs no review. Every change to it takes effect at once."))
    if version != character.version:
        twin = character.revisions.filter(version=version, reason=reason).first()
        if twin and twin.decision in (Decision.WAITING, Decision.APPROVED):
            return twin
        raise Stale(_("This character was changed elsewhere, so nothing was submitted. Check it and try again."))
    require_in_play(character)
    if character.review == Review.WAITING:
        raise Stale(_("This is already waiting for a GM."))
    see_present_rules(character)
    if sheets.rules_are_behind(character):
        raise Refused(_("The campaign's rules have changed. Move this draft to them before you submit it."))
    sheet = sheets.draft_sheet(character)
    if character.approved and sheet.step.empty:
        raise Refused(_("Nothing has changed since the last approval, so there is nothing to submit."))
    errors = [error.message for error in sheet.errors]
    if (outfit := outfit_if_any(character, sheet)) and outfit.problem:
        errors += [outfit.problem, _("Put something back in the Gear step.")]
    if required.holds_up(character):
        errors += map(required.problem, required.unanswered(character))
    if errors:
        raise Refused(" ".join([_("This cannot be submitted yet."), *errors]))
    if character.approved and character.advancing and not reason.strip() and not character.campaign.solo:
        raise Refused(_("Say how the character earned this advance: the GM needs a reason."))
    revision = _freeze(character, sheet, by, reason)
    character.reason = reason
    _move(character, Review.WAITING, "reason")
    hooks.submitted(revision)
    if character.campaign.solo:
        approve(revision, by)
    else:
        notifications.submitted(revision, by)
    return revision


def _freeze(character: Character, sheet: Sheet, by: User | None, reason: str) -> Revision:
    revision = Revision(
        character=character,
        number=character.revisions.count() + 1,
        version=character.version,
        rules_id=sheets.draft_rules_id(character),
        before=character.checkpoint if character.advancing else None,
        draft=character.draft,
        step=sheets.stored(sheet.step),
        first=not character.approved,
        reason=reason,
        submitted_by=by,
    )
    if not character.campaign.solo:
        revision.story_id, revision.precheck = frozen_stories.freeze(character), precheck(revision, sheet)
    revision.save(force_insert=True)
    return revision


def price_again(revision: Revision, by: User, why: str = "") -> None:
    """A new revision takes a waiting one's place, under the rules that its draft has now. The caller holds the lock."""
    _decide(revision, by, Decision.WITHDRAWN, why or _("Priced again under new rules."))
    character = revision.character
    new = _freeze(character, sheets.draft_sheet(character), revision.submitted_by, revision.reason)
    hooks.priced_again(revision, new)
    _move(character, Review.WAITING)


@transaction.atomic
def withdraw(revision: Revision, by: User) -> None:
    if _decide(revision, by, Decision.WITHDRAWN):
        _move(revision.character, Review.NONE)


@transaction.atomic
def send_back(revision: Revision, by: User, comment: str, on: Mapping[str, str] | None = None) -> None:
    """`on` has comments by place. The player finds each in the builder until they submit again."""
    if not (comment.strip() or comments.written(on)):
        raise Refused(_("Say what the player should change."))
    if _decide(revision, by, Decision.RETURNED, comment, on):
        revision.character.open_comments = comments.stored(revision.comments.all() if on else ())
        _move(revision.character, Review.RETURNED)
        marks.answered_by_decision(revision)
        notifications.decided([revision], by)


@transaction.atomic
def approve(
    revision: Revision, by: User, comment: str = "", on: Mapping[str, str] | None = None, story_seen: str = ""
) -> None:
    """Puts exactly this revision into force, at the prices that it was submitted with."""
    if not _decide(revision, by, Decision.APPROVED, comment, on):
        return
    character = revision.character
    revision.before = character.checkpoint if character.advancing else None
    revision.save(update_fields=["before"])
    sheet = sheets.sheet_to_approve(revision)
    if _upset(revision, sheet):
        raise _no_longer_adds_up()
    step, rules_id, outfit = revision.priced, revision.rules_id, outfit_if_any(character, sheet)
    if character.reworking and character.rules_id:
        step, rules_id = sheet.step, pin(hidden_entries.with_past(pinned(rules_id), character), rules_id)
        rules_id = character.rules_id if step.charges == UNCHANGED else rules_id
    if not character.approved and character.checkpoint:
        claimed_steps.accept(character, by)
    if not step.empty or not character.approved:
        steps.append(character, by, rules_id, step, revision.reason, revision)
    steps.accept_waivers(character, by)
    if revision.first:
        newcomers.welcome(character, by)
        if outfit:
            hooks.gear_approved(character, by, outfit.budget)
        hooks.first_approved(character, by)
    character.edits.all().delete()
    character.draft, character.draft_rules_id, character.last_edit, character.reason = {}, None, "", ""
    character.reworking = False
    _move(character, Review.NONE, "draft", "draft_rules", "last_edit", "reason", "reworking")
    if character.claimed:
        hooks.claims_approved(character, by, revision.rules_id)
    story_changes.approved(revision, story_seen)
    if commented := bool(comment.strip() or comments.written(on)):
        marks.answered_by_decision(revision)
    notifications.decided([revision], by, commented)


def approve_each(
    revisions: Iterable[Revision], by: User, run: Callable[[Callable[[], None]], object] = call
) -> dict[Revision, bool]:
    """Refuses them all if one has changed or needs a ruling. Otherwise each has a short transaction of its own.

    Gives whether each was approved, leaving out those that had been already: one may still change before its turn.
    `run` runs the check. With `act_once`, a repeat skips it and takes up any that are left.
    """
    revisions = sorted(revisions, key=lambda revision: revision.character_id)
    for revision in revisions:
        revision.refresh_from_db(fields=["decision"])
    refusal = next(filter(None, map(_refusal_among_many, revisions)), None)

    def check() -> None:
        if refusal:
            raise refusal

    run(check)
    approved = {}
    for revision in (each for each in revisions if each.decision != Decision.APPROVED):
        try:
            with transaction.atomic():
                lock(revision.character)
                see_present_rules(revision.character)
                revision.refresh_from_db(fields=["decision", "rules"])
                if revision.decision != Decision.APPROVED:
                    if plain := revision.decision == Decision.WAITING and not needs_ruling(revision):
                        approve(revision, by)
                    approved[revision] = plain
        except Refused:
            approved[revision] = False
    return approved


def _refusal_among_many(revision: Revision) -> Stale | None:
    words = {"name": revision.character.name}
    if revision.decision != Decision.WAITING:
        return Stale(
            _("The submission that you saw for %(name)s is no longer waiting, so nobody was approved.") % words
        )
    sheet = sheets.revision_sheet(revision)
    if any(rulings_on(revision, sheet, for_gm=True)):
        return Stale(_("%(name)s needs your decision, so nobody was approved.") % words)
    return _no_longer_adds_up() if _upset(revision, sheet) else None


def _no_longer_adds_up() -> Stale:
    return Stale(_("The character has changed since this was submitted, and it is no longer valid. Return it."))


def _upset(revision: Revision, sheet: Sheet) -> bool:
    """A rework that was frozen whole has no prices that the changes which it comes to could be held against."""
    step = revision.priced
    return bool(sheet.errors) or (not (step.afresh and sheet.step.partial) and _prices(sheet.step) != _prices(step))


def _prices(step: Step) -> list[tuple[Number, dict[str, int]]]:
    """With the levels that they start from, which refunds are later worked out by."""
    steps = (step, *(each.step for each in step.parts))
    return [(own.points, {charge.pick: charge.before for charge in own.charges if charge.before}) for own in steps]


def recheck(character: Character, by: User, why: str) -> None:
    """After a GM changes what a draft stands on. Open builders go stale, and a submission that it upsets is returned.

    The caller holds the lock.
    """
    if not character.approved:
        checkpoints.summarise(character)
        character.save(update_fields=["summary", "engine"])
    recheck_each({character: upset_of(character)}, by, why)


def upset_of(character: Character) -> Revision | None:
    """Its waiting submission, if that no longer adds up. It writes nothing."""
    revision = character.revisions.filter(decision=Decision.WAITING).first()
    return revision if revision and _upset(revision, sheets.revision_sheet(revision)) else None


def recheck_each(found: Mapping[Character, Revision | None], by: User, why: str) -> None:
    """As `recheck`, for locked characters, each with its `upset_of`."""
    returned = []
    for character, revision in found.items():
        character.version += 1
        if revision:
            revision.character, character.review = character, Review.RETURNED
            _mark(revision, by, Decision.RETURNED, why)
            returned.append(revision)
    update_each(returned, *DECIDED)
    update_each(found, "review", "version")
    notifications.dealt_with(each.character for each in returned)
    notifications.decided(returned, by)


def withdraw_any(character: Character, by: User) -> None:
    """For a character that leaves play. The caller holds the lock."""
    if revision := character.revisions.filter(decision=Decision.WAITING).first():
        withdraw(revision, by)


def _decide(
    revision: Revision, by: User, decision: Decision, comment: str = "", on: Mapping[str, str] | None = None
) -> bool:
    """False if this very decision has been made already."""
    lock(revision.character)
    revision.refresh_from_db(fields=["decision", "comment", "rules", "story"])
    texts = comments.written(on)
    repeated = revision.decision == decision and comment in ("", revision.comment)
    if repeated and (not texts or texts == dict(revision.comments.values_list("place", "text"))):
        return False
    if revision.decision != Decision.WAITING:
        words = {"number": revision.number, "decision": revision.get_decision_display().lower()}
        raise Stale(_("Revision %(number)s has already been %(decision)s, so nothing was changed.") % words)
    Comment.objects.bulk_create(comments.checked(revision, texts))
    _mark(revision, by, decision, comment)
    revision.save(update_fields=DECIDED)
    return True


def _mark(revision: Revision, by: User, decision: Decision, comment: str) -> None:
    revision.decision, revision.comment = decision, comment
    revision.decided_by, revision.decided_at = by, timezone.now()


def _move(character: Character, review: Review, *fields: str) -> None:
    if review != character.review and not character.campaign.solo:
        notifications.dealt_with([character])
    if review != Review.RETURNED:
        character.open_comments = []
    character.review = review
    character.version += 1
    character.save(update_fields=["review", "open_comments", "version", *fields])
