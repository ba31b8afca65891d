import pytest
from django.apps import apps
from django.db import models

from accounts.models import User
from exchange.campaign_files import handovers, tables
from exchange.campaign_files.importer import validation
from rules.models import Ruleset

pytestmark = pytest.mark.postgresql
COLUMNS = [column for table in tables.carried() for column in tables.columns_of(table)]


def test_every_table_that_touches_a_campaign_is_carried_or_listed_as_left_out():
    known = {*map(tables.label_of, tables.carried()), *tables.LEFT_OUT}
    for model in apps.get_models(include_auto_created=True):
        targets = {tables.label_of(field.related_model) for field in model._meta.concrete_fields if field.is_relation}
        assert not targets & known or tables.label_of(model) in known, f"Carry {model._meta.label}, or list it."


def test_every_carried_table_leads_to_a_campaign_and_nowhere_outside_it():
    first, *rest = tables.carried()
    assert tables.label_of(first) == "campaigns.campaign"
    assert all(map(tables.parents_of, rest))
    assert {tables.target_of(column) for column in COLUMNS} <= {*tables.carried(), User, Ruleset, None}


def test_every_json_column_has_a_shape_to_check():
    assert {tables.name_of(c) for c in COLUMNS if isinstance(c, models.JSONField)} == validation.SHAPES.keys()


def test_every_column_is_of_a_kind_that_the_file_can_hold():
    kinds = (models.CharField, models.TextField, models.IntegerField, models.BooleanField, models.DateField)
    others = [c for c in COLUMNS if not isinstance(c, (*kinds, models.JSONField, models.ForeignKey))]
    assert {column.name for column in others} == {"image", "thumbnail"}


def test_no_carried_text_is_unique_across_the_site_as_a_secret_would_be():
    assert [c for c in COLUMNS if c.unique and not c.primary_key and not c.is_relation] == []


def test_every_column_for_a_person_is_a_signature_or_is_handed_back_by_a_claim():
    personal = {f"{tables.label_of(table)}.{column}" for table, column, _about in handovers.PERSONAL}
    named = {tables.name_of(c) for c in COLUMNS if tables.target_of(c) is User and not c.name.endswith("by")}
    assert named == {*personal, "characters.character.owner", "checkout.bankentry.user"}
