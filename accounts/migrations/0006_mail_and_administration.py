import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_tokens"),
    ]

    operations = [
        # Where throttle counts were kept.
        migrations.RunSQL("DROP TABLE IF EXISTS cache", migrations.RunSQL.noop),
        migrations.CreateModel(
            name="ResetRequest",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("address", models.EmailField(max_length=254)),
                ("site", models.TextField(help_text="The address at which the site was asked.")),
                ("created", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("key", models.CharField(max_length=100, unique=True)),
                ("count", models.IntegerField(default=0)),
                ("until", models.FloatField(default=0, help_text="In seconds since 1970.")),
            ],
        ),
        migrations.AddField(
            model_name="user",
            name="deactivations",
            field=models.IntegerField(default=0),
        ),
        migrations.AddField(
            model_name="user",
            name="email_state",
            field=models.CharField(
                choices=[("unchecked", "Unchecked"), ("waiting", "Waiting"), ("confirmed", "Confirmed")],
                default="unchecked",
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="Mail",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("notification", "Notification"),
                            ("confirmation", "Address confirmation"),
                            ("reset", "Reset link"),
                        ],
                        max_length=20,
                    ),
                ),
                ("address", models.EmailField(max_length=254)),
                ("subject", models.TextField()),
                ("body", models.TextField()),
                ("created", models.DateTimeField(auto_now_add=True)),
                (
                    "due",
                    models.DateTimeField(
                        db_index=True,
                        default=django.utils.timezone.now,
                        help_text="The next try. Empty if it was refused for good.",
                        null=True,
                    ),
                ),
                ("expires", models.DateTimeField()),
                ("tries", models.IntegerField(default=0)),
                ("fault", models.TextField(blank=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="mails", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ResetLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.CharField(max_length=64)),
                (
                    "issuer",
                    models.CharField(
                        blank=True, help_text="An administrator's username, unless it was mailed.", max_length=150
                    ),
                ),
                ("created", models.DateTimeField(auto_now_add=True)),
                ("expires", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reset_links",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Site",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "sign_up",
                    models.CharField(
                        choices=[
                            ("open", "Anyone who reaches the site"),
                            ("invited", "Only people with a GM’s invitation or claim link"),
                            ("closed", "Nobody"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                (
                    "setup_digest",
                    models.CharField(blank=True, help_text="Of the link that makes an administrator.", max_length=64),
                ),
                ("setup_expires", models.DateTimeField(null=True)),
            ],
            options={
                "constraints": [models.CheckConstraint(condition=models.Q(("id", 1)), name="one_site")],
            },
        ),
    ]
