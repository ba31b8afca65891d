// The desk list of a check-in pack.
#import "page.typ": job as desk, sans
#let (ink, muted) = (rgb("#1c1a18"), rgb("#5a554f"))
#let small-caps(body) = text(7pt, weight: "bold", tracking: 0.07em, fill: muted, upper(body))

#set text(font: sans, size: 9pt, fill: ink, ligatures: false)
#set par(leading: 0.5em, linebreaks: "simple")
#set page(
  paper: desk.paper, margin: (x: 13mm, top: 15mm, bottom: 19mm),
  footer: text(7pt, fill: muted)[#desk.printed #h(1fr) #context counter(page).display("1 / 1", both: true)],
)

#block(below: 11pt, small-caps(desk.eyebrow))
#block(below: 11pt, text(if desk.title.clusters().len() > 48 { 14pt } else { 22pt }, weight: "bold", desk.title))
#block(below: 14pt, text(fill: muted, desk.facts))

#set table.cell(breakable: false)
#table(
  columns: (auto, 3fr, 3fr, ..(2fr,) * (desk.columns.len() - 4), auto, 3fr),
  align: left + horizon, inset: (x: 5pt, y: 6pt),
  stroke: (_, y) => (bottom: if y == 0 { 1pt + ink } else { 0.4pt + luma(190) }),
  table.header([], ..desk.columns.map(small-caps)),
  ..desk.rows.map(((player, name, ..rest)) => (
    square(size: 10pt, stroke: 0.7pt + ink, radius: 1.5pt), strong(player), name, ..rest.map(cell => text(8pt, cell)),
  )).flatten(),
)
