"""Validates a campaign file's rows, values, pictures and rules before they are stored."""

import json
import re
from datetime import MAXYEAR, MINYEAR, UTC, datetime
from io import BytesIO
from typing import Annotated, Any, NoReturn

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext as _
from PIL import Image
from pydantic import Field, StrictBool, TypeAdapter
from pydantic import ValidationError as Misshapen

from campaigns.models import TEXT_LIMIT, Picture
from characters.look.services import SIZES
from characters.sheet.portraits import IMAGE
from exchange.campaign_files.tables import Column, name_of
from rules.engine import Draft, Pick, Rules, State, Step, Unreadable
from rules.engine.character.answers import MAX_ANSWER, MAX_ANSWERS
from rules.engine.character.belongings import Belongings, CarriedBonus
from rules.engine.character.picks import Lot
from rules.engine.character_file.record import Possessions, StandingName
from rules.engine.fields import Id, Label, Model, Text, Whole
from rules.engine.table.live.changes import Change
from rules.engine.table.turn_order import Round
from rules.engine.workshops.appraisal import Appraisal

NOT_TEXT = re.compile("[\x00\ud800-\udfff]")
# The site puts words of its own around some of what people write.
LONGEST_TEXT = 2 * TEXT_LIMIT


class StoredWaiver(Model, extra="allow"):
    rule: Text
    name: Text
    reason: Text
    by: int | None = None


class StoredAnswer(Model):
    position: Whole
    question: Label
    text: Annotated[Text, Field(min_length=1, max_length=MAX_ANSWER)]
    choices: list[Id] = Field(default_factory=list)
    for_group: StrictBool = False
    group: StrictBool = False
    plain: StrictBool = False


class StoredChoice(Model):
    id: Id
    text: Label
    removed: StrictBool


class Precheck(Model):
    ruled: bool
    purse: int | None = None


class SetAside(Model):
    draft: Draft
    rules: Text | None
    reason: Text


class Claimed(Model, extra="allow"):
    possessions: Possessions
    rework: Draft | None = None
    standing: StandingName = "active"


Empty = Annotated[dict[str, Any], Field(max_length=0)]
# Row ids inside these are renewed wherever they stand. A user's id or a ruleset's hash needs a line in the export and
# in the import, as `waivers` and `set_aside` have.
_CHOICES = {"modules": list[str], "settings": dict[str, Any], "house_rules": dict[str, Any]}
_SHAPES: dict[str, dict[str, Any]] = {
    "campaigns.campaign": {"features": list[str]},
    "campaigns.rulesversion": _CHOICES,
    "campaigns.proposal": _CHOICES,
    "characters.character": {
        "answers": Annotated[dict[Id, StoredAnswer], Field(max_length=MAX_ANSWERS)],
        "secrets": dict[str, bool],
        "line_names": dict[str, str],
        "draft": Draft,
        "set_aside": SetAside | Empty,
        "waivers": list[StoredWaiver],
        "claimed": Claimed | Empty,
        "unlocked": list[str],
        "checkpoint": State,
        "summary": dict[str, Any],
        "ratings": dict[str, float | None],
        "open_comments": list[tuple[str, str, str]],
        "belongings": Belongings,
        "staked": dict[str, int],
    },
    "characters.campaignkit": {"draft": Draft},
    "characters.campaignquestion": {"choices": list[StoredChoice]},
    "characters.frozentext": {"meaning": list[Id]},
    "characters.edit": {"before": dict[str, Any]},
    "characters.revision": {"before": State, "draft": Draft, "step": Step, "precheck": Precheck},
    "characters.ledgerstep": {"step": Step},
    "characters.claimedstep": {"step": Step},
    "checkout.terms": {"typed": dict[str, str]},
    "checkout.savedrow": {"typed": dict[str, str]},
    "checkout.receipt": {"returned": list[Any]},
    "encounters.move": {"round": Round},
    "encounters.combatant": {"draft": Draft},
    "encounters.wound": {"change": Change},
    "goods.item": {"bonuses": list[CarriedBonus]},
    "planner.goal": {"pick": Pick},
    "live.mark": {"change": Change | None},
    "workshops.design": {"choices": dict[str, Any], "appraised": Appraisal},
    "workshops.designevent": {"record": dict[str, Any]},
    "auctions.prize": {"pick": Pick},
    "auctions.outcome": {"lot": Lot, "unlocked": list[str]},
}
SHAPES = {f"{table}.{column}": shape for table, columns in _SHAPES.items() for column, shape in columns.items()}


def _no_such_number(text: str) -> NoReturn:
    raise ValueError(text)


def row_in(line: bytes) -> dict[str, Any]:
    try:
        row = json.loads(line, parse_constant=_no_such_number)
        # Written out again, a NUL is spelled \u0000 after an even number of backslashes.
        written = json.dumps(row, ensure_ascii=False, allow_nan=False).replace("\\\\", "")
    except (ValueError, RecursionError):
        raise Unreadable(_("is not valid JSON")) from None
    if not isinstance(row, dict):
        raise Unreadable(_("should be an object with named fields"))
    if "\\u0000" in written or NOT_TEXT.search(written):
        raise Unreadable(_("holds a character that is not text"))
    return row


def checked(column: Column, value: Any) -> Any:
    """The value as the column stores it."""
    if isinstance(column, models.JSONField):
        return _shaped(name_of(column), value)
    expected = bool if isinstance(column, models.BooleanField) else str
    if type(value) is not (int if isinstance(column, models.IntegerField) else expected):
        raise Unreadable(_("holds the wrong kind of value"))
    if isinstance(value, str) and len(value) > LONGEST_TEXT:
        raise Unreadable(_("is too long"))
    try:
        value = column.to_python(value)
        column.run_validators(value)
        if column.choices and (value != "" or not column.blank):
            column.validate(value, None)
    except ValidationError as error:
        raise Unreadable(error.messages[0][:200]) from None
    if isinstance(value, datetime) and not value.tzinfo:
        raise Unreadable(_("is a time with no time zone"))
    # The site adds days to some dates, and shows them in other zones.
    if isinstance(value, datetime) and not MINYEAR < value.year < MAXYEAR:
        raise Unreadable(_("is in a year that is out of range"))
    return value.astimezone(UTC) if isinstance(value, datetime) else value


def _shaped(name: str, value: Any) -> Any:
    try:
        TypeAdapter(SHAPES.get(name, Any)).validate_python(value)
    except Misshapen as failure:
        error = failure.errors()[0]
        raise Unreadable(error["msg"][:200], ".".join(map(str, error["loc"]))[:200]) from None
    return value


def picture(column: Column, raw: bytes) -> bytes:
    """It is kept byte for byte, so it must be such as the site itself makes."""
    largest = SIZES["banner"] if column.model is Picture else IMAGE
    try:
        with Image.open(BytesIO(raw), formats=["JPEG"]) as image:
            if max(image.size) > max(largest):
                raise Image.DecompressionBombError
            image.load()
    except Exception:  # Pillow's decoders raise many kinds for a damaged file.
        raise Unreadable(
            _("is not a logo or a banner") if column.model is Picture else _("is not a portrait")
        ) from None
    return raw


def rules_in(content: bytes) -> Rules:
    try:
        return Rules.from_json(content.decode())
    except (ValueError, LookupError, AssertionError, RecursionError):
        raise Unreadable(_("these rules cannot be read; they may be from a newer Pointwright")) from None
