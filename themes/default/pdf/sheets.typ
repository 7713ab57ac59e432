// Sections that have a page to themselves.
#import "tokens.typ": colours, imprint, margin, words
#import "blocks.typ": blocks, small
#import "inline.typ": line-of
#import "page.typ": blank, logo, masthead
#import "tables.typ": natural-width

// It is shrunk to fit, but if it would then be hard to read it runs on to another page.
#let one-page(doc, part) = context {
  let room = (width: page.width - 2 * margin.x, height: page.height - margin.top - margin.bottom)
  let headline(_) = {
    show heading: set text(size: 18pt, fill: colours.ink)
    show heading: set block(above: 0.55em)
    heading(line-of(part.title))
  }
  let facts = (..doc.facts, part.aside)
  let body = masthead((..doc, facts: facts), headline: headline) + blocks(part.blocks, 2)
  let at(factor) = block(width: room.width / factor, body)
  let fits(factor) = measure(at(factor)).height * factor < room.height - 2pt
  let factor = (1, 0.93, 0.86, 0.8).find(fits)
  if factor in (1, none) { body } else { scale(factor * 100%, reflow: true, at(factor)) }
}

#let is-wide(it) = {
  if type(it) == array { return it.any(is-wide) }
  if it.type == "Table" { return natural-width(it) > 80mm }
  if it.type == "Figure" { return it.picture.wide and it.picture.share == none }
  it.type == "Code" or is-wide(it.at("blocks", default: ())) or is-wide(it.at("paper", default: ()))
}

#let card(doc, it, named) = {
  set text(size: 10pt)
  let about = (doc.title, imprint.school).filter(each => each != "").join(" · ")
  let head = [#text(size: 12pt, weight: 600, fill: colours.accent, it.title) \ #small(about)]
  block(below: 1em, grid(columns: (1fr, auto), align: horizon, head, logo(7mm)))
  if named { block(above: 1.5em, blank(words.name)) }
  blocks(it.blocks, 2)
}

// Cards inside lines to cut along. Those of much the same height are made equal, and repeated as
// often as their page allows.
#let cards(doc, part) = context {
  let inset = 4mm
  let room = page.height - margin.top - margin.bottom - 10mm
  let made = part.blocks.map(it => card(doc, it, part.anchor == "tickets"))
  let width(across) = (page.width - 2 * margin.x) / across
  let heights(across) = made.map(each => {
    measure(each, width: width(across) - 2 * inset).height + 2 * inset + 1mm
  })
  let across = if is-wide(part.blocks) or calc.max(..heights(2)) > room { 1 } else { 2 }
  let (tallest, shortest) = (calc.max(..heights(across)), calc.min(..heights(across)))
  let down = if tallest > 2 * shortest { 0 } else { calc.min(6, calc.floor(room / tallest)) }
  let sets = calc.max(1, calc.quo(across * down, made.len()))
  let cut = (thickness: 0.6pt, paint: colours.muted, dash: "dashed")
  let cells = made.zip(heights(across)).map(((each, height)) => {
    grid.cell(stroke: cut, breakable: height > room, each)
  })
  [#metadata((part: part.anchor, page: here().page(), serves: sets)) <fact>]
  block(height: 9mm, spacing: 0pt, grid(
    columns: (1fr, auto),
    align: bottom,
    heading(line-of(part.title)), small(part.aside),
  ))
  block(spacing: 0pt, grid(
    columns: across * (width(across),),
    rows: if down == 0 { auto } else { room / down },
    inset: inset,
    ..(sets * cells),
  ))
}
