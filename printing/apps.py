from django.apps import AppConfig
from django.utils import translation

from campaigns.signals import rewording
from printing.pdf.translation import translate_with


class PrintingConfig(AppConfig):
    name = "printing"

    def ready(self) -> None:
        from printing.stamps.word_changes import keep_current

        translate_with(translation)
        rewording.connect(keep_current)
