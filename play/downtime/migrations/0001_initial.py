import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import accounts.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0005_features"),
        ("characters", "0007_belongings"),
        ("episodes", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Action",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                ("slot", models.PositiveIntegerField()),
                ("category", models.CharField(blank=True, max_length=200)),
                ("text", models.TextField(blank=True, help_text="Empty once withdrawn.")),
                ("answer", models.TextField(blank=True)),
                ("answer_version", models.PositiveIntegerField(default=0)),
                ("answered_category", models.CharField(blank=True, max_length=200)),
                (
                    "answered_text",
                    models.TextField(blank=True, help_text="The action as it read when it was answered."),
                ),
                ("result", models.TextField(blank=True, help_text="The answer as it was last released.")),
                (
                    "answered_by",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="actions", to="characters.character"
                    ),
                ),
                (
                    "episode",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="actions",
                        to="episodes.episode",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Citation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField(help_text="The action as it read when it was cited.")),
                (
                    "action",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="citations", to="downtime.action"
                    ),
                ),
                (
                    "revision",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="citations",
                        to="characters.revision",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Event",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                ("for_everyone", models.BooleanField()),
                ("name", models.CharField(max_length=200)),
                ("kind", models.CharField(blank=True, max_length=200)),
                ("starts", models.DateTimeField()),
                ("place", models.CharField(blank=True, max_length=200)),
                ("description", models.TextField(blank=True)),
                ("cancelled", models.BooleanField(default=False)),
                ("version", models.PositiveIntegerField(default=1)),
                ("attending", models.ManyToManyField(blank=True, related_name="+", to="characters.character")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="events", to="campaigns.campaign"
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="events",
                        to="characters.faction",
                    ),
                ),
            ],
            options={
                "ordering": ("starts", "id"),
            },
        ),
        migrations.CreateModel(
            name="Journal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("text", models.TextField(blank=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="journals", to="characters.character"
                    ),
                ),
                (
                    "episode",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="journals", to="episodes.episode"
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        help_text="Null with no account.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.UniqueConstraint(fields=("episode", "character", "slot"), name="one_action_a_slot"),
        ),
        migrations.AddConstraint(
            model_name="action",
            constraint=models.CheckConstraint(
                condition=models.Q(("result", ""), models.Q(("text", ""), _negated=True), _connector="OR"),
                name="a_result_keeps_its_action",
            ),
        ),
        migrations.AddConstraint(
            model_name="citation",
            constraint=models.UniqueConstraint(fields=("revision", "action"), name="an_action_is_cited_once"),
        ),
        migrations.AddConstraint(
            model_name="event",
            constraint=models.CheckConstraint(
                condition=models.Q(("for_everyone", False), ("faction", None), _connector="OR"),
                name="an_event_has_one_audience",
            ),
        ),
        migrations.AddConstraint(
            model_name="journal",
            constraint=models.UniqueConstraint(fields=("episode", "character", "player"), name="one_journal_a_player"),
        ),
        migrations.AddConstraint(
            model_name="journal",
            constraint=models.UniqueConstraint(
                condition=models.Q(("player", None)),
                fields=("episode", "character"),
                name="one_journal_with_no_account",
            ),
        ),
    ]
