from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from characters.ledger.reconcile import faults_of
from characters.locks import lock
from characters.models import Character


class Command(BaseCommand):
    help = "Checks that every character's ledger adds up to its checkpoint, summary and sheet. It writes nothing."

    def handle(self, *args: Any, **options: Any) -> None:
        characters = Character.objects.filter(campaign__importing=False)
        ids, wrong = list(characters.order_by("id").values_list("id", flat=True)), 0
        for id in ids:
            character = Character.objects.select_related("campaign").get(id=id)
            if faults := _checked(character):
                wrong += 1
                self.stdout.write(f"{character.id} ({character.name}): {'; '.join(faults)}.")
        if wrong:
            raise CommandError(f"Characters that do not reconcile: {wrong} of {len(ids)}.")
        self.stdout.write(f"Every character reconciles: {len(ids)} checked.")


def _checked(character: Character) -> list[str]:
    try:
        if not list(faults_of(character)):
            return []
        # The lock keeps a step that landed meanwhile from looking like a fault.
        with transaction.atomic():
            lock(character)
            return list(faults_of(character))
    except Exception as error:  # One damaged row must not hide the others.
        return [f"it cannot be read ({type(error).__name__}: {error})"]
