from django.apps import AppConfig
from django.utils import translation

from printing.phrases import translate_with


class PrintingConfig(AppConfig):
    name = "printing"

    def ready(self) -> None:
        translate_with(translation)
