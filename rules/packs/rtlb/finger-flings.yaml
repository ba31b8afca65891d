name: Finger flings
summary: >-
  Challenges need no dice. Both sides show fingers, and a match wins the fling for the challenger. Within 1 of the
  target, one fling decides. Ahead by 2 or 3 you need one win in two, and by 4 or 5 one in three; as far behind, you
  need every one. A gap of 6 settles it outright.
group: play
position: 11

rulings: The book prints 12.25% and 87.75% for three flings. The true chances are 12.5% and 87.5%.
