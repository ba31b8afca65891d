"""The GMs' questions, Joan's answers and her ties, with a marker in every field."""

from characters.create import npcs
from characters.questions import services
from characters.sheet import sharing
from tests.characters.questions.asking import answer, ask, change, propose, tie
from tests.safety.markers import marked


def plant(people):
    """Gives the routes' parameters."""
    table, joan = people.table, people.joan
    words = {"name": marked("CampaignQuestion.name"), "ask": marked("CampaignQuestion.ask")}
    guild = ask(table, kind="several", choices=[marked("CampaignQuestion.choices")], **words)
    answer(joan, guild, guild.choices[0]["text"])
    answer(joan, ask(table, "Open", for_group=True), marked("Character.answers, for the group"))
    answer(joan, opened := ask(table, "Opened", "long"), marked("Character.answers, from before it was for the group"))
    change(opened, for_group=True)
    removed = ask(table, marked("CampaignQuestion.name, removed"), for_group=True)
    answer(joan, removed, marked("Character.answers, to a removed question"))
    services.remove(removed)
    mayor, ally = npcs.create(people.campaign, "Mayor"), table.draft(name="Ally", owner=table.fellow)
    for each in (mayor, ally):
        sharing.share(each, "summary")
    friend, lover, foe = (
        ask(table, "Friend", "tie", for_group=True),
        ask(table, "Lover", "tie"),
        ask(table, "Foe", "tie"),
    )
    change(foe, for_group=True)
    tie(joan, friend, mayor, marked("Tie.words, for the group"))
    tie(joan, lover, mayor, marked("Tie.words, private"))
    propose(joan, foe, mayor, marked("Tie.words, not agreed"))
    tie(people.beginner, friend, ally, marked("Tie.words, from a private character"))
    people.joan.refresh_from_db()
    return {"campaigns": {"key": guild.key}, "api": {"key": guild.key}}
