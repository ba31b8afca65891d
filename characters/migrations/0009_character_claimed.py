from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0008_staked"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="claimed",
            field=models.JSONField(
                blank=True, default=dict, help_text="What its file brought besides steps, until a GM first approves it."
            ),
        ),
    ]
