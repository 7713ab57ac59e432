title: Fair rulers
year: 7-8
summary: >
  The champion zucchini has lost its name tag. Two stewards use the same method on the same vegetables, and give
  the trophy to different growers. Has one of them blundered? You are the jury.

objectives:
  - Find a nearest neighbour from two measurements.
  - Explain how one method can give two different answers.
  - Scale each gap by its range, and test whether that is fairer.

vocabulary:
  nearest neighbour: The known example that is the smallest distance from the new one.
  scaling: Dividing the gap between two measurements by the range of them all.

curriculum:
  - code: AC9TDI8P06
    evidence: The same algorithm traced in two units, and the fault found that makes its outputs differ.
    criteria: [cause, remedy]
    checked: 2027-01-08
  - code: AC9M7N06
    summary: Solve problems by calculating with decimals, fractions and percentages.
    evidence: Gaps between decimals, each divided by a range and then added.
    checked: 2027-01-08

prerequisites: [ask-the-neighbours]
leads_to: [music-groups]
words: {point: zucchini}

data:
  in_kilos:
    columns: [grower, length, mass]
    labels: {grower: Grower, length: Length, mass: Mass}
    units: {length: cm, mass: kg}
    rows:
      - [Bev, 80, 2.0]
      - [Con, 30, 2.6]
      - [Lan, 70, 3.5]
      - [Bev, 58, 1.5]
      - [Con, 35, 3.1]
      - [Lan, 65, 3.3]
  in_grams:
    from: in_kilos
    add: {mass: mass * 1000}
    labels: {mass: Mass}
    units: {mass: g}
  mistyped:
    from: in_kilos
    add: {length: "if(length == 80, 800, length)"}

runs:
  kilo: {algorithm: knn, data: in_kilos, new: [[60, 3]], k: 1, distance: grid}
  gram: {like: kilo, data: in_grams, new: [[60, 3000]]}
  fair: {like: kilo, scaling: range}
  fair_gram: {like: gram, scaling: range}
  shaded: {like: kilo, regions: "on"}
  shaded_gram: {like: gram, regions: "on"}
  tenfold: {like: kilo, times: [1, 10]}
  twofold: {like: kilo, times: [1, 2]}
  manyfold: {like: kilo, times: [1, 200]}
  typo: {like: fair, data: mistyped}

claims:
  - says: The two stewards measure the same things. Only the unit of mass differs.
    check: >
      all(in_grams.mass == 1000 * in_kilos.mass) and all(in_grams.length == in_kilos.length)
      and gram.new.A == [kilo.new.A.length, 1000 * kilo.new.A.mass]
  - says: Changing the unit alone changes the answer, from Bev in kilograms to Con in grams.
    check: kilo.guesses.A == "Bev" and gram.guesses.A == "Con"
  - says: In kilograms the winner is the closest in length. In grams it is the closest in mass.
    check: >
      kilo.nearest.A == [4] and kilo.point(4).gaps.A.length == min(abs(in_kilos.length - kilo.new.A.length))
      and gram.nearest.A == [5] and gram.point(5).gaps.A.mass == min(abs(in_grams.mass - gram.new.A.mass))
  - says: Every one of Kilo's distances is mostly length, and every one of Gram's is mostly mass.
    check: >
      all(abs(in_kilos.length - kilo.new.A.length) > abs(in_kilos.mass - kilo.new.A.mass))
      and all(abs(in_grams.length - gram.new.A.length) < abs(in_grams.mass - gram.new.A.mass))
  - says: Scaling undoes it. Both units then give the same distances, and both name Lan.
    check: >
      fair.guesses.A == "Lan" and fair_gram.guesses.A == "Lan"
      and fair.with_k(6).nearest.A == fair_gram.with_k(6).nearest.A
      and fair.point(6).distances.A == fair_gram.point(6).distances.A
  - says: Without scaling, a third unit names the third grower.
    check: tenfold.guesses.A == "Lan"
  - says: One mistyped length stretches the range, and changes even the scaled answer.
    check: typo.guesses.A == "Con"
  - says: None of these answers rests on a tie.
    check: kilo.ties + gram.ties + fair.ties + fair_gram.ties + tenfold.ties + typo.ties == 0

