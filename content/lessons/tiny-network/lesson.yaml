title: The light on the stairs
year: 11-12
summary: >
  Two switches, one light, four cases. It is about the smallest problem there is. Can one artificial neuron learn it?
  Settle that with a proof, look for a loophole, and then see whether training finds the loophole too.

objectives:
  - Settle by proof whether one artificial neuron can compute exclusive or (XOR).
  - Work out a small network's outputs by hand, and use a gradient to change a weight.
  - Judge what a training run does and does not show about a model.

vocabulary:
  unit: An artificial neuron. It multiplies each input by a weight, and adds the results and a bias.
  hidden layer: Units between the inputs and the output.
  ReLU: An activation, or bend, that turns a negative total into 0 and leaves the rest alone.
  autograd: Software that finds the gradient of the loss for every weight, by the chain rule.
  epoch: One step of gradient descent that uses all of the data.

curriculum:
  - code: 3B-DA-07
    summary: Judge how far a model or a simulation can test an idea, and help to refine it.
    evidence: The log of trials, and the verdict on what a failed run does and does not show.
    criteria: [evidence]
    checked: 2027-01-08
  - code: 3B-AP-11
    summary: Judge how efficient, correct and clear an algorithm is.
    evidence: The proof that one unit cannot be correct, and a network checked on every case. Only correctness is covered.
    criteria: [argument]
    checked: 2027-01-08

prerequisites: [downhill]
words: {point: case}

data:
  stairs:
    columns: [a, b, light]
    labels: {a: Switch a, b: Switch b, light: Light}
    rows: [[0, 0, "Off"], [0, 1, "On"], [1, 0, "On"], [1, 1, "Off"]]
  trimmer:
    columns: [a, b, motor]
    labels: {a: Grip a, b: Grip b}
    rows: [[0, 0, "Off"], [0, 1, "Off"], [1, 0, "Off"], [1, 1, "On"]]

runs:
  line: {algorithm: network, data: stairs, hidden: 0, seed: 3, rate: 0.2, epochs: 200}
  trimmer: {like: line, data: trimmer}
  one: {like: line, hidden: 1, seed: 4}
  two: {like: line, hidden: 2}
  stuck: {like: two, seed: 4}
  four: {like: stuck, hidden: 4}
  straight: {like: four, activation: none}
  nearly: {like: line, weights: [[1, 1, 0], [1, 1, -1], [1, -1, 0]], epochs: 0}
  nudged: {like: nearly, epochs: 1}
  mended: {like: nearly, weights: [[1, 1, 0], [1, 1, -1], [1, -2, 0]]}

claims:
  - says: A line cannot separate XOR. Trained to a standstill, one unit gives the same output in all four cases.
    check: line.right < 4 and line.undecided == 4 and abs(line.loss - line.epoch(100).loss) < 0.000001
  - says: A hidden layer can. Two hidden units, trained by torch from a random start, get all four cases right.
    check: two.hidden == 2 and two.epoch(0).right < 4 and two.right == 4 and two.loss < 0.001
  - says: One unit does learn the hedge trimmer, so it is not the training that is at fault.
    check: trimmer.hidden == 0 and trimmer.right == 4
  - says: The hand-built network is wrong only in case 4, and one weight mends it exactly.
    check: nearly.right == 3 and nearly.point(4).answer == "On" and mended.loss == 0
  - says: Autograd's gradient for that weight points away from the mended value, so a step goes towards it.
    check: nearly.into_output(2).gradient > 0 and mended.into_output(2).value < nudged.into_output(2).value < nearly.into_output(2).value
  - says: From another start the same two-unit network gets stuck, and four units succeed.
    check: stuck.right == 3 and stuck.point(4).answer == "On" and abs(stuck.loss - stuck.epoch(100).loss) < 0.001 and four.right == 4
  - says: Without ReLU, four hidden units do no better than none.
    check: straight.right < 4 and abs(straight.loss - line.loss) < 0.001
  - says: One hidden unit does not get all four.
    check: one.right < 4

plans:
  single:
    minutes: 70
    stages: {recall: 5, conjecture: 8, proof: 12, loophole: 17, experiment: 15, verdict: 13}
  two:
    title: Over two lessons
    minutes: 45
    periods:
      - {recall: 5, conjecture: 10, proof: 12, loophole: 18}
      - {experiment: 25, verdict: 20}

