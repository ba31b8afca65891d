from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0007_belongings"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="staked",
            field=models.JSONField(blank=True, default=dict, help_text="The most that its bids can hold, by pool."),
        ),
    ]
