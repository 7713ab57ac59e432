title: Every kind of block
summary: For tests of layout and accessibility.
credit: A test course.
paper: Letter
levels: [Low, High]
