from django.apps import AppConfig

from play.goods.signals import item_replaced


class EnvelopesConfig(AppConfig):
    name = "play.envelopes"

    def ready(self) -> None:
        from play.envelopes.services import follow_item

        item_replaced.connect(follow_item)