stages:
  - id: recall
    title: What you need
    ask: What does the sign of a gradient tell you?
    listen_for: Which way the loss rises. We step the other way.
    notes: The gradient was called the tilt in "Downhill in a whiteout".
    content:
      - question: Recall gradient descent.
        parts:
          - question: A model's errors are 2, −2, 0 and 4. Find its loss, the mean of their squares.
            id: recall-loss
            kind: number
            lines: 0
            answer: "{{ mean(4, 4, 0, 16) }}"
            self_marking: true
          - question: The gradient (tilt) of the loss for some weight is negative. To lower the loss, that weight should
            id: recall-sign
            kind: choice
            options: [go up, go down]
            answer: go up
            mistakes: {go down: A negative gradient means that the loss falls as the weight grows.}
            self_marking: true

  - id: conjecture
    title: A conjecture
    ask: Nobody in the room found a line that gets all four. Does that prove that there is none?
    listen_for: No. There are infinitely many lines, and we tried a few.
    notes: Ask who has a light like this at home. Give them two minutes with a ruler.
    content:
      - text: |
          A **unit** takes inputs $a$ and $b$, each 0 or 1, and gives the output $pa + qb + c$. It learns the weights $p$ and
          $q$, and the bias $c$. An output above $\frac{1}{2}$ means On, and one below means Off, so a straight line divides its answers.

          A hedge trimmer runs only while both grips are held. This unit has learnt that rule.
      - figure: {run: trimmer, caption: "One unit, after training", print_table: false}
      - question: >
          A stair light has a switch at each end. It is On when **exactly one** of them is 1. This is *exclusive or*, or XOR.
          Try some straight lines, with On for one side and Off for the other. At best, how many of the four cases can a line get right?
        id: conjecture
        kind: number
        marks: 1
        lines: 0
        answer: "{{ count(stairs) - 1 }}"
        hint: Try cutting off one corner.
        content:
          - {chart: scatter, data: stairs, x: a, y: b, by: light, x_range: [-1, 2], y_range: [-1, 2], caption: The stair light}
        explanation: A line can cut off one On corner, but the other is then on the wrong side. Trying is not proving, though.
        self_marking: true

  - id: proof
    title: A proof
    ask: How many choices of weights has this argument ruled out?
    listen_for: All of them. It never used particular values.
    notes: If a pair stalls on (b), ask what the two On outputs must add to, at the least.
    content:
      - question: Suppose that some $p$, $q$ and $c$ get all four cases of the stair light right.
        parts:
          - question: In terms of $p$, $q$ and $c$, add the outputs for the two On cases. Do the same for the two Off cases.
            id: sums
            marks: 2
            lines: 3
            hint: With $a = 0$ and $b = 1$, the output is $q + c$. Write the other three like that.
            answer: "On: $(q + c) + (p + c) = p + q + 2c$. Off: $c + (p + q + c) = p + q + 2c$."
          - question: Each On output is above $\frac{1}{2}$, and each Off output is below it. Finish the proof.
            id: contradiction
            marks: 2
            lines: 3
            hint: Compare each of your two totals with 1.
            answer: >
              The On total is more than 1 and the Off total is less than 1. But they are the same number. That is impossible,
              so there are no such weights.

  - id: loophole
    title: A loophole
    ask: Which step of the proof fails for this network?
    listen_for: The output is no longer pa + qb + c. H2 stays at 0 until both switches are 1, so the two totals can differ.
    notes: Work case 1 on the board. The usual slip is to let H2 give −1 there.
    content:
      - text: >
          The proof is about one unit. So put two **hidden** units in front of it, and give each a bend, called **ReLU**: if its
          total is negative, it gives 0. The output unit has no bend. This network is nearly right.
      - figure: {run: nearly, kind: wiring, caption: "Multiply along each line, add the bias, and bend H1 and H2", print_table: false}
      - worked_example: {run: nearly, points: [1]}
        sheets: support
      - question: Work out what each unit gives. The target is 1 for On and 0 for Off.
        id: forward
        kind: table
        marks: 3
        hint: Find H1 and H2 first. The output uses those two numbers, and not the switches.
        content:
          - table: {run: nearly, kind: units, blank: true}
        explanation: Case 4 should be 0. The other three are right.
        working:
          - worked_example: {run: nearly}
        self_marking: true
      - question: Now mend it, in two ways.
        parts:
          - question: "**By thinking.** Change only the weight from H2 to the output. What value makes the loss 0?"
            id: mend
            kind: number
            marks: 1
            lines: 1
            answer: "{{ mended.into_output(2).value }}"
            hint: That weight matters only in the case where H2 is not 0.
            explanation: >
              In case 4, the output is then {{ mended.point(4).unit(1) }} − {{ -mended.into_output(2).value }} ×
              {{ mended.point(4).unit(2) }} = {{ mended.point(4).output }}. The other cases do not change.
            self_marking: true
          - question: >
              **By descent.** The PyTorch library's **autograd** reports a gradient of {{ nearly.into_output(2).gradient }} for the
              weight as it is in the diagram. Take one step, with a learning rate of {{ line.rate }}. What is the new weight?
            id: nudge
            kind: number
            marks: 1
            lines: 1
            answer: "{{ nudged.into_output(2).value }}"
            hint: New weight = weight − learning rate × gradient.
            mistakes:
              "{{ nearly.into_output(2).value + line.rate * nearly.into_output(2).gradient }}": You added. The gradient points uphill, so subtract.
              "{{ nearly.into_output(2).value - nearly.into_output(2).gradient }}": Multiply the gradient by the learning rate first.
            explanation: >
              It is a small step the same way, found with no thinking at all. Training does this to all
              {{ nearly.parameters }} weights and biases at once.
            working: "{{ nearly.into_output(2).value }} − {{ line.rate }} × {{ nearly.into_output(2).gradient }} = {{ nudged.into_output(2).value }}"
            self_marking: true

  - id: experiment
    title: An experiment
    ask: Trials C and D use the same network. Why do they end differently?
    listen_for: They start from different random weights. Descent only goes downhill from where it is, and can stop in a dip that is not the lowest.
    notes: >
      The stepper opens on trial C: step through it slowly on the projector. Students with a device fill in the
      log from their own runs, and the rest read the outputs on the sheet. Each straight edge inside the shading is where a hidden
      unit starts to bend. White means an output of one half, which is neither answer.
    content:
      - text: >
          Nobody sets a real network's weights by hand. They start at random, and descend. Each trial here is a recording of
          PyTorch doing that for {{ line.epochs }} epochs.
      - stepper: two
        id: trials
        title: Train a network
        choices: {hidden: [0, 1, 2, 4], activation: [ReLU, none], seed: [3, 4, 5]}
        paper: false
      - question: Run each trial to the end, and log how many of the four cases it gets right. An undecided case is not right.
        paper:
          question: >
            Cases 1 to 4 should be Off, On, On and Off. How many does each trial get right at the end? An output of one half is
            neither answer.
          kind: table
          content: |
            | Trial | Hidden units, and random start | Outputs in cases 1 to 4 | Cases right |
            |---|---|---|---|
            | A | None, start 3 | {{ round(line.point(1).output, 2) }}, {{ round(line.point(2).output, 2) }}, {{ round(line.point(3).output, 2) }}, {{ round(line.point(4).output, 2) }} | |
            | B | 1 with ReLU, start 4 | {{ round(one.point(1).output, 2) }}, {{ round(one.point(2).output, 2) }}, {{ round(one.point(3).output, 2) }}, {{ round(one.point(4).output, 2) }} | |
            | C | 2 with ReLU, start 3 | {{ round(two.point(1).output, 2) }}, {{ round(two.point(2).output, 2) }}, {{ round(two.point(3).output, 2) }}, {{ round(two.point(4).output, 2) }} | |
            | D | 2 with ReLU, start 4 | {{ round(stuck.point(1).output, 2) }}, {{ round(stuck.point(2).output, 2) }}, {{ round(stuck.point(3).output, 2) }}, {{ round(stuck.point(4).output, 2) }} | |
            | E | 4 with ReLU, start 4 | {{ round(four.point(1).output, 2) }}, {{ round(four.point(2).output, 2) }}, {{ round(four.point(3).output, 2) }}, {{ round(four.point(4).output, 2) }} | |
            | F | 4 with no bend, start 4 | {{ round(straight.point(1).output, 2) }}, {{ round(straight.point(2).output, 2) }}, {{ round(straight.point(3).output, 2) }}, {{ round(straight.point(4).output, 2) }} | |
          answer: |
            | Trial | Hidden units, and random start | Outputs in cases 1 to 4 | Cases right |
            |---|---|---|---|
            | A | None, start 3 | {{ round(line.point(1).output, 2) }}, {{ round(line.point(2).output, 2) }}, {{ round(line.point(3).output, 2) }}, {{ round(line.point(4).output, 2) }} | {{ line.right }} |
            | B | 1 with ReLU, start 4 | {{ round(one.point(1).output, 2) }}, {{ round(one.point(2).output, 2) }}, {{ round(one.point(3).output, 2) }}, {{ round(one.point(4).output, 2) }} | {{ one.right }} |
            | C | 2 with ReLU, start 3 | {{ round(two.point(1).output, 2) }}, {{ round(two.point(2).output, 2) }}, {{ round(two.point(3).output, 2) }}, {{ round(two.point(4).output, 2) }} | {{ two.right }} |
            | D | 2 with ReLU, start 4 | {{ round(stuck.point(1).output, 2) }}, {{ round(stuck.point(2).output, 2) }}, {{ round(stuck.point(3).output, 2) }}, {{ round(stuck.point(4).output, 2) }} | {{ stuck.right }} |
            | E | 4 with ReLU, start 4 | {{ round(four.point(1).output, 2) }}, {{ round(four.point(2).output, 2) }}, {{ round(four.point(3).output, 2) }}, {{ round(four.point(4).output, 2) }} | {{ four.right }} |
            | F | 4 with no bend, start 4 | {{ round(straight.point(1).output, 2) }}, {{ round(straight.point(2).output, 2) }}, {{ round(straight.point(3).output, 2) }}, {{ round(straight.point(4).output, 2) }} | {{ straight.right }} |
        id: log
        kind: table
        content: |
          | Trial | Hidden units | Activation | Random start | Cases right |
          |---|---|---|---|---|
          | A | 0 | either | 3 | |
          | B | 1 | ReLU | 4 | |
          | C | 2 | ReLU | 3 | |
          | D | 2 | ReLU | 4 | |
          | E | 4 | ReLU | 4 | |
          | F | 4 | none | 4 | |
        answer: &log |
          | Trial | Hidden units | Activation | Random start | Cases right |
          |---|---|---|---|---|
          | A | 0 | either | 3 | {{ line.right }} |
          | B | 1 | ReLU | 4 | {{ one.right }} |
          | C | 2 | ReLU | 3 | {{ two.right }} |
          | D | 2 | ReLU | 4 | {{ stuck.right }} |
          | E | 4 | ReLU | 4 | {{ four.right }} |
          | F | 4 | none | 4 | {{ straight.right }} |
        explanation: >
          A and F do worse than your ruler did, because training lowers the loss and does not count cases. For a line, the lowest
          loss comes from an output of {{ line.point(1).output }} everywhere: a shrug.
        self_marking: true
      - question: Trial F has {{ straight.parameters }} weights and biases, and no bend. Why does your proof apply to it?
        id: no-bend
        marks: 2
        lines: 2
        hint: Put $H_1 = a + b$ and $H_2 = a + b - 1$ into $H_1 - 3H_2$, and simplify. What shape is the result?
        answer: >
          With no bend, the output is a sum of multiples of expressions like $pa + qb + c$. That simplifies to one such
          expression, so the whole network is one unit in disguise.

  - id: verdict
    title: A verdict
    ask: Which is stronger evidence, a thousand failed runs or one successful one?
    listen_for: One success proves that it can be done. No number of failures proves that it cannot.
    notes: Students write alone. Keep the last three minutes for the exit ticket.
    content:
      - question: >
          A colleague sees only trials A and D, and writes: "Both failed, so neither network can represent XOR." Review that
          conclusion. For each network, say whether it holds, and how you know.
        id: verdict
        marks: 4
        lines: 7
        assesses: [argument, evidence]
        hint: You have a proof, a network that you mended by hand, and trial C. Which bears on which?
        answer: >
          It holds for A, but because of the proof and not the trial: one unit's On and Off outputs have the same total, so they
          cannot lie on opposite sides of one half. It is false for D. The mended network and trial C both get all four cases with two
          hidden units, since ReLU lets the totals differ. D only got stuck from its start. A failed run cannot show that no weights exist.
        working: One mark each for the verdict on A, the proof as its reason, a counter-example for D, and the start as the cause of D's failure.
      - question: Design a network with two ReLU units in which H1 is 1 only in case 2, and H2 is 1 only in case 3. Give every weight and bias.
        id: design
        sheets: extension
        marks: 3
        lines: 3
        answer: >
          For example, $H_1 = \text{ReLU}(b - a)$, $H_2 = \text{ReLU}(a - b)$, and the output is $H_1 + H_2$, with every bias 0.

