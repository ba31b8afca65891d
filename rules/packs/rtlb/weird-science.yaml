name: Weird science
summary: One Skill for inventors, who draw up blueprints and build impossible gadgets from parts that wear out.
position: 70

changes:
  - Weird Science's −2 applies to building a gadget, and not to the roll for its blueprint.

entries:
  - name: Weird Science
    kind: skill
    category: Item Manipulation
    cost: hard
    rating: iq
    tags: [plain-blueprints]
    subject: Discipline
    examples: [Mechanical, Electrical, Reanimation]
    base: {tags: science, entries: [autopsy, forensics, physician, psychoanalysis, surgery], label: Scientific Skill}
    rules:
      - {needs: {none: [paws-crippled]}, severity: warning, code: unusable,
         message: Paws/Crippled cannot hold what Weird Science needs.}
    bonuses: {to: yes-no-questions, add: 1}
    uses:
      - {count: 1, per: period, name: Yes/no questions}
      - {count: 1, per: period, name: Gadget actions}
    facts: {Rating for a blueprint: "{iq + level}", Rating to create a gadget: "{iq + level - 2}"}
    summary: Build and mend gadgets that are far ahead of one ordinary science.
    effect: >-
      Each period you can do one of three things: mend two worn parts, swap a part, or work on a new gadget from a
      blueprint that the GM has approved. Each part takes half an hour, and building is at −2. Helpers with a fitting
      discipline add their levels to the builder's rating. As a period opens, every part in use loses 1 Quality if a d6
      beats it, and at 0 the gadget stops. With Sanity, 2 temporary SAN or 1 permanent buy a further action. You also
      get a yes/no question on your discipline, which is not spent if the GM cannot answer.
    challenge: >-
      IQ + level against the gadget's complexity, which is usually its number of parts; to mend a part, against 3 + its
      Quality
    time: Varies
    rulings:
      - >-
        The book does not say which Skills are scientific. The natural, human and medical sciences count, as do
        Mathematics, Computer Science, Electronics, Mechanics and any Area of Knowledge.
      - >-
        The book gives two targets for each job. Mending a part is against 3 + its Quality, and swapping one is against
        the target for building the gadget.
      - The −2 applies to building a gadget, and not to the roll for its blueprint.
      - >-
        Its worked example forgets the −2 to build and the +6 limit on bonuses; both apply. A +1 costs 2 temporary SAN,
        as in that example.
