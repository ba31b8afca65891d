import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import accounts.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0005_features"),
        ("characters", "0008_staked"),
        ("episodes", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                ("layout", models.CharField(help_text="One of the layouts, or the check-in pack.", max_length=20)),
                (
                    "selection",
                    models.CharField(
                        choices=[
                            ("everyone", "Everyone with a character in play"),
                            ("coming", "Those who are coming"),
                            ("uncast", "Everyone, and the characters that have no player yet"),
                        ],
                        max_length=20,
                    ),
                ),
                ("only_changed", models.BooleanField()),
                ("paper", models.CharField(max_length=20)),
                ("double_sided", models.BooleanField()),
                ("site", models.TextField(help_text="The address that its links start with.")),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "state",
                    models.CharField(
                        choices=[("open", "Open"), ("done", "Done"), ("failed", "Failed")],
                        db_index=True,
                        default="open",
                        max_length=20,
                    ),
                ),
                ("lease", models.CharField(blank=True, help_text="Empty between steps.", max_length=64)),
                ("leased_until", models.DateTimeField(null=True)),
                (
                    "touched",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="When it was asked for, or its last step ended."
                    ),
                ),
                (
                    "cast",
                    models.JSONField(
                        help_text="The ids of its characters, in order; null until they are chosen.", null=True
                    ),
                ),
                ("done", models.PositiveIntegerField(default=0, help_text="How many of them have been set.")),
                ("pages", models.PositiveIntegerField(default=0)),
                ("missing", models.TextField(blank=True, help_text="The letters that no font has.")),
                ("fault", models.TextField(blank=True, help_text="Why it failed, for the GM.")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="print_jobs", to="campaigns.campaign"
                    ),
                ),
                (
                    "episode",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="episodes.episode"
                    ),
                ),
            ],
            options={
                "ordering": ("-created", "id"),
            },
        ),
        migrations.CreateModel(
            name="Output",
            fields=[
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="output",
                        serialize=False,
                        to="printing.job",
                    ),
                ),
                ("pdf", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Stamp",
            fields=[
                (
                    "id",
                    models.CharField(
                        editable=False,
                        help_text="A keyed hash of what it said.",
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("subject", models.CharField(help_text="The id of the character or face.", max_length=32)),
                ("revision", models.CharField(max_length=32)),
                ("public", models.JSONField(help_text="What staff may know of it.")),
                ("whole", models.JSONField(help_text="Null on a public sheet.", null=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        help_text="Null on a public sheet.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Chunk",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("start", models.PositiveIntegerField(help_text="Its first character's place in the job.")),
                ("pdf", models.BinaryField()),
                (
                    "entries",
                    models.JSONField(help_text="What the desk list and the record of prints need of each character."),
                ),
                (
                    "job",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="chunks",
                        to="printing.job",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("job", "start"), name="one_chunk_a_start")],
            },
        ),
        migrations.CreateModel(
            name="LastPrint",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("layout", models.CharField(max_length=20)),
                ("marks", models.JSONField(help_text="A hash of the sheet, and one of each insert.")),
                (
                    "character",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("character", "layout"), name="one_last_print_a_layout")
                ],
            },
        ),
    ]
