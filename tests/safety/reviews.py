"""Comments on a revision, and edits to an approved story, for the planted campaign."""

from PIL import Image

from characters.models import FrozenText
from characters.review import approval
from characters.sheet import portraits, profile
from tests.characters.sheet.making import picture
from tests.safety.markers import marked
from tests.safety.people import OWN
from tests.support.table import fresh


def plant(people):
    """Joan's biography and portrait change after approval, and her double is returned with comments."""
    joan, table = fresh(people.joan), people.table
    profile.describe(joan, joan.profile_version, joan.name, joan.description, f"{joan.biography} Later.")
    profile.set_portrait(joan, portraits.prepared(picture(Image.new("RGB", (8, 8), "red"))))
    question, accepted = marked("FrozenText.question"), joan.story_change.accepted
    FrozenText.objects.create(
        story=accepted, item="answer/gone", question=question, text=marked("FrozenText.text"), by=table.owner
    )
    earlier = marked("FrozenText.text, an earlier player's")
    FrozenText.objects.create(story=accepted, item="answer/old", question="Old", text=earlier, by=table.fellow)
    places = ("biography", f"line//{OWN}/secret")
    approval.send_back(table.submit(fresh(people.copy)), table.gm, "", dict.fromkeys(places, marked("Comment.text")))
    people.joan.refresh_from_db()
