#import "tokens.typ": colours, writing-line
#import "inline.typ": line-of

#let caption(pieces) = if pieces != () {
  block(sticky: true, below: 0.6em, text(size: 9.5pt, weight: 600, line-of(pieces)))
}

// Roughly how wide a table would like to be.
#let natural-width(it) = it.columns.map(column => column.letters * 4.8pt + 12pt).sum()

#let bare-table(it, compact: false) = {
  let to-fill = it.columns.any(column => column.to_fill)
  let wide = natural-width(it) > 160mm
  let cramped = it.columns.map(column => column.word * 5.2pt + 10pt).sum() > 160mm
  let width(column) = if cramped { (calc.min(column.word, 12) + 3) * 1fr } else if column.to_fill {
    calc.max(column.word, 8) * 1fr
  } else if wide and column.letters > 28 { (column.word + 2 * calc.sqrt(column.letters)) * 1fr } else { auto }
  // Where even the words do not fit side by side, they may break anywhere.
  show regex("\p{L}{4,}"): word => if cramped { word.text.clusters().join("\u{200b}") } else { word }
  let cell(pieces) = table.cell(breakable: pieces.map(each => each.text.len()).sum(default: 0) > 900, line-of(pieces))
  set text(size: if cramped { 8pt } else { 9.5pt }, number-width: "tabular")
  set par(leading: if to-fill { 1.3em } else { 0.5em })
  show table.cell.where(y: 0): set text(weight: 600)
  show table.cell.where(y: 0): set par(leading: 0.5em)
  table(
    columns: it.columns.map(width),
    rows: if to-fill { (auto, ..it.rows.map(row => if row.all(each => each == ()) { writing-line } else { auto })) } else { auto },
    inset: (_, y) => (x: 5pt, y: if to-fill and y > 0 { 8pt } else if compact { 3.2pt } else { 4.2pt }),
    align: (x, y) => (if it.columns.at(x).numeric { right } else { left }) + (if y == 0 { bottom } else { top }),
    stroke: (_, y) => if to-fill { 0.5pt + colours.writing } else {
      (bottom: if y == 0 { 0.8pt + colours.muted } else { 0.4pt + colours.rule })
    },
    table.header(..it.header.map(line-of)),
    ..it.rows.map(row => row.map(cell)).flatten(),
  )
}
