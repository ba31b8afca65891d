// Pages that belong to a game and not to a character.
#import "looks.typ": look-of, small-caps
#import "page.typ": credit-line, dashes, fitted, job, missing-note, sans, say, typeset
#import "sections.typ": banner, prose, ruled, titled, writing-lines

#let look = look-of(job.look, sans)
#let pencil = 0.4pt + look.muted.lighten(50%)
#let masthead(lede: "") = if not job.before { (look.masthead)((
  game: job.game, name: job.title, lede: lede, note: "", portrait: "", player: "", campaign: job.campaign, logo: job.logo,
)) }

#let titled-table(each) = block(breakable: each.rows.len() > 20, above: 9pt, {
  set text(7.2pt)
  set par(leading: 0.48em)
  let width = each.rows.first().len()
  block(sticky: true, width: 100%, inset: (y: 3.5pt), stroke: (bottom: look.head.stroke), titled(look, each.title))
  table(
    // A last column that takes what is left could be left too little in a wide table.
    columns: (auto,) * (width - 1) + (if width > 3 { auto } else { 1fr },),
    inset: (x, _) => (left: if x == 0 { 0pt } else { 5pt }, right: 0pt, y: 2.8pt),
    stroke: (_, _) => (bottom: look.hairline),
    ..if each.heads != () { (table.header(..each.heads.map(head => small-caps(head, size: 5.5pt, fill: look.muted))),) },
    ..each.rows.map(row => (strong(row.first()), ..row.slice(1))).flatten(),
  )
  if each.note != "" { block(above: 4pt, text(6.8pt, style: "italic", fill: look.muted, each.note)) }
})

#let blank-section(section) = block(breakable: section.names.len() > 40, above: 13pt, {
  if section.style == "tiles" and section.names != () {
    let count = section.names.len()
    block(below: 7pt, titled(look, section.title))
    grid(columns: (1fr,) * calc.ceil(count / calc.ceil(count / 8)), gutter: 5pt, ..section.names.map(name => {
      rect(width: 100%, height: 44pt, radius: 3pt, stroke: 0.7pt + look.accent, align(center + bottom, text(7pt, strong(name))))
    }))
  } else if section.names != () {
    banner(look, section.title)
    grid(columns: (24pt, 1fr) * 3, column-gutter: 6pt, row-gutter: 4pt, align: horizon, ..section.names.map(name => {
      (rect(width: 100%, height: 15pt, radius: 2pt, stroke: pencil), text(7.5pt, name))
    }).flatten())
  } else {
    let cell(x) = table.cell(stroke: (bottom: pencil, left: if x > 0 { pencil }), fill: none, v(10pt))
    ruled(
      look, section.title, (say("Level"), say("Rating"), say("Notes"), say("Points")),
      (150pt, 40pt, 44pt, 1fr, 44pt), (left,) * 5,
      range(section.ruled * 5).map(n => cell(calc.rem(n, 5))),
    )
  }
})

#let handouts = (
  tables: () => {
    masthead(lede: job.lede)
    v(9pt)
    // A few tables are set in two columns that end about level, unless there is more than a page of them.
    layout(room => {
      let all = job.tables.map(titled-table)
      if all.len() > 8 { return columns(3, gutter: 12pt, all.join()) }
      let heights = all.map(each => measure(each, width: room.width / 2 - 9pt).height + 9pt)
      let taller(cut) = calc.max(heights.slice(0, cut).sum(default: 0pt), heights.slice(cut).sum(default: 0pt))
      let cut = range(all.len(), 0, step: -1).sorted(key: taller).first()
      if taller(cut) > room.height - 60pt { return columns(2, gutter: 18pt, all.join()) }
      grid(columns: (1fr, 1fr), column-gutter: 18pt, all.slice(0, cut).join(), all.slice(cut).join())
    })
    writing-lines(look)
  },
  blank: () => {
    masthead()
    v(8pt)
    grid(columns: (3fr, 2fr), column-gutter: 14pt, ..(say("Character"), say("Player")).map(label => block(
      width: 100%, height: 26pt, inset: (bottom: 3pt), stroke: (bottom: pencil), align(bottom, small-caps(label, fill: look.muted)),
    )))
    for section in job.sections { blank-section(section) }
    writing-lines(look)
  },
  initiative: () => {
    masthead(lede: job.note)
    v(12pt)
    let heads = (say("Combatant"), ..job.columns, ..range(1, job.turns + 1).map(turn => say("Turn %(number)s", number: turn)))
    block(height: 1fr, table(
      columns: (3.4fr, ..(1.35fr,) * job.columns.len(), ..(1fr,) * job.turns), rows: (auto, ..(1fr,) * 14),
      align: center + horizon, inset: (x: 2pt, y: 6pt), fill: (_, y) => if y == 0 { look.tint },
      stroke: (x, _) => (rest: pencil, left: if x == job.columns.len() + 1 { 1.2pt + look.accent } else { pencil }),
      ..heads.map(head => small-caps(head, size: 6pt, fill: look.accent)), ..([],) * (14 * heads.len()),
    ))
  },
  // Folded like a Z, the top third faces out and the other two face each other.
  envelope: () => context {
    if job.before { return prose(look, say("Now that it has happened"), job.contents) }
    let third = page.height / 3
    let hint(words) = text(6pt, fill: look.muted, words)
    let hints = (say("Fold the top back along this line"), say("Fold the bottom up over the message, then tape or staple"))
    for (n, words) in hints.enumerate(start: 1) {
      place(top, dy: n * third - 13mm, line(length: 100%, stroke: dashes))
      place(top + right, dy: n * third - 13mm - 8pt, hint(words))
    }
    block(width: 100%, height: third - 21mm, inset: 14pt, radius: 5pt, stroke: 1.5pt + look.accent, grid(
      columns: 100%, rows: (auto, 1fr, auto), row-gutter: 10pt, align: center + horizon,
      small-caps(say("Contingency envelope · Keep sealed"), size: 8pt, fill: look.accent),
      fitted((24pt, 18pt, 13pt, 10pt), text(font: look.display, weight: "bold", job.condition)),
      text(10pt, (job.holder, job.campaign).filter(each => each != "").join(" · ")),
    ))
    v(14mm)
    let message = prose(look, say("Now that it has happened"), job.contents)
    message
    // A dense pattern lies over a short message, so that it cannot be read against the light.
    if measure(message, width: page.width - 26mm).height < third - 16mm {
      let weave = tiling(size: (5pt, 5pt), {
        for (from, to) in ((0%, 100%), (100%, 0%)) { place(line(start: (0%, from), end: (100%, to), stroke: 0.7pt + luma(90))) }
      })
      place(top, dy: 2 * third - 9mm, rect(width: 100%, height: third - 25mm, radius: 5pt, fill: weave))
    }
  },
)

#set document(title: job.title)
#show: typeset
#set text(fill: look.ink)
#set page(
  paper: job.paper, flipped: job.handout == "initiative", margin: (x: 13mm, top: 13mm, bottom: 19mm),
  footer-descent: 10pt, footer: credit-line(look, job.credit, job.title),
)
#handouts.at(job.handout)()
#missing-note(look, job.missing)
