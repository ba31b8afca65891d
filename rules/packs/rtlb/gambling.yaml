name: Gambling
summary: >-
  Real cards are dealt, and winning a Gamble/Gaming challenge earns an edge such as a spare card or a look at the
  dealer's. Each game can be tried once a level each period. A use of Luck makes a rival fold or buys two more spins.
group: play
position: 15

traits:
  gamble-gaming:
    uses: {count: level, per: period, name: Tries for an edge}
    challenge: >-
      IQ + level against the opponent's IQ + Gamble/Gaming. For an edge: against 5 + the cards wanted in draw poker, to
      discard after drawing; against 6 in stud or hold 'em, for a spare hidden card; against the dealer's IQ in
      blackjack, to see their hidden card
    rulings: All kinds of poker share the uses of one line. The Skill is no help in games of pure chance.
