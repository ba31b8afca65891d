"""A character's progress toward a goal, and how much experience an episode is likely to bring."""

from dataclasses import dataclass
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from characters.builder.views.line_terms import OPTION
from play.checkout.cells import rule_in
from play.checkout.grid import Part, usual_terms
from play.checkout.saved_grid import TERMS
from play.episodes.models import Episode
from play.tools import play_of
from rules.engine import Pick, Sheet, propose
from rules.engine.character.wording import label_of
from rules.engine.editing.planner import Plan, Unreachable, episodes_for, plan, reached
from rules.engine.editing.planner_moves import UNNAMED, is_handicap, level_of, lines_for
from rules.engine.points.price_terms import tariff_of


@dataclass
class Outlook:
    title: str
    fields: dict[str, str | int]  # The goal, as its form has it.
    level: int = 0
    done: bool = False  # On the approved sheet, and not merely in the draft.
    plan: Plan | None = None
    reason: str = ""  # Why there is no plan.
    to_earn: int = 0  # At creation: to buy it in play instead.
    episodes: int | None = None

    @property
    def query(self) -> str:
        return urlencode(self.fields)

    @property
    def covered(self) -> int:
        """How much of the price is in hand."""
        return max(0, self.plan.price - self.plan.short) if self.plan else 0

    @property
    def unnamed(self) -> bool:
        return bool(self.plan and any(each.pick.subject == UNNAMED for each in self.plan.purchases))


def outlook(sheet: Sheet, goal: Pick, pace: int | None) -> Outlook:
    if goal.trait not in sheet.rules.entries:
        # It may have been hidden again since, so not even its id is shown.
        return Outlook(_("A removed entry"), {}, reason=_("The rules no longer offer it."))
    found = Outlook(_title(sheet, goal), _fields(goal), level_of(sheet, goal))
    try:
        found.plan = plan(sheet, goal)
    except Unreachable as reason:
        found.reason = str(reason)
        return found
    if not found.plan.stages and sheet.before:
        found.done = reached(propose(sheet.rules, sheet.before), goal)
    found.to_earn = _in_play(sheet, goal) if sheet.creation and found.plan.short else found.plan.award
    found.episodes = episodes_for(found.to_earn, pace) if pace else None
    return found


def _in_play(sheet: Sheet, goal: Pick) -> int:
    try:
        return plan(propose(sheet.rules, sheet.state), goal).award
    except Unreachable:
        return 0


def _title(sheet: Sheet, goal: Pick) -> str:
    entry, lines = sheet.rules.entries[goal.trait], lines_for(sheet, goal)
    line = lines[0] if len(lines) == 1 and lines[0].level else goal
    words = {"name": label_of(sheet.rules, line), "level": goal.level}
    if not goal.level and is_handicap(sheet.rules, entry):
        return _("Get rid of %(name)s") % words
    return (
        str(words["name"])
        if goal.level == 1 and not tariff_of(sheet.build, entry, line).levelled
        else _("%(name)s %(level)s") % words
    )


def _fields(goal: Pick) -> dict[str, str | int]:
    terms = goal.model_dump(include={"subject", "cost", "based_on"}, exclude_defaults=True)
    options = {OPTION + id: choice for id, choice in goal.options.items()}
    return {"trait": goal.trait, "level": goal.level, **terms, **options}


def per_episode(campaign: Campaign) -> int | None:
    """Every period of the latest episode, at the last check-out's rate. With no episode, the game's most for one."""
    episodes = Episode.objects.filter(campaign=campaign, cancelled=False)
    if "episodes" in campaign.features and (episode := episodes.last()):
        episode.campaign = campaign
        rule = rule_in(Part(id=TERMS, typed=usual_terms(episode), seen=""))
        return rule.xp_for(episode.periods.count()) or None
    usual = play_of(campaign).checkout
    return (usual.most_xp or None) if usual else None
