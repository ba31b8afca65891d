import django.db.models.deletion
from django.db import migrations, models


def keep_finished_and_restart_open(apps, schema_editor):
    whole, sliced = apps.get_model("printing", "WholeOutput"), apps.get_model("printing", "Output")
    for id in list(whole.objects.values_list("pk", flat=True)):
        sliced.objects.create(job_id=id, pdf=whole.objects.get(pk=id).pdf)
    apps.get_model("printing", "Job").objects.filter(state="open").update(done=0, missing="")


def job(name):
    return models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name=name, to="printing.job")


def key():
    return models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


class Migration(migrations.Migration):
    dependencies = [("printing", "0001_initial")]

    operations = [
        migrations.AddField(
            "job",
            "codes",
            models.JSONField(default=dict, help_text="By id, the names of the entries that its badges tell of."),
        ),
        migrations.AlterField(
            "job",
            "selection",
            models.CharField(
                choices=[
                    ("everyone", "Everyone with a character in play"),
                    ("coming", "Those who are coming"),
                    ("uncast", "Everyone, and the characters that have no player yet"),
                    ("in_play", "Every approved character in play, and the NPCs"),
                ],
                max_length=20,
            ),
        ),
        migrations.DeleteModel("Chunk"),
        migrations.CreateModel(
            "Chunk",
            [
                ("id", key()),
                (
                    "entries",
                    models.JSONField(help_text="What the desk list and the record of prints need of each character."),
                ),
                ("starts", models.JSONField(help_text="The bookmark and page of each thing that starts a leaf.")),
                ("job", job("chunks")),
                ("pdf", models.BinaryField()),
            ],
        ),
        migrations.RenameModel("Output", "WholeOutput"),
        migrations.CreateModel("Output", [("id", key()), ("job", job("output")), ("pdf", models.BinaryField())]),
        migrations.RunPython(keep_finished_and_restart_open, migrations.RunPython.noop),
        migrations.DeleteModel("WholeOutput"),
    ]
