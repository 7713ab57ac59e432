title: Maths quiz
stages:
  - title: Quiz
    content:
      - {id: frac, question: 'What is $\frac12+\frac14$?', kind: number, answer: 3/4, self_marking: true, mistakes: {2/6: You added tops and bottoms.}}
      - {id: money, question: Cost of 3 at $1.50?, kind: number, answer: $4.50, self_marking: true}
      - {id: km, question: How far?, kind: number, answer: 2.5 km, self_marking: true}
      - {id: neg, question: Temperature?, kind: number, answer: -7 °C, self_marking: true, mistakes: {7: Sign.}}
      - {id: pct, question: What percent?, kind: number, answer: 25%, self_marking: true}
      - {id: area, question: Area?, kind: number, answer: 12 cm², self_marking: true}
      - {id: mixed, question: Mixed?, kind: number, answer: -1 1/2, self_marking: true}
      - {id: big, question: Big?, kind: number, answer: 12500, self_marking: true}
      - {id: small, question: Small?, kind: number, answer: 1/200, self_marking: true}
      - {id: pi, question: Pi to 3 places?, kind: number, answer: 3.142, self_marking: true}
      - {id: tol, question: Estimate root 50, kind: number, answer: 7.07, tolerance: 0.1, self_marking: true}
      - {id: mil, question: Population?, kind: number, answer: 3 million, self_marking: true}
      - {id: alg, question: Simplify x+2x, kind: number, answer: 3x, self_marking: true}
      - {id: zero, question: Zero?, kind: number, answer: 0, self_marking: true}
      - {id: mw, question: Power?, kind: number, answer: 5 mW, self_marking: true}
      - {id: pt, question: Midpoint?, kind: point, answer: "(-1.5, 2/3)", self_marking: true}
      - id: tex
        question: Which is largest?
        kind: choice
        options: ['$\frac{1}{2}$', '$\frac{2}{3}$', '$x^2$', '$x_2$', '$\sqrt{2}$', '2', '$-2$']
        answer: '$\frac{2}{3}$'
        self_marking: true
      - id: texs
        question: Which are equal to a half?
        kind: choices
        options: ['$\frac{1}{2}$', '0.5', '50%', '1/2', '0.05']
        answers: ['$\frac{1}{2}$', '0.5', '50%', '1/2']
        self_marking: true
      - id: simp
        question: Which is in simplest form?
        kind: choice
        options: [2/4, 1/2, 4/8]
        answer: 1/2
        self_marking: true
      - id: ord
        question: Smallest first
        kind: order
        order: [-3, -0.5, '$\frac13$', 0.5, 2]
        self_marking: true
      - id: tab
        question: Complete
        kind: table
        marks: 4
        content:
          - |
            | Fraction | Decimal | Percent |
            |---|---|---|
            | 1/2 | | |
            | | 0.25 | |
        answer: |
            | Fraction | Decimal | Percent |
            |---|---|---|
            | 1/2 | 0.5 | 50% |
            | $\frac{1}{4}$ | 0.25 | 25% |
        self_marking: true
      - id: parts
        question: A shop.
        parts:
          - {question: Price?, kind: number, answer: £8317.25, marks: 2, explanation: SECRETEXPL, mistakes: {4242: SECRETMIS}}
          - {question: Why?, answer: SECRETWHY, marks: 2}
      - id: pap
        question: On screen 6x7
        kind: number
        answer: 42
        self_marking: true
        paper: {question: On paper 9x97, kind: number, answer: 873}
