from django.apps import AppConfig

from characters.signals import rebuilding, reversal_proposed, step_reversed


class CheckoutConfig(AppConfig):
    name = "play.checkout"

    def ready(self) -> None:
        from play.checkout import bank, effects

        rebuilding.connect(effects.rebuild)
        reversal_proposed.connect(bank.announce_return)
        step_reversed.connect(bank.return_gift)
