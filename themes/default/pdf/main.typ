// The page. The document arrives as data, and none of its text is ever evaluated.
#import "tokens.typ": colours, data, fonts, words
#import "blocks.typ": blocks

#let doc = data.document
#let (language, ..region) = doc.imprint.language.split("-")

#set document(title: doc.title + " – " + doc.kind, date: none)
#set text(
  font: fonts.text,
  size: 10.5pt,
  fill: colours.ink,
  lang: language,
  region: region.at(0, default: none),
)
#set par(leading: 0.6em, spacing: 0.9em)
#set strong(delta: 200)
#show raw: set text(font: fonts.code, size: 1.1em)
#show regex("\([−\d.]+, [−\d.]+\)"): box
#show link: underline
#show title: set text(size: 20pt, weight: 600)
#show title: set block(above: 0.5em, below: 0.7em)
#show heading: set text(size: 10.5pt, weight: 600)
#show heading.where(level: 1): set text(size: 13pt, fill: colours.accent)
#show heading.where(level: 2): set text(size: 11.5pt)

#set page(
  paper: if doc.imprint.paper == "A4" { "a4" } else { "us-letter" },
  margin: (x: 18mm, top: 16mm, bottom: 20mm),
  footer: context {
    set text(size: 8.5pt, fill: colours.muted)
    let (number, total) = (counter(page).get().first(), counter(page).final().first())
    let marks = (
      if doc.staff { strong(words.staff) },
      if doc.stamp != "" [#words.version #doc.stamp],
      [#words.page #number #words.of #total],
    )
    grid(
      columns: (1fr, auto),
      gutter: 1.5em,
      [#doc.title · #doc.kind], marks.filter(mark => mark != none).join[ · ],
    )
  },
)

#if doc.name_line {
  let blank(label) = [#label #box(width: 1fr, height: 1em, stroke: (bottom: 0.6pt))]
  block(below: 1.6em, grid(
    columns: (5fr, 2fr, 2fr),
    gutter: 1em,
    ..(words.name, words.class, words.date).map(blank),
  ))
}

#text(fill: colours.accent, weight: 600, (doc.kind, ..doc.facts).join(" · "))

#title(doc.title)

#blocks(doc.blocks, 1)

#if doc.imprint.credit != "" {
  // In the margin, so that it can never need a page of its own.
  place(bottom, dy: 4.5mm, text(size: 7.5pt, fill: colours.muted, doc.imprint.credit))
}
