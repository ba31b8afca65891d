from django.apps import AppConfig

from characters.signals import rebuilding, reversal_proposed, step_reversed
from play.goods.signals import item_replaced


class CheckoutConfig(AppConfig):
    name = "play.checkout"

    def ready(self) -> None:
        from play.checkout import effects, payments, xp_bank

        rebuilding.connect(effects.rebuild)
        reversal_proposed.connect(xp_bank.announce_return)
        step_reversed.connect(xp_bank.return_gift)
        item_replaced.connect(payments.follow_item)
