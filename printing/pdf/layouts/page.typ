// What every print job shares: its input, its type, its footer and its marks for folding and cutting.
#let job = json(bytes(sys.inputs.job))
// Typst reuses a function's results only while all that it names is unchanged, so `say` must not name `job`.
#let phrases = job.phrases
// A fixed word, in the site's language. Each is listed for translators in printing/pdf/translation.py.
#let say(english, ..blanks) = blanks.named().pairs().fold(
  phrases.at(english, default: english), (said, (name, value)) => said.replace("%(" + name + ")s", str(value)),
)
#let sans = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Math", ..json(bytes(sys.inputs.fonts)))
#let dashes = (paint: luma(160), thickness: 0.4pt, dash: "dashed")

#let typeset(body) = {
  // Kerning barely shows in small type, and takes a twentieth of the time.
  set text(font: sans, size: 8.5pt, ligatures: false, kerning: false)
  show heading: set text(kerning: true)
  set par(leading: 0.55em, spacing: 0pt, linebreaks: "simple")
  set block(spacing: 0pt)
  show heading: set block(above: 0pt, below: 0pt)
  show heading.where(level: 1): set par(leading: 0.4em)
  body
}

#let credit-line(look, credit, beside, qr: "") = {
  set text(6.3pt, fill: look.muted)
  grid(
    columns: (3fr, 2fr) + if qr != "" { (auto,) }, align: (left, right, right),
    inset: (x, _) => (top: 5pt, left: (0pt, 14pt, 9pt).at(x)), stroke: (top: 0.4pt + look.muted.lighten(55%)),
    credit, beside,
    ..if qr != "" { (image(bytes(qr), format: "svg", width: 16mm, alt: say("QR code to check this sheet")),) },
  )
}

#let folds(panels) = for fold in range(1, panels) {
  place(top + left, dx: 100% * fold / panels, line(angle: 90deg, length: 100%, stroke: dashes))
}

// Sets the body in the first of the sizes at which it fits the room that it is given.
#let fitted(sizes, body) = layout(room => {
  let fits(size) = measure(text(size, body), width: room.width).height <= room.height
  let size = sizes.find(fits)
  text(if size == none { sizes.last() } else { size }, body)
})

#let missing-note(look, missing) = if missing != () {
  let some = missing.slice(0, calc.min(8, missing.len())).join(", ") + if missing.len() > 8 { "…" }
  let note = say(
    "Empty boxes stand for letters that no installed font has (%(letters)s). Whoever runs Pointwright can add a font.",
    letters: some,
  )
  block(above: 12pt, text(7pt, style: "italic", fill: look.muted, note))
}
