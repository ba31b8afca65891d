// A sheet that folds in four: the figures, boxes to tick, and every line in brief.
#import "looks.typ": after-logo, small-caps
#import "page.typ": say
#import "sections.typ": facts-of, figure-of, is-long, named, problems

#let rubric(look, title) = block(
  above: 9pt, below: 3pt, sticky: true, width: 100%, inset: (bottom: 3pt), stroke: (bottom: 0.8pt + look.accent),
  heading(level: 2, small-caps(title, size: 7pt, fill: look.accent)),
)

#let track(look, track) = block(above: 6pt, breakable: false, {
  let colour = rgb(track.colour)
  text(7pt, weight: "bold", fill: colour.darken(15%), track.name)
  h(1fr)
  text(6pt, fill: look.muted, track.note)
  v(3pt)
  grid(columns: (1fr,) * if track.boxes in (11, 12) { track.boxes } else { 10 }, gutter: 2pt, ..range(1, track.boxes + 1).map(n => {
    let marked = n in track.marks
    rect(
      width: 100%, height: 12.5pt, radius: 2pt, inset: 0pt, fill: if marked { colour.lighten(85%) },
      stroke: colour + if marked { 1.3pt } else { 0.5pt }, align(center + horizon, text(5pt, fill: look.muted, str(n))),
    )
  }))
})

#let tiles(look, rows) = grid(columns: (1fr,) * calc.min(4, rows.len()), gutter: 2.5pt, ..rows.map(row => grid.cell(
  fill: look.tint, inset: (x: 1pt, y: 4pt), align: center, breakable: false,
  stack(spacing: 4pt, figure-of(look, row, 12pt, fill: look.accent), text(5.8pt, named(row))),
)))

#let tick = box(width: 7.5pt, height: 7.5pt, baseline: 1.3pt, radius: 1pt, stroke: 0.5pt + luma(70))

#let brief(look, row) = block(
  width: 100%, inset: (y: 3pt), breakable: is-long(row), stroke: (bottom: 0.3pt + luma(215)),
  {
    set text(6.3pt)
    let level = if row.line and row.value != "" { " " + row.value }
    grid(
      columns: (1fr, auto), column-gutter: 4pt, align: (left, right), text(7.4pt, named(row) + level),
      if row.line {
        row.ratings.map(((name, value)) => {
          text(8.5pt, weight: "bold", fill: look.accent, value) + text(5.8pt, fill: look.muted, "\u{a0}" + name)
        }).join(linebreak())
      } else { figure-of(look, row, 8pt, fill: look.accent) },
    )
    if row.line and row.summary + row.facts.flatten().sum(default: "") != "" {
      block(above: 3pt, text(fill: look.muted, row.summary + " " + facts-of(look, row)))
    }
    for (name, count) in row.uses {
      block(above: 3.5pt, range(count).map(_ => tick).join(h(1pt) + " ") + h(4pt) + text(5.8pt, fill: look.muted, name))
    }
  },
)

#let panels(look, holder) = {
  let (tiled, listed) = (true, false).map(wanted => holder.sections.filter(each => (each.style == "tiles") == wanted))
  for section in tiled {
    rubric(look, section.title)
    tiles(look, section.rows)
    for row in section.rows.filter(row => row.uses != ()) { brief(look, row) }
  }
  if holder.tracks != () { rubric(look, say("Keep count")) }
  for each in holder.tracks { track(look, each) }
  for section in listed {
    rubric(look, section.title)
    for row in section.rows { brief(look, row) }
  }
}

#let cover(look, eyebrow, name, byline, logo: "") = block(
  width: 100%, inset: 8pt, radius: 3pt, ..look.band.frame, breakable: false, sticky: true,
  {
    set text(fill: look.band.ink)
    after-logo(logo, 7mm, small-caps(eyebrow, size: 6pt))
    v(7pt)
    heading(text(font: look.display, size: if name.clusters().len() > 40 { 9pt } else { 14pt }, name))
    if byline != "" { block(above: 7pt, text(6.8pt, byline)) }
  },
)

#let pocket(look, who) = {
  cover(look, who.game, who.name, (who.player, who.campaign).filter(each => each != "").join(" · ", default: ""), logo: who.logo)
  block(above: 4pt, text(5.8pt, fill: look.muted, say("Fold back and forth on the dashes, then in half.")))
  problems(look, who.problems, size: 6.3pt)
  panels(look, who)
  for list in who.belongings {
    rubric(look, list.title)
    for row in list.rows { brief(look, row + (line: true, value: "", summary: (row.value + " " + row.summary).trim())) }
  }
  for part in who.parts {
    v(12pt, weak: true)
    cover(look, part.kind + if part.secret { " · " + say("Secret") }, part.name, "")
    panels(look, part)
  }
}
