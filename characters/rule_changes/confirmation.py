"""Applies a previewed change of the rules to the campaign and all its characters at once."""

import gc
from collections.abc import Mapping
from contextlib import suppress
from copy import copy

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify, notify_each
from campaigns.house_rules import proposals
from campaigns.locks import lock_campaign
from campaigns.models import Campaign
from campaigns.services import as_known, change_rules
from characters import sheets
from characters.corrections import rework
from characters.ledger import checkpoints, steps
from characters.models import Character, Decision, Review
from characters.review import approval
from characters.rule_changes import hidden_entries, impact, wording_updates
from characters.rule_changes.case import KEEP, REOPEN, REPRICE, Case, has_draft
from characters.sheet import sharing
from rules.engine import Charge, Rules, Step
from rules.engine.catalogue.rules_diff import differences
from rules.engine.ruleset.wording_updates import reworded
from rules.pinning import pin, pinned
from web.bulk_update import update_each
from web.refusals import Refused, Stale


class Preparation:
    """The slow part of a change: pricing the characters, and making and pinning the rules that each will know.

    Make it before any transaction starts. `confirm` then works out again only what has changed since.
    """

    def __init__(self) -> None:
        self.preview: impact.Preview | None = None
        self.words: wording_updates.Rewording | None = None
        self._known: dict[str, tuple[list[object], list[str], Rules]] = {}
        self._pinned: dict[str, Rules] = {}  # Held, so that none has to be read while the lock is.

    def known_by(self, character: Character, preview: impact.Preview, public: str) -> tuple[list[str], Rules]:
        """What will be unlocked for it, and the rules that it will know, pinned beside the `public` ones."""
        row = [preview.old, preview.new, *impact.row_of(character)]
        if character.id not in self._known or self._known[character.id][0] != row:
            unlocked = impact.unlocked_after(character, preview.old, preview.new)
            rules = hidden_entries.rules_for(character, preview.new, unlocked)
            if rules.hash not in self._pinned:
                self._pinned[rules.hash] = pinned(pin(rules, public))
            self._known[character.id] = row, unlocked, rules
        return self._known[character.id][1:]


def prepare(campaign: Campaign, token: str) -> Preparation:
    """It refuses nothing, so that a repeat of a confirmed request gets as far as being known for one."""
    ready = Preparation()
    with suppress(Refused):
        ready.preview = preview = impact.preview(campaign)
        if token != preview.token or preview.changes_nothing:
            return ready
        later = copy(campaign)
        later.rules_id = pin(as_known(preview.new))
        later.whole_rules_id = pin(preview.new, later.rules_id)
        cast = list(campaign.characters.defer(*impact.UNREAD))
        for character in cast:
            character.unlocked = ready.known_by(character, preview, later.rules_id)[0]
        if reworded(preview.old, preview.new) is not preview.old:
            ready.words = wording_updates.Rewording(later, [preview.new])
            ready.words.plan(cast)
        _tells_players(campaign.rules_id, later.rules_id)  # Leaves the reworded rules in the cache.
        gc.collect(1)  # Going through all these new objects would otherwise fall to whoever holds the lock.
    return ready


