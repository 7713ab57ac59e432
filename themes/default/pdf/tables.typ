#import "tokens.typ": colours, large, sized
#import "inline.typ": line-of

#let caption(pieces) = if pieces != () {
  block(sticky: true, below: 0.6em, text(size: sized(9.5pt), weight: 600, line-of(pieces)))
}

#let zoom = sized(9.5pt) / 9.5pt

// Roughly how wide a table would like to be.
#let natural-width(it) = it.columns.map(column => column.letters * zoom * 4.8pt + 12pt).sum()

// A short table stays on one page. A long one repeats its header on each.
// None means that it must be measured.
#let is-short(it) = if it.lines > 60 { false } else if it.lines <= 20 and not large { true }

// In large print: room for its longest word, for a few words of a sentence, or to write in.
#let least-width(column) = {
  let letters = calc.max(column.word, calc.min(column.letters / 2, 16), if column.to_fill { 7 } else { 0 })
  letters * 9.2pt + 12pt
}

// Large print cannot shrink, so a table that is too wide becomes a small one for each row.
#let records(it) = for row in it.rows {
  let pairs = it.header.zip(row).map(((name, cell)) => (strong(line-of(name)), line-of(cell)))
  block(breakable: it.lines > 8 * it.rows.len() or row.len() > 12, table(
    columns: (2fr, 3fr),
    inset: (x: 6pt, y: 11pt),
    stroke: 0.5pt + colours.writing,
    ..pairs.flatten(),
  ))
}

#let bare-table(it, compact: false) = {
  let to-fill = it.columns.any(column => column.to_fill)
  let wide = natural-width(it) > 160mm
  let cramped = it.columns.map(column => column.word * zoom * 5.2pt + 10pt).sum() > 160mm
  if large and (cramped or it.columns.map(least-width).sum() > 160mm) { return records(it) }
  let width(column) = {
    if large and (wide or to-fill) { return least-width(column).pt() * 1fr }
    if cramped { return (calc.min(column.word, 12) + 3) * 1fr }
    if column.to_fill { return calc.max(column.word, 8) * 1fr }
    if wide and column.letters > 28 { return (column.word + 2 * calc.sqrt(column.letters)) * 1fr }
    auto
  }
  let padding = if compact { 3.2pt * zoom } else { 4.2pt * zoom }
  let ruled(_, y) = (bottom: if y == 0 { 0.8pt + colours.muted } else { 0.4pt + colours.rule })
  let heading(pieces) = table.cell(inset: (x: 5pt, y: padding), align: bottom, {
    set par(leading: 0.5em)
    text(weight: 600, line-of(pieces))
  })
  // An empty box has the height of a line of text, so that a row of them can be written in.
  let cell(pieces) = if pieces == () { box(height: 0.74em) } else { line-of(pieces) }

  set text(size: if cramped { 8pt } else { sized(9.5pt) }, number-width: "tabular")
  set par(leading: if to-fill and it.shares == () { 1.3em } else { 0.5em })
  set table.cell(breakable: it.lines * zoom * zoom > 40 * it.rows.len() or it.columns.any(c => c.letters * zoom * zoom > 900))
  // Where even the words do not fit side by side, they may break anywhere.
  show: body => if not cramped { body } else {
    show regex("\p{L}{4,}"): word => word.text.clusters().join("\u{200b}")
    body
  }
  table(
    columns: if it.shares == () { it.columns.map(width) } else { it.shares.map(each => each * 1fr) },
    inset: (x: 5pt, y: if to-fill { 0.84em } else { padding }),
    align: it.columns.map(column => if column.numeric { right } else { left }),
    stroke: if to-fill or large { 0.5pt + colours.writing } else { ruled },
    table.header(..it.header.map(heading)),
    ..it.rows.map(row => row.map(cell)).flatten(),
  )
}
