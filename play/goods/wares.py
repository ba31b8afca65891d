"""Descriptions of catalogue and custom items, and the rows that store them."""

import hashlib

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from play.goods.holdings import money_rules
from play.goods.models import Item
from rules.engine.fields import Label, Model, Text
from rules.engine.play_schemas.money import ItemBonus
from rules.engine.ruleset import gear
from rules.engine.ruleset.merge import CORE
from rules.engine.table.starting_gear import description_of
from rules.games import games
from rules.pinning import pinned
from web.refusals import Refused


class Ware(Model):
    name: Label
    description: Text = ""
    bonuses: tuple[ItemBonus, ...] = ()
    secret: bool = False
    gear: Label = ""


def catalogue(campaign: Campaign) -> dict[str, gear.Item]:
    """The game's gear, less that of modules which the campaign leaves out."""
    pack, modules = games().get(campaign.game), {CORE, *pinned(campaign.rules_id).modules}
    return {id: item for id, item in pack.gear.items.items() if item.module in modules} if pack else {}


def from_catalogue(campaign: Campaign, id: str) -> Ware:
    if not (item := catalogue(campaign).get(id)):
        raise Refused(_("That item is not in this campaign’s catalogue."))
    bonuses = money_rules(campaign).bonuses.get(id, ())
    return Ware(name=item.name, description=description_of(item), bonuses=bonuses, gear=id)


def ware_of(item: Item) -> Ware:
    return Ware(**{field: getattr(item, field) for field in Ware.model_fields})


def item_for(campaign: Campaign, ware: Ware | Item, lineage: str = "") -> Item:
    """Like things stack, unless they are of different lineages."""
    item = ware if isinstance(ware, Item) else _row_for(campaign, ware, lineage)
    if item.replaced:
        item.replaced = False
        item.save(update_fields=["replaced"])
    return item


def _row_for(campaign: Campaign, ware: Ware, lineage: str) -> Item:
    if not ware.name.strip():
        raise Refused(_("An item needs a name."))
    digest = hashlib.sha256((ware.model_dump_json(exclude_defaults=True) + lineage).encode()).hexdigest()
    fields = ware.model_dump(mode="json") | {"lineage": lineage}
    return Item.objects.get_or_create(campaign=campaign, digest=digest, defaults=fields)[0]
