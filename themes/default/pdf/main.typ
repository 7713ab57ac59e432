// The documents arrive as data, and none of their text is ever evaluated.
#import "tokens.typ": colours, data, fonts, imprint, large, margin, sized
#import "blocks.typ": blocks
#import "page.typ": credit, footer, masthead, padding
#import "sheets.typ": cards, one-page

#let first = data.documents.first()
#let (language, ..region) = imprint.language.split("-")

#set document(title: first.title + " – " + first.kind, date: none)
#set text(
  font: fonts.text,
  size: sized(10.5pt),
  fill: colours.ink,
  lang: language,
  region: region.at(0, default: none),
)
#set par(leading: if large { 0.72em } else { 0.6em }, spacing: 0.9em)
#set strong(delta: 200)
#show raw: set text(font: fonts.code, size: if large { 1.25em } else { 1.1em })
#show link: underline
#show title: set text(size: sized(20pt), weight: 600)
#show title: set block(above: 0.5em, below: 0.7em)
#show heading: set text(size: sized(10.5pt), weight: 600)
#show heading.where(level: 1): set text(size: sized(13pt), fill: colours.accent)
#show heading.where(level: 2): set text(size: sized(11.5pt))
#set page(paper: if imprint.paper == "A4" { "a4" } else { "us-letter" }, margin: margin, footer: footer)

// Tells the build where a part of the file lies, for the list of what to print.
#let fact(part) = context [#metadata((part: part, page: here().page())) <fact>]

#for (index, doc) in data.documents.enumerate() {
  pagebreak(weak: true)
  [#metadata(none) <start>]
  counter(page).update(1)
  fact("")
  if doc.layout in ("pages", "cards") {
    for part in doc.blocks {
      pagebreak(weak: true)
      fact(part.anchor)
      if doc.layout == "pages" { one-page(doc, part) } else { cards(doc, part) }
      credit
      fact(part.anchor)
    }
  } else {
    masthead(doc)
    if large { credit }
    blocks(doc.blocks, 1)
    if not large { credit }
  }
  if doc.layout == "even" { padding(index) }
  fact("")
  [#metadata(none) <end>]
}
