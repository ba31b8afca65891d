"""Putting a previewed change of the rules into force, for the campaign and each of its characters at once."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify, notify_each
from accounts.refusals import Stale
from campaigns import proposals
from campaigns import services as campaigns
from campaigns.models import Campaign
from characters import impact, knowledge, sheets
from characters.cases import KEEP, REOPEN, REPRICE, Case, has_draft
from characters.models import Character, Decision, Review
from characters.services import checkpoints, ledger, review, reworking, sharing, wording
from rules.engine import Charge, Rules, Step
from rules.engine.differences import differences
from rules.engine.wording import reworded
from rules.pinning import pin, pinned


@transaction.atomic
def confirm(campaign: Campaign, by: User, token: str, chosen: Mapping[str, str], note: str = "") -> impact.Preview:
    """`token` is that of the preview which the GM saw. A character that is not in `chosen` is kept as it is."""
    campaigns.lock_rules(campaign)
    cast = list(Character.objects.select_for_update(no_key=True).filter(campaign=campaign).order_by("pk"))
    preview = impact.preview(campaign)
    if token != preview.token:
        raise Stale(_("The rules or the characters have changed since you opened this preview."))
    if preview.changes_nothing:
        proposals.discard(campaign, by)
        return preview
    public, known, why = campaign.rules_id, {}, note or _("The campaign’s rules changed.")
    for character in cast:
        character.campaign = campaign
        if character.reworking and not preview.words_alone:
            reworking.hold_prices(character, by, why)
        sharing.keep_secrets(character, preview.old, preview.new)
        character.unlocked = impact.unlocked_after(character, preview.old, preview.new)
        known[character.id] = (
            character.present_rules_id,
            knowledge.rules_for(character, preview.new, character.unlocked),
        )
    campaigns.change_rules(campaign, by, preview.proposal.base, *preview.choices, note=note)
    new_words = reworded(preview.old, preview.new) is not preview.old
    moves = wording.spread(campaign, cast, [preview.new]) if new_words else {}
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
    if any(differences(reworded(pinned(public), now := pinned(campaign.rules_id)), now)):
        members = campaign.memberships.exclude(user=by).values_list("user_id", flat=True)
        text = _("The rules of %(campaign)s have changed.") % {"campaign": campaign.name}
        notify(members, text, f"{campaign.get_absolute_url()}settings/")
    return preview


def _follow(character: Character, was: str, rules: Rules, case: Case | None, choice: str) -> None:
    """The character learns the new rules, and its draft moves to them unless it is to be left as it is."""
    character.own_rules_id = None if rules.hash == character.campaign.rules_id else pin(rules)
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
    character.save(update_fields=["unlocked", "own_rules", "draft_rules", "version", "summary", "engine"])


def _carry_out(character: Character, by: User, case: Case, choice: str, why: str, was: str) -> None:
    if choice == REPRICE and case.step:
        moved = Step(kind="reprice", charges=(Charge(label=_("Moved to the new rules")),))
        ledger.append(character, by, character.present_rules_id, moved if case.step.empty else case.step, why)
    if case.waiting and choice != KEEP:
        revision = character.revisions.get(decision=Decision.WAITING)
        if choice == REPRICE and case.submittable and not sheets.draft_sheet(character).step.empty:
            review.price_again(revision, by)
        else:
            review.send_back(revision, by, why)
    if choice == REOPEN and case.approved:
        reworking.allow_rework(character, by, why, former_rules=was)


def _news(case: Case, choice: str) -> str:
    if choice == KEEP and (case.approved or case.character.review == Review.WAITING):
        text = _("A change of the rules touches %(name)s, who stays as before, at the price paid.")
    elif choice == KEEP:
        text = _("A change of the rules touches your draft of %(name)s. Move it to the new rules before you submit it.")
    elif choice == REOPEN:
        text = _("%(name)s is open for you to change under the new rules.")
    elif case.approved:
        text = _("%(name)s was repriced under the new rules. The ledger shows how.")
    else:
        text = _("Your draft of %(name)s was moved to the new rules, which change it. Look it over.")
    return text % {"name": case.character.name}
