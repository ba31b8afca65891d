from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0007_importing"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="archived_at",
            field=models.DateTimeField(blank=True, help_text="While it is set, the campaign is read-only.", null=True),
        ),
        migrations.AddField(
            model_name="campaign",
            name="default_sharing",
            field=models.CharField(
                choices=[("summary", "Summary"), ("sheet", "Full sheet"), ("private", "Private")],
                default="private",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="membership",
            name="last_visit",
            field=models.DateField(blank=True, help_text="The last day on which they opened the campaign.", null=True),
        ),
    ]
