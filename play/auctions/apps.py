from django.apps import AppConfig

from characters.signals import drafted, rebuilding


class AuctionsConfig(AppConfig):
    name = "play.auctions"

    def ready(self) -> None:
        from play.auctions.funds import rebuild, refuse_spending_bids

        drafted.connect(refuse_spending_bids)
        rebuilding.connect(rebuild)
