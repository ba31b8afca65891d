// A look is a dictionary of colours and drawing functions. A pack names one and gives its accent, unless the campaign has its own.
#import "page.typ": say

#let small-caps(body, size: 6.5pt, ..style) = text(size: size, weight: "bold", tracking: 0.07em, ..style, upper(body))

// Long names get smaller type, so that the masthead keeps its shape.
#let name-size(name) = {
  let letters = name.clusters().len()
  let longest = calc.max(1, ..name.split(regex("[ /\u{200b}-]")).map(word => word.clusters().len()))
  let size = if letters <= 24 { 26pt } else if letters <= 48 { 20pt } else if letters <= 100 { 16pt } else { 12.5pt }
  calc.min(size, 400pt / longest)
}

#let portrait(who, width, ..frame) = block(
  clip: true, ..frame, image(bytes(who.portrait), format: "svg", width: width, alt: who.name),
)

#let after-logo(logo, height, body) = if logo == "" { body } else {
  let mark = box(clip: true, radius: 2pt, fill: white, image(bytes(logo), format: "svg", height: height, alt: say("Logo")))
  grid(columns: (auto, 1fr), column-gutter: 0.25 * height, align: horizon, mark, body)
}

#let byline(who, colour) = {
  let facts = ((say("Player"), who.player), (say("Campaign"), who.campaign)).filter(((_, value)) => value != "")
  if facts == () { return }
  block(above: 9pt, facts.map(((label, value)) => {
    small-caps(label, size: 6pt, fill: colour) + "\u{2002}" + text(9pt, value)
  }).join(h(16pt) + " "))
}

#let stamp(who, colour, radius) = if who.note != "" {
  box(stroke: 0.7pt + colour, radius: radius, inset: (x: 5pt, y: 3pt), small-caps(who.note, fill: colour))
}

#let classic(accent, sans) = {
  let (muted, brass, tint) = (rgb("#5f5346"), rgb("#b08a45"), rgb("#faf5ea"))
  let serif = ("Noto Serif", ..sans)
  let diamond = polygon(fill: brass, (0pt, 3pt), (3pt, 0pt), (6pt, 3pt), (3pt, 6pt))
  let rule = line(length: 100%, stroke: 0.5pt + brass)
  (
    ink: rgb("#261e19"), muted: muted, accent: accent, tint: tint, display: serif,
    hairline: 0.4pt + rgb("#d9ccb4"),
    head: (ink: muted, stroke: 0.9pt + accent),
    title: body => text(font: serif, size: 11pt, weight: "bold", fill: accent, body),
    band: (frame: (fill: accent.darken(15%)), ink: white),
    tile: strong => (
      frame: (fill: if strong { tint }, stroke: if strong { 0.9pt + accent } else { 0.5pt + brass }, radius: 2pt),
      figure: if strong { accent } else { rgb("#261e19") }, label: muted,
    ),
    masthead: who => {
      stack(spacing: 2.4pt, line(length: 100%, stroke: 2pt + accent), line(length: 100%, stroke: 0.5pt + accent))
      v(9pt)
      let words = {
        grid(
          columns: (1fr, auto), align: horizon, column-gutter: 8pt,
          after-logo(who.logo, 10mm, small-caps(who.game, size: 7.5pt, fill: accent)), stamp(who, accent, 1pt),
        )
        v(9pt)
        heading(text(font: serif, size: name-size(who.name), who.name))
        if who.lede != "" { block(above: 10pt, text(9.5pt, style: "italic", fill: muted, who.lede)) }
        byline(who, muted)
      }
      if who.portrait == "" { words } else {
        let picture = block(stroke: 0.6pt + brass, inset: 2.5pt, portrait(who, 25mm))
        grid(columns: (auto, 1fr), column-gutter: 15pt, align: horizon, picture, words)
      }
      v(6pt)
      grid(columns: (1fr, auto, 1fr), column-gutter: 5pt, align: horizon, rule, diamond, rule)
    },
  )
}

// Lines and no fills, to spare ink.
#let modern(accent, sans) = {
  let (muted, tint) = (rgb("#4c5561"), accent.lighten(93%))
  (
    ink: rgb("#14181f"), muted: muted, accent: accent, tint: tint, display: sans,
    hairline: 0.4pt + rgb("#d3d9e0"),
    head: (ink: accent.darken(25%), stroke: 1.2pt + accent),
    title: body => small-caps(body, size: 9pt, fill: accent.darken(25%)),
    band: (frame: (stroke: 1pt + accent), ink: accent.darken(25%)),
    tile: strong => (
      frame: (stroke: if strong { 1pt + accent } else { 0.5pt + accent.lighten(45%) }, radius: 6pt),
      figure: accent, label: muted,
    ),
    masthead: who => block(inset: (left: 12pt, y: 2pt), outset: (left: -2pt), width: 100%, stroke: (left: 4pt + accent), {
      let words = {
        grid(
          columns: (1fr, auto), align: horizon, column-gutter: 8pt,
          after-logo(who.logo, 10mm, small-caps(who.game, size: 7.5pt, fill: accent)), stamp(who, accent, 7pt),
        )
        v(9pt)
        heading(text(size: name-size(who.name), tracking: -0.02em, fill: accent.darken(30%), who.name))
        if who.lede != "" { block(above: 10pt, text(9pt, who.lede)) }
        byline(who, muted)
      }
      if who.portrait == "" { words } else {
        grid(columns: (1fr, auto), column-gutter: 15pt, align: horizon, words, portrait(who, 25mm, radius: 6pt))
      }
    }),
  )
}

#let look-of(chosen, sans) = {
  // A pale accent is darkened until it can carry white type, and be read on white paper.
  let (lightness, ..rest) = oklab(rgb(chosen.accent)).components()
  (classic: classic, modern: modern).at(chosen.style)(rgb(oklab(calc.min(lightness, 52%), ..rest)), sans)
}
