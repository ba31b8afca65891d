"""Fills a campaign with copies of one character and its player, each with a copy of every row that leads to them."""

import re
from collections import defaultdict
from itertools import count

from django.apps import apps
from django.db import connection

from accounts.ids import random_id
from accounts.models import User
from characters.models import Character
from play.encounters.models import Combatant

NAMES = re.compile(r"(?:Wilhelmina Ashgrove|Bartholomew Finch|player-no-)\s?(\d+)")
DESCRIPTION = "A tall stranger in a patched coat, who asks more questions than she answers. " * 4
# An encounter has a limit of its own.
NOT_COPIED = (Character, Combatant)
# Above any that the database has given out.
_serials = count(1_000_000)


def named_in(text):
    """How many of the crowd's characters or players it lists, apart from suggestions and text to copy."""
    return len(set(NAMES.findall(re.sub(r"<(datalist|textarea)\b.*?</\1>", "", text, flags=re.S))))


class Crowd:
    """In plain SQL, which is far quicker than the ORM. Tables are found by their keys, so a new one is copied too."""

    def __init__(self, character, rare):
        """`rare` is an entry that only one in eight of them keeps, since a change to it costs time for each."""
        self.rare, self.size = f'"{rare}"', 0
        self.rows = defaultdict(dict)
        self._gather(User, User._meta.pk, [character.owner_id], onward=False)
        self._gather(apps.get_model("campaigns.Membership"), "user", [character.owner_id])
        self._gather(Character, Character._meta.pk, [character.id])

    def _gather(self, model, field, values, onward=True):
        field = model._meta.get_field(field) if isinstance(field, str) else field
        with connection.cursor() as cursor:
            marks = ", ".join(["%s"] * len(values))
            cursor.execute(f'SELECT * FROM "{model._meta.db_table}" WHERE "{field.column}" IN ({marks})', values)
            found = [dict(zip((each[0] for each in cursor.description), row, strict=True)) for row in cursor.fetchall()]
        new = {id: row for row in found if (id := row[model._meta.pk.column]) not in self.rows[model]}
        self.rows[model] |= new
        for other in apps.get_models(include_auto_created=True) if new and onward else ():
            for key in other._meta.concrete_fields:
                if key.related_model is model and other not in NOT_COPIED:
                    self._gather(other, key, list(new))

    def grow_to(self, size):
        copies = defaultdict(list)
        for number in range(self.size, size):
            ids = {
                (model, id): random_id() if isinstance(id, str) else next(_serials)
                for model, rows in self.rows.items()
                for id in rows
            }
            for model, rows in self.rows.items():
                copies[model] += [_copy(model, row, ids) | self._own(model, row, number) for row in rows.values()]
        self.size = size
        with connection.cursor() as cursor:
            for model, rows in copies.items():
                if rows:
                    columns, marks = ", ".join(f'"{each}"' for each in rows[0]), ", ".join(["%s"] * len(rows[0]))
                    # A row between her and someone else may be one of a kind.
                    sql = f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({marks}) ON CONFLICT DO NOTHING'
                    cursor.executemany(sql, [list(row.values()) for row in rows])

    def _own(self, model, row, number):
        if model is User:
            return {"username": f"player-no-{number}", "display_name": f"Bartholomew Finch {number}", "email": ""}
        if model is not Character:
            return {}
        picks = {"checkpoint": row["checkpoint"].replace(self.rare, '"zoology"')} if number % 8 else {}
        return {"name": f"Wilhelmina Ashgrove {number}", "description": DESCRIPTION, **picks}


def _copy(model, row, ids):
    row = dict(row)
    for field in model._meta.concrete_fields:
        value = row[field.column]
        if field.is_relation or field.primary_key:
            row[field.column] = ids.get((field.related_model or model, value), value)
        elif field.unique and isinstance(value, str):
            row[field.column] = random_id()
    return row
