// Maths is built from its MathML tree, with Typst's own elements.

#import "tokens.typ": large

#let accents = (
  "^": "\u{302}",
  "~": "\u{303}",
  "\u{af}": "\u{304}",
  "\u{2d9}": "\u{307}",
  "\u{a8}": "\u{308}",
  "\u{2192}": "\u{20d7}",
)
#let (rule, upper-brace, lower-brace) = ("\u{2015}", "\u{23de}", "\u{23df}")
#let stop = $&$.body

#let token(node) = {
  if node.tag == "mspace" {
    return h(float(node.attributes.at("width", default: "0em").slice(0, -2)) * 1em)
  }
  if node.text == "" { return [] }
  if node.tag in ("mtext", "mn") { return text(node.text) }
  if node.text.clusters().len() > 1 { return math.op(node.text, limits: node.text == "lim") }
  let sign = [#symbol(node.text)]
  if "mathvariant" in node.attributes { math.upright(sign) } else { sign }
}

#let over(node, base, top) = {
  let mark = node.children.last().text
  if mark == rule { return math.overline(base) }
  if mark == upper-brace { return math.overbrace(base) }
  if mark in accents { return math.accent(base, accents.at(mark)) }
  math.attach(math.limits(base), t: top)
}

#let under(node, base, bottom) = {
  let mark = node.children.last().text
  if mark == rule { return math.underline(base) }
  if mark == lower-brace { return math.underbrace(base) }
  math.attach(math.limits(base), b: bottom)
}

#let fraction(node, ..parts) = {
  if "linethickness" in node.attributes { return math.vec(delim: none, ..parts) }
  math.frac(..parts)
}

#let rows(node, ..parts) = {
  if "displaystyle" not in node.attributes {
    return math.mat(delim: none, column-gap: 0.9em, ..parts)
  }
  let aligned(row) = row.chunks(2).map(pair => pair.join(stop)).join(stop + h(2em), default: [])
  parts.pos().map(aligned).join(linebreak())
}

#let row(node, ..parts) = {
  let joined = parts.pos().sum(default: [])
  let fenced = node.children.slice(0, calc.min(1, node.children.len())).any(first => {
    first.attributes.at("stretchy", default: "") == "true"
  })
  if fenced { math.lr(joined) } else { joined }
}

#let scripts(_, base, bottom, top) = math.attach(base, b: bottom, t: top)

#let elements = (
  msup: (_, base, top) => math.attach(base, tr: top),
  msub: (_, base, bottom) => math.attach(base, b: bottom),
  msubsup: scripts,
  munderover: scripts,
  mover: over,
  munder: under,
  mfrac: fraction,
  msqrt: (node, ..parts) => math.sqrt(row(node, ..parts)),
  mroot: (_, base, index) => math.root(index, base),
  mtable: rows,
  mtr: (_, ..cells) => cells.pos(),
  mtd: row,
  mrow: row,
)

#let longest = if large { 26 } else { 56 }
#let shrinking = ("msup", "msub", "msubsup", "munderover", "mover", "munder", "mfrac", "mroot", "mtr")

#let letters(node) = node.text.clusters().len() + node.children.map(letters).sum(default: 0)

#let element(node) = {
  if node.tag not in elements { return token(node) }
  // Large print keeps powers, indices and fractions at full size.
  let parts = node.children.map(element)
  if large and node.tag in shrinking { parts = parts.map(math.inline) }
  // A line cannot break inside a fraction or a root, so a very long one is written along the line.
  let rows = if node.tag == "msqrt" { (node,) } else if node.tag == "mfrac" { node.children } else { () }
  if rows.any(each => letters(each) > longest) {
    let bracketed(part) = [#symbol("(")#part#symbol(")")]
    if node.tag == "msqrt" { return [#symbol("√")] + bracketed(parts.join()) }
    return node.children.map(element).map(bracketed).join([#symbol("÷")])
  }
  elements.at(node.tag)(node, ..parts)
}

#let maths(piece, block: false) = math.equation(element(piece.tree), block: block, alt: piece.text)

// Only maths in a line of text can break, so a formula too wide for the page is set as that.
#let formula(piece) = layout(size => {
  let displayed = maths(piece, block: true)
  if measure(displayed).width > size.width { return par(maths(piece)) }
  block(width: 100%, displayed)
})
