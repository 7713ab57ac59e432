// One function for each kind of block. `inner` sets the blocks that a block holds.
#import "tokens.typ": colours, large, page-height, sized, words, writing-line
#import "inline.typ": breakable, line-of
#import "maths.typ": formula
#import "tables.typ": bare-table, caption, is-short, natural-width

// Keeps something on one page, unless it is taller than `most`. Measuring it means laying it out
// twice, so a caller that knows the answer passes `short`.
#let together(body, most: page-height, short: none, ..style) = {
  let kept(short) = block(width: 100%, breakable: not short, body)
  block(width: 100%, ..style, if short != none { kept(short) } else {
    layout(size => kept(measure(body, width: size.width).height <= most))
  })
}

// Whether a figure's table is printed beside its picture.
#let has-table-beside(it) = {
  let printed = it.print_table and it.table != none
  printed and not large and not it.picture.wide and is-short(it.table) == true and natural-width(it.table) < 72mm
}

// A generous guess at how tall some blocks are. Where it cannot tell, it says a whole page.
#let at-most(items) = items.map(it => 14pt + if it.type == "Paragraph" {
  let letters(piece) = piece.text.len() + if piece.type == "Maths" { 50 } else { 50 * piece.text.matches("\n").len() }
  (1 + it.line.map(letters).sum(default: 0) / 50) * 15pt
} else if it.type == "AnswerSpace" {
  let options = it.options.map(each => (type: "Paragraph", line: each))
  (it.lines + 1) * writing-line + at-most(options)
} else if it.type == "Table" and it.columns.all(column => column.letters < 40) {
  let roomy = it.columns.any(column => column.to_fill)
  88pt + if roomy { (it.lines + it.rows.len()) * 22pt } else { it.lines * 14pt + it.rows.len() * 9pt }
} else if it.type == "Figure" and it.picture.share == none {
  let caption = (type: "Paragraph", line: it.caption)
  let heights = ((it.picture.height + 12) * 1pt, at-most(if it.print_table and it.table != none { (it.table,) } else { () }))
  at-most((caption,)) + if has-table-beside(it) { calc.max(..heights) } else { heights.sum() }
} else if it.type == "Interactive" { at-most(it.paper) } else { page-height }).sum(default: 0pt)

// True for blocks that are plainly no taller than `most`, and otherwise none.
#let plainly-short(items, most) = if not large and at-most(items) <= most { true }

#let small(body) = text(size: sized(9pt), fill: colours.muted, body)

#let section(it, inner, level) = {
  let title = heading(level: level, line-of(it.title))
  if it.page == "new" { pagebreak(weak: true) }
  if it.page == "whole" { return together(above: 1.3em, most: 215mm, section((..it, page: "any"), inner, level)) }
  block(
    sticky: true,
    width: 100%,
    above: if level == 1 { 1.5em } else { 1.3em },
    below: 0.8em,
    ..if level == 1 { (stroke: (top: 0.8pt + colours.accent), inset: (top: 6pt)) },
    grid(columns: (1fr, auto), gutter: 1em, align: bottom, title, small(it.aside)),
  )
  inner(it.blocks, level: level + 1)
}

#let paragraph(it, ..) = {
  let body = line-of(it.line)
  if it.role == "small" { par(small(body)) } else if it.role == "working" {
    block(inset: (left: 1em), breakable: false, par(body))
  } else { block(sticky: it.role == "lead", par(body)) }
}

#let bullet-list(it, inner, _) = {
  let items = it.items.map(inner)
  let made = if it.start == none { list(spacing: 0.7em, ..items) } else {
    enum(spacing: 0.7em, start: it.start, ..items)
  }
  if items.len() < 8 { together(made, most: 45mm) } else { made }
}

#let table-block(it, ..) = together(short: is-short(it), most: 195mm, above: 1.1em, below: 1.1em, {
  caption(it.caption)
  bare-table(it)
})

#let figure-block(it, ..) = {
  let (picture, table) = (it.picture, if it.print_table { it.table })
  let beside = has-table-beside(it)
  let drawn(..size) = image(picture.file, alt: picture.alt, ..size)
  block(breakable: false, above: 1.1em, below: 1.1em, {
    caption(it.caption)
    if picture.share != none {
      layout(size => {
        let asked = drawn(width: size.width * picture.share / 100)
        if measure(asked).height > 150mm { drawn(height: 150mm) } else { asked }
      })
    } else if beside {
      layout(size => {
        let both = (drawn(), bare-table(table, compact: true))
        if size.width < 140mm { stack(spacing: 3mm, ..both) } else {
          grid(columns: (auto, 1fr), gutter: 5mm, ..both)
        }
      })
    } else { drawn(width: if large { picture.width * 1.9pt } else { auto }) }
  })
  if table != none and not beside {
    together(short: is-short(table), most: 195mm, bare-table(table, compact: true))
  }
}

