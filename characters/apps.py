from django.apps import AppConfig

from campaigns.signals import departing


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from characters.services.leaving import hand_over

        departing.connect(hand_over)
