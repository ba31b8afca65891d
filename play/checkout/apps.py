from django.apps import AppConfig

from characters.signals import rebuilding


class CheckoutConfig(AppConfig):
    name = "play.checkout"

    def ready(self) -> None:
        from play.checkout.effects import rebuild

        rebuilding.connect(rebuild)
