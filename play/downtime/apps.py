from django.apps import AppConfig

from characters import signals


class DowntimeConfig(AppConfig):
    name = "play.downtime"

    def ready(self) -> None:
        from play.downtime import calendar_changes, citations, results
        from play.episodes import cutoffs
        from play.episodes.signals import calendar_changed

        cutoffs.SUBMITTED["actions"] = results.senders
        calendar_changed.connect(calendar_changes.follow_calendar)
        signals.submit_form_sent.connect(citations.cite_ticked)
        signals.priced_again.connect(citations.carry_over)