minutes: 60
stages:
  - id: call
    title: "Act 1: The missing tag"
    minutes: 8
    ask: How could two people follow the same steps with no mistakes, and still disagree?
    listen_for: They must have started from different numbers. Collect ideas, and confirm none yet.
    notes: >
      Set the starter while you cast the Judge, Steward Kilo and Steward Gram. They read from the sheet, and
      everybody else is the jury.
    content:
      - question: Before you can sit on this jury, pass its test.
        id: starter
        parts:
          - question: How many grams are in {{ 4.2 }} kg?
            id: convert
            kind: number
            lines: 0
            answer: "{{ 4.2 * 1000 }} g"
            hint: There are 1000 g in each kilogram.
            mistakes:
              "{{ 4.2 * 100 }} g": There are 1000 g in a kilogram, not 100.
            self_marking: true
          - question: What is the range of 12, 5, 21 and 9?
            id: a-range
            kind: number
            lines: 0
            answer: "{{ range(12, 5, 21, 9) }}"
            hint: Take the smallest from the largest.
            self_marking: true
      - text: |
          **Judge:** Order! Zucchini A has won Best in Show, but a goat has eaten its name tag. Bev, Con and Lan all say
          that it is theirs. What do we know?

          **Kilo:** It is {{ kilo.new.A.length }} cm long, Your Honour, and its mass is {{ kilo.new.A.mass }} kilograms.

          **Gram:** I make it {{ gram.new.A.mass }} grams.

          **Kilo:** Same thing! We compared it with two from each garden. We added the gap in length to the gap in mass, to get
          a distance. The smallest distance shows who grew it.

          **Judge:** Splendid. And who did? *(The stewards point at two different people. Uproar.)*
      - figure: {run: kilo, at: start, caption: "Exhibit 1: the champion and six others", print_table: false}
      - question: Going by Exhibit 1 alone, who do you think grew A?
        id: hunch
        kind: prediction
        options: [Bev, Con, Lan]

  - id: evidence
    title: "Act 2: The stewards' notebooks"
    minutes: 12
    ask: Hands up, Kilo's checkers. Who grew it? Now Gram's. So which of you got it wrong?
    listen_for: Nobody did. Both sets of sums are right.
    notes: Split each pair, and have them hide their answers until both have finished. Enjoy the argument.
    content:
      - text: >
          **Judge:** One of you has blundered. Jury, pair up! Check one notebook each, and then compare.
      - text: Start with rows 4, 5 and 6 of each exhibit. The nearest zucchini is always one of those.
        sheets: support
      - question: Finish Steward Kilo's notebook. The first row is done.
        id: kilo-table
        kind: table
        content:
          - table: {run: kilo, blank: true, given: 1, caption: "Exhibit 2: gaps from A, which is {{ kilo.new.A.length }} cm and {{ kilo.new.A.mass }} kg"}
        hint: >
          Row 1 is {{ kilo.point(1).length }} − {{ kilo.new.A.length }} and {{ kilo.new.A.mass }} − {{ kilo.point(1).mass }},
          added together. A gap is never negative.
        explanation: The smallest distance is {{ kilo.point(4).distances.A }}, to zucchini {{ kilo.nearest.A }}.
        self_marking: true
      - question: Finish Steward Gram's notebook.
        id: gram-table
        kind: table
        content:
          - table: {run: gram, blank: true, given: 1, caption: "Exhibit 3: gaps from A, which is {{ gram.new.A.length }} cm and {{ gram.new.A.mass }} g"}
        hint: The gaps in length are the same as Kilo's. For mass, find each gap from {{ gram.new.A.mass }}.
        explanation: The smallest distance is {{ gram.point(5).distances.A }}, to zucchini {{ gram.nearest.A }}.
        self_marking: true
      - question: Who did each steward point at?
        id: pointed
        kind: table
        content:
          - |
            | Steward | Grower of the nearest neighbour |
            |---|---|
            | Kilo | |
            | Gram | |
        answer: |
          | Steward | Grower of the nearest neighbour |
          |---|---|
          | Kilo | {{ kilo.guesses.A }} |
          | Gram | {{ gram.guesses.A }} |
        explanation: The zucchinis are the same, and so is the method. Only the unit is different.
        self_marking: true

  - id: cross
    title: "Act 3: Cross-examination"
    minutes: 7
    ask: Cover the mass column in Kilo's notebook, and the length column in Gram's. Does either nearest neighbour change?
    listen_for: No. Each steward was really using only one measurement, the one with the bigger numbers.
    notes: The two shaded maps in the key are worth showing once students have answered.
    content:
      - text: |
          **Gram:** Grams are more precise, so my answer is better.

          **Kilo:** Nonsense! We weighed them together. And we both used length *and* mass.

          **Judge:** Did you, though? Jury, look at what makes up most of each distance.
      - question: Whose notebook does each statement describe?
        id: swamped
        kind: sort
        categories:
          Kilo:
            - Each distance is mostly length
            - The nearest neighbour is much lighter than A
          Gram:
            - Each distance is mostly mass
            - The nearest neighbour is much shorter than A
        hint: In each row, which of the two gaps is the bigger number?
        explanation:
          - >
            Whichever measurement has the bigger numbers drowns out the other. Kilo counts a gap of 1 kg the same as 1 cm, and
            Gram counts it the same as 10 m. The shading shows who would get the trophy for a zucchini at each place.
            Kilo's borders run up and down, because mass hardly matters. Gram's run across.
          - figure: {run: shaded, at: vote, caption: In kilograms, print_table: false}
          - figure: {run: shaded_gram, at: vote, caption: In grams, print_table: false}
        self_marking: true

  - id: ruler
    title: "Act 4: The judge's ruler"
    minutes: 13
    ask: What does a scaled gap of {{ 0.5 }} mean, in words?
    listen_for: They differ by half of the whole range. That means the same for length as for mass.
    notes: Calculators are fine. Work the first row together.
    content:
      - text: |
          **Judge:** You cannot add centimetres to kilograms! I want to know whether a gap is big *for a zucchini*. The
          lengths run from {{ min(in_kilos.length) }} to {{ max(in_kilos.length) }} cm, so their range is
          {{ fair.ranges.length }} cm. The masses have a range of {{ fair.ranges.mass }} kg. Divide each gap by its range,
          and only then add.
      - question: Scale the gaps from Kilo's notebook, and add them. Then find the smallest distance.
        paper: Scale the gaps from Kilo's notebook, and add them. Circle the grower who is nearest now.
        id: fair-table
        kind: table
        content:
          - table: {run: fair, blank: true, given: 1, caption: "Exhibit 4: scaled"}
        hint: >
          Row 1 is {{ kilo.point(1).gaps.A.length }} ÷ {{ fair.ranges.length }} and {{ kilo.point(1).gaps.A.mass }} ÷
          {{ fair.ranges.mass }}, added together.
        explanation: >
          The smallest is {{ fair.point(6).distances.A }}, to zucchini {{ fair.nearest.A }}, which {{ fair.guesses.A }} grew.
          It is close in both length and mass.
        working:
          - worked_example: {run: fair, at: measure, points: [6]}
        self_marking: true
      - text: "**Gram:** Objection! You used kilograms. It will all be different in grams."
      - question: Test the objection.
        id: objection
        parts:
          - question: What is the range of the six masses in grams?
            id: gram-range
            kind: number
            lines: 0
            answer: "{{ fair_gram.ranges.mass }} g"
            explanation: "{{ max(in_grams.mass) }} − {{ min(in_grams.mass) }} = {{ fair_gram.ranges.mass }}."
            self_marking: true
          - question: Divide zucchini 2's gap in grams by that range. Then look for your answer in Exhibit 4.
            id: gram-scaled
            kind: number
            lines: 0
            answer: "{{ (gram.new.A.mass - in_grams.row(2).mass) / range(in_grams.mass) }}"
            mistakes:
              "{{ in_grams.row(2).mass / range(in_grams.mass) }}": That is its mass divided by the range. Use its gap from A.
            explanation: >
              {{ fair_gram.point(2).gaps.A.mass }} ÷ {{ fair_gram.ranges.mass }} is the same as
              {{ fair.point(2).gaps.A.mass }} ÷ {{ fair.ranges.mass }}. The gap and the range both grew 1000 times, so the
              unit cancels. Objection overruled.
            self_marking: true

  - id: rig
    title: "Interval: rig the result"
    minutes: 6
    ask: With scaling on, did anybody find a multiplier that changes the winner?
    listen_for: Only 0, which throws mass away and is not a unit. Any other cancels out.
    notes: >
      On screen, students run to the end, and then multiply the mass by 10, 100 or 1000, until each grower has won. Then they
      set Scaling to "range", and try again. On paper, share out the multipliers under "With no devices".
    content:
      - question: >
          A crooked steward weighs in "scoops" of 100 g, which multiplies each of Kilo's masses by 10. With no scaling,
          who gets the trophy?
        id: scoops
        kind: choice
        lines: 2
        options: [Bev, Con, Lan]
        answer: "{{ tenfold.guesses.A }}"
        hint: Multiply each gap in mass by 10, and add again. Only zucchinis 4, 5 and 6 have a chance.
        explanation: >
          Zucchinis 4, 5 and 6 are now {{ tenfold.point(4).distances.A }}, {{ tenfold.point(5).distances.A }} and
          {{ tenfold.point(6).distances.A }} away. By choosing the unit, you can give the trophy to anyone.
        self_marking: true
      - stepper: shaded
        id: rigging
        title: Can you make each grower win? Can you with Scaling on "range"?
        controls: [times.mass, scaling]
        panels: [picture, sentence, guess, table]
        cases: true
        paper: false

  - id: verdict
    title: "Act 5: The verdict"
    minutes: 14
    ask: Have we proved who grew it?
    listen_for: No. We have a guess that no longer depends on the units. A grower can still have an unusual zucchini.
    notes: Each juror writes their own verdict. Have one or two read out, and leave four minutes for the exit ticket.
    content:
      - question: >
          Write the jury's verdict. Who should get the trophy? Why did the stewards disagree? Why can the judge's
          method be trusted more? Use numbers from the exhibits.
        id: verdict
        assesses: [cause, remedy]
        lines: 7
        hint: 'You could use: "In kilograms, the ... gaps are so small that ..." and "After dividing by the range, ..."'
        answer: >
          {{ fair.guesses.A }}. The stewards disagreed only because of their units. In kilograms the gaps in mass are tiny, so
          length decides. In grams they are in the hundreds, so mass decides. Dividing by the range gives each a fair say,
          and gives the same distances in either unit. Zucchini {{ fair.nearest.A }} is then nearest, at
          {{ fair.point(6).distances.A }}.
      - question: >
          An appeal! A clerk copies zucchini 1's length as {{ typo.point(1).length }} cm. Does the judge's method still name
          the same grower? Explain what the slip does.
        id: appeal
        sheets: extension
        lines: 3
        answer: >
          No, it names {{ typo.guesses.A }}. The range of the lengths becomes {{ typo.ranges.length }} cm, so the other
          gaps in length shrink to almost nothing and mass decides. Zucchini 5 is {{ typo.point(5).distances.A }} away, and
          zucchini 6 is {{ typo.point(6).distances.A }}.

