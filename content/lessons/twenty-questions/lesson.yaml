title: "Twenty questions: Fly or Flop?"
year: 8
summary: >
  On this game show, machines guess whether a paper plane will cross the hall, by asking yes-or-no questions.
  Build a contestant of your own, then back a winner for the live final.

objectives:
  - Choose the best question for a decision tree by counting mistakes.
  - Draw a decision tree, and follow one to its guess.
  - Judge a tree fairly, and explain why its scores can differ.

vocabulary:
  decision tree: A flowchart of yes-or-no questions. Each branch ends in a leaf, which makes a guess.
  depth: The most questions that a tree asks in a row.
  training data: The examples that a tree is built from.
  accuracy: The percentage of guesses that are right.

curriculum:
  - code: AC9TDI8P06
    evidence: >
      The rule for choosing a question worked by hand, three planes traced through a tree of nested decisions, and
      the branches that cause its errors identified.
    criteria: [cause]
    checked: 2027-01-08
  - code: AC9TDI8P05
    evidence: A flowchart with one decision nested in another, designed from data. Pseudocode is in the extension only.
    checked: 2027-01-08
  - code: AC9TDI8P02
    evidence: >
      Trees of several depths run on screen, their scores compared, and a conclusion drawn about predicting new
      cases. No spreadsheet or database is used.
    criteria: [evidence]
    checked: 2027-01-08

leads_to: [who-decides]
words: {point: plane}

data:
  numbers:
    columns: [number, say]
    labels: {number: Number}
    rows: [[1, One!], [2, Two!], [3, Three!], [4, Four!]]
  audition:
    columns: &columns [wingspan, weight, result]
    labels: &labels {wingspan: Wingspan, weight: Nose weight, result: Result}
    units: &units {wingspan: cm, weight: g}
    rows: [[10, 2, Flop], [10, 4, Flop], [12, 2, Flop], [12, 4, Fly], [12, 6, Fly],
      [14, 2, Flop], [14, 4, Fly], [16, 2, Flop], [16, 4, Fly], [16, 6, Fly]]
  # A plane flies if its wingspan is 12 or more and its nose weight 3 or more, unless it is a fluke.
  rehearsal:
    columns: *columns
    labels: *labels
    units: *units
    rows: [[11, 4, Flop], [12, 7, Fly], [17, 3, Fly], [14, 1, Fly], [11, 7, Flop], [10, 2, Flop], [9, 7, Flop],
      [15, 4, Fly], [16, 5, Flop], [15, 6, Fly], [14, 2, Flop], [11, 1, Flop], [16, 4, Fly], [17, 8, Fly],
      [14, 7, Flop], [18, 2, Flop], [13, 7, Fly], [17, 6, Fly], [8, 1, Flop], [15, 2, Flop]]
  final:
    columns: *columns
    labels: *labels
    units: *units
    rows: [[13, 3, Fly], [16, 7, Fly], [15, 1, Flop], [8, 3, Flop], [15, 8, Fly], [18, 4, Fly], [11, 2, Fly],
      [9, 1, Flop], [9, 3, Flop], [17, 1, Flop], [9, 8, Flop], [15, 7, Fly], [12, 6, Flop], [17, 7, Fly],
      [16, 3, Fly], [10, 8, Flop], [8, 4, Flop], [17, 2, Flop], [8, 7, Flop], [14, 4, Fly]]

runs:
  game: {algorithm: tree, data: numbers}
  yours: {algorithm: tree, data: audition, depth: 2}
  growing: {algorithm: tree, data: rehearsal, depth: 5}
  gnarly: {like: growing, test: final}
  twiggy: {like: gnarly, depth: 2}
  stumpy: {like: gnarly, depth: 1}
  replay: {like: stumpy, show: new}

