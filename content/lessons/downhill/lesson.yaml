title: Downhill in a whiteout
year: 10
summary: >
  You cannot see the valley floor. You can only feel which way the snow tilts under your skis. Most machine
  learning works like that. Find the bottom blind, then find out what happens to skiers who are in a hurry.

objectives:
  - Measure how badly a line fits some data, with one number.
  - Improve the line by taking a step of gradient descent.
  - Explain, with evidence, what difference the learning rate makes.

vocabulary:
  slope: How steep our line is. It belongs to the line, not to the mountain!
  error: A prediction minus the real value.
  loss: The mean of the squared errors. Lower is better.
  tilt: How steeply the loss climbs as the slope grows. Programmers call it the gradient.
  learning rate: The number that turns a tilt into the size of a step.
  diverge: To get further from the answer with every step.

curriculum:
  - code: AC9M10A05
    summary: Experiment with functions on a computer, test conjectures, and generalise the pattern.
    evidence: The hunt for the learning rate that bounces for ever, and the rule given in the patrol report.
    criteria: [explaining]
    checked: 2027-01-08
  - code: AC9TDI10P06
    summary: Check an algorithm by running it on a range of test cases.
    evidence: One algorithm traced under three learning rates, and the cases kept in the stepper.
    checked: 2027-01-08

leads_to: [tiny-network]
words: {point: night, gradient: tilt}

data:
  nights:
    columns: [night, hours, snow]
    names: night
    labels: {hours: "Hours, x", snow: "Snow, y"}
    units: {snow: cm}
    rows: [[Mon, 1, 2], [Tue, 2, 8], [Wed, 3, 10], [Thu, 6, 17]]
  mixed:
    columns: [hours, snow]
    labels: {hours: "Hours, x", snow: "Snow, y"}
    units: {snow: cm}
    rows: [[0, 6], [0.5, 7], [1, 10], [2, 11], [2.5, 14]]

runs:
  first: {algorithm: descent, data: nights, learn: slope, slope: 1, rate: 0.02, steps: 1}
  ari: {like: first, slope: 5, steps: 6}
  bec: {like: ari, rate: 0.06}
  cam: {like: ari, rate: 0.12}
  crawl: {like: ari, rate: 0.01}
  direct: {like: ari, rate: 0.04}
  bounce: {like: ari, rate: 0.08}
  under: {like: ari, rate: 0.079, steps: 200}
  over: {like: ari, rate: 0.081, steps: 200}
  off_piste: {algorithm: descent, data: mixed, rate: 0.2, steps: 5}

values:
  steepness: 2 * mean(nights.hours ^ 2)
  offset: 2 * mean(nights.hours * nights.snow)
  bottom: ari.best.slope

claims:
  - says: Too large a step diverges. Each of Cam's steps raises the loss, until the run is stopped.
    check: cam.diverged and cam.step(1).loss > cam.step(0).loss and cam.loss > 1000 * cam.step(0).loss
  - says: Each of Cam's steps heads towards the bottom, and lands twice as far away on the other side.
    check: cam.step(1).slope - bottom == -2 * (cam.step(0).slope - bottom) and cam.step(2).slope - bottom == 4 * (cam.step(0).slope - bottom)
  - says: Ari and Bec both close in on the bottom, equally fast, though Bec crosses it at every step.
    check: >
      ari.loss == bec.loss and ari.step(1).loss == bec.step(1).loss and ari.loss < 1.01 * ari.best.loss
      and bec.step(1).slope < bottom and bec.step(2).slope > bottom and ari.step(1).slope > bottom
  - says: The shortcut gives the true tilt.
    check: >
      first.step(0).slope_gradient == steepness * first.step(0).slope - offset
      and cam.step(2).slope_gradient == steepness * cam.step(2).slope - offset
  - says: One learning rate reaches the bottom in a single step, and twice that rate bounces for ever.
    check: direct.step(1).slope == bottom and bounce.rate == bounce.limit and bounce.slope == bounce.step(0).slope
  - says: Just under the bouncing rate it closes in, and just over it diverges.
    check: under.loss < under.step(0).loss / 10 and over.diverged
  - says: Even at the bottom the loss is not 0.
    check: ari.best.loss > 1

