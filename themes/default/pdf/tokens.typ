#let data = json("data.json")
#let words = data.words
#let fonts = data.tokens.fonts
#let colours = data.tokens.colours.pairs().map(((name, value)) => (name, rgb(value))).to-dict()

#let imprint = data.documents.first().imprint
#let large = data.documents.first().layout == "large"
// Every size of type goes through this.
#let sized(size) = if large { calc.max(18pt, size + 7.5pt) } else { size }

#let footer-lines = if large { 1 } else { calc.ceil(imprint.footer.clusters().len() / 110) }
// Letter is the shorter paper, so it has a narrower head and college ruling.
#let letter = imprint.paper == "Letter"
#let margin = (x: 18mm, top: if letter { 12.5mm } else { 16mm }, bottom: 20mm + footer-lines * 4mm)
// The least height that a page's text has, on either paper.
#let page-height = 276mm - margin.top - margin.bottom
#let writing-line = if large { 12mm } else if letter { 7.1mm } else { 8mm }
