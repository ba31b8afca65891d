"""What waits for the GMs. Each kind is one line for a campaign, however many there are of it."""

from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.house_rules.proposals import CHOICES, differs
from campaigns.models import Proposal, RulesVersion
from characters.conversation import inbox
from characters.models import Character, Review, Standing
from characters.overview.tasks import Scope, Task, Urgency, counted, strong
from characters.questions import ties
from characters.review import story_changes
from web.links import url


def tally(
    rows: QuerySet[Any], campaign: str, urgency: Urgency, text: Callable[[int], str], button: str, route: str
) -> Iterator[Task]:
    """`campaign` is the rows' path to their campaign, whose id `route` takes."""
    for id, count in counted(rows, campaign):
        yield Task(urgency, id, strong(text(count) % {"count": count}), button, url(route, id))


def submissions(scope: Scope) -> Iterator[Task]:
    def text(count: int) -> str:
        return ngettext("%(count)s submission to review", "%(count)s submissions to review", count)

    waiting = Character.objects.filter(campaign__in=scope.run, review=Review.WAITING)
    return tally(waiting, "campaign", Urgency.AWAITED, text, _("Review"), "review_queue")


def messages(scope: Scope) -> Iterator[Task]:
    def text(count: int) -> str:
        return ngettext("%(count)s unanswered message", "%(count)s unanswered messages", count)

    return tally(inbox.unanswered(scope.run), "campaign", Urgency.AWAITED, text, _("Answer"), "inbox")


def edited_stories(scope: Scope) -> Iterator[Task]:
    def text(count: int) -> str:
        return ngettext("%(count)s story edited since approval", "%(count)s stories edited since approval", count)

    for task in tally(story_changes.waiting(scope.run), "campaign", Urgency.DUE, text, _("Compare"), "review_queue"):
        yield task._replace(url=f"{task.url}?show=stories")


def proposed_ties(scope: Scope) -> Iterator[Task]:
    """To the characters that the GMs run. It leads to the oldest."""
    theirs = ties.awaiting(scope.user).filter(other__owner=None, other__campaign__in=scope.run)
    waiting: dict[str, list[str]] = {}
    for id, other in theirs.values_list("other__campaign", "other"):
        waiting.setdefault(id, []).append(other)
    for id, others in waiting.items():
        count = len(others)
        text = ngettext("%(count)s tie to a character that you run", "%(count)s ties to characters that you run", count)
        yield Task(Urgency.AWAITED, id, strong(text % {"count": count}), _("Reply"), url("ties", others[0]))


def rule_changes(scope: Scope) -> Iterator[Task]:
    latest = RulesVersion.objects.filter(campaign=OuterRef("campaign")).order_by("-number")
    proposals = Proposal.objects.filter(campaign__in=scope.run, base=Subquery(latest.values("number")[:1]))
    if not (found := {each.campaign_id: each for each in proposals}):
        return
    bases = RulesVersion.objects.filter(campaign__in=found, number=F("campaign__proposal__base"))
    for in_force in bases.only("campaign", *CHOICES):
        id = in_force.campaign_id
        in_force.campaign = found[id].campaign = scope.campaigns[id]
        if differs(found[id], in_force):
            text = strong(_("Changes to the rules wait to be confirmed"))
            yield Task(Urgency.DUE, id, text, _("Preview"), url("rules_preview", id))


def vacancies(scope: Scope) -> Iterator[Task]:
    def text(count: int) -> str:
        return ngettext("%(count)s character has no player", "%(count)s characters have no player", count)

    in_play = Character.objects.filter(campaign__in=scope.run, standing=Standing.ACTIVE, archived_at=None)
    uncast = in_play.filter(owner=None, player_name="").exclude(summary__has_key="npc")
    return tally(uncast, "campaign", Urgency.OPTIONAL, text, _("Assign"), "casting")
