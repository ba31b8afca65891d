import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0009_look_and_set_up"),
    ]

    operations = [
        migrations.AlterField(
            model_name="membership",
            name="last_visit",
            field=models.DateField(
                blank=True,
                default=django.utils.timezone.localdate,
                help_text="The last day on which they opened the campaign.",
                null=True,
            ),
        ),
    ]
