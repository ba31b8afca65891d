"""The field types that packs and character files share, with the limits on each."""

import re
import unicodedata
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, PlainValidator

from rules.engine.formulas import Number, exact, formula

MAX_NUMBER = 1_000_000
MAX_NAME = 200
MAX_TEXT = 50_000
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, populate_by_name=True, serialize_by_alias=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed. They are not validated."""
        return self.model_copy(update=changes)


def slug(name: str) -> str:
    """An entry's id from its name: lower case, no accents or apostrophes, every other run of non-letters a hyphen."""
    plain = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFD", name.lower()))
    return re.sub(r"[^a-z0-9]+", "-", plain).strip("-")


def listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, (bool, str)):
        raise ValueError("must be a whole number")
    return value


def _formula_text(value: Any) -> Any:
    return str(int(value)) if isinstance(value, int) else value


def _checked_template(text: str) -> str:
    for placeholder in PLACEHOLDER.findall(text):
        formula(placeholder)
    return text


def _storable(text: str) -> str:
    if "\0" in text or (not text.isascii() and re.search("[\ud800-\udfff]", text)):
        raise ValueError("holds a character that is not text")
    return text


def _points(value: Any) -> Number:
    if type(value) is int:
        return exact(value)
    if isinstance(value, str) and re.fullmatch(r"-?\d{1,13}/[1-9]\d{0,12}", value):
        return exact(Fraction(value))
    if isinstance(value, Fraction):
        return exact(value)
    raise ValueError("must be a whole number or a fraction such as '1/2'")


Id = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=MAX_NAME)]
Ids = Annotated[tuple[Id, ...], BeforeValidator(listed)]
Label = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_storable)]
Text = Annotated[str, Field(max_length=MAX_TEXT), AfterValidator(_storable)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(listed)]
Whole = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER), BeforeValidator(_not_a_switch)]
Count = Annotated[Whole, Field(ge=0)]
FormulaText = Annotated[str, BeforeValidator(_formula_text), AfterValidator(lambda text: formula(text).text)]
# Text with formulas in braces: "{2 * level} minutes".
Template = Annotated[Text, BeforeValidator(_formula_text), AfterValidator(_checked_template)]
Points = Annotated[
    Number,
    PlainValidator(_points, json_schema_input_type=int | str),
    PlainSerializer(lambda points: points if isinstance(points, int) else str(points)),
]