minutes: 60
stages:
  - id: warm-up
    title: Warm-up lap
    minutes: 5
    ask: What happens when you subtract a negative number?
    listen_for: The answer gets bigger.
    notes: This is the entry check. Part (c) is the one that matters, so go over it with everyone.
    content:
      - question: Three quick turns before the lift opens.
        parts:
          - {question: "A line has the rule $y = 4x$. Find $y$ when $x = 3$.", id: line, kind: number, lines: 0, answer: "{{ 4 * 3 }}", self_marking: true}
          - {question: "Find the mean of $(-3)^2$ and $1^2$.", id: squares, kind: number, lines: 0, answer: "{{ mean(9, 1) }}", mistakes: {"{{ mean(-9, 1) }}": A negative number squared is positive.}, self_marking: true}
          - question: Work out $7 - \val{1 / 2} \times (-4)$.
            id: negatives
            kind: number
            lines: 0
            answer: "{{ 7 - 0.5 * -4 }}"
            mistakes: {"{{ 7 - 0.5 * 4 }}": You are subtracting a negative number. That makes the answer bigger.}
            self_marking: true

  - id: snow-gun
    title: How wrong is the guess?
    minutes: 10
    ask: Why square the errors, and not just add them?
    listen_for: So that too high and too low cannot cancel. Big misses also count for more.
    notes: Insist on prediction minus real value, in that order. The signs matter in the next stage.
    content:
      - text: >
          A ski field runs its snow gun for $x$ hours a night, and gets $y$ centimetres of snow. It wants a rule,
          $y = \text{slope} \times x$. The computer has no idea, so it guesses a slope of {{ first.step(0).slope }}.
      - figure: {run: first, at: start, caption: "Four made-up nights, and the first guess", print_table: false}
      - question: Complete the table. An **error** is the prediction minus the real snow.
        id: errors
        kind: table
        marks: 3
        hint: The prediction is the slope × the hours. Every error here is negative, because the line is too low.
        content:
          - table: {run: first, kind: errors, at: start, blank: true, given: 1}
        explanation: The line is under every dot, so every error is negative.
        self_marking: true
      - question: The **loss** is the mean of the Error² column. Find it.
        id: loss
        kind: number
        marks: 1
        lines: 1
        answer: "{{ first.step(0).loss }}"
        hint: Add the four squares, and divide by 4.
        explanation: One number now says how bad the whole line is.
        working: >
          ({{ first.step(0).point(1).error ^ 2 }} + {{ first.step(0).point(2).error ^ 2 }} + {{ first.step(0).point(3).error ^ 2 }}
          + {{ first.step(0).point(4).error ^ 2 }}) ÷ {{ count(nights) }} = {{ first.step(0).loss }}
        self_marking: true

  - id: tilt
    title: Feel the ground
    minutes: 9
    ask: The tilt is negative. Which way is downhill?
    listen_for: Towards a bigger slope. The loss falls as the slope grows, so we subtract a negative.
    notes: >
      Sketch a U on the board, and stand a pen on each side of it. On the left the ground tilts down to the
      right, which is negative. On the right it is positive. At the bottom it is flat.
    content:
      - text: >
          Picture the computer as a skier in a valley. Moving right means guessing a bigger slope, and moving left a smaller
          one. Its height is the loss, so the best guess is at the bottom. But there is a whiteout. All it can feel is the
          **tilt** of the ground under its skis.
      - callout: |
          1. **tilt** = 2 × the mean of the Error × x column
          2. **new slope** = slope − learning rate × tilt
          3. Work out the new errors, and go again.
        title: Gradient descent
      - callout: >
          Say the Error × x column is −2, −6, −4 and −8. Its mean is −5, so the tilt is −10. From a slope of 3, with a learning
          rate of 0.1, the new slope is 3 − 0.1 × (−10) = 3 + 1 = 4.
        title: An example, with other numbers
        sheets: support
      - question: Take one step from the first guess.
        parts:
          - question: Find the tilt.
            id: tilt
            kind: number
            marks: 1
            lines: 1
            answer: "{{ first.step(0).slope_gradient }}"
            hint: Add the last column of your table, divide by 4, and double. Keep the minus sign.
            explanation: It is negative, so downhill is towards a bigger slope.
            self_marking: true
          - question: Find the new slope, with a learning rate of {{ first.rate }}.
            id: step
            kind: number
            marks: 1
            lines: 1
            answer: "{{ first.slope }}"
            hint: Multiply first. Then you are subtracting a negative, as in the warm-up.
            explanation: One blind step takes the loss from {{ first.step(0).loss }} to {{ first.loss }}.
            working:
              - worked_example: {run: first, at: step 1}
            self_marking: true

  - id: race
    title: Race to the bottom
    minutes: 14
    ask: Cam always sets off in the right direction. So what goes wrong?
    listen_for: The step is so long that it lands higher up the far side, where the tilt is steeper, so the next is longer still.
    notes: >
      Take a vote before anyone calculates. In threes, each student skis one row and checks a neighbour's. Cam's
      skier will think they have made a mistake. Let them find out that they have not.
    content:
      - question: >
          Three skiers start at a slope of {{ ari.step(0).slope }}. Their learning rates are {{ ari.rate }} for Ari,
          {{ bec.rate }} for Bec and {{ cam.rate }} for Cam. Who will be lowest in the valley after three steps?
        id: winner
        kind: prediction
        options: [Ari, Bec, Cam, A tie]
        lines: 0
        answer: A tie
        explanation: Ari and Bec finish equally low, on opposite sides of the bottom.
      - question: >
          For these four nights there is a shortcut: **tilt = {{ steepness }} × slope − {{ offset }}**. Use it to run the race, and
          write each skier's slope after each step.
        id: race
        kind: table
        marks: 3
        hint: >
          Find the tilt again before every step. Everyone's first tilt is
          {{ steepness }} × {{ ari.step(0).slope }} − {{ offset }}.
        content: |
          | Skier | Learning rate | Start | Step 1 | Step 2 | Step 3 |
          |---|---|---|---|---|---|
          | Ari | {{ ari.rate }} | {{ ari.step(0).slope }} | | | |
          | Bec | {{ bec.rate }} | {{ bec.step(0).slope }} | | | |
          | Cam | {{ cam.rate }} | {{ cam.step(0).slope }} | | | |
        answer: |
          | Skier | Learning rate | Start | Step 1 | Step 2 | Step 3 |
          |---|---|---|---|---|---|
          | Ari | {{ ari.rate }} | {{ ari.step(0).slope }} | {{ ari.step(1).slope }} | {{ ari.step(2).slope }} | {{ ari.step(3).slope }} |
          | Bec | {{ bec.rate }} | {{ bec.step(0).slope }} | {{ bec.step(1).slope }} | {{ bec.step(2).slope }} | {{ bec.step(3).slope }} |
          | Cam | {{ cam.rate }} | {{ cam.step(0).slope }} | {{ cam.step(1).slope }} | {{ cam.step(2).slope }} | {{ cam.step(3).slope }} |
        explanation: >
          The bottom is at {{ bottom }}. Ari creeps up on it, Bec zigzags in, and Cam is thrown further out each time.
        working: |
          The tilts before each step:

          - Ari: {{ ari.step(0).slope_gradient }}, {{ ari.step(1).slope_gradient }} and {{ ari.step(2).slope_gradient }}
          - Bec: {{ bec.step(0).slope_gradient }}, {{ bec.step(1).slope_gradient }} and {{ bec.step(2).slope_gradient }}
          - Cam: {{ cam.step(0).slope_gradient }}, {{ cam.step(1).slope_gradient }} and {{ cam.step(2).slope_gradient }}
        self_marking: true
      - figure: {run: ari, kind: valley, at: start, caption: "The cloud lifts, and here is the valley. The ring is the start.", print_table: false}
      - question: >
          Find where each skier lands after step 1, if they are on the picture. How do their heights compare with the start, and
          with each other?
        id: higher
        marks: 2
        lines: 2
        hint: Find each Step 1 slope along the bottom, and go up to the curve. It keeps climbing past the edge.
        answer: >
          Ari at {{ ari.step(1).slope }} and Bec at {{ bec.step(1).slope }} are lower than the start, and level with each other, at a
          loss of {{ ari.step(1).loss }}. Cam at {{ cam.step(1).slope }} is off the picture, far higher than the start.
        working: One mark for Ari and Bec level and lower. One for Cam higher. Cam's loss is {{ cam.step(1).loss }}.

  - id: hunt
    title: Find the edge
    minutes: 9
    ask: How could you close in on the edge with the fewest tries?
    listen_for: Try halfway between a rate that works and one that does not, and repeat.
    notes: Have pairs keep a case on each side of the edge. They will need them for the report.
    content:
      - stepper: crawl
        id: hunt
        title: Choose your own learning rate
        controls: [rate, slope, steps]
        panels: [picture, sentence, loss, code]
        cases: true
        paper: false
      - question: Start at {{ ari.step(0).slope }} again, and try other learning rates, on screen or with the shortcut.
        parts:
          - question: Which rate lands exactly on the bottom in one step?
            id: direct
            kind: number
            marks: 1
            lines: 1
            answer: "{{ direct.rate }}"
            hint: Ari's first step fell short, and Bec's went past.
            explanation: "{{ direct.step(0).slope }} − {{ direct.rate }} × {{ direct.step(0).slope_gradient }} = {{ bottom }}"
            self_marking: true
          - question: Which rate bounces between the same two slopes for ever?
            id: bounce
            kind: number
            marks: 1
            lines: 1
            answer: "{{ bounce.rate }}"
            hint: It is between Bec's and Cam's. Its first step lands just as high on the other side.
            explanation: >
              It goes {{ bounce.step(0).slope }}, {{ bounce.step(1).slope }}, {{ bounce.step(2).slope }},
              {{ bounce.step(3).slope }}. This is the edge: any higher rate diverges.
            self_marking: true

  - id: report
    title: Ski patrol report
    minutes: 13
    ask: A real model has millions of slopes, so nobody can draw its valley. How would you know that it is diverging?
    listen_for: Watch the loss. If it keeps rising, stop and lower the learning rate.
    notes: Students write alone. Keep the last three minutes for the exit ticket.
    content:
      - question: >
          One of the three has to be rescued, and says: "I always headed downhill, so I just needed more steps." Is that right?
          Write the patrol's report. Say what really happened and why, with numbers, and advise the next skier.
        id: report
        marks: 4
        lines: 6
        assesses: [explaining]
        hint: Where did that skier's first step land? How steep is it there? What does that do to the next step?
        answer: >
          No. Cam went from {{ cam.step(0).slope }} to {{ cam.step(1).slope }}, past the bottom at {{ bottom }} and
          higher up the far side. The tilt there is steeper ({{ cam.step(1).slope_gradient }} against
          {{ cam.step(0).slope_gradient }}), so the next step is longer, to {{ cam.step(2).slope }}. More steps only
          make it worse. Keep the learning rate under {{ cam.limit }}.
        working: One mark each for the overshoot, the steeper tilt making a longer step, numbers from the race, and the advice.
      - question: >
          Call the distance from the bottom $d$, so that the slope is $\val{bottom} + d$. Show that one step with
          learning rate $r$ multiplies $d$ by $1 - \val{steepness}r$. Use that to explain where the edge is.
        id: algebra
        sheets: extension
        marks: 3
        lines: 4
        answer: >
          The tilt is $\val{steepness}(\val{bottom} + d) - \val{offset} = \val{steepness}d$, so the new distance is
          $d - \val{steepness}rd$. It shrinks only while the multiplier is between −1 and 1, which is for rates between 0
          and {{ cam.limit }}. Cam's multiplier is {{ 1 - steepness * cam.rate }}, so the distance grows exponentially.
      - stepper: off_piste
        id: off-piste
        title: "Off piste: find the edge for new data"
        controls: [rate, steps, points]
        panels: [picture, sentence, loss]
        paper: false

