"""Brings an example campaign to the middle of its season."""

from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign
from play.demo import auctions, blackmail, checkout, downtime, episodes, goods, news
from play.features import on_offer, set_up


def stock(campaign: Campaign, gm: User, players: list[User]) -> None:
    if not campaign.characters.exists():
        return
    news.stock(campaign, gm)
    features = [feature.id for feature in on_offer(campaign)]
    if "auctions" in features:
        # Auctions belong to a campaign that is still making its characters.
        set_up(campaign, "", ["auctions"], "")
        auctions.stock(campaign, gm)
        return
    set_up(campaign, "", features, "")
    episodes.stock(campaign, gm, timezone.now())
    blackmail.stock(campaign, gm, players[-1])
    goods.stock(campaign, gm)
    checkout.stock(campaign, gm)
    downtime.stock(campaign, gm)
