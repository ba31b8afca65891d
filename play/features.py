"""The parts of a campaign's year that a GM can switch on. Switching one off hides it, and deletes nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from rules.engine import Pack

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Feature:
    id: str
    name: "StrOrPromise"
    summary: "StrOrPromise"
    needs: str = ""
    offered: Callable[[Pack], object] = lambda pack: True


FEATURES = (
    Feature("episodes", _("Episodes"), _("A calendar with sign-ups and cut-offs, and a check-out after each game.")),
    Feature("goods", _("Money and items"), _("Purses, incomes, a shop, and trades between players.")),
    Feature(
        "downtime",
        _("Between games"),
        _("Actions and journals, your answers to them, and events."),
        needs="episodes",
        offered=lambda pack: pack.play.downtime,
    ),
    Feature(
        "auctions",
        _("Auctions"),
        _("Bids and draws that players take part in while they make their characters."),
        offered=lambda pack: pack.play.auctions,
    ),
)


def offered(pack: Pack) -> list[Feature]:
    return [feature for feature in FEATURES if feature.offered(pack)]
