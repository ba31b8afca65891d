# The example campaign's auctions. Bids go to the characters not yet approved, in turn, as far as they can pay.
- name: The parcel on platform nine
  kind: open
  pitch: Something special is going to one of you. What is it? You will have to pay to find out.
  terms: {minimum: 3, ceiling: 18}
  prizes:
    - {trait: write-in-advantage, subject: A key that fits any door, cost: 0, text: Once a session it opens one lock.}
  bids: [3, 5, 6, 8]
- name: What followed you back
  kind: silent-reverse
  pitch: Something came through the door behind you. Whoever offers least gets to keep it.
  prizes:
    - {trait: enemy, subject: The Conductor, options: {degree: minor}}
  bids: [4]
- name: Lost property
  kind: bowl
  pitch: Reach in. Everybody takes one.
  prizes:
    - {trait: nightmares, options: {degree: minor}}
    - {trait: shy, options: {degree: minor}}
    - {trait: ambidextrous}
  draws: 1
