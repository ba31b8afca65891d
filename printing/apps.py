from django.apps import AppConfig
from django.utils import translation

from printing.pdf.translation import translate_with


class PrintingConfig(AppConfig):
    name = "printing"

    def ready(self) -> None:
        translate_with(translation)
