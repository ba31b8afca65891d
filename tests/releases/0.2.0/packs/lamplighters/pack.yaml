id: lamplighters
name: Lamplighters
summary: An invented game about keeping a city lit.
settings:
  - {name: Die, default: 6}
pools:
  - {name: Training, start: 30, draws_on: merit}
  - {name: Merit}
awards: {pool: merit, name: Merit}
curves:
  - {name: Common, total: level, surcharge: 1}
  - {name: Scarce, total: 3 * level, surcharge: 2}
kinds:
  - {name: Quality, plural: Qualities, pool: training, everyone: true, max: 6, start: 2}
  - {name: Knack, plural: Knacks, pool: training, costs: [common, scarce], max: 5}
  - {name: Failing, plural: Failings, max: 1, after_creation: fixed}
values:
  - {name: Stamina, formula: nerve + stride}
  - {name: Errands, formula: floor(stride / 2)}
quotas:
  - {name: failings, of: {kinds: failing}, points: 0, pool: training}
entries:
  - {name: Nerve, kind: quality, cost: scarce, summary: Calm on a dark street.}
  - {name: Stride, kind: quality, cost: scarce, summary: Pace on the round.}
  - {name: Ladders, kind: knack, cost: common, rating: nerve, summary: Reach a high lamp.}
  - {name: Streets, kind: knack, cost: common, subject: District, rating: stride, summary: Know one district.}
  - {name: Afraid of the Dark, kind: failing, cost: 3, summary: You chose this trade for a reason.}
