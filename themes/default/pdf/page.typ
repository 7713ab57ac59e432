// What surrounds a document's blocks.
#import "tokens.typ": colours, data, imprint, large, sized, words, writing-line

#let blank(label) = [#label #box(width: 1fr, height: 1em, stroke: (bottom: 0.6pt))]

#let name-line = block(below: 1.6em, if large {
  let (name, class, date) = (words.name, words.class, words.date).map(blank)
  grid(columns: (1fr, 1fr), gutter: 1.2em, grid.cell(colspan: 2, name), class, date)
} else {
  grid(columns: (5fr, 2fr, 2fr), gutter: 1em, ..(words.name, words.class, words.date).map(blank))
})

// No taller than `most`, and no more than three times as wide.
#let logo(most) = if imprint.logo != none {
  let it = imprint.logo
  image(it.file, alt: it.alt, width: most * calc.min(3, it.shape))
}

#let kicker(doc) = {
  let parts = (imprint.school, doc.kind, ..doc.facts).filter(part => part != "")
  text(fill: colours.accent, weight: 600, parts.join(" · "))
}

#let masthead(doc, headline: title) = {
  if doc.name_line { name-line }
  let badge = box(stroke: 1.2pt, inset: 7pt, radius: 3pt, text(16pt, weight: 600, doc.mark))
  let cells = (
    (auto, logo(13mm)),
    (1fr, [#block(kicker(doc)) #headline(doc.title)]),
    (auto, if doc.mark.clusters().len() > 1 { badge }),
    (auto, if doc.qr != none { image(doc.qr.file, alt: doc.qr.alt, width: 21mm) }),
  ).filter(cell => cell.last() != none)
  block(below: 1.3em, grid(
    columns: cells.map(array.first),
    gutter: 4mm,
    align: horizon,
    ..cells.map(array.last),
  ))
}

// One footer serves every document, so that Typst lays out what they have in common only once.
#let footer = context {
  let index = calc.max(0, query(selector(<start>).before(here())).len() - 1)
  let doc = data.documents.at(index)
  set text(size: sized(8.5pt), fill: colours.muted)
  let end = query(<end>).at(index, default: none)
  let total = if end != none { counter(page).at(end.location()).first() }
  let marks = (
    if doc.staff { strong(words.staff) },
    if doc.mark != "" { strong(doc.mark) },
    if doc.stamp != "" [#words.version #doc.stamp],
    [#words.page #counter(page).get().first() #words.of #total],
  )
  grid(
    columns: (1fr, auto),
    column-gutter: 1.5em,
    row-gutter: 0.6em,
    if not large [#doc.title · #doc.kind], marks.filter(mark => mark != none).join[ · ],
    ..if imprint.footer != "" and not large { (grid.cell(colspan: 2, imprint.footer),) },
  )
}

// It is outside the flow of the text, so that it can never need a page of its own.
#let credit = if large {
  let lines = (imprint.footer, imprint.credit).filter(each => each != "")
  if lines != () { place(bottom, float: true, text(fill: colours.muted, lines.join(linebreak()))) }
} else if imprint.credit != "" {
  place(bottom, dy: 4.5mm, text(size: 7.5pt, fill: colours.muted, imprint.credit))
}

#let working-page = {
  pagebreak()
  text(weight: 600, fill: colours.accent, words.working)
  let rule = (bottom: 0.5pt + colours.writing)
  26 * block(width: 100%, height: writing-line, spacing: 0pt, stroke: rule)
}

// Printed on both sides, the next document then starts on a sheet of its own.
#let padding(index) = {
  place([#metadata(none) <last-line>])
  context {
    let last = query(<last-line>).at(index, default: none)
    if last != none and calc.odd(counter(page).at(last.location()).first()) { working-page }
  }
}
