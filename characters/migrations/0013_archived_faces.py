from django.apps.registry import Apps
from django.db import migrations


def keep_out_of_sight(apps: Apps, schema_editor: object) -> None:
    """These faces vanished with their characters. Coming back with them, or now, would say whose they are."""
    faces = apps.get_model("characters", "Face").objects.filter(character__archived_at__isnull=False)
    faces.update(sharing="private", link_token=None)


class Migration(migrations.Migration):
    dependencies = (("characters", "0012_authors_codes_and_removed_factions"),)

    operations = (migrations.RunPython(keep_out_of_sight, migrations.RunPython.noop),)
