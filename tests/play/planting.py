"""Gives the walk over every route something of each feature to find."""

from importlib import import_module

from django.apps import apps

from campaigns.models import Campaign
from play.features import FEATURES


def switch_on(campaign, *features):
    """With no features named, all of them."""
    campaign.features = list(features or (feature.id for feature in FEATURES))
    Campaign.objects.filter(id=campaign.id).update(features=campaign.features)


def plant(table, joan, secret, without=()):
    """Each area stores `secret` where only Joan's player and GM may read it, and gives its routes' parameters."""
    switch_on(table.campaign)
    known = {}
    configs = (each for each in apps.get_app_configs() if each.name.startswith("play.") and each.label not in without)
    for area in (config.name for config in configs):
        for segment, parameters in import_module(f"tests.{area}.planting").plant(table, joan, secret).items():
            known.setdefault(segment, {}).update(parameters)
    return known
