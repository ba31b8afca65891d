"""The demo's calendar: two games played, and one coming up."""

from datetime import datetime, timedelta

from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from play.episodes import attendance, reminders, services
from play.episodes.models import Asks, Episode, Kind
from play.episodes.sign_ups import attendees, questions
from rules.engine.collation import by_name


def stock(campaign: Campaign, gm: User, now: datetime) -> list[Episode]:
    """Oldest first. Nothing is checked out, and the last one's cut-offs are still to come."""
    today = now.astimezone(campaign.zone).replace(hour=14, minute=0, second=0, microsecond=0)
    saturday = today + timedelta(days=(5 - today.weekday()) % 7)
    names = {-7: _("1: The Open Door"), -3: _("2: A Debt Called In"), 2: _("3: The Masked Supper")}
    episodes = [_schedule(campaign, gm, name, saturday + timedelta(weeks=weeks)) for weeks, name in names.items()]
    *played, coming = episodes
    cast = by_name(attendance.cast_of(campaign.id).filter(position__gt=0).select_related("owner"))
    late = list(coming.periods.values_list("id", flat=True))[1:]
    meals = [_("Anything"), _("Vegetarian"), _("Vegan")]
    supper = questions.add(coming, questions.Wording(_("Supper"), Asks.ONE, "\n".join(meals)), now)
    questions.add(coming, questions.Wording(_("Allergies or health needs"), Asks.LONG, sensitive=True), now)
    for number, character in enumerate(cast):
        by = character.owner or gm
        for episode in played:
            attendance.answer(episode, character, by, True, episode.starts - timedelta(weeks=1))
        # The first has not answered, so that a newcomer has something to press.
        if number:
            attendance.answer(coming, character, by, True, now, late if number == 2 else None)
    for episode in played:
        episode.sign_ups.update(arrived_at=episode.starts - timedelta(minutes=20))
    if len(cast) > 1:
        attendees.save_answers(coming, cast[1], cast[1].owner or gm, {supper.id: meals[1]}, now)
        attendees.set_paid(coming, cast[1], True)
    if cast:
        reminders.extend(coming, cast[-1], Kind.ADVANCES, coming.starts - timedelta(hours=2), now)
    return episodes


def _schedule(campaign: Campaign, gm: User, name: str, starts: datetime) -> Episode:
    plan = services.Plan(
        name=name,
        starts=starts,
        ends=starts + timedelta(hours=9),
        place=_("The Old Corn Exchange"),
        details=_("Doors open an hour early for costume and check-in. Bring a dish to share at supper."),
        advances_close=starts.replace(hour=21) - timedelta(days=3),
        actions_close=starts.replace(hour=21) - timedelta(days=6),
        cap=24,
    )
    return services.schedule(campaign, gm, plan, [_("Afternoon"), _("Supper"), _("Night")])
