// The full rules of just the entries that a character holds, on leaves that fold down the middle.
#import "page.typ": say
#import "sections.typ": banner, facts-of, is-long, named, problems

#let entry(look, row) = block(
  width: 100%, inset: (y: 7pt), stroke: (bottom: 0.4pt + look.muted.lighten(70%)),
  breakable: is-long(row) or row.rules.sum(default: "").len() > 900,
  {
    block(sticky: true, grid(
      columns: (1fr, auto), column-gutter: 10pt, align: (left, right),
      text(font: look.display, 10.5pt, named(row))
        + if row.value != "" { text(8pt, fill: look.muted, "\u{2002}" + say("Level %(level)s", level: row.value)) },
      row.ratings.map(((name, value)) => {
        text(7pt, fill: look.muted, say("Rating") + "\u{2002}")
        text(font: look.display, 10.5pt, weight: "bold", fill: look.accent, value)
        text(7pt, fill: look.muted, "\u{2002}" + name)
      }).join(linebreak()),
    ))
    if row.summary != "" { block(above: 6pt, text(style: "italic", row.summary)) }
    for paragraph in row.rules { block(above: 6pt, paragraph) }
    if row.facts != () { block(above: 6pt, text(7.5pt, fill: look.muted, facts-of(look, row))) }
  },
)

#let chapters(look, sections, prefix) = for section in sections {
  let rows = section.rows.filter(row => row.line)
  if rows != () {
    banner(look, prefix + section.title)
    v(-8pt)
    for row in rows { entry(look, row) }
  }
}

#let booklet(look, who) = {
  if not who.before { (look.masthead)(who + (game: who.game + " · " + say("Abilities"), lede: "", portrait: "")) }
  problems(look, who.problems)
  chapters(look, who.sections, "")
  for part in who.parts {
    chapters(look, part.sections, if part.secret { say("%(name)s (secret)", name: part.name) } else { part.name } + ": ")
  }
}