@transaction.atomic
def confirm(
    campaign: Campaign,
    by: User,
    token: str,
    chosen: Mapping[str, str],
    note: str = "",
    ready: Preparation | None = None,
) -> impact.Preview:
    """`token` is that of the preview which the GM saw. A character that is not in `chosen` is kept as it is."""
    ready = ready or Preparation()
    lock_campaign(campaign)
    cast = list(campaign.characters.select_for_update(no_key=True).defer(*impact.UNREAD).order_by("pk"))
    preview = impact.preview(campaign, ready.preview)
    if token != preview.token:
        raise Stale(_("The rules or the characters have changed since you opened this preview."))
    if preview.changes_nothing:
        proposals.discard(campaign, by)
        return preview
    public, known, why = campaign.rules_id, {}, note or _("The campaign’s rules changed.")
    near, secrecy = pin(as_known(preview.new)), sharing.secrecy_differs(preview.old, preview.new)
    for character in cast:
        if character.reworking and not preview.words_alone:
            rework.hold_prices(character, by, why)
        if secrecy:
            sharing.keep_secrets(character, preview.old, preview.new)
        unlocked, rules = ready.known_by(character, preview, near)
        if unlocked != character.unlocked:
            character.unlocked = unlocked
            character.save(update_fields=["unlocked"])
        known[character.id] = character.present_rules_id, rules
    change_rules(campaign, by, preview.proposal.base, *preview.choices, note=note)
    moves = {}
    if reworded(preview.old, preview.new) is not preview.old:
        words = ready.words or wording_updates.Rewording(campaign, [preview.new])
        words.campaign = campaign
        words.plan(cast)
        moves = words.apply()
    cases, news = {case.character.id: case for case in preview.cases}, []
    for character in cast:
        case = cases.get(character.id)
        choice = case.nearest(chosen.get(character.id, KEEP)) if case else KEEP
        was, rules = known[character.id]
        _follow(character, moves.get(was, was), rules, case, choice)
        if case:
            _carry_out(character, by, case, choice, why, known[character.id][0])
            if character.owner_id and character.owner_id != by.pk:
                news.append((character.owner_id, _news(case, choice), character.get_absolute_url()))
    notify_each(news)
    if _tells_players(public, campaign.rules_id):
        members = campaign.memberships.exclude(user=by).values_list("user_id", flat=True)
        text = _("The rules of %(campaign)s have changed.") % {"campaign": campaign.name}
        notify(members, text, reverse("campaigns:settings", args=[campaign.id]))
    return preview


def _tells_players(old: str, new: str) -> bool:
    """Whether these public rules differ in more than words."""
    return any(differences(reworded(pinned(old), pinned(new)), pinned(new)))


def _follow(character: Character, was: str, rules: Rules, case: Case | None, choice: str) -> None:
    """The character learns the new rules, and its draft moves to them unless it is to be left as it is."""
    before = impact.row_of(character)
    character.own_rules_id = None if rules.hash == character.campaign.rules_id else rules.hash
    drafted = character.draft_rules_id or was
    if not has_draft(character):
        character.draft_rules_id = None
    elif choice != KEEP or (drafted == was and not character.archived_at and not (case and case.draft_touched)):
        character.draft_rules_id = rules.hash
    else:
        character.draft_rules_id = drafted
    if case and choice != KEEP:
        character.version += 1
        if not character.approved:
            checkpoints.summarise(character)
    if impact.row_of(character) != before:
        update_each([character], "own_rules", "draft_rules", "version", "summary", "engine")


def _carry_out(character: Character, by: User, case: Case, choice: str, why: str, was: str) -> None:
    if choice == REPRICE and case.step:
        moved = Step(kind="reprice", charges=(Charge(label=_("Moved to the new rules")),))
        steps.append(character, by, character.present_rules_id, moved if case.step.empty else case.step, why)
    if case.waiting and choice != KEEP:
        revision = character.revisions.get(decision=Decision.WAITING)
        if choice == REPRICE and case.submittable and not sheets.draft_sheet(character).step.empty:
            approval.price_again(revision, by)
        else:
            approval.send_back(revision, by, why)
    if choice == REOPEN and case.approved:
        rework.allow_rework(character, by, why, former_rules=was)


def _news(case: Case, choice: str) -> str:
    if choice == KEEP and (case.approved or case.character.review == Review.WAITING):
        text = _("A change to the rules affects %(name)s, who stays as approved, at the price paid.")
    elif choice == KEEP:
        text = _("A change to the rules affects your draft of %(name)s. Move it to the new rules before you submit it.")
    elif choice == REOPEN:
        text = _("%(name)s is open for you to change under the new rules.")
    elif case.approved:
        text = _("%(name)s was repriced under the new rules. The ledger shows how.")
    else:
        text = _("Your draft of %(name)s was moved to the new rules, which change it. Please check it.")
    return text % {"name": case.character.name}
