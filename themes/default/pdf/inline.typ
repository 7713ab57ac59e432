// Lines of text.
#import "maths.typ": maths

#let long-word = regex("\S{40}")

#let span(piece) = {
  // A word too long for a line may break anywhere.
  let typed = piece.text.replace(long-word, found => found.text.clusters().join("\u{200b}"))
  let body = if piece.code { raw(typed) } else { typed.split("\n").map(text).join(linebreak()) }
  if piece.bold { body = strong(body) }
  if piece.italic { body = emph(body) }
  // Links between pages have nowhere to go from paper.
  if piece.link.contains(":") { link(piece.link, body) } else { body }
}

#let line-of(pieces) = {
  pieces.map(each => if each.type == "Maths" { maths(each) } else { span(each) }).sum(default: [])
}
