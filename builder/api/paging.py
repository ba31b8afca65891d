from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from ninja import Schema
from pydantic import BaseModel, Field

T = TypeVar("T")


class Window(Schema):
    limit: int = Field(100, ge=0, description="How many to give.")
    offset: int = Field(0, ge=0, description="How many to skip.")

    def of(self, rows: Sequence[T]) -> Sequence[T]:
        return rows[self.offset : self.offset + self.limit]

    def page(self, rows: Sequence[T], shown: Callable[[T], dict[str, Any]]) -> dict[str, Any]:
        return {"items": [shown(row) for row in self.of(rows)], "count": len(rows)}


class Page(BaseModel, Generic[T]):
    items: list[T]
    count: int = Field(description="Of the whole list.")

    @classmethod
    def model_parametrized_name(cls, params: tuple[Any, ...]) -> str:
        return f"{params[0].__name__}Page"
