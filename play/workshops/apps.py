from django.apps import AppConfig

from characters.signals import reversal_proposed, step_reversed
from play.goods.signals import item_replaced


class WorkshopsConfig(AppConfig):
    name = "play.workshops"

    def ready(self) -> None:
        from play.workshops import products, services

        reversal_proposed.connect(services.preview_reversal)
        step_reversed.connect(services.reverse)
        item_replaced.connect(products.follow_item)
