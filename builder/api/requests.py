"""The API's request bodies. A route reads its body after the permission check, as strictly as a character file."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import AliasChoices, BaseModel, Field

from play.announcements.models import TEXT_LIMIT
from rules.engine import Pick
from rules.engine.character.picks import MAX_PICKS
from rules.engine.fields import MAX_NUMBER, Label, Model, Text, Whole
from rules.engine.parsing import parse_json, validate

M = TypeVar("M", bound=BaseModel)


class Sharing(Model):
    sharing: Literal["private", "summary", "sheet"] = Field(description="What the rest of the group sees.")


class Submission(Model):
    note: Text = Field("", description="For the GM. An advance needs one.")


class Verdict(Model):
    revision: Whole | Label | None = Field(None, description="The revision that you looked at; 409 if another waits.")
    note: Text = Field("", description="For the player.", validation_alias=AliasChoices("note", "comment"))
    comments: dict[Text, Text] = Field(default_factory=dict, description="By place, as `review.places` lists them.")


class Award(Model):
    points: Annotated[Whole, Field(json_schema_extra={"minimum": 1, "maximum": MAX_NUMBER})]
    note: Text = Field("", description="What it is for. The player reads it in the ledger.")


class Advance(Model):
    picks: tuple[Pick, ...] = Field(min_length=1, max_length=MAX_PICKS, description="Each with its new level.")
    note: Text = Field("", description="How the character came by it. Needed unless the player builds alone.")
    replace: bool = Field(False, description="Give up an advance that is half built in the builder.")


class NewAnnouncement(Model):
    audience: Literal["everyone", "faction", "episode"]
    to: Label | None = Field(None, description="The id of the faction or episode, as in the address of its page.")
    title: Label
    text: Text = Field("", max_length=TEXT_LIMIT, description="Markdown.")
    pinned: bool = False
    discord: bool = Field(True, description="Post it there too, if it is for everyone and a webhook is set.")


class NewMessage(Model):
    text: Text = Field(description="Markdown.")
    in_pack: bool = Field(False, description="For a GM: print it in the player's check-in pack.")


def read(model: type[M], raw: bytes) -> M:
    return validate(model, parse_json(raw) if raw.strip() else {})


# Filled by `takes`, for the OpenAPI document's components.
TAKEN: dict[str, type[BaseModel]] = {}

IDEMPOTENCY_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "required": False,
    "description": "Any text. A repeat of the request with the same key acts once.",
    "schema": {"type": "string"},
}


def takes(model: type[BaseModel], example: dict[str, Any], once: bool = True) -> dict[str, Any]:
    """Describes a route's body in OpenAPI."""
    TAKEN[model.__name__] = model
    content = {"schema": {"$ref": f"#/components/schemas/{model.__name__}"}, "example": example}
    required = any(field.is_required() for field in model.model_fields.values())
    body = {"requestBody": {"required": required, "content": {"application/json": content}}}
    return {**body, "parameters": [IDEMPOTENCY_KEY]} if once else body
