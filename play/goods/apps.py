from django.apps import AppConfig

from characters.signals import first_approved, rebuilding


class GoodsConfig(AppConfig):
    name = "play.goods"

    def ready(self) -> None:
        from play.goods.income import welcome
        from play.goods.movements import rebuild

        first_approved.connect(welcome)
        rebuilding.connect(rebuild)
