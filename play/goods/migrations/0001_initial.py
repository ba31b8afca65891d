import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import accounts.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0005_features"),
        ("characters", "0007_belongings"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Economy",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "currency",
                    models.CharField(help_text="How a sum is written, with {} for the amount.", max_length=200),
                ),
                ("purse", models.PositiveIntegerField(default=0)),
                ("income", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=1)),
            ],
        ),
        migrations.CreateModel(
            name="Salary",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                (
                    "amount",
                    models.PositiveIntegerField(blank=True, help_text="Null for the campaign's income.", null=True),
                ),
                ("occupation", models.CharField(blank=True, max_length=200)),
                ("version", models.PositiveIntegerField(default=1)),
            ],
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                (
                    "digest",
                    models.CharField(help_text="Of the fields below, so that like things stack.", max_length=64),
                ),
                ("name", models.CharField(max_length=200)),
                ("description", models.TextField(blank=True)),
                ("bonuses", models.JSONField(blank=True, default=list)),
                ("secret", models.BooleanField(default=False)),
                (
                    "gear",
                    models.CharField(blank=True, help_text="Its id in the catalogue, if it is there.", max_length=200),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Listing",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                ("price", models.PositiveBigIntegerField(help_text="In hundredths.")),
                (
                    "supply",
                    models.PositiveIntegerField(
                        blank=True, help_text="Counting those sold. Null for no limit.", null=True
                    ),
                ),
                ("on_sale", models.BooleanField(default=True)),
                ("version", models.PositiveIntegerField(default=1)),
                (
                    "item",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="goods.item"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Stowed",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="goods.item"),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Trade",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                ("proposer_name", models.CharField(max_length=200)),
                ("proposer_masked", models.BooleanField(default=False, help_text="It goes by an alternate identity.")),
                ("recipient_masked", models.BooleanField(default=False)),
                ("recipient_name", models.CharField(max_length=200)),
                ("message", models.TextField(blank=True)),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("accepted", "Accepted"),
                            ("declined", "Declined"),
                            ("withdrawn", "Withdrawn"),
                            ("countered", "Answered with another offer"),
                        ],
                        default="open",
                        max_length=20,
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "proposer",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "proposer_owner",
                    models.ForeignKey(
                        blank=True,
                        help_text="Whose consent it carries.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "recipient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Movement",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("amount", models.BigIntegerField(help_text="A count of the item or, with none, hundredths of money.")),
                (
                    "cause",
                    models.CharField(
                        choices=[
                            ("purse", "Starting purse"),
                            ("income", "Income"),
                            ("given", "Given by the GM"),
                            ("taken", "Taken by the GM"),
                            ("checkout", "Check-out"),
                            ("bought", "Bought"),
                            ("used", "Used up"),
                            ("dropped", "Dropped"),
                            ("traded", "Traded"),
                        ],
                        max_length=20,
                    ),
                ),
                ("masked", models.BooleanField(default=False, help_text="It came to an alternate identity.")),
                ("note", models.TextField(blank=True)),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "by",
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
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="goods.item",
                    ),
                ),
                (
                    "trade",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="goods.trade",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="TradeLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("asked", models.BooleanField(help_text="It goes from the recipient to the proposer.")),
                (
                    "amount",
                    models.PositiveBigIntegerField(help_text="A count of the item or, with none, hundredths of money."),
                ),
                (
                    "item",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="goods.item",
                    ),
                ),
                (
                    "trade",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lines", to="goods.trade"
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.UniqueConstraint(fields=("campaign", "digest"), name="one_item_a_description"),
        ),
        migrations.AddConstraint(
            model_name="stowed",
            constraint=models.UniqueConstraint(fields=("character", "item"), name="stowed_once"),
        ),
        migrations.AddConstraint(
            model_name="trade",
            constraint=models.CheckConstraint(
                condition=models.Q(("proposer", models.F("recipient")), _negated=True), name="a_trade_takes_two"
            ),
        ),
        migrations.AddConstraint(
            model_name="movement",
            constraint=models.UniqueConstraint(
                condition=models.Q(("cause", "purse")), fields=("character",), name="one_purse_each"
            ),
        ),
    ]