cards:
  exit_ticket:
    - question: A ReLU unit has weights 2 and −3, and a bias of −1. What does it give when both inputs are 1?
      kind: number
      lines: 1
      answer: "{{ max(0, 2 - 3 - 1) }}"
    - question: A network has a hundred layers, and no activation. Can it learn the stair light? Why?
      lines: 2
      answer: No. Without a bend the layers simplify to one unit, which draws one straight line.

teacher:
  background:
    - text: |
        A neural network is many copies of one small sum: multiply each input by a weight, add them up with a bias, and bend
        the result. One unit can only split its inputs with a straight line. XOR is the classic problem that no line solves, and it
        became famous through Minsky and Papert's 1969 book on the limits of such units, *Perceptrons*. A hidden layer removes the limit,
        provided that it bends.

        Training is the gradient descent of "Downhill in a whiteout", with a gradient for each weight. PyTorch's autograd finds them by
        working back through the sums with the chain rule, which is called backpropagation. Students need no calculus. Unlike that
        lesson's valley, this loss has flat places and false bottoms, so the start matters. Large networks have units to spare, which is one reason that they
        get stuck less often.

        The stepper plays recordings of real PyTorch runs, so it needs nothing installed and starts at once.
    - figure: {run: two, caption: "Trial C: two bends make a stripe", print_table: false}
    - figure: {run: stuck, caption: "Trial D: the same network, stuck with case 4 wrong", print_table: false}
  misconceptions: |
    - **"It just needs more training."** Trial A's loss is {{ line.loss }} at epoch 100 and at epoch {{ line.epochs }}, and the proof covers every choice of weights.
    - **"More layers always means more power."** Not without a bend, as trial F shows.
    - **"It failed, so it is impossible."** Trial D fails with a network that trial C trains perfectly.
    - **"The network has understood XOR."** It has fitted four cases. The shading between them is an accident of its start.
  preparation: Work the proof and the table of units yourself (10 minutes). Then play trials C and D to the end.
  materials: A ruler each. One device for each pair, for "An experiment" only.
  entry_check: Students need to substitute into an expression, and to have met loss and learning rate. If most miss part (b), sketch a valley and step down it together.
  grouping: Pairs for the proof, with one as the sceptic who must be convinced of each line. Alone for the verdict.
  one_projector: Run the six trials from the front. Before each, take a vote on whether it will get all four.
  no_devices: >
    The sheet prints every trial's final outputs, for students to score. Before they turn to it, describe each trial and take a
    vote on whether it will get all four. Afterwards, show the pictures of C and D from the guide.
  support: >
    The support sheet works case 1, and prints every hint. Before the algebra, have students choose any three numbers for $p$, $q$ and
    $c$, and find both totals.
  extension: >
    The extension sheet asks for a second, quite different, solution. Then ask whether one hidden unit could ever do it. It cannot: its
    output only rises, or only falls, as you cross the picture in one direction, so the boundary is still one straight line.
  evidence: The table of units shows whether a student can run a network. The verdict, with the rubric, shows whether they can tell a proof from a trial.

