import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import accounts.ids
import play.auctions.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0005_features"),
        ("characters", "0007_belongings"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Auction",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("open", "Open auction"),
                            ("reverse", "Reverse auction"),
                            ("silent", "Silent bid"),
                            ("silent-reverse", "Silent reverse bid"),
                            ("bowl", "Blind draw"),
                        ],
                        max_length=20,
                    ),
                ),
                ("name", models.CharField(max_length=200)),
                ("pitch", models.TextField(blank=True, help_text="What the bidders are told.")),
                ("pool", models.CharField(max_length=200)),
                ("minimum", models.PositiveIntegerField(default=1)),
                ("ceiling", models.PositiveIntegerField(blank=True, help_text="For the GMs alone.", null=True)),
                (
                    "places",
                    models.PositiveIntegerField(default=1, help_text="How many bidders get the prize, good or bad."),
                ),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("preparing", "Not open yet"),
                            ("open", "Under way"),
                            ("closed", "Over"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="preparing",
                        max_length=20,
                    ),
                ),
                (
                    "count",
                    models.PositiveIntegerField(default=0, help_text="How far the GM has counted since the last bid."),
                ),
                ("version", models.PositiveIntegerField(default=1, help_text="Counts every change.")),
                (
                    "news",
                    models.PositiveIntegerField(
                        default=1, help_text="Counts the changes that every bidder may know of."
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="auctions", to="campaigns.campaign"
                    ),
                ),
                (
                    "host",
                    models.ForeignKey(
                        help_text="The GM in whose name a bid or a draw settles.",
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("-created", "id"),
            },
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "paddle",
                    models.PositiveIntegerField(
                        blank=True, help_text="What rivals know it by, once it has bid.", null=True
                    ),
                ),
                ("luck", models.PositiveIntegerField(default=play.auctions.models.luck, help_text="Breaks ties.")),
                ("excused", models.BooleanField(default=False)),
                (
                    "auction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="entrants", to="auctions.auction"
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Bid",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("points", models.PositiveIntegerField()),
                ("struck", models.BooleanField(default=False)),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="bids", to="auctions.entrant"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Prize",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("pick", models.JSONField()),
                ("label", models.TextField()),
                ("withdrawn", models.BooleanField(default=False)),
                (
                    "auction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="prizes", to="auctions.auction"
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="Outcome",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "prized",
                    models.BooleanField(help_text="It won, lost or drew the prize, and did not just pay its way out."),
                ),
                ("lot", models.JSONField(help_text="As it was dealt to the character.")),
                ("prize", models.TextField(blank=True, help_text="The lot's lines, in words.")),
                (
                    "unlocked",
                    models.JSONField(blank=True, default=list, help_text="The hidden entries that it made known."),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("taken_back", models.DateTimeField(blank=True, null=True)),
                (
                    "entrant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="outcomes", to="auctions.entrant"
                    ),
                ),
                (
                    "slip",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draws",
                        to="auctions.prize",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("auction", "character"), name="one_entry_an_auction"),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("auction", "paddle"), name="one_bidder_a_paddle"),
        ),
        migrations.AddConstraint(
            model_name="outcome",
            constraint=models.UniqueConstraint(
                condition=models.Q(("taken_back", None)), fields=("entrant",), name="one_outcome_an_entrant"
            ),
        ),
        migrations.AddConstraint(
            model_name="outcome",
            constraint=models.UniqueConstraint(
                condition=models.Q(("taken_back", None)), fields=("slip",), name="one_draw_a_slip"
            ),
        ),
    ]
