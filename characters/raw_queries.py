"""In raw SQL: the reads that every page or click of a character makes, those of the builder's steps, and the tabs'.

The ORM takes far longer to write them than the database takes to run them: a sixth of the `sheet` benchmark, and a
quarter of `click`. Who may see the character is decided in `access`.
"""

import json
from datetime import UTC, datetime
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import JSONField, Model
from django.utils.timezone import is_naive

from accounts.models import User
from campaigns.models import Campaign
from characters.models import CampaignKit, CampaignQuestion, Character, NewcomerTerms

M = TypeVar("M", bound=Model)


def _columns(model: type[Model], table: str) -> str:
    return ", ".join(f'{table}."{field.column}" AS {table}__{field.attname}' for field in model._meta.fields)


WITH_ROLE = f"""
    SELECT own.*, membership.role, membership.last_visit, {_columns(Campaign, "campaign")}, {_columns(User, "owner")}
    FROM characters_character own
    JOIN campaigns_campaign campaign ON campaign.id = own.campaign_id
    LEFT JOIN campaigns_membership membership ON membership.campaign_id = own.campaign_id AND membership.user_id = %s
    LEFT JOIN accounts_user owner ON owner.id = own.owner_id
    WHERE own.id = %s
"""


def with_role(id: str, user: User) -> Character | None:
    """The character, with its campaign, its owner and the user's role."""
    for character in Character.objects.raw(WITH_ROLE, [user.pk, id]):
        campaign, owner = _joined(character, Campaign, "campaign"), _joined(character, User, "owner")
        character.campaign, character.owner = campaign, owner if owner.pk else None
        return character
    return None


def _joined(character: Character, model: type[M], table: str) -> M:
    """`raw` leaves the columns of other tables on the character, as the database gave them."""
    values: dict[str, Any] = {}
    for field in model._meta.fields:
        value = vars(character).pop(f"{table}__{field.attname}")
        if isinstance(field, JSONField) and isinstance(value, str):
            value = json.loads(value)
        elif isinstance(value, datetime) and is_naive(value):
            value = value.replace(tzinfo=UTC)
        values[field.attname] = value
    return model.from_db(DEFAULT_DB_ALIAS, list(values), list(values.values()))


def kits_in(campaign: Campaign) -> list[CampaignKit]:
    """Those that are not deleted: kits, then ready-made characters, each in the order of saving."""
    which = "campaign_id = %s AND removed_at IS NULL ORDER BY ready_made, created, id"
    return list(CampaignKit.objects.raw(f"SELECT * FROM characters_campaignkit WHERE {which}", [campaign.pk]))


def questions_in(campaign: Campaign) -> list[CampaignQuestion]:
    sql = "SELECT * FROM characters_campaignquestion WHERE campaign_id = %s ORDER BY position, id"
    return list(CampaignQuestion.objects.raw(sql, [campaign.pk]))


def newcomer_terms(campaign: Campaign) -> NewcomerTerms | None:
    found = NewcomerTerms.objects.raw("SELECT * FROM characters_newcomerterms WHERE campaign_id = %s", [campaign.pk])
    return next(iter(found), None)


WAITING = """
    SELECT COUNT(*) FILTER (WHERE own.review = 'waiting'),
        COUNT(story.character_id) FILTER (WHERE story.raised_at IS NULL AND own.archived_at IS NULL),
        COUNT(own.unanswered_since)
    FROM characters_character own
    LEFT JOIN characters_storychange story ON story.character_id = own.id
    WHERE own.campaign_id = %s
"""


def waiting_in(campaign: Campaign) -> tuple[int, int]:
    """How many submissions and edited stories wait for the GMs, and how many threads."""
    with connection.cursor() as cursor:
        cursor.execute(WAITING, [campaign.pk])
        submitted, edited, unanswered = cursor.fetchone()
    return submitted + edited, unanswered


def locked(id: str) -> Character:
    """As `select_for_update(no_key=True)`. SQLite has only one writer."""
    lock = " FOR NO KEY UPDATE" if connection.vendor == "postgresql" else ""
    return Character.objects.raw(f"SELECT * FROM characters_character WHERE id = %s{lock}", [id])[0]
