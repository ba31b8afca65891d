from django.apps import AppConfig

from characters.signals import claimed, claims_approved


class ExchangeConfig(AppConfig):
    name = "exchange"

    def ready(self) -> None:
        from exchange.archives.people import hand_back
        from exchange.files.accepting import accept

        claimed.connect(hand_back)
        claims_approved.connect(accept)
