module: weird-science
skill: weird-science

parts:
  - {name: Power source, plural: Power sources, summary: A battery or a transformer.}
  - {name: Input device, plural: Input devices, summary: What you work it with.}
  - {name: Wire or connector, plural: Wires and connectors, summary: What joins the rest.}
  - {name: Output device, plural: Output devices, summary: "What shows, sounds or moves."}
  - {name: Odd part, plural: Odd parts, summary: What makes it weird.}
least_of_each: 1
minutes_per_part: 30
creating: -2
blueprint_tag: plain-blueprints

best_quality: 5
wear_die: 6
repair_target: 3
repair_minutes: 30
repairs_per_action: 2

grades: {Trivial: 1, Easy: 3, Average: 5, Difficult: 8, Very difficult: 10, Nearly impossible: 12}

strain_module: sanity
strains:
  - {name: Temporary SAN, spend: 2, bonus: 1}
  - {name: Permanent SAN, spend: 1, bonus: 2}

spectacular: {loss: 2, blast: Everyone in the room takes 2 Red Stars.}

side_effects: [Too Large, Too Small, Noisy, Fumes, Injures User, Bad Targeting, Chance of Exploding, Unstable,
  Slow Activation, Needs Attention, Limited Lifespan, Environmental Vulnerability, Needs Substance, Fragile, Slow,
  Difficult to Control, Fewer Uses, Short Duration, Lessened Effect, Needs Power, Unwanted Side Effect]