cards:
  exit_ticket:
    - question: >
        An app finds similar houses by adding the gap in price, in dollars, to the gap in bedrooms. Which of the two will
        decide its answer, and why?
      lines: 2
      answer: Price. Its gaps are in the thousands, and drown out a gap of one or two bedrooms.
    - question: The houses have from 1 to 5 bedrooms. Scale a gap of 3 bedrooms.
      lines: 1
      answer: The range is {{ range(1, 5) }}, and 3 ÷ {{ range(1, 5) }} = {{ 3 / range(1, 5) }}.

teacher:
  background: |
    A nearest-neighbour program guesses a label by finding the most similar example. To measure "similar", it has to
    roll several measurements into one distance. It sees only numbers, and not their units, so the measurement with the
    biggest numbers takes over. Here, kilograms give {{ kilo.guesses.A }} and grams give {{ gram.guesses.A }}, from the same
    zucchinis.

    The usual cure is **scaling**. Dividing a gap by the range turns it into a fraction of the whole spread. A change of
    unit multiplies the gap and the range alike, so it cancels. Data scientists call this min–max scaling, and do something
    like it before most methods that use distance.

    Scaling makes the answer independent of the units. It does not make it true. It gives every measurement an equal say,
    even a useless one, and a single wild value can stretch a range. To keep the sums short, this lesson asks one
    neighbour (k = 1), and adds the gaps, which is the grid distance.
  misconceptions: |
    - **"One of the stewards made a mistake."** Both notebooks are right. The method is at fault.
    - **"Grams are more accurate, so Gram is right."** {{ gram.new.A.mass }} g says exactly what {{ kilo.new.A.mass }} kg says.
    - **"Just make everybody use the same units."** They would then agree, but whoever chose the unit would have chosen the winner.
    - **"Divide by the largest value."** The range is the largest minus the smallest.
  preparation: >
    Choose three confident readers, or take the Judge yourself. Work Exhibit 4 once (5 minutes). A real zucchini and a
    wooden spoon for a gavel do no harm.
  materials: A calculator for each pair, and a worksheet for each student.
  entry_check: >
    Question 1 is the starter. If many miss the range, put the six lengths on the board and find theirs together before Act 4.
  grouping: In pairs for Acts 2 to 4, with one checker for each steward. Verdicts are written alone.
  safety: Keep to vegetables. Do not measure or weigh students.
  one_projector: Students use the sheet. In the interval, let the jury call out multipliers for you to type.
  no_devices: >
    Only the interval uses a screen. Instead, give each pair a multiplier for mass (2, 10 or 200), have them redo rows 4
    to 6 of Kilo's notebook, and list the winners on the board. They are {{ twofold.guesses.A }}, {{ tenfold.guesses.A }} and
    {{ manyfold.guesses.A }}. Then have them scale one row: the multiplier is in the range too, so it cancels.
  support: >
    The support sheet has every hint, and starts students on rows 4, 5 and 6, which are enough to reach every result.
  extension: >
    The extension sheet has an appeal. Then ask what would happen if the judge also scaled and added each zucchini's entry
    number. Is an equal say always a fair say? (No. A meaningless column would count as much as length.)
  evidence: The three tables show tracing. The verdict and the exit ticket show whether a student sees why units matter.

