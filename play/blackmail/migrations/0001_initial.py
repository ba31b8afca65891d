import django.db.models.deletion
from django.db import migrations, models

import accounts.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("characters", "0007_belongings"),
        ("episodes", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Draw",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=accounts.ids.random_id, editable=False, max_length=32, primary_key=True, serialize=False
                    ),
                ),
                ("slot", models.PositiveIntegerField(help_text="Which of the holder's draws for this episode it is.")),
                ("attempt", models.PositiveIntegerField(default=1, help_text="Rises with each redraw of the slot.")),
                ("victim_name", models.CharField(max_length=200)),
                ("line", models.CharField(help_text="The id of the victim's pick.", max_length=220)),
                ("secret", models.TextField()),
                ("level", models.IntegerField()),
                ("drawn_at", models.DateTimeField(auto_now_add=True)),
                ("vetoed_at", models.DateTimeField(blank=True, null=True)),
                ("released_at", models.DateTimeField(blank=True, null=True)),
                (
                    "episode",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="episodes.episode"
                    ),
                ),
                (
                    "holder",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
                (
                    "victim",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to="characters.character"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("episode", "holder", "slot", "attempt"), name="one_draw_an_attempt"
                    ),
                    models.UniqueConstraint(
                        condition=models.Q(("vetoed_at", None)),
                        fields=("episode", "holder", "slot"),
                        name="one_live_draw_a_slot",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("holder", models.F("victim")), _negated=True), name="nobody_draws_their_own"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("vetoed_at", None), ("released_at", None), _connector="OR"),
                        name="a_vetoed_draw_is_not_released",
                    ),
                ],
            },
        ),
    ]
