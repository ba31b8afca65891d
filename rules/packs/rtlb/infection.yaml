name: Infection
summary: >-
  Every operation, good or bad, risks Green Stars, which count toward knockout and death. On a d10, 1–2 gives three, 3–4
  two and 5–6 one; on a d6, 1–2 gives three, 3 two and 4–5 one. Rest or a Physician removes them.
group: play
position: 17

traits:
  physician:
    facts: {Green Stars healed in place of Red: "{level}"}
