# The book has no random characters, so every figure here is assumed.
given_names: [
  Ada, Agnes, Alaric, Amara, Ambrose, Anouk, Arthur, Beatrix, Benedict, Bram, Casimir, Cecily, Clement, Constance,
  Cyrus, Delphine, Dorian, Edith, Elias, Esme, Farid, Felix, Flora, Gideon, Greta, Hana, Hugo, Ida, Idris, Imogen,
  Isidore, Jasper, Josephine, Kamala, Kofi, Lavinia, Leopold, Lucian, Mabel, Magnus, Mei, Mirela, Nadia, Nikolai,
  Octavia, Oswin, Percival, Philippa, Quentin, Ravi, Rosalind, Rufus, Sabine, Silas, Tamsin, Thaddeus, Ursula, Vera,
  Wilfred, Yusuf]
family_names: [
  Abernathy, Achterberg, Adeyemi, Ashgrove, Bellamy, Blackwood, Brandt, Calloway, Carmody, Castellan, Chaudhry, Crane,
  Dacosta, Delacroix, Drummond, Eastlake, Engstrom, Fairweather, Falk, Fenwick, Galloway, Grimaldi, Haddad, Halloran,
  Hartigan, Ingram, Ishikawa, Jessop, Kestrel, Kovacs, Lindqvist, Lockhart, Marchetti, Mensah, Merriweather, Nakamura,
  Nightingale, Novak, Okafor, Orlov, Pemberton, Petrakis, Quill, Rahmani, Ravenscroft, Rook, Salazar, Sandoval,
  Sinclair, Stroud, Tennant, Thackeray, Underhill, Valdane, Voss, Wexford, Whitlock, Winterbourne, Yardley, Zielinski]

levels: [1, 2, 2, 3, 3]
drawbacks: [1, 2, 2, 3]
never:
  entries: [
    native-language, alien-language, impersonate, claws-fangs, natural-armor, venom, tiny, large, paws-crippled,
    achilles-heel, hideous-visage, propriety, skilled-drinker, repair, evil-eye, mystically-skilled, transmogrify]

everyone:
  - core: {san: [3, 4, 4, 4], status: [4, 5, 5, 6]}
    weights:
      - {kinds: [skill, aptitude, resource], weight: 1}
      - {kinds: [maneuver, spell, psionic, supernatural], weight: 0}
      - {modules: [magic, high-magic, psionics, supernatural], weight: 0}
      - {entries: [illiterate, status, cannot-use-san-for-mana, functional-insanity, insane-effort], weight: 0}
      - {entries: [str, dex, iq, will], weight: 4}
      - {entries: [dodge, contact, language, alertness, first-aid, luck], weight: 4}
      - {entries: san, weight: 1}
    subjects:
      addiction-to: [Alcohol, Laudanum, Tobacco, Coffee, Sleeping draughts]
      aversion-to: [Spiders, Fire, Blood, Heights, Deep water, Crowds, The dark]
      compulsion-toward: [Gambling, Drinking, Collecting, Gossip, Tidying, Boasting]
      contact: [A police clerk, The docks, A university, A newspaper, A pawnbroker, A hospital porter, An embassy]
      dark-secret: [
        Forged a diploma, Deserted in the war, Lives under a dead friend's name, Let another take the blame,
        Informs for the police, Is deep in debt, Has a second family]
      language: [Arabic, French, German, Hindi, Italian, Mandarin, Russian, Spanish, Swahili]
      moral-code: [Keep every promise, Never strike first, Protect the weak, Pay every debt]

fill:
  - weights:
      - {kinds: [stat, skill, aptitude, resource, maneuver, spell, psionic, supernatural], weight: 0}
      - {entries: [dodge, alertness], weight: 4}
      - {entries: [contact, first-aid, luck, library-use, unarmed-combat, fearless, current-events], weight: 3}
    subjects:
      contact: [An old friend, A former colleague, A well-placed cousin]
      item-source: [A friendly dealer]
      language: [French, German, Spanish]
      operate: [Cars]
      stash-site: [A rented locker]

