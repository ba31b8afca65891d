"""The item that an approved design makes, wherever it has gone since."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from characters.models import Character
from play.goods import holdings, item_edits, shop
from play.goods import services as goods
from play.goods.models import Cause, Item, Movement
from play.goods.trades import offers
from play.goods.wares import Ware, item_for, ware_of
from play.workshops.models import Design
from rules.engine.fields import MAX_TEXT
from rules.engine.ruleset.gear import facts_line

Fact = tuple[str, str]
Whereabouts = tuple[Character, Item]


def give(design: Design, by: User, fact: Fact | None = None) -> None:
    """It is given even while money and items are switched off, and is there when they are switched on."""
    item = design.item
    if not item:
        appraisal = design.appraisal
        description = "\n".join(filter(None, (appraisal.text, facts_line(appraisal.facts), design.description)))
        ware = Ware(
            name=design.name, description=description[:MAX_TEXT], bonuses=appraisal.bonuses, secret=design.secret
        )
        item = item_for(design.character.campaign, _with(ware, fact) if fact else ware, lineage=design.id)
    design.item = goods.give([design.character], by, item, note=_("Made in the workshop"), quietly=True)


def mark(design: Design, by: User, fact: Fact) -> None:
    """Writes the fact on every one that has been made, and on any that is made later. The caller saves the design."""
    if not design.item:
        return
    campaign, latest = design.character.campaign, design.item
    for item in _kin(design):
        if holdings.holders_of(item) or shop.sells(item):
            item_edits.edit(campaign, by, item, _with(ware_of(item), fact))
    design.item = item_for(campaign, _with(ware_of(latest), fact), latest.lineage)


def _with(ware: Ware, fact: Fact) -> Ware:
    """As its last line, in place of any earlier one of the same name."""
    line = facts_line([fact])[:MAX_TEXT]
    others = "\n".join(each for each in ware.description.split("\n") if not each.startswith(f"{fact[0]}: "))
    return ware.model_copy(update={"description": f"{others[: max(0, MAX_TEXT - len(line) - 1)]}\n{line}".strip()})


def _kin(design: Design) -> QuerySet[Item]:
    """Its item, as made and as a GM has edited it."""
    same = Q(id=design.item_id)
    if design.item and design.item.lineage:
        same |= Q(lineage=design.item.lineage)
    return Item.objects.filter(same, campaign=design.character.campaign_id).order_by("id")


def whereabouts(design: Design) -> Whereabouts | None:
    """Who holds the one that approval made: its maker, or else someone who traded for it, or else anyone."""
    return _holder(design.character, _kin(design), anyone=True)


def whereabouts_by_name(maker: Character, name: str) -> Whereabouts | None:
    """Of one that came with its maker's file, and has no design here. Others may have brought the like."""
    brought = Movement.objects.filter(character=maker, item__name=name, cause=Cause.GIVEN).order_by("id")
    first = brought.values_list("item", flat=True).first()
    return _holder(maker, Item.objects.filter(id=first), anyone=False) if first else None


def _holder(maker: Character, items: QuerySet[Item], anyone: bool) -> Whereabouts | None:
    traded = Movement.objects.filter(item__in=items, cause=Cause.TRADED, amount__gt=0)
    buyers = set(traded.values_list("character", flat=True))
    held = [(id, item) for item in items for id in holdings.holders_of(item) if anyone or id in {maker.id, *buyers}]
    if not held:
        return None
    id, item = min(held, key=lambda each: (each[0] != maker.id, each[0] not in buyers, each[0]))
    return (maker if id == maker.id else maker.campaign.characters.get(id=id)), item


def take_back(found: Whereabouts | None, by: User) -> None:
    if found:
        holder, item = found
        goods.take_back(holder, by, item.id, note=_("Its making was reversed"))
        if holder.id not in holdings.holders_of(item):
            offers.call_off(item, [holder.id], by)


def follow_item(old: Item, new: Item) -> None:
    """Further doses are of the item as edited."""
    Design.objects.filter(item=old).update(item=new)