cards:
  exit_ticket:
    - question: A slope is 6, the tilt there is 20, and the learning rate is {{ '0.1' }}. Find the new slope.
      kind: number
      lines: 1
      answer: "{{ 6 - 0.1 * 20 }}"
    - question: A model's loss goes 8, 20, 50, 125. What should you change, and why?
      lines: 2
      answer: Lower the learning rate. Each step is overshooting and landing higher, so it is diverging.

teacher:
  background:
    - text: |
        Training a model means choosing its numbers so that its loss is small. For one line there is a formula, and a
        spreadsheet's trend line uses it. For a chatbot, with billions of numbers, there is none. What can be worked out is
        the gradient: which way the loss rises, and how steeply, for each number. Gradient descent takes a step against it,
        again and again.

        Students already call the $m$ in $y = mx$ a gradient, so this lesson says **slope** for the line and **tilt** for the
        valley. No calculus is needed. If you know some, the tilt is the derivative of the loss with respect to the slope.

        Here the valley is a parabola, with its bottom at {{ bottom }}. A step is the learning rate times the tilt, so steps
        shrink as the ground flattens, and the run settles by itself. But past a rate of {{ cam.limit }}, a step lands higher than
        it began, where the ground is steeper, and so the next is longer. Cam's run is below.
    - figure: {run: cam, kind: valley, at: step 3, caption: "Cam's first three steps, each one further up the other side"}
  misconceptions: |
    - **"A bigger learning rate is always faster."** Bec's is three times Ari's, and they tie. Cam never arrives.
    - **"Overshooting is the problem."** Bec overshoots at every step, and still closes in. The problem is landing higher.
    - **"The learning rate is the size of the step."** It is multiplied by the tilt, so the steps change while the rate does not.
    - **"At the bottom the loss is 0."** It is {{ ari.best.loss }} here, since no line passes through all four nights.
    - **Mixing up the two pictures.** The whole line in the first picture is a single dot in the valley. On a ski field
      "slope" sounds like the ground, so keep that word for the line.
  preparation: >
    Work Cam's row of the race yourself (3 minutes). Then open the stepper on a school device, type {{ cam.rate }} as
    the learning rate, and run it to the end.
  materials: A calculator each. One device for each pair, for "Find the edge" only.
  entry_check: Anyone who misses part (c) of the warm-up should take the support sheet, and ski Ari's row in the race.
  grouping: Threes for the race, pairs at the stepper, and alone for the report.
  one_projector: >
    At "Find the edge", let the class call out rates, and vote on each before you run it. List them on the board under
    "closes in" and "diverges".
  no_devices: >
    The sheet is complete. At "Find the edge", give each pair a different rate from {{ crawl.rate }} to {{ cam.rate }}, going up by
    {{ crawl.rate }}. They take two steps with the shortcut, and post their slopes on the board in order of rate.
  support: >
    The support sheet has a worked step, and prints every hint. In the race, have students write each tilt above its box before they step.
  extension: >
    The extension sheet finds the edge by algebra. On screen, "Off piste" has ground that already had snow on it, so it
    learns an intercept too, and shows a loss curve. Its edge is about {{ off_piste.limit }}, so the safe rate depends on the data.
  evidence: The race shows whether a student can take a step. The patrol report, with the rubric, shows whether they know why it can fail.

