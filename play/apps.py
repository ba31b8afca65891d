from typing import Any

from django.apps import AppConfig

from campaigns.signals import rewording
from characters.signals import demo_staged


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from play.encounters.word_changes import reword_creatures

        demo_staged.connect(_stock_demo)
        rewording.connect(reword_creatures)


def _stock_demo(**signal: Any) -> None:
    # It brings in every feature's services, which a start without the demo has no use for yet.
    from play.demo.season import stock

    stock(signal["campaign"], signal["gm"], signal["players"])
