#let data = json("data.json")
#let words = data.words
#let fonts = data.tokens.fonts
#let colours = data.tokens.colours.pairs().map(((name, value)) => (name, rgb(value))).to-dict()

// The least height that a page's text has, on either paper.
#let page-height = 240mm
#let writing-line = 8mm
