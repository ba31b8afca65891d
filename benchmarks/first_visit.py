"""All that a browser with an empty cache fetches to open a page."""

import re
import statistics
from collections.abc import Iterator
from dataclasses import replace
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from benchmarks.floor import Floor
from benchmarks.measuring import counted
from benchmarks.results import Result
from benchmarks.visits import Answer, Visit

# The builder's script fetches `data-words` as it starts. A browser test holds this list against a real browser's.
FETCHING = ("src", "data-words")
_IN_CSS = re.compile(r"""(?:url\(|@import\s+(?=["']))\s*["']?([^"')]+)""")


class Fetched(NamedTuple):
    answer: Answer
    queries: int


def fetch_all(page: Visit) -> dict[str, Fetched]:
    """By address. A style sheet's pictures and fonts count whether or not this page shows them."""
    found, waiting = dict[str, Fetched](), [page.path]
    while waiting:
        if (address := waiting.pop()) not in found:
            found[address] = Fetched(*counted(replace(page, path=address)))
            body = found[address].answer.body.decode(errors="replace")
            css = urlsplit(address).path.endswith(".css")
            named = _IN_CSS.findall(body) if css else _in_html(body) if address == page.path else ()
            waiting += [urljoin(address, each) for each in named if not each.startswith(("data:", "#", "%23"))]
    return found


def measure_first_visit(page: Visit, earlier: list[Visit]) -> Result:
    """The time is the server's for all of it, and the bytes are those sent, headers included."""
    for visit in earlier:
        fetch_all(visit)
    fetched = fetch_all(page).values()
    return Result(
        ms=sum(each.answer.ms for each in fetched),
        floor_ms=statistics.median(Floor().times()),
        queries=sum(each.queries for each in fetched),
        bytes=sum(each.answer.sent for each in fetched),
    )


def _in_html(markup: str) -> Iterator[str]:
    tags: list[tuple[str, dict[str, str | None]]] = []

    class Tags(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            tags.append((tag, dict(attrs)))

    Tags().feed(markup)
    for tag, attributes in tags:
        yield from filter(None, map(attributes.get, ("href",) if tag == "link" else FETCHING))
