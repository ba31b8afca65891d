import django.db.models.deletion
from django.db import migrations, models

import accounts.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0005_features"),
    ]

    operations = [
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                ("kind", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=200)),
                ("content", models.BinaryField(help_text="Emptied once it is imported.")),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("imported", models.DateTimeField(blank=True, null=True)),
                (
                    "keys",
                    models.JSONField(blank=True, default=list, help_text="One for each outcome that was written."),
                ),
                ("result", models.JSONField(blank=True, null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
    ]