#let callout(it, inner, _) = {
  let bar = (left: 2pt + if it.role == "quote" { colours.rule } else { colours.accent })
  let style = (
    note: (stroke: bar, fill: colours.tint),
    answer: (stroke: bar, fill: colours.tint),
    example: (stroke: 0.5pt + colours.writing, radius: 3pt),
  ).at(it.role, default: (stroke: bar))
  let title = text(weight: 600, fill: colours.accent, it.title)
  let first = it.blocks.at(0, default: none)
  let opens-with-text = first != none and first.type == "Paragraph"
  let run-in = it.role != "example" and opens-with-text and it.title.len() < 16
  let padding = (x: 8pt, y: if it.role in ("ask", "prompt") { 2pt } else { 6pt })
  let kept = together.with(most: if it.role == "quote" { 205mm } else { 90mm }, short: plainly-short(it.blocks, 90mm), sticky: it.role == "ask")
  kept(block(width: 100%, inset: padding, ..style, {
    if it.title == "" { inner(it.blocks) } else if run-in {
      par[#title #h(0.4em) #line-of(first.line)]
      inner(it.blocks.slice(1))
    } else {
      block(sticky: true, below: 0.7em, title)
      inner(it.blocks)
    }
  }))
}

#let question(it, inner, _) = {
  let indent = if large { 10mm } else { 7mm }
  let asked = it.blocks
  let opening = if asked != () and asked.first().type == "Paragraph" {
    line-of(asked.remove(0).line)
  }
  let marks = if it.marks != "" [#h(0.6em)#box(small[\[#it.marks\]])]
  let label = text(weight: 600, fill: colours.accent, it.label)
  // A key may break after an answer. A sheet keeps a question with its space.
  let keyed = asked.any(each => each.type == "Callout" and each.role == "answer")
  let pictured = asked.any(each => each.type == "Figure")
  let most = if not keyed { page-height } else if pictured { 135mm } else { 70mm }
  together(most: most, short: plainly-short(it.blocks, most), above: 1.2em, sticky: it.parts != (), {
    let first-line = [#box(width: indent, label)#opening#marks]
    block(sticky: asked != (), par(hanging-indent: indent, first-line))
    if asked != () { pad(left: indent, inner(asked)) }
  })
  if it.parts != () { pad(left: indent, inner(it.parts)) }
}

#let answer-space(it, ..) = {
  let option((index, pieces)) = {
    let ticked = index in it.ticked
    let fill = if ticked { colours.ink }
    let tick = box(width: 0.85em, height: 0.85em, baseline: 0.1em, stroke: 0.6pt, fill: fill)
    [#tick #h(0.3em) #if ticked { strong(line-of(pieces)) } else { line-of(pieces) }]
  }
  let options = it.options.enumerate().map(option)
  let letters = it.options.flatten().map(each => each.text.len() + 6).sum(default: 0)
  if not large and letters < 70 and options != () { par(options.map(box).join(h(2em))) } else {
    options.map(par.with(hanging-indent: 1.6em)).join()
  }
  let rule = (bottom: 0.5pt + colours.writing)
  let ruled = block(width: 100%, height: writing-line, spacing: 0pt, stroke: rule)
  if large and it.lines > 12 {
    // These may fill a page by themselves, so they are headed on each.
    grid(columns: 1fr, grid.header(strong(words.your_answer)), ..(it.lines * (ruled,)))
  } else if it.lines > 0 { block(breakable: false, spacing: 0pt, it.lines * ruled) }
  if it.slot != "" {
    let slot = box(width: 50mm, stroke: (bottom: 0.7pt))
    block(width: 100%, above: writing-line - 2.5mm, align(right)[#it.slot #slot])
  }
}

// What wraps is indented further than its line, so that it cannot pass for a line of its own.
#let code(it, ..) = block(width: 100%, fill: colours.tint, inset: 7pt, {
  set par(spacing: 0.55em, leading: 0.55em)
  for (index, typed) in it.text.split("\n").enumerate() {
    let indent = typed.len() - typed.trim(" ", at: start).len()
    let body = if it.marked == () { raw(breakable(typed) + "\u{200b}") } else {
      line-of(it.marked.at(index)) + raw("\u{200b}")
    }
    par(hanging-indent: calc.min(indent + 6, 18) * 0.6em, body)
  }
})

#let kinds = (
  Section: section,
  Paragraph: paragraph,
  BulletList: bullet-list,
  Table: table-block,
  Figure: figure-block,
  Formula: (it, ..) => formula(it.maths),
  Code: code,
  Callout: callout,
  Question: question,
  AnswerSpace: answer-space,
  Interactive: (it, inner, _) => together(inner(it.paper), short: plainly-short(it.paper, page-height)),
)

#let blocks(items, level) = {
  let inner(items, level: level) = blocks(items, level)
  for (index, it) in items.enumerate() {
    let next = items.at(index + 1, default: (type: none))
    // The words that introduce something stay with it, as starter code does with its lines.
    let introduces = next.type == "Figure" or (next.type == "Question" and index == 0)
    if it.type == "Paragraph" and it.role == "body" and introduces { it.role = "lead" }
    let made = kinds.at(it.type)(it, inner, level)
    if it.type == "Code" and next.type == "AnswerSpace" { block(sticky: true, made) } else { made }
  }
}
