import hashlib

from django.db import migrations
from django.utils.translation import gettext as _


def trace_items(apps, schema_editor):
    """Ties each design's item to it, and writes a gadget's side effects on its item and on its holders' sheets."""
    Design, Character = apps.get_model("workshops", "Design"), apps.get_model("characters", "Character")
    for design in Design.objects.exclude(item=None).select_related("item").order_by("id"):
        item, deed = design.item, design.events.filter(kind="deed").order_by("id").last()
        item.lineage = design.id
        # Identical designs share an item, and one's side effect is not the other's.
        if deed and (effects := deed.record.get("side_effects")) and Design.objects.filter(item=item).count() == 1:
            line = f"\n{_('Side effects')}: {', '.join(effects)}"
            for character in Character.objects.filter(campaign=item.campaign_id).only("belongings"):
                for held in character.belongings.get("items", ()):
                    if held["name"] == item.name and held.get("note", "").endswith(item.description):
                        held["note"] += line
                        character.save(update_fields=["belongings"])
            item.description += line
            item.digest = hashlib.sha256((item.digest + line).encode()).hexdigest()
        item.save()


class Migration(migrations.Migration):
    dependencies = [
        ("workshops", "0002_reversals"),
        ("goods", "0002_edits_and_stowed_counts"),
        ("characters", "0007_belongings"),
    ]
    operations = [migrations.RunPython(trace_items, migrations.RunPython.noop)]
