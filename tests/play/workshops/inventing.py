"""An enchanter and an inventor in one, and the requests that their workshops' pages send."""

import secrets
from dataclasses import dataclass

from django.test import Client

from characters import sheets
from characters.corrections import adjustments
from characters.models import Character
from play.goods import holdings
from play.workshops.models import Design
from tests.rules.builders import pick
from tests.support.table import Table, fresh

MODULES = ["magic", "magic-items", "weird-science", "sanity"]
MARGARET = (
    *(pick(id, 2) for id in ("str", "dex", "will", "mana")),
    pick("iq", 6),
    pick("mechanics", 2),
    pick("weird-science", 2, "Mechanical", based_on="mechanics"),
    pick("close-weapons", 3),
    pick("enchant-item-basic-abilities", 3),
    pick("enchant-item-curse-item", 4),
    pick("enchantment-persistence", 1),
    pick("enchantment-permanence", 1),
    pick("hide-enchantments", 1),
)


@dataclass
class Maker:
    table: Table
    character: Character
    owner: Client
    gm: Client

    @classmethod
    def set(cls, client_of, xp=0, unspent=0):
        """Her STATs take all 99 points, so `xp` and `unspent` Ability points are all that she has to spend."""
        table = Table.set(modules=MODULES, settings={"stat-points": 99})
        table.campaign.features = [*table.campaign.features, "goods"]
        table.campaign.save()
        character = table.approved(*MARGARET, name="Margaret", xp=xp)
        if surplus := sheets.sheet_in_force(fresh(character)).left["ability"] - unspent:
            adjustments.give_points(character, table.gm, fresh(character).position, "Set up", "ability", -surplus)
        return cls(table, character, client_of(table.owner), client_of(table.gm))

    def page(self, workshop):
        return f"/characters/{self.character.id}/workshop/new/{workshop}/"

    def send(self, workshop, name, **choices):
        return post(self.owner, self.page(workshop), do="send", seen=1, **{"about-name": name}, **choices)

    def approve(self):
        design = Design.objects.latest("changed")
        return post(self.gm, f"{design.get_absolute_url()}decide/", do="approve", seen=design.version)

    def act(self, action, by=None, **values):
        design, fields = Design.objects.get(), {f"{action}-{name}": value for name, value in values.items()}
        return post(by or self.owner, f"{design.get_absolute_url()}act/", action=action, seen=design.version, **fields)

    @property
    def items(self):
        return [held.name for held in holdings.items_by_character([self.character.id])[self.character.id]]


def post(client, url, **fields):
    return client.post(url, {"operation": secrets.token_hex(8), **fields}, follow=True)
