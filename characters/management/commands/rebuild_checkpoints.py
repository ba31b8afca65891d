from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from characters.ledger.checkpoints import rebuild
from characters.models import Character
from rules.engine import VERSION


class Command(BaseCommand):
    help = "Adds each character's ledger up again, and names those whose stored figures differed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--outdated", action="store_true", help="only those written by another engine version")

    def handle(self, *args: Any, outdated: bool, **options: Any) -> None:
        characters = Character.objects.exclude(engine=VERSION) if outdated else Character.objects.all()
        for id in list(characters.filter(campaign__importing=False).values_list("id", flat=True)):
            character = Character.objects.select_related("campaign").get(id=id)
            # A new engine stores more than the old one, so every outdated row differs.
            if rebuild(character) and not outdated:
                self.stdout.write(f"Rebuilt {character.id} ({character.name}).")
