// The pages of a print job, and the layouts that fill them.
#import "linked.typ": linked
#import "looks.typ": look-of
#import "sections.typ": pools, prose, sections, writing-lines

#let job = json(bytes(sys.inputs.job))
#let sans = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Math", ..job.fonts)

#let layouts = (
  sheet: (look, who) => {
    (look.masthead)(who)
    sections(look, who.sections)
    pools(look, who.pools, who.in_play)
    prose(look, "Description", who.description)
    prose(look, "Biography", who.biography)
    for part in who.parts { linked(look, part) }
  },
  summary: (look, who) => {
    (look.masthead)(who)
    sections(look, who.sections, notes: false)
    prose(look, "Description", who.description)
  },
)

#let footer(look, who, end) = {
  set text(6.3pt, fill: look.muted)
  grid(
    columns: (3fr, 2fr), align: (left, right), inset: (x, _) => (top: 5pt, left: x * 14pt),
    stroke: (top: 0.4pt + look.muted.lighten(55%)),
    who.credit,
    {
      text(weight: "bold", fill: look.ink, who.short_name)
      linebreak()
      if who.note != "" { who.note + " · " }
      context [Page #counter(page).display() of #counter(page).at(end).first()]
    },
  )
}

#set document(title: if job.characters.len() == 1 { job.characters.first().name } else { "Character sheets" })
#set text(font: sans, size: 8.5pt, ligatures: false)
#set par(leading: 0.55em, spacing: 0pt, linebreaks: "simple")
#set block(spacing: 0pt)
#show heading: set block(above: 0pt, below: 0pt)
#show heading.where(level: 1): set par(leading: 0.4em)

#for (number, who) in job.characters.enumerate() {
  let look = look-of(who.look, sans)
  let end = label("end-" + str(number))
  set text(fill: look.ink)
  page(paper: job.paper, margin: (x: 13mm, top: 13mm, bottom: 19mm), footer-descent: 10pt, footer: footer(look, who, end), {
    counter(page).update(1)
    layouts.at(job.layout)(look, who)
    if who.missing != () {
      let some = who.missing.slice(0, calc.min(8, who.missing.len())).join(", ") + if who.missing.len() > 8 { "…" }
      block(above: 12pt, text(7pt, style: "italic", fill: look.muted)[
        Empty boxes stand for letters that no installed font has (#some). Whoever runs Pointwright can add a font.
      ])
    }
    [#metadata(none)#end]
    writing-lines(look)
  })
}
