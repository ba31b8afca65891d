name: Transfers
summary: At creation, players may move points between attributes, skills, advantages and powers, at a loss.
position: 1
rulings:
  - >-
    Points move in whole steps, at creation only: 3 buy 2, and 1 buys 1 into Advantages. The book routes them through
    Float; here they go straight to the pool that the player names.
settings:
  - id: transfer-give
    name: Points given up
    default: 3
    min: 1
    max: 100
    assumed: the book only suggests it
    help: Points move in whole steps of this size.
  - id: transfer-get
    name: Points that arrive
    default: 2
    min: 1
    max: 100
    assumed: the book only suggests it
    help: For each step. Points moved into Advantages always arrive whole.
transfers:
  pools: [attributes, skills, advantages, powers]
  give: setting.transfer_give
  get: setting.transfer_get
  even_into: advantages
