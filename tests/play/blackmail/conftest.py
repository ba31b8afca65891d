from datetime import timedelta

import pytest
from django.utils import timezone

from play.episodes.models import Episode
from tests.play.planting import switch_on
from tests.rules.builders import file, pick


def approved(table, name, owner, *picks):
    return table.approved(*file(*picks)["picks"], name=name, owner=owner)


def scheduled(table, name, days):
    return Episode.objects.create(campaign=table.campaign, name=name, starts=timezone.now() + timedelta(days=days))


@pytest.fixture
def episode(table):
    switch_on(table.campaign)
    return scheduled(table, "The Masquerade", 7)


@pytest.fixture
def joan(table):
    return approved(
        table, "Joan", table.owner, pick("blackmail-material", 2), pick("dark-secret", 1, "Cheats at whist")
    )


@pytest.fixture
def malone(table):
    return approved(table, "Malone", table.fellow, pick("dark-secret", 3, "Took a bribe"))