rubric:
  task: report
  conditions: Students write alone, with their race table and any cases that they kept. A slip in arithmetic does not lower a level if the reasoning holds.
  facts: |
    The bottom is at a slope of {{ bottom }}. Rates under {{ cam.limit }} close in on it, and rates over that diverge.

    | Cam | Start | Step 1 | Step 2 | Step 3 |
    |---|---|---|---|---|
    | Slope | {{ cam.step(0).slope }} | {{ cam.step(1).slope }} | {{ cam.step(2).slope }} | {{ cam.step(3).slope }} |
    | Tilt | {{ cam.step(0).slope_gradient }} | {{ cam.step(1).slope_gradient }} | {{ cam.step(2).slope_gradient }} | {{ cam.step(3).slope_gradient }} |
    | Loss | {{ cam.step(0).loss }} | {{ cam.step(1).loss }} | {{ cam.step(2).loss }} | {{ cam.step(3).loss }} |

    Bec goes {{ bec.step(0).slope }}, {{ bec.step(1).slope }}, {{ bec.step(2).slope }}, {{ bec.step(3).slope }}: past the bottom each time, but nearer.
  criteria:
    explaining:
      title: Explaining divergence
      descriptors:
        Beginning: Says that the run went wrong, or that the rate was too big, without saying what a step does.
        Developing: Says that the steps overshoot the bottom, but not why they keep growing.
        Secure: Uses numbers to show that a step lands where the tilt is steeper, so that the next step is longer.
        Extending: Also says which rates are safe, and backs that with a test on each side of the edge or with algebra.

