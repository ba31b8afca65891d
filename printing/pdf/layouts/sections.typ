// The parts from which layouts are made. Each takes a look, then what printing/pdf/content.py prepared.
#import "looks.typ": small-caps
#import "page.typ": say

#let gap = 11pt
#let secret-mark = box(
  fill: rgb("#5d3a8c"), radius: 2pt, inset: (x: 3pt), outset: (y: 2pt),
  small-caps(say("Secret"), size: 5.5pt, fill: white),
)
#let named(row) = text(weight: "bold", row.name) + if row.secret [ #secret-mark]
#let figure-of(look, row, size, ..style) = {
  text(font: look.display, weight: "bold", size: size, ..style, if row.value == "" { "•" } else { row.value })
  if row.unit != "" { text(size: 7pt, ..style, " " + row.unit) }
}
#let titled(look, title) = heading(level: 2, (look.title)(title))

#let facts-of(look, row) = row.facts.map(((name, value)) => {
  text(weight: "bold", fill: look.accent, name + "\u{a0}") + (value + "\u{2002} ")
}).join()

// What a tile or a list has no column for.
#let asides(look, row) = {
  row.summary
  let facts = row.ratings.map(((basis, value)) => (say("Rating"), value + " " + basis)) + row.facts + if row.cost != "" { ((say("Points"), row.cost),) }
  if facts != () { " " + facts-of(look, (facts: facts)) }
}

// A row stays on one page, unless it is so long that it might not fit on any.
#let is-long(row) = {
  row.summary.len() + 80 * row.summary.matches("\n").len() + row.facts.flatten().sum(default: "").len() > 1500
}
#let cells-of(row, ..bodies) = {
  let long = is-long(row)
  for body in bodies.pos() { (table.cell(breakable: long, body),) }
}

// A table whose title and column heads come again on each page that it reaches.
// Its styles are arrays where they can be, because Typst would call a function for every cell.
#let ruled(look, title, heads, columns, align, cells) = {
  let (count, span) = (columns.len(), columns.len() - heads.len())
  let head = table.cell.with(stroke: (bottom: look.head.stroke))
  block(above: gap, table(
    columns: columns,
    align: align.map(side => side + top),
    inset: range(count).map(x => (
      left: if x == 0 { 0pt } else { 4pt }, right: if x == count - 1 { 0pt } else { 4pt }, y: 3.8pt,
    )),
    stroke: ((bottom: look.hairline),), // Outside an array, it would leave the other sides their default.
    table.header(
      head(colspan: span, align: left + bottom, (look.title)(title)),
      ..heads.zip(align.slice(span)).map(((words, side)) => {
        head(align: side + bottom, small-caps(words, size: 6pt, fill: look.head.ink))
      }),
    ),
    ..cells,
  ))
}

#let tile(look, row, height) = {
  let style = (look.tile)(row.line)
  block(width: 100%, height: height, inset: (x: 2pt, y: 3pt), ..style.frame, {
    set align(center + horizon)
    set par(leading: 0.4em)
    let size = if row.value.len() > 4 { 11pt } else { 17pt }
    stack(
      spacing: 4.5pt,
      figure-of(look, row, size, fill: style.figure),
      text(size: 7pt, fill: style.label, named(row)),
      ..if row.cost != "" { (3.4pt, text(size: 6pt, fill: style.label, row.points)) },
    )
  })
}

// What tiles and other short figures leave unsaid, as one paragraph.
#let notes-on(look, rows) = {
  let rows = rows.map(row => row + (cost: "") + if row.line { (summary: "") })
  let told = rows.filter(row => row.summary != "" or row.ratings != () or row.facts != ())
  if told == () { return }
  text(7pt, fill: look.muted, told.map(row => {
    text(weight: "bold", fill: look.ink, row.name + "\u{a0}") + asides(look, row) + "\u{2002} "
  }).join())
}

// Short sections of tiles stand side by side.
#let tiles(look, sections, notes: true) = {
  let across(section) = {
    let count = section.rows.len()
    calc.ceil(count / calc.ceil(count / 8))
  }
  let rows = sections.map(section => section.rows).flatten()
  // Tiles share the height that the longest name needs, at about 14 letters a line, while that stays modest.
  let letters = calc.max(..rows.map(row => row.name.clusters().len() + if row.secret { 13 } else { 0 }))
  let height = if letters > 52 { auto } else { if rows.any(row => row.cost != "") { 31pt } else { 24pt } + 8pt * calc.ceil(letters / 14) }
  block(above: gap, breakable: height == auto or sections.first().rows.len() > 24, grid(
    columns: sections.map(section => across(section) * 1fr), column-gutter: 14pt,
    ..sections.map(section => {
      block(below: 5pt, sticky: true, titled(look, section.title))
      grid(columns: (1fr,) * across(section), gutter: 4pt, ..section.rows.map(row => tile(look, row, height)))
    }),
  ))
  set text(7pt)
  if notes { block(above: 8pt, notes-on(look, rows)) }
}

