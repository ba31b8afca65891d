"""What waits for a user as the player of their characters."""

from collections import defaultdict
from collections.abc import Iterator

from django.db.models import Q
from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Role
from characters.conversation import inbox
from characters.factions.access import shared_to
from characters.models import CampaignQuestion, Character, Tie
from characters.overview.tasks import Scope, Task, Urgency, about, strong, worded
from characters.questions import required, ties
from characters.roster.summaries import Row
from rules.pinning import pinned
from web.links import url


def first_character(scope: Scope) -> Iterator[Task]:
    playing = {row.campaign_id for row in scope.characters.values()}
    for id, campaign in scope.campaigns.items():
        if campaign.role == Role.PLAYER and id not in playing:
            address = f"{reverse('new_character')}?campaign={id}"
            text = _("You have no character in play") if id in scope.played_in else _("You have no character yet")
            yield Task(Urgency.AWAITED, id, strong(text), _("New character"), address)


def drafts(scope: Scope) -> Iterator[Task]:
    approved = [id for id, row in scope.characters.items() if row.status == "approved"]
    changed = Character.objects.filter(Q(reworking=True) | ~Q(draft={}), id__in=approved)
    begun = dict(changed.values_list("id", "reworking"))
    for row in scope.characters.values():
        builder = url("builder", row.id)
        if row.status == "returned":
            yield about(row, Urgency.AWAITED, _("%(name)s was returned with comments"), _("Read and revise"), builder)
        elif row.status == "draft":
            yield about(row, Urgency.DUE, _("%(name)s is still a draft"), _("Continue"), builder)
        elif begun.get(row.id):
            yield about(row, Urgency.DUE, _("%(name)s is open for a rework"), _("Continue"), builder)
        elif row.id in begun:
            yield about(row, Urgency.DUE, _("%(name)s has changes that are not submitted"), _("Continue"), builder)
        elif row.status == "approved" and any(left > 0 for left in row.left.values()):
            text = _("%(name)s has %(points)s to spend")
            yield about(row, Urgency.OPTIONAL, text, _("Spend"), builder, points=_to_spend(row))


def _to_spend(row: Row) -> str:
    """Such as “6 XP and 2 Ability points”."""
    awards, amounts = pinned(row.rules_id).game.awards, []
    for pool, left in row.unspent:
        if left > 0:
            points = ngettext("%(left)s %(pool)s point", "%(left)s %(pool)s points", left)
            words = _("%(left)s %(pool)s") if awards and pool == awards.name else points
            amounts.append(words % {"left": left, "pool": pool})
    return get_text_list(list(amounts), _("and"))


def messages(scope: Scope) -> Iterator[Task]:
    """Also for a character that is out of play. A returned one has its own task."""
    unread = inbox.unread_by(scope.user).filter(campaign__in=scope.campaigns, archived_at=None)
    for id, name, campaign_id in unread.values_list("id", "name", "campaign"):
        if id not in scope.characters or scope.characters[id].status != "returned":
            text = worded(_("The GMs have written about %(name)s"), name=strong(name))
            yield Task(Urgency.AWAITED, campaign_id, text, _("Read"), url("conversation", id))


def questions(scope: Scope) -> Iterator[Task]:
    """A draft is asked them on its way to being submitted, so these are for the characters that are past that."""
    sent = [id for id, row in scope.characters.items() if row.status in ("approved", "waiting")]
    asked = defaultdict(list)
    live = CampaignQuestion.objects.filter(required=True, removed_at=None, campaign__in=scope.campaigns)
    for question in live.order_by("position", "id") if sent else ():
        asked[question.campaign_id].append(question)
    characters = Character.objects.filter(id__in=sent, campaign__in=asked).only("campaign", "answers", "checkpoint")
    tying = [id for id, some in asked.items() if any(each.is_tie for each in some)]
    live_ties = Tie.objects.filter(character__in=sent, question__campaign__in=tying, state__in=ties.LIVE)
    proposed = set(live_ties.values_list("character", "question"))
    others = Character.objects.filter(shared_to(scope.user), campaign__in=tying, archived_at=None)
    in_company = set(others.exclude(owner=scope.user).values_list("campaign", flat=True).distinct())

    def lacks(character: Character, question: CampaignQuestion) -> bool:
        if question.is_tie:
            return character.campaign_id in in_company and (character.id, question.id) not in proposed
        return not required.is_answered(character, question)

    for character in characters:
        if missing := [each for each in asked[character.campaign_id] if lacks(character, each)]:
            row, address = scope.characters[character.id], required.address(character, missing[0])
            names = ", ".join(each.name for each in missing)
            yield about(row, Urgency.DUE, _("The GMs have a question for %(name)s"), _("Answer"), address, names)


def proposed_ties(scope: Scope) -> Iterator[Task]:
    for tie in ties.awaiting(scope.user).filter(other__in=scope.characters):
        text = _("%(other)s proposes a tie to %(name)s")
        row, other = scope.characters[tie.other_id], tie.character.name
        yield about(row, Urgency.AWAITED, text, _("Reply"), tie.reply_url, other=other)