rubric:
  task: verdict
  conditions: Students have their own tables in front of them. A slip in arithmetic does not lower a level if the method is right.
  facts: |
    | Distance from A to | Kilograms | Grams | Scaled, in either unit |
    |---|---|---|---|
    | Zucchini 4 (Bev) | {{ kilo.point(4).distances.A }} | {{ gram.point(4).distances.A }} | {{ fair.point(4).distances.A }} |
    | Zucchini 5 (Con) | {{ kilo.point(5).distances.A }} | {{ gram.point(5).distances.A }} | {{ fair.point(5).distances.A }} |
    | Zucchini 6 (Lan) | {{ kilo.point(6).distances.A }} | {{ gram.point(6).distances.A }} | {{ fair.point(6).distances.A }} |

    The ranges are {{ fair.ranges.length }} cm, and {{ fair.ranges.mass }} kg or {{ fair_gram.ranges.mass }} g. Zucchini 6's gaps
    are {{ fair.point(6).gaps.A.length }} cm and {{ fair.point(6).gaps.A.mass }} kg.
  criteria:
    cause:
      title: Explaining the disagreement
      descriptors:
        Beginning: Blames a mistake, or says that one unit is more accurate.
        Developing: Says that the units differ, but not how that changes the distances.
        Secure: Says that the measurement with the bigger numbers takes over the distance.
        Extending: Also uses numbers from the tables to show each measurement taking over in turn.
    remedy:
      title: Justifying scaling
      descriptors:
        Beginning: Names a grower, without saying what the judge's method does.
        Developing: Says or shows that gaps are divided by the range, but not why that helps.
        Secure: Says why dividing by the range helps. It evens out the measurements, or it is the same in any unit.
        Extending: Also shows why the unit cancels, or gives a limit of the method.