#let lines(look, section) = {
  let priced = section.rows.any(row => row.cost != "")
  let rated = section.rows.any(row => row.ratings != ())
  // With neither levels nor ratings, the names take the room of both.
  let bare = not rated and section.rows.all(row => row.value == "")
  let cells(row) = cells-of(
    row,
    text(8.5pt, named(row)),
    if not bare { figure-of(look, row, 9.5pt) },
    if rated {
      set par(leading: 0.5em)
      row.ratings.map(((name, value)) => {
        text(font: look.display, weight: "bold", size: 9.5pt, fill: look.accent, value)
        text(6.5pt, fill: look.muted, "\u{2002}" + name)
      }).join(linebreak())
    },
    {
      set par(leading: 4.4pt)
      text(7.8pt, row.summary)
      if row.facts != () and row.summary != "" { linebreak() }
      if row.facts != () { text(7pt, fill: look.muted, facts-of(look, row)) }
    },
    ..if priced { (text(fill: look.muted, row.cost),) },
  )
  ruled(
    look, section.title,
    (if section.rows.first().line and not bare { say("Level") } else { "" },)
      + (if rated { say("Rating") } else { "" }, say("In play")) + if priced { (say("Points"),) },
    if bare { (182pt, 8pt, 8pt, 1fr) } else { (104pt, 28pt, 82pt, 1fr) }
      + if priced { (30pt,) },
    (left, center, left, left, right),
    section.rows.map(cells).flatten(),
  )
}

#let listed(look, section) = {
  let cells(row) = cells-of(
    row,
    figure-of(look, row, if row.value.len() > 3 { 7pt } else { 10.5pt }, fill: look.accent),
    { set text(6.8pt); text(8pt, named(row)); linebreak(); text(fill: look.muted, asides(look, row)) },
  )
  let wide = section.rows.any(row => row.unit != "")
  let spare = calc.rem(3 - calc.rem(section.rows.len(), 3), 3)
  ruled(
    look, section.title, (), (if wide { 36pt } else { 20pt }, 1fr) * 3, (right, left) * 3,
    section.rows.map(cells).flatten() + ([],) * 2 * spare,
  )
}

#let sections(look, all, notes: true) = {
  let band = ()
  for section in all + (none,) {
    let tiled = section != none and section.style == "tiles"
    if band != () and (not tiled or (band + (section,)).map(each => each.rows.len()).sum() > 8) {
      tiles(look, band, notes: notes)
      band = ()
    }
    if tiled { band.push(section) } else if section != none {
      (table: lines, list: listed).at(section.style)(look, section)
    }
  }
}

#let belongings(look, lists) = for list in lists {
  let cells(row) = cells-of(
    row,
    text(8.5pt, named(row)), text(weight: "bold", fill: look.accent, row.value), text(7.8pt, row.summary),
  )
  ruled(look, list.title, (), (134pt, 134pt, 1fr), (left,) * 3, list.rows.map(cells).flatten())
}

#let pools(look, pools) = if pools != () {
  block(above: gap, breakable: pools.len() > 12, ruled(
    look, say("Points"), (say("Received"), say("Spent"), say("Left")),
    (1fr, 60pt, 60pt, 60pt), (left, right, right, right),
    pools.map(pool => {
      let (received, spent, left) = pool.figures
      (strong(pool.name), received, spent, text(weight: "bold", fill: look.accent, left))
    }).flatten(),
  ))
}

#let problems(look, messages, size: 8.5pt) = if messages != () {
  set text(size)
  block(above: size, width: 100%, inset: 0.8 * size, radius: 2pt, stroke: 0.8pt + look.accent, {
    text(weight: "bold", fill: look.accent, say("Breaks the rules"))
    for message in messages { block(above: 0.7 * size, message) }
  })
}

#let banner(look, title) = block(
  above: gap, below: 8pt, sticky: true, width: 100%, inset: (y: 4.4pt),
  stroke: (bottom: look.head.stroke), titled(look, title),
)

#let key(look, groups) = {
  let notes = groups.map(rows => notes-on(look, rows)).filter(each => each != none)
  if notes == () { return }
  banner(look, say("What the figures mean"))
  set text(7pt)
  for each in notes { block(below: 6pt, each) }
}

// Rules what is left of the page for writing on, if that is worth having.
#let writing-lines(look) = block(height: 1fr, width: 100%, layout(room => if room.height > 110pt {
  block(height: 1pt)
  banner(look, say("Notes"))
  let rules = range(1, int((room.height - 28pt) / 20pt)).map(n => (curve.move((0pt, n * 20pt)), curve.line((room.width, n * 20pt))))
  curve(stroke: 0.4pt + look.muted.lighten(70%), ..rules.flatten())
}))

#let prose(look, title, paragraphs) = if paragraphs != () {
  banner(look, title)
  set text(9pt, kerning: true)
  set par(leading: 0.68em)
  for each in paragraphs {
    set text(dir: if each.rtl { rtl } else { ltr })
    let words = if each.marker == "" { each.text } else { each.marker + "\u{2002}" + each.text }
    block(
      above: if each.heading { 12pt } else { 8pt }, sticky: each.heading and each.text.len() < 200, width: 100%,
      inset: (x: 10pt * each.depth),
      if each.heading { text(font: look.display, weight: "bold", size: 10pt, words) } else { words },
    )
  }
}
