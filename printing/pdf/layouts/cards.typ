// Badges and item cards, several to a page, with dashes to cut along.
#import "looks.typ": after-logo, look-of, small-caps
#import "page.typ": credit-line, dashes, fitted, job, missing-note, sans, say, typeset
#import "sections.typ": facts-of

#let band(look, words) = block(
  width: 100%, height: 100%, ..look.band.frame, radius: 3pt, inset: (x: 8pt), clip: true,
  align(horizon, text(fill: look.band.ink, words)),
)

// As large as it can be with no word broken. A double-barrelled name stays whole while it is easy to read, and only
// a word that is too wide for the smallest type breaks at the places that `one_line` gave it.
#let name-of(look, name) = layout(room => {
  set par(leading: 0.35em)
  let styled(body) = text(font: look.display, weight: "bold", kerning: true, body)
  let whole = name.replace("\u{200b}", "")
  let largest(words) = calc.min(28pt, ..words.map(word => {
    99pt * (room.width / calc.max(1pt, measure(text(100pt, styled(word))).width))
  }))
  let (unbroken, at-hyphens) = (largest(whole.split()), largest(whole.replace("-", "- ").replace("/", "/ ").split()))
  let (most, body) = if unbroken >= 12pt {
    (unbroken, { show regex("\\S+-\\S+"): box; whole })
  } else if at-hyphens >= 6pt { (at-hyphens, whole) } else { (13pt, name) }
  fitted((28pt, 22pt, 17pt, 13pt, 10pt, 8pt, 6pt).map(size => calc.min(size, most)), styled(body))
})

#let badge(look, card) = grid(
  columns: 100%, rows: (auto, 1fr, 10mm), row-gutter: 5pt,
  after-logo(job.logo, 11mm, block(height: 8mm, band(look, {
    small-caps(card.top, size: if job.logo != "" and card.top.len() > 40 { 5pt } else { 7pt })
  }))),
  align(center + horizon, name-of(look, card.name)),
  grid(
    columns: (1fr, auto), rows: 100%, column-gutter: if card.code == () { 0pt } else { 6pt },
    if card.space == "" { align(bottom, line(length: 100%, stroke: 1.5pt + look.accent)) } else {
      rect(width: 100%, height: 100%, radius: 3pt, inset: 4pt, stroke: 0.5pt + look.muted.lighten(50%), {
        small-caps(card.space, size: 5pt, fill: look.muted)
      })
    },
    align(horizon + right, text(9pt, weight: "bold", card.code.chunks(3).map(some => some.join(" ")).join("\n"))),
  ),
)

#let item(look, card) = grid(
  columns: 100%, rows: (10mm, 1fr), row-gutter: 7pt,
  band(look, fitted((11pt, 9pt, 7pt, 5pt), text(font: look.display, weight: "bold", card.name))),
  pad(x: 3pt, fitted((8.5pt, 7.5pt, 6.5pt, 5.5pt, 4.5pt), {
    if card.bonuses != "" { block(below: 0.9em, text(weight: "bold", fill: look.accent, card.bonuses)) }
    let gap = if card.paragraphs.len() > 5 { 0.55em } else { 0.9em }
    for words in card.paragraphs { block(below: gap, words) }
    text(0.9em, facts-of(look, card))
  })),
)

#set document(title: job.title)
#show: typeset
#let first = job.cards.first()
#let plain = look-of(first.look, sans)
#set page(
  paper: job.paper, margin: (x: 13mm, top: 11mm, bottom: 19mm), footer-descent: 10pt,
  footer: credit-line(
    plain, job.cards.map(card => card.credit).dedup().join(" "),
    job.title + " · " + say("Cut along the dashes"),
  ),
)

// 90 by 54 mm fits the common badge holder. Whose card it is stands outside the cut.
#align(center, grid(columns: (90mm, 90mm), align: left, ..job.cards.map(card => {
  let look = look-of(card.look, sans)
  set text(fill: look.ink)
  block(breakable: false, {
    block(height: 5mm, inset: (x: 3mm, bottom: 3pt), align(bottom, text(6pt, fill: look.muted, card.caption)))
    block(width: 100%, height: 54mm, inset: 3.5mm, stroke: dashes, (badge: badge, item: item).at(card.kind)(look, card))
  })
})))
#missing-note(plain, job.missing)
