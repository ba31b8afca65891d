name: Superhuman Attributes
summary: Attributes may go above 10, at the same price for each level.
position: 2
rulings:
  - The book sets no upper limit. Its lifting table ends at Strength 15, and so does the figure on the sheet.
  - >-
    The book lets the very strong jump on Reflexes in place of Strength, but jumps use Reflexes already. We read it
    the other way round, and the sheet shows the jumps on Strength as well when they are longer.
kind_changes:
  attribute: {max: 1000, summary: "3 is average, 6 exceptional and above 10 superhuman. Rolled alone, one counts twice."}
values:
  - name: Long jump on Strength
    group: body
    formula: strength + athletics + 5 if strength > max(10, reflexes) else 0
    unit: ft
    hide_zero: true
    summary: Half as far from standing.
  - name: High jump on Strength
    group: body
    formula: round((strength + athletics + 1) / 2) if strength > max(10, reflexes) else 0
    unit: ft
    hide_zero: true
    summary: Two thirds as high from standing.
  - name: Superhuman blow, SDmg
    group: damage
    formula: 3 + value.half_strength if strength > 10 else 0
    hide_zero: true
    summary: Your punches and kicks land like a baseball bat.
  - name: Superhuman blow, MDmg
    group: damage
    formula: value.half_strength if strength > 10 else 0
    hide_zero: true
    summary: The mortal damage of the same blow.
traits:
  appearance: {effect: "Above 10, your looks bring a room to a halt."}
  presence: {effect: "Above 10, all who are near feel your mood unless you mask it. Tell the GM what it is as you arrive."}
  strength: {effect: "Above 10, your bare blows do a baseball bat's damage, and you may jump on Strength."}
