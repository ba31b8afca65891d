name: Contingency envelopes
summary: >-
  Players carry sealed notes from the GM, each marked with when to open it: at a set hour, on meeting someone, on seeing
  an item, or after some event. A few may be decoys.
group: play
position: 12
