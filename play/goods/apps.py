from django.apps import AppConfig

from characters.signals import first_approved, rebuilding


class GoodsConfig(AppConfig):
    name = "play.goods"

    def ready(self) -> None:
        from play.goods.posting import rebuild
        from play.goods.terms import welcome

        first_approved.connect(welcome)
        rebuilding.connect(rebuild)
