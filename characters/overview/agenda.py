"""Gathers a user's tasks, from the characters and from the apps above them."""

from collections.abc import Iterable, Sequence

from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from characters import hooks
from characters.overview import gm_tasks, player_tasks
from characters.overview.tasks import Scope, Task
from characters.roster.summaries import Row

# Within one urgency, tasks keep this order.
KINDS = (
    gm_tasks.submissions,
    gm_tasks.messages,
    gm_tasks.proposed_ties,
    gm_tasks.edited_stories,
    gm_tasks.rule_changes,
    gm_tasks.vacancies,
    player_tasks.first_character,
    player_tasks.drafts,
    player_tasks.messages,
    player_tasks.proposed_ties,
    player_tasks.questions,
)


def scope_of(user: User, campaigns: Iterable[Campaign], characters: Sequence[Row]) -> Scope:
    """An archived campaign asks for nothing."""
    live = {campaign.id: campaign for campaign in campaigns if not campaign.archived_at}
    playing = {row.id: row for row in characters if row.in_play and (row.campaign_id in live or not row.campaign_name)}
    return Scope(user, timezone.now(), live, playing, {row.campaign_id for row in characters})


def tasks_in(scope: Scope) -> list[Task]:
    """The most urgent first."""
    found = (*(kind(scope) for kind in KINDS), *hooks.tasks_sought(scope))
    return sorted((task for some in found for task in some), key=lambda task: task.urgency)
