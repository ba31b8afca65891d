from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0006_set_aside"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="belongings",
            field=models.JSONField(blank=True, default=dict, help_text="Money, items and lasting effects."),
        ),
    ]
