from django.apps import AppConfig

from campaigns.signals import departing, stepping_down
from rules.signals import installed


class CharactersConfig(AppConfig):
    name = "characters"

    def ready(self) -> None:
        from characters.cast.departures import hand_over, shut_out
        from characters.rule_changes.word_changes import follow_packs

        stepping_down.connect(shut_out)
        departing.connect(hand_over)
        installed.connect(follow_packs)
