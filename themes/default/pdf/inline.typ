// Lines of text.
#import "tokens.typ": large
#import "maths.typ": maths

#let long-word = regex(if large { "\S{28,}" } else { "\S{40,}" })

// A word too long for a line may break anywhere.
#let breakable(typed) = typed.replace(long-word, found => found.text.clusters().join("\u{200b}"))

#let point = regex("\([−\d.]+, [−\d.]+\)")

#let span(piece) = {
  let typed = breakable(piece.text)
  let body = if piece.code { raw(typed) } else if "\n" not in typed { [#typed] } else { typed.split("\n").map(text).join(linebreak()) }
  if piece.bold { body = strong(body) }
  if piece.italic { body = emph(body) }
  if piece.marked {
    let offset = if piece.code { 3.6pt } else { 2.2pt } // Clear of any underscore.
    body = highlight(fill: luma(225), underline(stroke: 1.1pt + black, offset: offset, evade: false, body))
  }
  // Links between pages have nowhere to go from paper.
  if piece.link.contains(":") { link(piece.link, body) } else { body }
}

#let line-of(pieces) = {
  let body = pieces.map(each => if each.type == "Maths" { maths(each) } else { span(each) }).sum(default: [])
  // A point such as (3, 1.5) stays on one line. The rule is slow, so only some lines have it.
  if pieces.map(each => each.text).sum(default: "").contains(point) { show point: box; body } else { body }
}