concepts:
  - name: Fighter
    summary: Strong or quick, and trained to win a fight.
    core: {str: [2, 3, 3], dex: [3, 3, 4], iq: [1, 2, 2], dodge: [2, 3], close-weapons: [0, 2, 3, 4],
           ranged-weapons: [0, 2, 3], unarmed-combat: [1, 2, 3]}
    weights:
      - {kinds: [skill, aptitude], categories: Martial, weight: 8}
      - {kinds: maneuver, weight: 5}
      - {entries: [close-weapons, ranged-weapons, unarmed-combat, dodge, str, dex], weight: 24}
      - {entries: [tactics, intimidate, healthy, fearless, first-aid, alertness, will], weight: 12}
      - {entries: [combat-paralysis, low-pain-threshold, slow-reflexes, limp], weight: 0}
      - {tags: science, weight: 0}
  - name: Scholar
    summary: Knows a great deal, and where to look up the rest.
    core: {iq: [4, 4, 5], str: [1, 2, 2], library-use: [2, 3, 4]}
    weights:
      - {kinds: skill, categories: Martial, weight: 0}
      - {tags: science, weight: 10}
      - {entries: [
           history, law, fine-arts, ancient-language, language, cryptography, logic-deduction, speed-reader, physician,
           forensics, weird-science, library-use], weight: 10}
      - {entries: iq, weight: 24}
      - {entries: [will, absentminded], weight: 8}
    subjects:
      area-of-knowledge: [Astronomy, Folklore, Geology, Heraldry, Microbiology, Philosophy, Theology]
  - name: Socialite
    summary: Knows everyone, and can talk most of them round.
    core: {iq: [3, 3, 4], will: [3, 3, 4], str: [1, 2, 2], persuade: [2, 3], status: [5, 6, 6]}
    weights:
      - {kinds: skill, categories: Martial, weight: 0}
      - {tags: science, weight: 0}
      - {entries: [
           persuade, fast-talk, orate, seduce, haggle, charisma, lie, contact, wealth, scandalize, iq, will], weight: 20}
      - {entries: [
           performer, current-events, detect-information, blackmail-material, gamble-gaming, social-drinking, fine-arts,
           language, truth-sense], weight: 8}
      - {entries: poverty, weight: 0}
  - name: Rogue
    summary: Light fingers, a ready lie and a way out.
    core: {dex: [3, 4, 4], iq: [3], dodge: [1, 2, 3], pick-lock: [1, 2, 3]}
    weights:
      - {tags: science, weight: 0}
      - {entries: [pick-lock, pick-pocket, hold-out, escape-artist, disguise, lie, fast-talk, dex], weight: 20}
      - {entries: [
           stash-site, contact, conceal-in-virtual-location, search-virtual-location, alertness, thrown-weapons,
           close-weapons, gamble-gaming, luck, dark-secret, iq], weight: 8}
  - name: Mage
    summary: MANA, and a handful of spells to spend it on.
    needs: mana
    core: {mana: [3, 3, 4], iq: [3], str: [1, 1, 2]}
    weights:
      - {kinds: skill, categories: Martial, weight: 0}
      - {kinds: spell, weight: 10}
      - {entries: [mana, magical-effect], weight: 24}
      - {entries: [ancient-language, library-use, draw-power-from, alchemy-id, require-focus, iq, will], weight: 8}
  - name: Psychic
    summary: PSI, and the powers of the mind.
    needs: psi
    core: {psi: [3, 3, 4], will: [2, 3], str: [1, 1, 2]}
    weights:
      - {kinds: skill, categories: Martial, weight: 0}
      - {kinds: psionic, weight: 12}
      - {entries: psi, weight: 24}
      - {entries: [resist-backlash, hypnotize, meditation, will], weight: 8}
