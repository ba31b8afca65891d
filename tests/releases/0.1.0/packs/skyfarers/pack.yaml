# The invented game of docs/writing-a-pack.md. The tests play it too.
id: skyfarers
name: Skyfarers
summary: Airship crews.
settings:
  - {name: Flaw quota, default: 0}
pools:
  - {name: Body, start: 30, draws_on: fame}
  - {name: Craft, start: 20, draws_on: fame}
  - {name: Fame}
awards: {pool: fame, name: Renown, rates: [2, 1, 1/2], every: 15}
transfers: {pools: [body, craft], give: 3, get: 2}
curves:
  - {name: Plain, total: level, surcharge: 1}
  - {name: Fine, total: 2 * level, surcharge: 1}
  - {name: Rare, total: 4 * level, surcharge: 2}
kinds:
  - {name: Trait, plural: Traits, pool: body, everyone: true, max: 8, start: 2}
  - {name: Trade, plural: Trades, pool: craft, costs: [plain, fine, rare], discount: true, max: 5}
  - {name: Stunt, plural: Stunts, pool: craft, keyed_by_base: true, max: 3}
  - {name: Flaw, plural: Flaws, max: 1, after_creation: fixed}
values:
  - {name: Grit, formula: round(brawn / 2) + wits}
grants:
  - {trait: rigging, level: brawn - 4, name: Brawn above 4}
limits:
  - {name: stunts, of: {kinds: stunt}, count: base, per_base: true}
quotas:
  - {name: flaw quota, of: {kinds: flaw}, points: setting.flaw_quota, pool: craft}
entries:
  - {name: Brawn, kind: trait, cost: rare, summary: Muscle.}
  - {name: Wits, kind: trait, cost: rare, summary: Sense.}
  - {name: Rigging, kind: trade, cost: plain, rating: brawn, summary: Climb ropes.}
  - {name: Sabre, kind: trade, cost: fine, rating: brawn, summary: Fence.}
  - {name: Pilot, kind: trade, cost: rare, subject: Vessel, rating: wits, summary: Fly one kind of vessel.}
  - {name: Navigate, kind: trade, cost: fine, at_most: pilot, needs: {trait: wits, level: 3}, summary: Plot a course.}
  - name: Captain
    kind: trade
    cost: 5
    needs: [navigate, {any: [sabre, {trait: rigging, level: 2}]}, {none: [vertigo]}]
    bonuses: {to: grit, add: 1}
    summary: Give orders.
  - {name: Swing, kind: stunt, cost: plain, base: {entries: [rigging, sabre]}, summary: Cross a gap.}
  - name: Flourish
    kind: stunt
    cost: base
    base: {entries: [rigging, sabre], owned: false}
    rating: {name: Its base, formula: base_rating}
    summary: Show off.
  - {name: Vertigo, kind: flaw, cost: 4, excludes: rigging, summary: Heights frighten you.}
  - {name: Debt, kind: flaw, cost: options, options: [{name: Size, min: 2, max: 9}], summary: You owe money.}
