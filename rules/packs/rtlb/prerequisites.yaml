name: Prerequisites
summary: Advanced abilities stop at the level of the ones that they build on, as Surgery does at First Aid.
position: 13

rulings: >-
  The book's sample character, Joan, has Autopsy 2 on Surgery 1. She is legal only with this module off.

# The book's table also lists Impersonate, which the core rules already cap at Disguise.
traits:
  alternate-identity: {at_most: disguise}
  archaeology: {at_most: history}
  autopsy: {at_most: surgery}
  orate: {at_most: persuade}
  pharmacy: {at_most: [biology, chemistry]}
  physician: {at_most: biology}
  physics: {at_most: mathematics}
  surgery: {at_most: first-aid}
  zoology: {at_most: biology}
