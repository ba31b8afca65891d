position: 2
groups:
  - name: Medicines
    summary: Figures are for one dose. Where a time is given for each Star, they wear off one after another.
    items:
      - name: Analgesic
        numbers: {Stars ignored: 1, Lasts: 15 minutes}
        summary: Aspirin or ibuprofen. One Red or Yellow Star stops counting against challenges. Doses do not stack.
      - name: Antihistamine (Benadryl)
        numbers: {Allergy Stars ignored: 1, Blue Stars: 1 for two doses, Lasts: 15 minutes a Star}
        summary: Masks an allergy until the game period ends, but makes you drowsy.
      - name: Antihistamine (Loratasine)
        numbers: {Allergy Stars ignored: 1, Lasts: The game period}
        summary: Masks an allergy with no drowsiness.
      - {name: Ether, numbers: {Blue Stars: 5, Lasts: 15 minutes a Star}, summary: Brings on heavy sleep.}
      - name: Ipecac
        numbers: {Reaches back: 5 minutes}
        summary: Makes you sick, which cancels any poison that you have just swallowed.
      - name: Nitrous Oxide
        numbers: {Blue Stars: 2, Lasts: 1 minute or combat round a Star}
        summary: A brief sleepiness.
      - name: Novocain
        numbers: {Stars ignored: 2, Lasts: 30 minutes}
        summary: Two Red or Yellow Stars stop counting against challenges.
      - {name: Sedative, numbers: {Blue Stars: 1, Lasts: 30 minutes}, summary: A mild sleepiness.}
      - name: Valium, Prozac
        numbers: {Blue Stars: 2, Lasts: 15 minutes, Aversion and Compulsion: -2}
        summary: Makes you sleepy, and eases those two handicaps until the game period ends.

  - name: Street drugs
    summary: Figures are for one dose. Several addictive doses in a game period may earn you Addiction from the GM.
    items:
      - {name: Alcohol, numbers: {Blue Stars: 1, Lasts: 30 minutes a Star}, summary: Makes you drunk.}
      - {name: Chloroform, numbers: {Blue Stars: 5, Lasts: 15 minutes a Star}, summary: Brings on heavy sleep.}
      - name: Cocaine
        numbers: {Blue Stars: 1, Lasts: 15 minutes a Star, Alertness: 1, Addictive: Yes}
        summary: Makes you jittery, and lends you Alertness until the game period ends.
      - {name: LSD, numbers: {Lasts: 1 hour}, summary: A GM tells you what you seem to see.}
      - {name: Marijuana, numbers: {Blue Stars: 1, Lasts: 15 minutes}, summary: Makes you calm.}
      - name: Opiate
        numbers: {Blue Stars: 2, Lasts: 15 minutes a Star, Stars ignored: 2 for each Blue Star, Addictive: Yes}
        summary: Heroin, morphine, codeine or opium. While you are sleepy, Red or Yellow Stars stop counting against challenges.
      - name: PCP
        numbers: {Blue Stars: 1, Lasts: 15 minutes, STR: "+2", IQ: -2, Addictive: Yes}
        summary: Makes you strong and confused.
      - name: Speed
        numbers: {Blue Stars: 1, Lasts: 15 minutes, DEX: "+2", IQ: -1, Addictive: Yes}
        summary: Makes you quick and confused.
