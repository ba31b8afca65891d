from datetime import timedelta

import pytest
from django.utils import timezone

from play.episodes import services
from tests.play.planting import switch_on


@pytest.fixture
def table(table):
    switch_on(table.campaign, "episodes")
    return table


@pytest.fixture
def schedule(table):
    """`schedule(days=7, closes=5)` starts a week from now, and its advances close in five days."""

    def make(days=7, closes=None, name="The Fair", periods=("Friday", "Saturday", "Sunday"), **plan):
        now = timezone.now()
        cutoff = None if closes is None else now + timedelta(days=closes)
        plan = services.Plan(name, now + timedelta(days=days), advances_close=cutoff, **plan)
        return services.schedule(table.campaign, table.gm, plan, periods)

    return make
