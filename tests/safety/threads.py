"""Messages and private notes, for the planted campaign."""

from characters.conversation import services
from characters.notes.services import write_private
from tests.safety.markers import marked


def plant(people):
    """Gives the routes' parameters."""
    joan, gm, owner = people.joan, people.gm, people.table.owner
    earlier = marked("Message.text, with an earlier player")
    joan.messages.create(player=people.table.fellow, from_gms=True, by=gm, text=earlier, in_pack=True)
    message = services.send(joan, gm, marked("Message.text, to her player"), owner.pk, in_pack=True)
    services.send(joan, owner, marked("Message.text, from her player"), owner.pk)
    services.send(people.unclaimed, gm, marked("Message.text, held for whoever claims the character"), None)
    write_private(joan, owner, marked("PrivateNote.text"))
    return {"messages": {"id": message.id}}
