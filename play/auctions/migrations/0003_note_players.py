from django.db import migrations
from django.db.models import OuterRef, Subquery


def note_players(apps, schema_editor):
    owners = apps.get_model("characters", "Character").objects.filter(id=OuterRef("character")).values("owner")
    apps.get_model("auctions", "Entrant").objects.update(played_by=Subquery(owners))


class Migration(migrations.Migration):
    dependencies = [("auctions", "0002_players_and_rulings")]
    operations = [migrations.RunPython(note_players, migrations.RunPython.noop)]
