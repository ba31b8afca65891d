"""A list of characters, or of things about them, that is searched by name and shown a page at a time.

templates/characters/roster/listing.html has its search box and its pager.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

from django.core.paginator import Paginator
from django.http import HttpRequest

from rules.engine.collation import fold

T = TypeVar("T")
PAGE = 100
# A list that is no longer than this is read at a glance, and needs no search.
GLANCE = 20


def name_and_player(character: Any) -> str:
    return f"{character.name} {character.player}"


def matching(rows: Sequence[T], query: str, text: Callable[[T], str] = name_and_player) -> Sequence[T]:
    """Those with every word of the query in their text."""
    if not (words := fold(query).split()):
        return rows
    return [row for row in rows if all(map(fold(text(row)).__contains__, words))]


class Listing(Generic[T]):
    """Iterates over its page. Each of several on one page has a `name`, which starts its parameters in the address.

    With `text` None, the caller has searched already. Its links keep the address's parameters, but for `without`.
    """

    def __init__(
        self,
        request: HttpRequest,
        rows: Sequence[T],
        text: Callable[[T], str] | None = name_and_player,
        size: int = PAGE,
        name: str = "",
        without: Sequence[str] = (),
    ) -> None:
        self.query_key, self.page_key = (f"{name}-{key}" if name else key for key in ("q", "page"))
        self.query, self.total = request.GET.get(self.query_key, "").strip(), len(rows)
        self.found = matching(rows, self.query, text) if text else rows
        self.page = Paginator(self.found, size).get_page(request.GET.get(self.page_key))
        self.searchable = bool(self.query) or self.total > GLANCE
        self.anchor = name and f"#{name}"
        self._parameters = request.GET.copy()
        for key in without:
            self._parameters.pop(key, None)

    def __iter__(self) -> Iterator[T]:
        return iter(self.page)

    def __len__(self) -> int:
        return len(self.page)

    @property
    def kept(self) -> list[tuple[str, object]]:
        """The address's other parameters, which a search carries along."""
        return [each for each in self._parameters.items() if each[0] not in (self.query_key, self.page_key)]

    @property
    def previous(self) -> str:
        return self._address(self.page.number - 1) if self.page.has_previous() else ""

    @property
    def next(self) -> str:
        return self._address(self.page.number + 1) if self.page.has_next() else ""

    def _address(self, number: int) -> str:
        parameters = self._parameters.copy()
        parameters[self.page_key] = str(number)
        return f"?{parameters.urlencode()}{self.anchor}"
