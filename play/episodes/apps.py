from django.apps import AppConfig

from characters.signals import submitted


class EpisodesConfig(AppConfig):
    name = "play.episodes"

    def ready(self) -> None:
        from play.episodes.cutoffs import refuse_late_advance

        submitted.connect(refuse_late_advance)