values:
  narrow_fly: count(audition.wingspan <= 13 and audition.result == "Fly")
  narrow_flop: count(audition.wingspan <= 13 and audition.result == "Flop")
  wide_fly: count(audition.wingspan > 13 and audition.result == "Fly")
  wide_flop: count(audition.wingspan > 13 and audition.result == "Flop")
  flukes: count((rehearsal.wingspan >= 12 and rehearsal.weight >= 3) != (rehearsal.result == "Fly"))
  final_flukes: count((final.wingspan >= 12 and final.weight >= 3) != (final.result == "Fly"))

claims:
  - says: A deeper tree fits its training planes better, and new planes worse.
    check: gnarly.training.right > twiggy.training.right and gnarly.test.right < twiggy.test.right
  - says: Gnarly is perfect in rehearsal, and comes last in the final.
    check: gnarly.training.wrong == 0 and gnarly.test.right < stumpy.test.right
  - says: A tree can be too shallow as well. Depth 2 beats every other depth on the new planes.
    check: >
      twiggy.test.right > max(gnarly.at_depth(0).test.right, stumpy.test.right, gnarly.at_depth(3).test.right,
      gnarly.at_depth(4).test.right, gnarly.test.right)
  - says: Twiggy's mistakes are the flukes, and Gnarly has a leaf for each rehearsal fluke alone.
    check: twiggy.training.wrong == flukes and twiggy.test.wrong == final_flukes and gnarly.lone_leaves >= flukes
  - says: The audition has one best first question and one best second, which leave no mistake.
    check: yours.splits == 2 and yours.split(1).ties + yours.split(2).ties == 0 and yours.training.wrong == 0
  - says: In the worked example, the no side guesses Flop and the yes side guesses Fly.
    check: narrow_flop > narrow_fly and wide_fly > wide_flop
  - says: Gnarly gets the first plane of the final right, and the next two wrong. Twiggy gets all three right.
    check: >
      gnarly.new(1).right and not gnarly.new(2).right and not gnarly.new(3).right
      and twiggy.new(1).right and twiggy.new(2).right and twiggy.new(3).right

plans:
  single:
    title: One hour
    minutes: 60
    stages: {warm-up: 7, audition: 17, rehearsal: 7, final: 15, verdict: 14}
  two:
    title: Two episodes
    minutes: 45
    periods:
      - {warm-up: 10, audition: 23, rehearsal: 12}
      - {final: 25, verdict: 20}

