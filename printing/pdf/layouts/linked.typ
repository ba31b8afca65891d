// A linked character, such as a familiar, after its owner. It starts a page, so that its figures are not taken for another's.
#import "looks.typ": small-caps
#import "sections.typ": pools, secret-mark, sections, writing-lines

#let linked(look, part) = {
  writing-lines(look)
  pagebreak(weak: true)
  block(sticky: true, width: 100%, inset: (top: 9pt), stroke: (top: 2pt + look.accent), {
    small-caps(part.kind, size: 7.5pt, fill: look.accent)
    if part.secret [ #h(4pt) #secret-mark]
    v(8pt)
    heading(text(font: look.display, size: if part.name.clusters().len() > 48 { 12pt } else { 18pt }, part.name))
    if part.note != "" { block(above: 8pt, text(7.8pt, fill: look.muted, part.note)) }
  })
  sections(look, part.sections)
  pools(look, part.pools)
}
