# Each spends every point under the default settings, and meets the Prerequisites module.
templates:
  - name: Private Eye
    role: concept
    group: Starting concepts
    summary: "Broke, stubborn and very hard to lie to."
    picks:
      - {trait: str, level: 2}
      - {trait: dex, level: 2}
      - {trait: iq, level: 4}
      - {trait: will, level: 3}
      - {trait: moral-code, subject: Never drops a case, level: 3}
      - {trait: poverty, level: 2}
      - {trait: truth-sense, level: 2}
      - {trait: logic-deduction, level: 2}
      - {trait: interrogate, level: 3}
      - {trait: forensics, level: 3}
      - {trait: detect, subject: Being followed, level: 3}
      - {trait: pick-lock, level: 2}
      - {trait: ranged-weapons, level: 3}
      - {trait: dodge, level: 2}
      - {trait: alertness, level: 3}
      - {trait: contact, subject: A desk sergeant, level: 3}
      - {trait: law, level: 2}
      - {trait: lie, level: 1}

  - name: Field Medic
    role: concept
    group: Starting concepts
    summary: "Keeps everyone alive, and keeps calm while doing it."
    picks:
      - {trait: str, level: 2}
      - {trait: dex, level: 3}
      - {trait: iq, level: 3}
      - {trait: will, level: 3}
      - {trait: moral-code, subject: Treats friend and foe alike, level: 2}
      - {trait: first-aid, level: 5}
      - {trait: surgery, level: 3}
      - {trait: physician, level: 4}
      - {trait: biology, level: 4}
      - {trait: pharmacy, level: 2}
      - {trait: chemistry, level: 2}
      - {trait: dodge, level: 3}
      - {trait: fearless, level: 3}
      - {trait: psychoanalysis, level: 2}
      - {trait: ranged-weapons, level: 1}
      - {trait: language, subject: French, level: 1}

  - name: Cat Burglar
    role: concept
    group: Starting concepts
    summary: In by the skylight and out with the jewels.
    picks:
      - {trait: str, level: 2}
      - {trait: dex, level: 4}
      - {trait: iq, level: 3}
      - {trait: will, level: 2}
      - {trait: overconfident, level: 2}
      - {trait: compulsion-toward, subject: Taking a souvenir, level: 2}
      - {trait: pick-lock, level: 4}
      - {trait: pick-pocket, level: 4}
      - {trait: escape-artist, level: 3}
      - {trait: hold-out, level: 3}
      - {trait: dodge, level: 4}
      - {trait: disguise, level: 2}
      - {trait: lie, level: 3}
      - {trait: alertness, level: 2}
      - {trait: contact, subject: A discreet fence, level: 2}
      - {trait: stash-site, subject: A rooftop loft, level: 1}
      - {trait: fine-arts, level: 1}

  - name: Bodyguard
    role: concept
    group: Starting concepts
    summary: Stands between trouble and everyone else.
    picks:
      - {trait: str, level: 4}
      - {trait: dex, level: 2}
      - {trait: iq, level: 2}
      - {trait: will, level: 3}
      - {trait: moral-code, subject: The client comes first, level: 3}
      - {trait: limp, level: 2}
      - {trait: unarmed-combat, level: 4}
      - {trait: close-weapons, level: 3}
      - {trait: ranged-weapons, level: 3}
      - {trait: dodge, level: 4}
      - {trait: healthy, level: 2}
      - {trait: impervious-to-pain, level: 2}
      - {trait: intimidate, level: 2}
      - {trait: alertness, level: 3}
      - {trait: pat-down, level: 2}
      - {trait: first-aid, level: 2}
      - {trait: tactics, level: 2}
      - {trait: detect, subject: Hidden weapons, level: 2}
      - {trait: language, subject: Russian, level: 2}

  - name: Diplomat
    role: concept
    group: Starting concepts
    summary: "Knows everybody, and talks the whole room round."
    picks:
      - {trait: str, level: 1}
      - {trait: dex, level: 2}
      - {trait: iq, level: 4}
      - {trait: will, level: 3}
      - {trait: responsibilities, level: 1}
      - {trait: lightweight, level: 2}
      - {trait: charisma, level: 2}
      - {trait: persuade, level: 4}
      - {trait: orate, level: 2}
      - {trait: lie, level: 4}
      - {trait: haggle, level: 3}
      - {trait: current-events, level: 3}
      - {trait: wealth, level: 3}
      - {trait: contact, subject: The embassy, level: 3}
      - {trait: inscrutable, level: 1}
      - {trait: language, subject: Spanish, level: 3}

  - name: Hedge Mage
    role: concept
    group: Starting concepts
    modules: [magic]
    summary: "A village spellcaster who heals, scries and can sting."
    picks:
      - {trait: str, level: 1}
      - {trait: dex, level: 2}
      - {trait: iq, level: 3}
      - {trait: will, level: 2}
      - {trait: mana, level: 4}
      - {trait: require-focus, subject: A rowan staff, level: 3}
      - {trait: poverty, level: 2}
      - {trait: healing-spell, level: 4}
      - {trait: direct-damage-yellow, level: 3}
      - {trait: scry, level: 3}
      - {trait: detect-poison, level: 2}
      - {trait: sense-magic, level: 3}
      - {trait: light, level: 2}
      - {trait: counterspell}
      - {trait: ward}
      - {trait: botany, level: 3}
      - {trait: dodge, level: 3}
      - {trait: first-aid, level: 2}
      - {trait: ancient-language, subject: Latin, level: 3}

  - name: Mind Reader
    role: concept
    group: Starting concepts
    modules: [psionics]
    summary: "Hears what people leave unsaid, and pays for it in headaches."
    picks:
      - {trait: str, level: 1}
      - {trait: dex, level: 2}
      - {trait: iq, level: 3}
      - {trait: will, level: 2}
      - {trait: psi, level: 4}
      - {trait: prone-to-backlash}
      - {trait: low-pain-threshold, level: 2}
      - {trait: lightweight, level: 2}
      - {trait: teleread, level: 3}
      - {trait: detect-lie, level: 3}
      - {trait: mind-shield, level: 4}
      - {trait: intuition, level: 3}
      - {trait: detect-psi, level: 2}
      - {trait: telekinesis, level: 3}
      - {trait: psychoanalysis, level: 3}
      - {trait: lie, level: 3}
      - {trait: dodge, level: 2}
      - {trait: current-events, level: 2}
      - {trait: haggle, level: 2}
      - {trait: first-aid, level: 1}

  - name: Mad Inventor
    role: concept
    group: Starting concepts
    modules: [weird-science]
    summary: "Builds impossible machines, most of which work."
    picks:
      - {trait: str, level: 2}
      - {trait: dex, level: 2}
      - {trait: iq, level: 4}
      - {trait: will, level: 2}
      - {trait: absentminded, level: 3}
      - {trait: compulsion-toward, subject: Taking things apart, level: 2}
      - {trait: mechanics, level: 4}
      - {trait: weird-science, subject: Mechanics, level: 4, based_on: mechanics}
      - {trait: electronics, level: 3}
      - {trait: mathematics, level: 3}
      - {trait: physics, level: 3}
      - {trait: chemistry, level: 2}
      - {trait: item-source, subject: A scrapyard, level: 2, cost: easy}
      - {trait: dodge, level: 2}
      - {trait: stash-site, subject: A cellar workshop, level: 1}
      - {trait: defuse-bomb, level: 2}
      - {trait: first-aid, level: 1}