stages:
  - id: warm-up
    title: Warm up the audience
    ask: Why is "Is it 7?" a poor first question?
    listen_for: A no tells you almost nothing. A good question sorts out a lot at once.
    notes: Think of a number from 1 to 16. The class finds it by asking only "Is it over …?" Play once, then set the starter.
    content:
      - text: >
          In twenty questions, you find a secret by asking only yes-or-no questions. A plan for what to ask is a
          **decision tree**. Start at the top, and follow your answers down to a leaf.
      - figure:
          run: game
          kind: tree
          caption: This tree finds a secret number from 1 to 4. Its depth is {{ game.depth }}. One number reaches each leaf.
          print_table: false
      - text: Try it with 3. Is it over {{ game.split(1).cut }}? Yes, so go right. Is it over {{ game.split(3).cut }}? No, so go left.
        sheets: support
      - question: Now I am thinking of a whole number from 1 to 16. You may only ask, "Is it over …?"
        id: starter
        parts:
          - question: How many questions do you need, to be sure of finding it?
            id: halving
            kind: number
            lines: 0
            answer: "4"
            hint: Ask "Is it over 8?" How many numbers are left? Keep going.
            explanation: Each question halves what is left, from 16 to 8, 4, 2 and 1.
            mistakes:
              "8": That is how many numbers are left after the first question. Halve them again.
            self_marking: true
          - question: I win 13 games out of 20. What percentage is that?
            id: percentage
            kind: number
            lines: 0
            answer: "{{ 13 / 20 * 100 }}%"
            hint: Each game out of 20 is worth 5%.
            self_marking: true
      - callout: >
          A paper plane that crosses the hall is a **Fly**. Any other is a **Flop**. Our contestants are decision trees, and
          they must guess before the throw. They may only ask about the wingspan, and the weight clipped to the nose.
        title: And now, welcome to Fly or Flop!

  - id: audition
    title: "Round 1: the audition"
    ask:
      - Why does the yes side guess Fly, when some of its planes flopped?
      - Which side of your best question still needs another one?
    listen_for:
      - It can give only one answer, so it goes with the majority.
      - Only the side that still has a mistake.
    notes: >
      Throw a paper plane, and take a vote first: Fly or Flop? Then count the example together, with a ruler on the chart.
    content:
      - figure: {run: yours, at: start, caption: Ten planes that have already been thrown, label_points: false, print_table: false}
      - callout: |
          Try "Wingspan over 13 cm?" Lay a ruler along 13. Each side guesses its commonest result.

          - **No** side: {{ narrow_flop }} Flop and {{ narrow_fly }} Fly. It guesses Flop, and makes {{ narrow_fly }} mistakes.
          - **Yes** side: {{ wide_flop }} Flop and {{ wide_fly }} Fly. It guesses Fly, and makes {{ wide_flop }} mistakes.
        title: How a machine scores a question
      - question: A machine tries every question. Count the mistakes for the others.
        id: counting
        kind: table
        marks: 4
        content:
          - table: {run: yours, kind: questions, at: split 1, blank: true, given: 2}
        hint: For nose weight, the ruler lies across the chart. On each side, the smaller count is the mistakes.
        self_marking: true
      - question: Build your contestant.
        id: build
        parts:
          - question: Which question should it ask first?
            id: first
            kind: choice
            marks: 1
            answer: "{{ yours.split(1).question }}"
            explanation: It leaves the fewest mistakes, just {{ yours.split(1).wrong }}.
            self_marking: true
          - question: >
              One side still has a mistake, so give that side a second question. Draw your tree on paper, with Fly or Flop
              on each leaf. Then type it in words.
            id: draw
            paper: Add a second question on the side that still has a mistake. Draw your whole tree.
            marks: 2
            lines: 5
            hint: Cover the side that has no mistakes. Where would one more line split the rest?
            answer: >
              "{{ yours.split(1).question }}" If no, {{ yours.split(1).no.guess }}. If yes, "{{ yours.split(2).question }}" If no,
              {{ yours.split(2).no.guess }}. If yes, {{ yours.split(2).yes.guess }}.
            working:
              - One mark for the second question, and one for the leaves. Accept any cut that puts the same planes on each side.
              - figure: {run: yours, kind: tree, print_table: false}
          - question: Write your tree as pseudocode, with one IF inside another.
            id: pseudocode
            sheets: extension
            marks: 2
            lines: 2
            answer: >
              IF nose weight is over {{ yours.split(1).cut }} THEN (IF wingspan is over {{ yours.split(2).cut }}
              THEN {{ yours.split(2).yes.guess }} ELSE {{ yours.split(2).no.guess }}) ELSE {{ yours.split(1).no.guess }}.

  - id: rehearsal
    title: "Round 2: the rehearsal"
    ask: Gnarly made no mistakes. Does that prove it understands paper planes?
    listen_for: It had already seen those results. Let the doubt stand, and do not settle it yet.
    notes: >
      Grow the tree on the projector, and name it as it passes depths 1, 2 and 5. Take bets by a show of hands before anyone
      reads on, and write up the tally.
    content:
      - text: |
          Three trees grow from the same {{ count(rehearsal) }} training planes, using your counting rule. The hall door was
          open, so a few throws were flukes: a gust saved a bad plane, or wrecked a good one.

          | Contestant | Depth | Rehearsal: right out of {{ count(rehearsal) }} | Accuracy |
          |---|---|---|---|
          | Stumpy | {{ stumpy.depth }} | {{ stumpy.training.right }} | {{ stumpy.training.accuracy }}% |
          | Twiggy | {{ twiggy.depth }} | {{ twiggy.training.right }} | {{ twiggy.training.accuracy }}% |
          | Gnarly | {{ gnarly.depth }} | {{ gnarly.training.right }} | {{ gnarly.training.accuracy }}% |
      - stepper: growing
        title: Stumpy grows into Twiggy, then Gnarly
        controls: []
        panels: [picture, sentence, training]
        paper: false
      - question: The final uses {{ count(final) }} new planes that no tree has seen. Who will get the most right?
        id: bet
        kind: prediction
        options: [Stumpy, Twiggy, Gnarly]
        answer: >
          Twiggy wins, with {{ twiggy.test.right }}! Stumpy gets {{ stumpy.test.right }}, and Gnarly comes last with
          {{ gnarly.test.right }}.

  - id: final
    title: "Round 3: the live final"
    ask:
      - Where are Gnarly's extra mistakes on the map?
      - If Gnarly asks too many questions, is the smallest tree always best?
    listen_for:
      - In the thin strips. Each strip was made for one fluke in the rehearsal.
      - No. Stumpy never asks about nose weight, so it misses a real pattern.
    notes: >
      Be the host. Call out the first three planes, and have the class answer each of Gnarly's questions aloud. Partners take
      one map each. Then pay out the bets. If time is short, skip the action replay.
    content:
      - figure:
          run: gnarly
          kind: tree
          caption: Gnarly. A box's two branches hang below it. A leaf marked (2 of 2) was right about both training planes that reached it.
          print_table: false
      - question: Here come the first three planes! Follow each one down from the top. What does Gnarly guess?
        id: trace
        kind: table
        marks: 3
        content:
          - table: {run: gnarly, kind: guesses, points: [1, 2, 3], blank: true, caption: The first three planes}
        hint: Put your finger on the top box. Answer it, and move to the branch with your answer.
        self_marking: true
      - question: Some of Gnarly's leaves were made for just one training plane. How many?
        id: lone
        kind: number
        marks: 1
        lines: 0
        answer: "{{ gnarly.lone_leaves }}"
        explanation: They are marked (1 of 1). One throw is very little to build a rule on.
        self_marking: true
      - figure: {run: twiggy, kind: new, caption: "Twiggy's map, with the new planes", label_points: false, print_table: false}
      - figure: {run: gnarly, kind: new, caption: "Gnarly's map, with the new planes", label_points: false, print_table: false}
      - question: >
          Each rectangle on a map is one leaf, shaded by its guess. A mistake is a Fly where the tree guesses Flop, or a Flop
          where it guesses Fly. Count the mistakes on each map, and finish the scoreboard.
        id: scoreboard
        kind: table
        marks: 2
        content: |
          | Contestant | Mistakes | Right out of {{ count(final) }} | Accuracy |
          |---|---|---|---|
          | Stumpy | {{ stumpy.test.wrong }} | {{ stumpy.test.right }} | {{ stumpy.test.accuracy }}% |
          | Twiggy | | | |
          | Gnarly | | | |
        answer: |
          | Contestant | Mistakes | Right out of {{ count(final) }} | Accuracy |
          |---|---|---|---|
          | Stumpy | {{ stumpy.test.wrong }} | {{ stumpy.test.right }} | {{ stumpy.test.accuracy }}% |
          | Twiggy | {{ twiggy.test.wrong }} | {{ twiggy.test.right }} | {{ twiggy.test.accuracy }}% |
          | Gnarly | {{ gnarly.test.wrong }} | {{ gnarly.test.right }} | {{ gnarly.test.accuracy }}% |
        hint: Look for squares where the tree guesses Flop. Then look for circles where it guesses Fly.
        working:
          - figure: {run: twiggy, kind: marked, caption: Twiggy's mistakes, label_points: false, print_table: false}
          - figure: {run: gnarly, kind: marked, caption: Gnarly's mistakes, label_points: false, print_table: false}
        self_marking: true
      - stepper: replay
        id: replay
        title: Action replay, at any depth
        controls: [depth, show, values]
        panels: [picture, sentence, training, new]
        cases: true
        paper: false

  - id: verdict
    title: The judge's verdict
    ask: What is like Gnarly, when someone studies for a test?
    listen_for: Memorising the practice paper's answers, typing errors and all. It fails when the questions change.
    notes: >
      After students have written, name it: a model that learns the flukes in its training data is **overfitting**. Keep four
      minutes for the exit ticket. Anyone who picks the spam filter with the perfect score still trusts the rehearsal.
    content:
      - question: >
          Gnarly's manager complains: "My tree was perfect in rehearsal, so the toy company should hire it to
          test new planes." Reply as the judge. Who should be hired? Use the scores, and explain Gnarly's final.
        id: reply
        marks: 4
        lines: 5
        assesses: [evidence, cause]
        hint: "You could start: Hire …, because on new planes … Gnarly scored better in rehearsal because …"
        answer: >
          Hire Twiggy. The company's planes will be new, and on new planes Twiggy got {{ twiggy.test.right }} of
          {{ count(final) }} to Gnarly's {{ gnarly.test.right }}. Gnarly was perfect in rehearsal because it kept asking until even the
          flukes had their own leaves. The flukes did not happen again, so new planes that landed in those leaves were
          guessed wrongly.
        working: One mark each for Twiggy, both final scores, why new planes are the fair test, and the leaves made for flukes.

cards:
  exit_ticket:
    - question: A leaf holds 7 planes that flew and 2 that flopped. How many mistakes does it make?
      kind: number
      lines: 0
      answer: "2"
      mistakes:
        "7": Those are the ones that it gets right, because it guesses Fly.
    - question: >
        Spam filter A scores 100% on its training emails, and 72% on new ones. Filter B scores 91% and 88%.
        Which would you use, and why?
      lines: 2
      answer: B. Tomorrow's emails will be new, so the second score is the one that matters. A has learnt the flukes in its training emails.

teacher:
  background:
    - |
      A **decision tree** plays twenty questions with data. Nobody writes its questions. The program tries every
      possible one on examples whose answers are known, keeps the one that makes the fewest mistakes, and repeats on each
      side. In the warm-up, the best question halves the numbers. Here it need not: it has to separate Fly from Flop.

      Another split never lowers the score on the training data, so that score cannot say when to stop. Given enough depth, a
      tree fences off every odd example, including those that were only luck. This is **overfitting**. The fair test is
      data that was kept aside.

      These planes are made up, and are no guide to real ones. One flies if its wingspan is at least 12 cm and its nose weight
      at least 3 g, except for {{ flukes }} flukes in the rehearsal and {{ final_flukes }} in the final. Twiggy finds exactly that rule.
      The planes were picked to show the effect clearly. With so few, luck can favour a deep tree, and with far more data a
      deeper tree is often the better one. Real tools usually score questions by a finer measure than a count of mistakes.
    - figure: {run: gnarly, kind: accuracy, caption: "The whole lesson in one graph. Keep it back until after the final."}
  misconceptions: |
    - **"100% means it is the best."** It was marked on answers that it had been given. Ask who would trust that in a test.
    - **"Then smaller is always better."** Stumpy gets {{ stumpy.test.right }} in the final, and Twiggy {{ twiggy.test.right }}.
    - **"Yes always means Fly."** Each side guesses its own majority, and both may guess the same.
    - **"Gnarly was just unlucky."** Most of its mistakes lie in strips that it built around single throws.
    - **"Depth is the number of boxes."** It is the longest run of questions. Gnarly has {{ gnarly.splits }} boxes and depth {{ gnarly.depth }}.
  preparation: >
    Fold one paper plane. Count one row of the audition table yourself. Play the rehearsal stepper once: some splits mend
    no mistake, and only set up the next one.
  materials: A ruler each. One paper plane and a few paperclips, for you.
  entry_check: Students need to read a scatter plot, and turn a score out of 20 into a percentage. The starter checks the second.
  grouping: In pairs, one holds the ruler and one counts, swapping for each question. Bets and verdicts are each student's own.
  safety: Only you throw the plane, away from faces. Fold its point back.
  one_projector: >
    Students work on the sheet. Grow the rehearsal tree at the front. In the action replay, the class calls "more" or "fewer"
    before you raise the depth.
  no_devices: >
    The sheet has it all. In place of the steppers, stand a student at each of Gnarly's boxes, and pass a plane along as
    they ask their questions. Once the scoreboard is done, read out the final's scores for depths 1 to 5:
    {{ [stumpy.test.right, twiggy.test.right, gnarly.at_depth(3).test.right, gnarly.at_depth(4).test.right, gnarly.test.right] }}.
  support: >
    The support sheet prints every hint. Have students colour the Fly rectangles before they ring mistakes, and build their
    tree from sticky notes.
  extension: >
    The extension sheet asks for pseudocode. In the action replay, show the training planes at depth 5, and move one fluke
    to where its result is usual. How much of the tree changes? Does the same move change Twiggy? The flukes are the
    planes that are ringed at depth 2.
  alternatives: A student can give the verdict aloud as the show's judge, pointing to the maps.
  evidence: The audition table and the drawn tree show the method. The rubric is for the judge's reply.

rubric:
  task: reply
  conditions: Students have their scoreboard and both maps, and may write or speak. They need not use the word "overfitting".
  facts: |
    | Tree | Depth | Rehearsal, out of {{ count(rehearsal) }} | Final, out of {{ count(final) }} |
    |---|---|---|---|
    | Stumpy | {{ stumpy.depth }} | {{ stumpy.training.right }} | {{ stumpy.test.right }} |
    | Twiggy | {{ twiggy.depth }} | {{ twiggy.training.right }} | {{ twiggy.test.right }} |
    | Gnarly | {{ gnarly.depth }} | {{ gnarly.training.right }} | {{ gnarly.test.right }} |

    Gnarly has {{ gnarly.lone_leaves }} leaves that hold one training plane each. The rehearsal had {{ flukes }} flukes.
  criteria:
    evidence:
      title: Judging by the right score
      descriptors:
        Beginning: Picks a tree with no score, or by the rehearsal alone.
        Developing: Picks by a score from the final, but does not say why that score counts.
        Secure: Compares scores on new planes, and says why those are the fair test.
        Extending: Also says what one final cannot show, or how to check the choice.
    cause:
      title: Explaining the deep tree's fall
      descriptors:
        Beginning: Gives no cause, or blames luck or confusion.
        Developing: Links it to too many questions or to memorising, but not to flukes.
        Secure: Says that the extra questions fitted flukes, which new planes do not repeat.
        Extending: Also points to a leaf or strip that did this, and a new plane that it got wrong.

exemplars:
  - id: perfect-is-perfect
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      Dear Manager, I completely agree with you. Gnarly achieved a flawless {{ gnarly.training.accuracy }}% accuracy, which no other
      contestant managed. It also asks the most questions, so it has the most information. Anyone can have a bad night.
      Gnarly is hired.
    judgements:
      evidence:
        level: Beginning
        quote: Gnarly achieved a flawless {{ gnarly.training.accuracy }}% accuracy
        missing: Any score from the final.
        why: It is fluent, and rests on the rehearsal alone.
        next: Ask, "Will the toy company's planes be ones that Gnarly has seen?"
      cause:
        level: Beginning
        quote: Anyone can have a bad night
        why: The fall is put down to luck.
        next: Ask, "If we threw the same planes again, would Gnarly guess differently?"

  - id: too-many-questions
    origin: model-written
    core: true
    response: >
      No. Twiggy got {{ twiggy.test.right }} in the final and Gnarly only got {{ gnarly.test.right }} so Twiggy wins. Gnarly asks way to
      many questions and just memorised stuff.
    judgements:
      evidence:
        level: Developing
        quote: Twiggy got {{ twiggy.test.right }} in the final and Gnarly only got {{ gnarly.test.right }}
        missing: Why the final matters more than the rehearsal.
        why: The right scores are used, but the manager's point is not answered.
        next: Say, "Gnarly won one round and Twiggy the other. Why isn't it a draw?"
      cause:
        level: Developing
        quote: asks way to many questions and just memorised stuff
        missing: What it memorised.
        why: Nothing says why more questions would do harm.
        next: Point to a leaf marked (1 of 1), and ask, "Why did that plane need its own leaf?"

  - id: learnt-the-wind
    origin: model-written
    core: true
    hard_case: slip
    slips:
      percent: {right: "{{ gnarly.test.accuracy }}", wrote: "{{ gnarly.test.right }}", note: The count is written as a percentage.}
    response: >
      Rehearsal doesnt count, it already knew the answers. The company will have new planes and on those Twiggy got
      {{ twiggy.test.right }} out of {{ count(final) }} and Gnarly got {{ slip.percent }}%. Gnarly made rules for the ones the wind blew, but
      the wind didnt blow the same ones next time. Hire Twiggy.
    judgements:
      evidence:
        level: Secure
        quote: [it already knew the answers, The company will have new planes]
        why: The percentage is a slip, and the reasoning holds. It treats one final as settling the matter.
        next: Ask, "Is that {{ gnarly.test.right }} out of 100?" Then, "Would Twiggy win every final?"
      cause:
        level: Secure
        quote: made rules for the ones the wind blew, but the wind didnt blow the same ones next time
        why: The cause is right, though no leaf or plane is named.
        next: Ask, "Show me one of those rules on the map."

  - id: the-skinny-strip
    origin: model-written
    core: true
    speech: true
    response: |
      **Student:** Twiggy. It's {{ twiggy.test.right }} to {{ gnarly.test.right }} on planes they hadn't seen, and that's the actual job.

      **Teacher:** But Gnarly was perfect.

      **Student:** 'Cause it made a leaf for every fluke. See the skinny strip at {{ gnarly.new(2).wingspan }}? One of one. One good plane got
      wrecked, so now it thinks anything there flops. Then plane 2 lands in it and flies. I'd still do another final
      though. It's only {{ count(final) }} planes.
    judgements:
      evidence:
        level: Extending
        quote: ["on planes they hadn't seen, and that's the actual job", I'd still do another final]
        why: The fair test is named, and so is its small size.
        next: Ask, "Could you reuse the same planes for that final?"
      cause:
        level: Extending
        quote: [it made a leaf for every fluke, Then plane 2 lands in it and flies]
        why: One fluke is followed to its leaf, and on to a new plane's wrong guess.
        next: Ask, "What rule would stop a tree from growing a leaf like that?"

  - id: simple-is-best
    origin: model-written
    hard_case: weak-reasoning
    response: Twiggy should get the job because simple things are always better. Gnarly overfitted and got itself confused.
    judgements:
      evidence:
        level: Beginning
        quote: simple things are always better
        missing: Any score.
        why: The choice is right, but that reason would hire Stumpy.
        next: Ask, "Stumpy is simpler still. Why not Stumpy?"
      cause:
        level: Beginning
        quote: overfitted and got itself confused
        why: The term is used, but nothing shows what it means.
        next: Ask, "Tell me that again without the word 'overfitted'."

  - id: weird-planes
    origin: model-written
    hard_case: borderline
    response: >
      The final is the real test because they were new planes so you cant cheat. Twiggy {{ twiggy.test.accuracy }}%, Gnarly
      {{ gnarly.test.accuracy }}%. Gnarly was too fussy and had lots of tiny boxes that only fit the old planes.
    judgements:
      evidence:
        level: Secure
        quote: they were new planes so you cant cheat
        why: Both scores are compared, with a reason. No limit is given.
        next: Ask, "How big a gap would convince you that it wasn't luck?"
      cause:
        level: Developing
        quote: lots of tiny boxes that only fit the old planes
        missing: That those planes were flukes.
        why: Some will say Secure. But a tiny box around a real pattern would help, and the reply does not say why these did not.
        next: Ask, "What was odd about the planes in those boxes?"
