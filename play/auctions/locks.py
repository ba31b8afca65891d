"""The locks and checks at the start and end of every change to an auction."""

from collections.abc import Collection

from django.db.models import Q
from django.utils.translation import gettext as _

from accounts.notifications import clear, notify
from campaigns.locks import lock_campaign
from play.auctions import funds
from play.auctions.models import Auction, Entrant, Stage
from play.auctions.standings import taking_part
from web.refusals import Stale


def begin(auction: Auction, *stages: Stage, also: Collection[str] = ()) -> None:
    """A campaign's auctions take turns on its row, since a bid in one bears on what can be bid in another.

    It locks the entrants' characters, and `also` those with these ids.
    """
    campaign = auction.campaign
    lock_campaign(campaign)
    auction.refresh_from_db()
    auction.campaign = campaign
    entered = campaign.characters.filter(Q(id__in=auction.entrants.values("character")) | Q(id__in=also))
    list(entered.select_for_update(no_key=True).order_by("id").values_list("id"))
    if auction.stage not in stages:
        words = {"name": auction.name, "stage": auction.get_stage_display().lower()}
        raise Stale(_("“%(name)s” is %(stage)s, so nothing was changed.") % words)


def finish(auction: Auction, public: bool = True) -> None:
    """Bidders' pages follow `news`, so a change that is not `public` leaves no trace for them to find."""
    auction.version += 1
    auction.news += public
    auction.save(update_fields=["version", "news", "stage", "count", "host"])
    funds.restate(list(auction.entrants.values_list("character", flat=True)))


def entrant_in(auction: Auction, character: str) -> Entrant:
    entrant = taking_part().select_related("character").filter(auction=auction, character=character).first()
    if not entrant:
        raise Stale(_("That character is no longer taking part."))
    entrant.character.campaign = auction.campaign
    return entrant


def tell(auction: Auction, text: str, characters: list[str] | None = None, url: str = "", asks: bool = False) -> None:
    """`text` may hold `%(name)s`. By default it goes to the player of every entrant. It `asks` for a bid or a draw."""
    entrants = taking_part().filter(auction=auction, character__owner__memberships__campaign=auction.campaign_id)
    if characters is not None:
        entrants = entrants.filter(character__in=characters)
    owners = entrants.values_list("character__owner", flat=True)
    notify(owners, text % {"name": auction.name}, url or auction.get_absolute_url(), _matter(auction) if asks else "")


def stop_asking(auction: Auction, entrant: Entrant | None = None) -> None:
    """Clears the call to bid or draw, for one entrant's player or for everyone."""
    clear(_matter(auction), [entrant.character.owner_id] if entrant else None)


def _matter(auction: Auction) -> str:
    return f"auction:{auction.id}"