exemplars:
  - id: too-fast
    origin: model-written
    core: true
    hard_case: weak-reasoning
    response: >
      Cam is wrong, {{ cam.rate }} is way too fast and he ended up on {{ cam.step(3).slope }} which isnt even possible for
      snow. Next skier should go slow like Ari because slow and steady wins the race.
    judgements:
      explaining:
        level: Beginning
        quote: "{{ cam.rate }} is way too fast"
        missing: What a step does, or where the bottom is.
        why: The verdict and the advice are right, but nothing says that a step passes the bottom.
        next: Ask, "Show me Cam's first step on the valley. What did it jump over?"

  - id: momentum
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      The patrol finds that Cam's claim is incorrect. His first step overshot the minimum, travelling from
      {{ cam.step(0).slope }} to {{ cam.step(1).slope }}. He then built up momentum, which caused his learning rate to
      increase with every step. We recommend that skiers never overshoot, as any overshoot leads to divergence.
    judgements:
      explaining:
        level: Developing
        quote:
          - His first step overshot the minimum
          - caused his learning rate to increase with every step
        why: >
          The overshoot is there, but the cause of the growth is invented. The rate never changes: the tilt does. Bec
          shows that the recommendation is false too.
        next: Ask, "Which number in the rule changed between step 1 and step 2?"

  - id: steeper-over-there
    origin: model-written
    core: true
    hard_case: slip
    slips:
      second:
        right: "{{ cam.step(2).slope }}"
        wrote: "{{ cam.step(2).slope + 2 }}"
        note: The step is added to 1, and not to −1.
    response: >
      No more steps = worse. He jumps right over {{ bottom }} and lands on {{ cam.step(1).slope }}. The tilt was
      {{ cam.step(0).slope_gradient }} but over there its {{ cam.step(1).slope_gradient }}, twice as steep, and you times
      by the tilt so the jump back is twice as big and he gets to {{ slip.second }}. Then thats steeper again. Use a smaller rate.
    judgements:
      explaining:
        level: Secure
        quote: twice as steep, and you times by the tilt so the jump back is twice as big
        missing: How small the rate has to be.
        why: The loop from steeper ground to a longer step is complete, and the slip does not touch it. No safe range is given.
        next: Ask, "Smaller than what? How would you find out?"

  - id: bigger-and-bigger
    origin: model-written
    hard_case: borderline
    speech: true
    response: |
      **Teacher:** Would more steps have saved Cam?

      **Student:** No, 'cause he goes over the bottom every time. {{ cam.step(0).slope }}, {{ cam.step(1).slope }}, {{ cam.step(2).slope }}, {{ cam.step(3).slope }}. He's getting higher up the sides.

      **Teacher:** Why do the jumps grow?

      **Student:** 'Cause he's further away, so he's got further to go. It sort of doubles.
    judgements:
      explaining:
        level: Developing
        quote:
          - he goes over the bottom every time
          - he's got further to go
        missing: The tilt.
        why: >
          The numbers and the doubling are right, so some will say Secure. But a skier in a whiteout does not know how far
          there is to go. It is the steeper tilt that lengthens the step, and that is never said.
        next: Ask, "Cam cannot see the bottom. What tells him to take a longer step?"

  - id: either-side
    origin: model-written
    core: true
    claims:
      - {says: The two rates fall on either side of the edge., check: over.diverged and not under.diverged}
    response: >
      Cam is right about the direction but not the rest. Going past is ok, Bec does it. The problem is landing higher. At
      {{ cam.step(1).slope }} the tilt is {{ cam.step(1).slope_gradient }} instead of {{ cam.step(0).slope_gradient }} so his
      next step is longer, and it never ends. {{ bounce.rate }} lands exactly as high so I thought thats the limit. I tried
      {{ under.rate }} and the loss went down (slowly!!) and {{ over.rate }} and it went up. So stay under {{ bounce.rate }}, for this data anyway.
    judgements:
      explaining:
        level: Extending
        quote:
          - so his next step is longer
          - I tried {{ under.rate }} and the loss went down (slowly!!) and {{ over.rate }} and it went up
        why: The cause is traced with numbers. A limit is then proposed, tested from both sides, and kept to this data.
        next: Ask, "What would happen to the limit if the hours were written in minutes?"
