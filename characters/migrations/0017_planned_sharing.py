from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0016_campaign_kits"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="planned_sharing",
            field=models.CharField(
                blank=True,
                choices=[("default", "Default"), ("summary", "Summary"), ("sheet", "Sheet")],
                help_text="Empty if `sharing` is to stay as it is.",
                max_length=20,
            ),
        ),
    ]
