#import "tokens.typ": colours
#import "inline.typ": line-of

#let caption(pieces) = if pieces != () {
  block(sticky: true, below: 0.6em, text(size: 9.5pt, weight: 600, line-of(pieces)))
}

// Roughly how wide a table would like to be.
#let natural-width(it) = it.columns.map(column => column.letters * 4.8pt + 12pt).sum()

// A short table stays on one page. A long one repeats its header on each.
#let is-short(it) = it.lines <= 20

#let bare-table(it, compact: false) = {
  let to-fill = it.columns.any(column => column.to_fill)
  let wide = natural-width(it) > 160mm
  let cramped = it.columns.map(column => column.word * 5.2pt + 10pt).sum() > 160mm
  let width(column) = {
    if cramped { return (calc.min(column.word, 12) + 3) * 1fr }
    if column.to_fill { return calc.max(column.word, 8) * 1fr }
    if wide and column.letters > 28 { return (column.word + 2 * calc.sqrt(column.letters)) * 1fr }
    auto
  }
  let padding = if compact { 3.2pt } else { 4.2pt }
  let ruled(_, y) = (bottom: if y == 0 { 0.8pt + colours.muted } else { 0.4pt + colours.rule })
  let heading(pieces) = table.cell(inset: (x: 5pt, y: padding), align: bottom, {
    set par(leading: 0.5em)
    text(weight: 600, line-of(pieces))
  })
  // An empty box has the height of a line of text, so that a row of them can be written in.
  let cell(pieces) = if pieces == () { box(height: 7pt) } else { line-of(pieces) }

  set text(size: if cramped { 8pt } else { 9.5pt }, number-width: "tabular")
  set par(leading: if to-fill { 1.3em } else { 0.5em })
  set table.cell(breakable: it.lines > 40 * it.rows.len() or it.columns.any(c => c.letters > 900))
  // Where even the words do not fit side by side, they may break anywhere.
  show: body => if not cramped { body } else {
    show regex("\p{L}{4,}"): word => word.text.clusters().join("\u{200b}")
    body
  }
  table(
    columns: it.columns.map(width),
    inset: (x: 5pt, y: if to-fill { 8pt } else { padding }),
    align: it.columns.map(column => if column.numeric { right } else { left }),
    stroke: if to-fill { 0.5pt + colours.writing } else { ruled },
    table.header(..it.header.map(heading)),
    ..it.rows.map(row => row.map(cell)).flatten(),
  )
}