exemplars:
  - id: precise-grams
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      We, the jury, find in favour of {{ fair.guesses.A }}. The stewards disagreed because kilograms are a less accurate unit,
      which introduced rounding errors into Steward Kilo's evidence. The judge's method is superior because it uses
      decimals and is therefore the most precise of all.
    judgements:
      cause:
        level: Beginning
        quote: kilograms are a less accurate unit
        why: Nothing was rounded. The units are named, but only to blame accuracy.
        next: Ask, "Which mass did Kilo round? What does {{ gram.point(2).mass }} g tell you that {{ kilo.point(2).mass }} kg does not?"
      remedy:
        level: Beginning
        quote: because it uses decimals
        missing: Dividing by the range.
        why: The grower is right, but the method is not described.
        next: Ask, "Where did the {{ fair.point(6).distances.A }} come from?"

  - id: did-the-sums
    origin: model-written
    core: true
    hard_case: weak-reasoning
    response: >
      {{ fair.guesses.A }} wins. They got different because one used kg and one used g. The judge divided by the range
      ({{ fair.ranges.length }} and {{ fair.ranges.mass }}) and number 6 got {{ fair.point(6).distances.A }} which is lowest so
      thats the right way.
    judgements:
      cause:
        level: Developing
        quote: one used kg and one used g
        why: It does not say what the unit does to a distance.
        next: Point to row 5 of Gram's notebook and ask, "How much of this distance is length?"
      remedy:
        level: Developing
        quote: The judge divided by the range
        why: The steps are right, but no reason is given for taking them.
        next: Ask, "What would Gram get with the judge's method? Why?"

  - id: decimal-slip
    origin: model-written
    core: true
    hard_case: slip
    slips:
      total:
        right: "{{ fair.point(6).distances.A }}"
        wrote: "{{ 0.16 }}"
        note: The tenth is added as a hundredth. Zucchini 6 is nearest either way.
    response: >
      It's {{ fair.guesses.A }}'s. In grams the weight numbers are massive so length basically doesn't count, and in kg it's the
      other way round. If you divide by the range they both go between 0 and 1 so neither can boss the other. Number 6 is
      {{ fair.point(6).gaps.A.length / fair.ranges.length }} + {{ fair.point(6).gaps.A.mass / fair.ranges.mass }} = {{ slip.total }}.
    judgements:
      cause:
        level: Secure
        quote: the weight numbers are massive so length basically doesn't count
        why: The cause is right both ways, but no numbers from the notebooks show it.
        next: Ask, "Which row would you show Gram to prove that?"
      remedy:
        level: Secure
        quote: they both go between 0 and 1 so neither can boss the other
        why: It says why scaling helps, and the slip does not affect that. It does not show the unit cancelling, or give a limit.
        next: Have them add the two decimals again. Then ask, "Could the judge's method still name the wrong grower?"

  - id: it-cancels
    origin: model-written
    core: true
    speech: true
    response: |
      **Student:** {{ fair.guesses.A }}, probably. Whichever numbers are bigger take over. Kilo picked number 4, and it's half the
      weight, but that only adds {{ kilo.point(4).gaps.A.mass }}. For Gram that same gap adds {{ gram.point(4).gaps.A.mass }}, so
      Gram goes for one that's {{ gram.point(5).gaps.A.length }} centimetres too short and doesn't even notice.

      **Teacher:** And the judge?

      **Student:** Divides by the range, so it's the same in any unit. If you go to grams, the top and the bottom both get
      timesed by a thousand.

      **Teacher:** You said "probably".

      **Student:** Well, we only saw two of Bev's. She might've grown one fat one.
    judgements:
      cause:
        level: Extending
        quote:
          - Whichever numbers are bigger take over
          - For Gram that same gap adds {{ gram.point(4).gaps.A.mass }}
        why: Numbers from both notebooks show first length and then mass taking over.
        next: Ask, "What if they had measured length in millimetres as well?"
      remedy:
        level: Extending
        quote:
          - the top and the bottom both get timesed by a thousand
          - we only saw two of Bev's
        why: It shows why the unit cancels, and also gives a limit.
        next: Ask, "What would one enormous zucchini do to the range?"

  - id: grams-are-bigger
    origin: model-written
    hard_case: borderline
    response: >
      {{ fair.guesses.A }} should get it. Gram's numbers were way bigger than Kilo's, like {{ gram.point(4).distances.A }} instead of
      {{ kilo.point(4).distances.A }}, so they got a different answer. The judge divides by the range and I tried it in grams and
      got {{ fair.point(2).gaps.A.mass / fair.ranges.mass }} both times so it doesn't matter which one you use.
    judgements:
      cause:
        level: Developing
        quote: Gram's numbers were way bigger than Kilo's
        missing: That mass grew and length did not, so that mass took over.
        why: >
          Some will say Secure, since it speaks of bigger numbers. But it compares the two notebooks, and not the two
          measurements. Making every distance bigger alike would change nothing.
        next: Ask, "If I multiplied all six of Kilo's distances by 1000, who would win?"
      remedy:
        level: Secure
        quote: it doesn't matter which one you use
        why: It checks that the unit makes no difference, but does not show why it cancels.
        next: Ask, "What happened to the top of that division, and to the bottom?"
