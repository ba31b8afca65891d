# The book has no random characters, so every figure here is assumed.
given_names: [
  Aaliyah, Adrian, Akira, Alma, Andre, Anika, Bao, Bianca, Callum, Carmen, Chidi, Dana, Darius, Devi, Diego, Elena,
  Emeka, Erin, Ezra, Fatima, Finn, Gabriel, Grace, Hassan, Helena, Ilya, Ingrid, Jamal, Jonah, June, Kai, Keiko, Lars,
  Leila, Luca, Malik, Marta, Mateo, Naomi, Nico, Noor, Omar, Paloma, Priya, Quinn, Rafael, Renata, Rowan, Sana, Sergei,
  Simone, Soren, Talia, Theo, Uma, Victor, Willa, Xavier, Yara, Zane]
family_names: [
  Abara, Alvarez, Archer, Banerjee, Barlow, Becker, Boateng, Caruso, Chen, Cole, Dahl, Demir, Doyle, Duarte, Ellery,
  Farouk, Fischer, Flint, Garza, Greer, Hale, Hayashi, Holt, Ibarra, Ivers, Jansen, Kapoor, Keane, Kowal, Laurent,
  Lund, Maddox, Mbeki, Mercer, Moreau, Nasser, Navarro, Oakes, Osei, Park, Pryce, Quiroga, Reyes, Rinaldi, Sato, Shaw,
  Sokol, Strand, Tanaka, Thorne, Tran, Ueda, Varga, Vega, Walsh, Webb, Xu, Yilmaz, Young, Zamora]

levels: [2, 2, 3, 3, 4]
drawbacks: [0, 1, 1, 2]

everyone:
  - core: {basic-education: [1, 2, 3], appearance: [2, 3, 3], discipline: [2, 3, 3], courage: [2, 3, 3]}
    weights:
      - {kinds: skill, weight: 1}
      - {kinds: attribute, weight: 4}
      - {entries: [numina, dual-wield], weight: 0}
      - {entries: [hobby, driving, evade, athletics, languages, contacts], weight: 4}
    subjects:
      addiction: [Alcohol, Nicotine, Painkillers, Stimulants]
      allergy: [Bee stings, Cats, Peanuts, Penicillin]
      aura: [A chill, Menace, Sorrow]
      code-of-honor: [Keeps every promise, Leaves nobody behind, Never harms the helpless]
      compulsion: [Gambling, Hoarding, Lying, Stealing]
      dark-secret: [A false identity, An unsolved crime, Works for the other side]
      deformity: [Burn scars, A missing ear, A withered hand]
      driving-goal: [Clear the family name, Find a lost sister, Get rich, Revenge]
      enemy: [A crime boss, A former partner, A tireless detective]
      hatred: [Bullies, The rich, Traitors]
      phobia: [Deep water, Fire, Heights, Snakes, Tight spaces]
      power: [Fire, Healing, Illusion, Shadow, Telekinesis, Telepathy, Warding, Weather]
      temper: [Being laughed at, Being lied to, Cruelty]
  - needs: power
    core: {numina: [1, 2]}

fill:
  - core: {basic-education: 2}
    weights:
      - {kinds: [attribute, skill, advantage, disadvantage], weight: 0}
      - {entries: [driving-goal, curiosity, enemy, nightmares, dark-secret], weight: 4}
      - {entries: [basic-education, evade, athletics, contacts], weight: 4}
      - {entries: [driving, empathy, carousing, brawl, swimming], weight: 3}
    subjects:
      academics: [Current events, History, Literature]
      boating: [Motored]
      build-repair: [Electronics, Mechanics]
      computers: [Software]
      contacts: [Old friends, Former colleagues, A well-placed cousin]
      driving: [Cars]
      firearms: [Common firearms]
      investigation: [General]
      languages: [French, German, Spanish]
      law: [Criminal]
      medicine: [General]
      melee: [Common]
      piloting: [Propeller]
      riding: [Horse/donkey]
      science: [Biology, Chemistry, Mathematics]
      throw: [Standard]
  - needs: power
    core: {numina: 1}
    weights: [{entries: power, weight: 4}]

concepts:
  - name: Fighter
    summary: Tough, quick and well armed.
    core: {precision: [4, 5], reflexes: [4, 5], strength: [3, 4, 5], courage: [3, 4], intelligence: [2, 3, 3],
           evade: [3, 4], firearms: [0, 4, 5], melee: [0, 3, 4], brawl: [2, 3, 4]}
    weights:
      - {categories: Combat, weight: 14}
      - {entries: [precision, reflexes, strength, endurance], weight: 14}
      - {entries: [athletics, intimidation, strategy, survival, break-fall, ambidextrous, dual-wield], weight: 8}
      - {entries: [science, academics, law, poor-vision], weight: 0}
    subjects:
      firearms: [Assault weapons, Bows/crossbows, Common firearms]
      melee: [Common, Eastern martial arts, Pole arms, Swords]
  - name: Scholar
    summary: An expert in several fields, and curious about the rest.
    core: {intelligence: [5, 6, 7], strength: [2, 2, 3], basic-education: [3, 4, 5], academics: [3, 4, 5]}
    weights:
      - {categories: Combat, weight: 0}
      - {entries: [science, academics], weight: 30}
      - {entries: [languages, medicine, law, investigation, computers], weight: 12}
      - {entries: [intelligence, perception, discipline, will, eidetic-memory, curiosity], weight: 10}
  - name: Socialite
    summary: Charming, well connected and hard to read.
    core: {presence: [5, 6], appearance: [4, 5, 6], strength: [2, 3], empathy: [3, 4], subterfuge: [2, 3, 4]}
    weights:
      - {categories: Combat, weight: 0}
      - {entries: [carousing, empathy, leadership, seduction, subterfuge], weight: 18}
      - {entries: [presence, appearance, perception, languages, hobby, streetwise, fame, wealth, contacts], weight: 10}
      - {entries: [shy, deformity], weight: 0}
  - name: Rogue
    summary: Gets in unseen, and out with the goods.
    core: {reflexes: [4, 5], precision: [4, 5], perception: [4], stealth: [4, 5], lock-picking: [2, 3, 4]}
    weights:
      - {entries: [stealth, lock-picking, security, sleight-of-hand, streetwise, subterfuge, climbing, evade], weight: 14}
      - {entries: [reflexes, precision, perception, contacts, ambidextrous], weight: 10}
      - {entries: fame, weight: 0}
  - name: Mage
    summary: Numina, and the Power skills that draw on it.
    needs: power
    core: {numina: [4, 5], will: [4, 5], strength: [2, 3], power: [3, 4, 5], meditation: [2, 3, 4], academics: [3, 4]}
    weights:
      - {categories: Combat, weight: 0}
      - {entries: [numina, will, discipline, intelligence, power, meditation, academics, languages], weight: 12}
    subjects:
      academics: [Mythology, Occult, Theology]
