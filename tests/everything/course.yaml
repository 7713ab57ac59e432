title: Every kind of block
summary: For tests of layout and accessibility.
credit: A test course.
paper: Letter
levels: [Low, High]
address: https://example.org/year%209
school:
  name: Ngā Puna High & <Co>
  logo: lessons/blocks/island.svg
  colour: "#ffd700"
  footer: Please hand this back.
