// The top of a sheet: who it is, and all that a fight needs. It shrinks if that is what keeps it on one page.
#import "looks.typ": small-caps
#import "page.typ": job, say
#import "sections.typ": secret-mark, sections

#let rubric(look, title, aside: "") = block(
  above: 9pt, below: 4pt, width: 100%, inset: (y: 3.5pt), stroke: (bottom: look.head.stroke),
  grid(
    columns: (auto, 1fr), column-gutter: 10pt, align: (left + bottom, right + bottom),
    heading(level: 2, (look.title)(title)), text(6.8pt, fill: look.muted, aside),
  ),
)
#let number(look, value) = text(font: look.display, weight: "bold", size: 9.5pt, fill: look.accent, value)
#let name-of(row) = text(weight: "bold", row.name) + if row.secret [ #secret-mark]

// All the boxes of a track are one path, which is far quicker to set than a box for each.
#let (side, pitch, across) = (9.5pt, 10.6pt, 40)
#let corner(n) = (calc.rem(n - 1, across) * pitch, calc.quo(n - 1, across) * pitch)
#let squares(numbers, ..style) = place(curve(..style, ..numbers.map(n => {
  let (x, y) = corner(n)
  (curve.move((x, y)), curve.line((x + side, y)), curve.line((x + side, y + side)), curve.line((x, y + side)), curve.close(mode: "straight"))
}).flatten()))

#let boxes(look, track) = {
  let (colour, all) = (rgb(track.colour), range(1, track.boxes + 1))
  let marks = all.filter(n => n in track.marks)
  box(width: calc.min(track.boxes, across) * pitch, height: calc.ceil(track.boxes / across) * pitch - 1pt, baseline: 2.4pt, {
    set text(5pt, fill: look.muted)
    squares(all, stroke: 0.45pt + colour)
    if marks != () { squares(marks, stroke: 1.2pt + colour, fill: colour.lighten(88%)) }
    for n in all.filter(n => n in marks or calc.rem(n, 5) == 0 or n == track.boxes) {
      let (x, y) = corner(n)
      place(dx: x + side / 2 - 1.43pt * str(n).len(), dy: y + 3pt, str(n))
    }
  })
}

#let wounds(look, fight) = if fight.tracks != () {
  rubric(look, say("Keep count"), aside: fight.note)
  grid(columns: (auto, 1fr), column-gutter: 8pt, row-gutter: 3.5pt, align: horizon, ..fight.tracks.map(track => (
    text(7.5pt, weight: "bold", fill: rgb(track.colour).darken(20%), track.name),
    // A full row of boxes has no room for its note, and its bold boxes say the same.
    pdf.artifact(boxes(look, track)) + if track.boxes < across { h(5pt) + text(6.8pt, fill: look.muted, track.note) },
  )).flatten())
}

#let arms(look, fight) = if fight.arms != () {
  rubric(look, say("Weapons and armour"), aside: fight.more_arms)
  set par(leading: 3.6pt)
  v(-3pt)
  grid(columns: (3fr, 4fr, 9fr), inset: (y: 3pt, right: 6pt), align: horizon, stroke: (bottom: look.hairline), ..fight.arms.map(arm => (
    text(8pt, name-of(arm)),
    arm.ratings.map(((value, name)) => number(look, value) + text(7pt, "\u{2002}" + name)).join(linebreak()),
    if arm.effect != "" { text(8pt, weight: if arm.ratings == () { "regular" } else { "bold" }, arm.effect + "\u{2002}") } + text(6.8pt, fill: look.muted, arm.note),
  )).flatten())
}

#let carried(look, fight) = if fight.carried != () {
  rubric(look, say("Also carried"), aside: fight.more_carried)
  set par(leading: 3.2pt)
  grid(columns: (1fr,) * 3, column-gutter: 6pt, row-gutter: 4.2pt, ..fight.carried.map(row => {
    text(7.5pt, name-of(row)) + text(6.8pt, fill: look.muted, " " + row.aside)
  }))
}

#let briefs(look, rows, width, named) = {
  set par(leading: 3.2pt, hanging-indent: 14.5pt)
  set text(7.5pt)
  // Digits are all one width, so a space before the shorter numbers lines them up.
  let cell(row) = par({
    if row.value.len() < 2 { h(5.35pt * (2 - row.value.len())) }
    number(look, row.value)
    "\u{2002}" + named(row)
    if row.aside != "" { text(6.8pt, fill: look.muted, " " + row.aside) }
  })
  grid(columns: (1fr,) * width, column-gutter: 2pt, row-gutter: 4.2pt, ..rows.map(cell))
}

#let figures(look, fight) = if fight.figures != () {
  rubric(look, say("Attack and defence"))
  grid(columns: (56pt, 1fr), row-gutter: 7pt, ..fight.figures.map(group => (
    pad(top: 2pt, small-caps(group.title, size: 5.8pt, fill: look.muted)), briefs(look, group.rows, 4, row => row.name),
  )).flatten())
}

#let abilities(look, fight) = if fight.abilities != () {
  let rated = if fight.abilities.any(row => row.value != "") { say("The large number is the rating.") }
  rubric(look, say("Abilities for a fight"), aside: rated + " " + fight.more_abilities)
  briefs(look, fight.abilities, 3, name-of)
}

// A generous guess at its height in points. Measuring sets it twice, and so is kept for a page that may be too full.
#let guessed-height(who) = {
  let lines(words, letters) = calc.max(1, calc.ceil(words.len() / letters))
  let briefs(rows, width, letters) = rows.chunks(width).map(some => {
    3 + 8.5 * calc.max(..some.map(row => lines(row.name + row.aside + if row.secret { "_" * 9 }, letters)))
  })
  let fight = who.fight
  (
    if who.portrait == "" { 90 } else { 110 }, 4 * 26, 22 * (lines(who.name, 30) - 1),
    if who.logo == "" { 0 } else { 24 }, 12 * (lines(who.player + who.campaign, 50) - 1),
    ..if who.lede != "" { who.lede.split("\n").map(words => 5 + 12 * lines(words, 80)) },
    ..who.tiles.map(section => 24 + 48 * calc.ceil(section.rows.len() / 8)),
    ..fight.tracks.map(track => 4 + 11 * calc.ceil(track.boxes / across) + 9 * int(track.boxes > 20)),
    ..fight.arms.map(arm => 4 + 10.5 * calc.max(
      lines(arm.name, 18), lines(arm.effect + arm.note, 65), arm.ratings.map(((_, name)) => lines(name, 28)).sum(default: 0),
    )),
    ..fight.figures.map(group => 6 + briefs(group.rows, 4, 25).sum()),
    ..briefs(fight.abilities, 3, 40),
    26 * int(fight.carried != ()), ..briefs(fight.carried, 3, 40),
  ).sum()
}

#let first-page(look, who) = {
  let body = {
    (look.masthead)(who)
    sections(look, who.tiles, notes: false)
    wounds(look, who.fight)
    arms(look, who.fight)
    carried(look, who.fight)
    figures(look, who.fight)
    abilities(look, who.fight)
  }
  if guessed-height(who) < if job.paper == "a4" { 725 } else { 675 } { return body }
  layout(room => {
    let whole = measure(body, width: room.width).height
    if whole < room.height - 1pt { return body }
    // Smaller type fits more on a line, so this is small enough.
    let size = (room.height - 1pt) / whole
    scale(size * 100%, origin: top + left, reflow: true, box(width: room.width / size, body))
  })
}
