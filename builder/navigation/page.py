"""What the navigation knows of a page, and the tests of who may open one. No test makes a query."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from campaigns.models import Campaign
from play.features import features_of
from play.tools import has_tool
from web.links import url

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Test = Callable[[Campaign], object]

MEMBER: Test = lambda campaign: True  # noqa: E731
GROUP: Test = lambda campaign: not campaign.solo  # noqa: E731
GM: Test = lambda campaign: campaign.viewed_by_gm and not campaign.solo  # noqa: E731


def feature(id: str) -> Test:
    return lambda campaign: id in campaign.features and id in features_of(campaign)


def tool(id: str) -> Test:
    """The GMs' side of it."""
    return lambda campaign: GM(campaign) and has_tool(id, campaign)


class Page(NamedTuple):
    route: str  # It takes the campaign's id.
    label: "StrOrPromise"
    shown: Test
    summary: "StrOrPromise" = ""
    words: "StrOrPromise" = ""  # What else a search finds it by, with commas between.
    anchor: str = ""
    listed: bool = True  # False where a button on another page leads to it.

    def address(self, campaign: Campaign) -> str:
        return url(self.route, campaign.id) + (self.anchor and f"#{self.anchor}")


class Section(NamedTuple):
    id: str
    label: "StrOrPromise"
    pages: tuple[Page, ...]
