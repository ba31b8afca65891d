from django.db import migrations, models

PLAIN = "It was written as a note, so its text is not Markdown."


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0023_notes_to_messages"),
    ]

    operations = [
        migrations.AddField(
            model_name="frozentext",
            name="meaning",
            field=models.JSONField(
                blank=True, default=list, help_text="For choices or a tie, which others can reword."
            ),
        ),
        # Every message that exists by now was a note.
        migrations.AddField(
            model_name="message",
            name="plain",
            field=models.BooleanField(default=True, help_text=PLAIN),
        ),
        migrations.AlterField(
            model_name="message",
            name="plain",
            field=models.BooleanField(default=False, help_text=PLAIN),
        ),
    ]
