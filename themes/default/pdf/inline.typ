// Spans and maths. Maths is built from its MathML tree, with Typst's own elements.

#let accents = (
  "\u{5e}": "\u{302}",
  "\u{7e}": "\u{303}",
  "\u{af}": "\u{304}",
  "\u{2d9}": "\u{307}",
  "\u{a8}": "\u{308}",
  "\u{2192}": "\u{20d7}",
)
#let stop = $&$.body

#let token(node) = {
  let single = node.text.clusters().len() == 1
  if node.text == "" { return [] }
  if node.tag == "mtext" or node.tag == "mn" { return text(node.text) }
  if not single { return math.op(node.text, limits: node.text == "lim") }
  let sign = [#symbol(node.text)]
  if node.attributes.at("mathvariant", default: none) == "normal" { math.upright(sign) } else { sign }
}

#let maths-node(node) = {
  let (tag, children) = (node.tag, node.children)
  if tag == "mspace" { return h(float(node.attributes.at("width", default: "0em").slice(0, -2)) * 1em) }
  if tag in ("mi", "mn", "mo", "mtext") { return token(node) }
  if tag == "mtable" {
    let rows = children.map(row => row.children.map(maths-node))
    if "displaystyle" in node.attributes {
      return rows.map(row => row.chunks(2).map(pair => pair.join(stop)).join(stop + h(2em), default: [])).join(linebreak())
    }
    return math.mat(delim: none, column-gap: 0.9em, ..rows)
  }
  let parts = children.map(maths-node)
  let row = parts.sum(default: [])
  if tag == "msup" { math.attach(parts.at(0), tr: parts.at(1)) } else if tag == "msub" {
    math.attach(parts.at(0), b: parts.at(1))
  } else if tag in ("msubsup", "munderover") {
    math.attach(parts.at(0), b: parts.at(1), t: parts.at(2))
  } else if tag == "mfrac" {
    if "linethickness" in node.attributes { math.vec(delim: none, ..parts) } else { math.frac(..parts) }
  } else if tag == "msqrt" { math.sqrt(row) } else if tag == "mroot" {
    math.root(parts.at(1), parts.at(0))
  } else if tag in ("mover", "munder") {
    let (base, mark) = (parts.at(0), children.at(1).text)
    if mark == "\u{2015}" {
      if tag == "mover" { math.overline(base) } else { math.underline(base) }
    } else if mark == "\u{23de}" { math.overbrace(base) } else if mark == "\u{23df}" {
      math.underbrace(base)
    } else if tag == "munder" { math.attach(math.limits(base), b: parts.at(1)) } else if (
      mark in accents
    ) { math.accent(base, accents.at(mark)) } else { math.attach(math.limits(base), t: parts.at(1)) }
  } else if children.len() > 1 and children.first().attributes.at("stretchy", default: "") == "true" {
    math.lr(row)
  } else { row }
}

#let maths(piece, block: false) = math.equation(maths-node(piece.tree), block: block, alt: piece.text)

// Only maths in a line of text can break, so a formula too wide for the page is set as that.
#let formula(piece) = layout(size => {
  let displayed = maths(piece, block: true)
  if measure(displayed).width > size.width { par(maths(piece)) } else { block(width: 100%, displayed) }
})

#let span(piece) = {
  // A word too long for a line may break anywhere.
  let typed = piece.text.replace(regex("\S{40}"), found => found.text.clusters().join("\u{200b}"))
  let body = if piece.code { raw(typed) } else { typed.split("\n").map(text).join(linebreak()) }
  if piece.bold { body = strong(body) }
  if piece.italic { body = emph(body) }
  // Links between pages have nowhere to go from paper.
  if piece.link.contains(":") { link(piece.link, body) } else { body }
}

#let line-of(pieces) = pieces.map(each => if each.type == "Maths" { maths(each) } else { span(each) }).sum(default: [])
