from contextlib import suppress
from typing import Any

from django.core.management import BaseCommand
from django.db import OperationalError

from accounts.administration import new_setup_link
from web.addresses import whole_address


class Command(BaseCommand):
    help = "Prints a one-time link that makes an administrator, if the site has none. `serve` runs this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        # On a full disk the site still starts, and can be read.
        with suppress(OperationalError):
            if path := new_setup_link():
                self.stdout.write(f"This site has no administrator. To become one, open {whole_address(path)}")
                self.stdout.flush()
