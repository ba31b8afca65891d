from django.apps import AppConfig

from characters.signals import claimed, claims_approved, respelled


class ExchangeConfig(AppConfig):
    name = "exchange"

    def ready(self) -> None:
        from exchange.campaign_files.handovers import hand_back, respell
        from exchange.character_files.approval import accept

        claimed.connect(hand_back)
        respelled.connect(respell)
        claims_approved.connect(accept)
