from django.apps import AppConfig

from characters.signals import drafted, first_approved, rebuilding, rulings_sought


class AuctionsConfig(AppConfig):
    name = "play.auctions"

    def ready(self) -> None:
        from play.auctions import absences, rulings
        from play.auctions.funds import rebuild, refuse_spending_bids

        drafted.connect(refuse_spending_bids)
        rebuilding.connect(rebuild)
        rulings_sought.connect(absences.sentences)
        first_approved.connect(absences.refuse_approval)
        first_approved.connect(rulings.deal_what_waited)
