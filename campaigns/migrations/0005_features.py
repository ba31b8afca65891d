from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0004_whole_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="features",
            field=models.JSONField(
                blank=True, default=list, help_text="The ids of those in play.features that are on."
            ),
        ),
        migrations.AddField(
            model_name="campaign",
            name="time_zone",
            field=models.CharField(blank=True, help_text="Empty for the site's own.", max_length=100),
        ),
    ]
