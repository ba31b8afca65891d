// The pages of each character, and the layouts that fill them.
#import "first_page.typ": first-page
#import "linked.typ": linked
#import "looks.typ": look-of
#import "page.typ": credit-line, folds, job, missing-note, sans, say, typeset
#import "sections.typ": banner, belongings, key, pools, problems, prose, sections, writing-lines

#let claim(look, it) = block(breakable: false, above: 12pt, {
  banner(look, say("Your claim code"))
  set text(9pt)
  grid(
    columns: (auto, 1fr), column-gutter: 14pt, align: horizon,
    image(bytes(it.qr), format: "svg", width: 27mm, alt: say("QR code to claim this character")),
    stack(
      spacing: 9pt,
      text(20pt, weight: "bold", it.code),
      say("To make the character yours, scan the square, or type the code at %(address)s", address: it.page),
      link(it.address, box(text(fill: look.muted, it.address))),
      say("It works for whoever holds it, so keep it to yourself."),
    ),
  )
})

#let inserts(look, who) = {
  for insert in who.inserts { prose(look, insert.title, insert.paragraphs) }
  if who.claim != none and not who.after { claim(look, who.claim) }
}

#let layouts = (
  sheet: (look, who) => {
    if not who.before { if who.fight == none { (look.masthead)(who) } else { first-page(look, who) } }
    problems(look, who.problems)
    sections(look, who.sections)
    key(look, who.key)
    belongings(look, who.belongings)
    pools(look, who.pools)
    prose(look, say("Description"), who.description)
    prose(look, say("About"), who.about)
    prose(look, say("Biography"), who.biography)
    for part in who.parts { linked(look, part) }
    inserts(look, who)
  },
  summary: (look, who) => {
    if not who.before { (look.masthead)(who) }
    sections(look, who.sections, notes: false)
    prose(look, say("Description"), who.description)
    prose(look, say("About"), who.about)
  },
  // These are read only when they are wanted, which keeps the plain sheet quick.
  pocket: (look, who) => {
    import "pocket.typ": pocket
    pocket(look, who)
    inserts(look, who)
  },
  booklet: (look, who) => {
    import "booklet.typ": booklet
    booklet(look, who)
    inserts(look, who)
  },
)
// A gutter is two margins wide, so that each fold falls in the middle of one.
#let (panels, margin) = (pocket: (4, 6mm), booklet: (2, 12mm)).at(job.layout, default: (1, 13mm))

#let end-of(number) = label("end-" + str(number))

#let footer-of(number) = {
  let who = job.characters.at(number)
  let look = look-of(who.look, sans)
  credit-line(look, who.credit, qr: who.qr, {
    text(weight: "bold", fill: look.ink, who.short_name)
    linebreak()
    if who.note != "" { who.note + " · " }
    context {
      let pages = who.at("pages", default: counter(page).at(end-of(number)).first())
      say("Page %(page)s of %(pages)s", page: counter(page).get().first(), pages: pages)
    }
    if who.edition != "" { linebreak() + text(fill: look.ink, who.edition) }
    if who.qr != "" { linebreak() + say("Scan to check that this sheet is current") }
  })
}

// One footer serves everyone. Typst reuses a cell that it has set before only where the page's styles are the same.
#let footer = if job.characters.len() == 1 { footer-of(0) } else {
  context {
    let started = query(selector(<start>).before(here()))
    if started != () { footer-of(started.last().value) }
  }
}

#set document(title: if job.characters.len() == 1 { job.characters.first().name } else { say("Character sheets") })
#show: typeset
#set heading(bookmarked: not job.to_join)
#set columns(gutter: 2 * margin)

#for (number, who) in job.characters.enumerate() {
  let look = look-of(who.look, sans)
  set text(fill: look.ink)
  set page(
    paper: job.paper, flipped: panels > 1, columns: panels, background: folds(panels),
    margin: (x: margin, top: calc.max(margin, 8mm), bottom: if who.qr == "" { 19mm } else { 27mm }),
    footer-descent: 10pt, footer: footer,
  )
  page({
    counter(page).update(who.at("first_page", default: 1))
    [#metadata(number)<start>]
    if job.to_join and not who.before { place(hide(heading(bookmarked: true, str(number)))) }
    layouts.at(job.layout)(look, who)
    if not who.after { missing-note(look, who.missing) }
    [#metadata(none)#end-of(number)]
    writing-lines(look)
  })
}