rubric:
  task: verdict
  conditions: Students write alone, with their proof, their mended network and their log of trials in front of them.
  facts:
    - text: >
        One unit's two On outputs and its two Off outputs both total $p + q + 2c$, so it cannot be right in all four cases. The
        mended network has two hidden ReLU units, and a weight of {{ mended.into_output(2).value }} from H2. It is exactly right.
    - text: *log
  criteria:
    argument:
      title: What each network can represent
      descriptors:
        Beginning: Gives no reason, beyond the trials, why one unit fails.
        Developing: Says that one unit draws a line, or cites the proof, without giving its reasoning.
        Secure: Gives the reasoning that rules out every choice of weights for one unit.
        Extending: Also says how the bend escapes that reasoning.
    evidence:
      title: What a trial shows
      descriptors:
        Beginning: Takes a failed trial to show that a network cannot do it.
        Developing: Doubts the conclusion about D, without a counter-example.
        Secure: Refutes it with a network of the same shape that succeeds.
        Extending: Also explains why D failed, and why successes and failures do not count equally.

exemplars:
  - id: more-is-better
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      The data supports my colleague's conclusion. Trial A achieved {{ line.right }} out of 4 and trial D achieved only
      {{ stuck.right }}, demonstrating that neither architecture has sufficient capacity. Trial E, with four hidden units,
      achieved {{ four.right }}. It can therefore be concluded that XOR requires one hidden unit for each of its four cases.
    judgements:
      argument:
        level: Beginning
        quote: neither architecture has sufficient capacity
        missing: The proof, or any mention of a line.
        why: '"Capacity" renames the result. It does not give a reason.'
        next: Ask, "If trial A had never been run, would you know how it must end?"
      evidence:
        level: Beginning
        quote: The data supports my colleague's conclusion
        why: The scores are accurate, but trial C contradicts the conclusion and is left out.
        next: Ask, "How many hidden units does trial C have?"

  - id: unlucky
    origin: model-written
    core: true
    hard_case: borderline
    speech: true
    response: |
      **Student:** A's fair enough. It's just a line, and we proved a line doesn't work.

      **Teacher:** How did the proof go?

      **Student:** You add them up and it's the same or something. But D got {{ stuck.right }}, that's so close. You can't say never from one go. It might've been unlucky.

      **Teacher:** Do you know that it was?

      **Student:** I'd want to run it a few more times.
    judgements:
      argument:
        level: Developing
        quote: You add them up and it's the same or something
        missing: Why equal totals are impossible.
        why: Half of the proof is there, so some will say Secure. But the contradiction is not, even when asked for.
        next: Ask, "What must the On total be more than?"
      evidence:
        level: Developing
        quote: You can't say never from one go
        why: The doubt is sound, but the student has two counter-examples on the desk and uses neither.
        next: Ask, "Have you already seen two hidden units get all four?"

  - id: close-enough
    origin: model-written
    hard_case: weak-reasoning
    response: >
      Right about A, wrong about D. A got {{ line.right }} so its hopeless, but D got {{ stuck.right }} which is nearly there. It
      just needed more epochs, neural networks can learn anything if you leave them long enough.
    judgements:
      argument:
        level: Beginning
        quote: A got {{ line.right }} so its hopeless
        missing: The proof, or any mention of a line.
        why: The verdict on A is right, but it rests on the score alone.
        next: Ask, "Trial B also got {{ one.right }}. Is it nearly there too? How could you know?"
      evidence:
        level: Developing
        quote: It just needed more epochs
        why: The conclusion about D is rejected, but on faith. D's loss has gone flat, and no network that succeeds is cited.
        next: Ask, "What did D's loss do in its last hundred epochs? Which trial shows that two units are enough?"

  - id: half-right
    origin: model-written
    core: true
    hard_case: slip
    slips:
      weight:
        right: "{{ mended.into_output(2).value }}"
        wrote: "{{ -mended.into_output(2).value }}"
        note: The minus sign is lost. Trial C is a counter-example without it.
    response: >
      Half right. For A the two On outputs add to p+q+2c and so do the two Offs, but one total has to be over 1 and the other
      under 1, so no weights work. Wrong about D though. C is the same network and got {{ two.right }}/4, and we did it by hand
      as well by making the weight {{ slip.weight }}.
    judgements:
      argument:
        level: Secure
        quote: one total has to be over 1 and the other under 1, so no weights work
        missing: Why the proof does not cover D.
        why: The proof is complete, but the bend is not mentioned.
        next: Ask, "Why can't I use your proof on D?"
      evidence:
        level: Secure
        quote: C is the same network and got {{ two.right }}/4
        why: One counter-example settles it, whatever the slip in the other. Nothing says why D failed.
        next: Ask, "So what was different about D?"

  - id: right-for-the-wrong-reason
    origin: model-written
    core: true
    response: |
      True for A, but not because it failed. Both pairs of outputs total p + q + 2c, which can't be above 1 and below 1 at once.
      ReLU breaks that, since H2 is cut off at 0 in case 1 so the totals don't have to match any more.

      False for D: trial C is the same shape and gets {{ two.right }}. D's loss goes flat at {{ stuck.loss }}, so from that start it
      ran out of downhill before it got to a solution. One success proves weights exist. Failures only show we didn't find them.
    judgements:
      argument:
        level: Extending
        quote:
          - can't be above 1 and below 1 at once
          - H2 is cut off at 0 in case 1 so the totals don't have to match
        why: The proof is given, with the exact step that the bend defeats.
        next: Ask, "Would one bent unit be enough?"
      evidence:
        level: Extending
        quote:
          - trial C is the same shape
          - One success proves weights exist. Failures only show we didn't find them
        why: A counter-example, a cause read from the loss curve, and the difference between the two kinds of result.
        next: Ask, "With no proof and no success, what would you try next?"
