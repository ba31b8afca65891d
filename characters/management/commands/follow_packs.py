from typing import Any

from django.core.management.base import BaseCommand

from characters.rule_changes.wording_updates import follow_packs
from rules.engine.packs.load import load_pack, pack_folders
from rules.install import keep_edition


class Command(BaseCommand):
    help = "Keeps a copy of each built-in pack, and gives every campaign its pack's words. No rule or figure changes."

    def handle(self, *args: Any, **options: Any) -> None:
        for game in pack_folders():
            keep_edition(load_pack(game))
        follow_packs()
