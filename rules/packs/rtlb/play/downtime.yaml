slots: between-game-actions

categories:
  - {name: Information, summary: "Research something, or ask around."}
  - {name: World Affecting, summary: "Work on an NPC, an organisation or the wider world."}
  - {name: Player Affecting, summary: "Do something to another player's character, such as spying or stealing."}
  - {name: Personal, summary: "Something that matters to your character alone, such as training."}

# The book's fifth kind, the secret event, is any of these held for a faction.
events:
  - {name: Party or social, id: social, summary: "Talk in character, with no plot and no sheets."}
  - {name: Adventure, summary: "A team takes on a short challenge. Bring your sheet."}
  - {name: Occasion, summary: "Something of note happens, such as a wedding or a riot."}
  - {name: Minigame, summary: "A small game, with some of the mechanics."}
