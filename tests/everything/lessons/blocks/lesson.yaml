title: Kōrero about σ → every block
year: Year 9
summary: One of *everything*.
prerequisites: [talk]
objectives: [Read a plot, Write $x^2$]
vocabulary: {flag: Where a crowd gathers.}
curriculum: [AC9TDI10P02]
words: {centre: flag, point: listener, group: crowd}
data:
  named:
    columns: [name, loud, fast]
    names: name
    rows: [[Ana, -1.5, 2], [Bo, 2, 2.25], [Cy, 3, -4], [Di, 7, 6], [Ed, 8, 8], [Flo, 9, 7]]
  cloud:
    columns: [a, b, c]
    clouds:
      - {centre: [100, 20, 1], count: 30, spread: [15, 4, 1]}
      - {centre: [200, 50, 2], count: 30, spread: [15, 4, 1]}
  line: {columns: [height], rows: [1, 2, 4, 9, 11]}
runs:
  few: {algorithm: kmeans, data: named, centres: [[2, 2], [9, 7]]}
  three: {like: few, k: 3}
  many: {algorithm: kmeans, data: cloud, k: 5, start: random, seed: 3}
  line: {algorithm: kmeans, data: line, centres: [[1], [2]]}
stages:
  - title: Read
    minutes: 10
    content:
      - text: |
          Some **bold**, *italic* and `code`, [a link](https://example.org/a?b=1&c=2), $5 and $10.

          ## A heading

          1. First
             - inner
          2. Second

          > A quotation.

          ```
          for x in range(3): print(x)
          ```

          $$\bar{x} = \frac{1}{n}\sum_{i=1}^{n} x_i \le \sqrt[3]{\left(\frac{a}{b}\right)^2} + 50\%$$

          $$\begin{align*} 2x + 1 &= 7 \\ x &= 3 \end{align*}$$

          $$|x| = \begin{cases} x & \text{if } x \ge 0 \\ -x & \text{otherwise} \end{cases}
          \quad \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \binom{n}{k} \overline{AB} \vec{v} \sin 30^\circ$$

          Half the inertia is $\frac{\val{few.inertia}}{2}$.
      - callout: Mind the gap.
        title: Note
      - image: island.svg
        alt: An island in a blue sea.
        caption: Motu
      - figure: many
      - figure: line
      - worked_example: three
      - table: {run: many, kind: cases}
  - title: Try
    minutes: 30
    content:
      - stepper: few
      - stepper: {run: many, title: Just watch, controls: [], panels: [picture], paper: false}
      - question: Which comes first?
        kind: choice
        options: [Assign, Update]
        answer: Assign
        self_marking: true
      - question: What is the inertia?
        kind: number
        answer: "{{ few.inertia }}"
        self_marking: true
      - question: Draw it.
        parts:
          - question: Plot three listeners.
            marks: 2
            content: [{grid: {x: [-5, 5], y: [0, 8]}}]
          - Explain.
rubric:
  share: true
  criteria:
    care: {title: Care, descriptors: {Low: Some care., High: Great care.}}
