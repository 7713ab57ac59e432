title: Ask the neighbours
year: 6
summary: >
  A dragon egg has been left at the hatchery door, with no note. Does it need hot coals or ice? The other eggs
  can help you guess, but the answer depends on how many of them you ask.
screens: true

objectives:
  - Use distance on a map to find the examples that are most like a new one.
  - Make a guess by letting the nearest neighbours vote.
  - Explain why asking a different number of neighbours can change the guess.

vocabulary:
  example: Something that we have measured, and whose answer we already know.
  label: The known answer for an example, such as Lava or Frost.
  neighbour: An example that is close on the map, because its measurements are alike.
  k: The number of neighbours that get a vote.

curriculum:
  - code: AC9TDI6P02
    summary: Plan steps that include choices and repeats.
    evidence: The night robot's instructions, which need a repeat and a choice. Only the two-lesson plan has them.
    checked: 2027-01-08
  - code: AC9M6SP02
    summary: Find and move points on a coordinate plane.
    evidence: Eggs read from a coordinate grid, and a trick egg placed on it. Only the first quadrant is used.
    checked: 2027-01-08

prerequisites: [how-far-apart]
leads_to: [fair-rulers]
words: {point: egg}

data:
  # Labels are coloured in alphabetical order, so these names make Frost blue and Lava orange.
  book:
    columns: [dragon, spots, stripes]
    labels: &labels {dragon: Dragon, spots: Spots, stripes: Stripes}
    rows:
      - [Lava, 8, 1]
      - [Frost, 2, 7]
      - [Lava, 6, 5]
      - [Frost, 4, 9]
      - [Frost, 7, 3]
      - [Lava, 9, 4]
      - [Frost, 1, 4]
      - [Lava, 5, 1]
      - [Frost, 4, 6]
      - [Frost, 1, 9]
  cave:
    columns: [name, dragon, spots, stripes]
    names: name
    labels: *labels
    rows: [[Moss, Frost, 3, 7], [Pip, Lava, 5, 5], [Twig, Lava, 8, 6], [Dot, Frost, 1, 6], [Fern, Frost, 2, 9]]
  tricks:
    columns: [dragon, spots, stripes]
    labels: *labels
    rows:
      - [Frost, 3, 2]
      - [Frost, 4, 2]
      - [Frost, 5, 5]
      - [Frost, 6, 5]
      - [Frost, 6, 6]
      - [Frost, 6, 7]
      - [Frost, 6, 8]
      - [Frost, 7, 6]
      - [Frost, 7, 7]
      - [Frost, 7, 8]
  everywhere:
    outcomes: {dragon: [Frost], spots: &counts [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], stripes: *counts}

runs:
  three: {algorithm: knn, data: book, new: [[7, 2]], k: 3, distance: grid}
  one: {like: three, k: 1}
  five: {like: three, k: 5}
  ten: {like: three, k: 10}
  trick: {like: three, new: [[2, 2]]}
  tricked: {like: three, new: [[7, 7]], test: tricks}
  anywhere: {like: three, test: everywhere}
  corner: {like: three, new: [[9, 1]]}
  ticket: {like: five, data: cave, new: [[4, 5]]}

values:
  lavas: count(book.dragon == "Lava")
  frosts: count(book.dragon == "Frost")

claims:
  - says: Changing k flips the guess. One neighbour says Frost, and three say Lava.
    check: one.guesses.A == "Frost" and three.guesses.A == "Lava"
  - says: The nearest egg is number 5, a Frost egg. The next four are all Lava.
    check: one.nearest.A == [5] and five.votes.A.Lava == 4 and sorted(five.nearest.A) == [1, 3, 5, 6, 8]
  - says: Asking all ten flips it back, only because the book has more Frost eggs.
    check: ten.guesses.A == "Frost" and ten.votes.A.Frost == frosts and frosts > lavas
  - says: None of those guesses needs a rule for ties.
    check: one.ties + three.ties + five.ties + ten.ties == 0
  - says: Two neighbours would give a tied vote.
    check: three.with_k(2).votes.A.Lava == three.with_k(2).votes.A.Frost
  - says: A trick egg can flip the guess the other way, again with no ties.
    check: tricked.with_k(1).guesses.A == "Lava" and tricked.guesses.A == "Frost" and tricked.ties == 0
  - says: So can every place that the key lists for it.
    check: all(tricked.with_k(1).guessed == "Lava") and all(tricked.guessed == "Frost")
  - says: No other place on the map does.
    check: count(anywhere.with_k(1).guessed == "Lava" and anywhere.guessed == "Frost") == count(tricks)
  - says: Lava can still win with eight voters, and never with nine.
    check: corner.with_k(8).guesses.A == "Lava" and 2 * lavas < 9
  - says: The exit ticket's guess flips too.
    check: ticket.with_k(1).guesses.A != ticket.with_k(3).guesses.A and ticket.with_k(3).ties == 0

plans:
  single:
    title: One hour
    minutes: 60
    stages: {doorstep: 9, one: 8, three: 7, everyone: 9, trick: 9, note: 10, hatching: 8}
  two:
    title: Two short lessons, with the night robot
    minutes: 40
    periods:
      - {doorstep: 10, one: 10, three: 10, everyone: 10}
      - {trick: 10, note: 11, hatching: 4, robot: 15}

stages:
  - id: doorstep
    title: The egg on the doorstep
    ask: Eggs 2 and 9 are close on the map. Does that mean that they were found close together?
    listen_for: No. It means that they look alike. They have nearly the same spots and stripes.
    notes: >
      Read the story aloud. The starter checks that students can read the map and count a grid distance. This map
      shows what eggs look like, not where they are, and that is the big new idea.
    content:
      - text: |
          It is your first night as Assistant Keeper at the dragon hatchery. Somebody knocks. When you open the
          door, there is nobody there. There is only an egg, with **{{ three.new.A.spots }} spots** and
          **{{ three.new.A.stripes }} stripes**.

          Lava eggs need a bed of hot coals. Frost eggs need a bed of ice. Which is this? The Head Keeper is away, but
          she has left her Egg Book. It has a map of {{ count(book) }} eggs that have already hatched. You add the new
          one, and call it **A**.
      - figure: {run: three, at: start, caption: The map in the Egg Book, print_table: false}
      - question: Warm up with the map.
        id: starter
        parts:
          - question: How many stripes did egg 9 have?
            id: read-map
            kind: number
            lines: 0
            answer: "{{ book.row(9).stripes }}"
            hint: Find egg 9. Slide your finger left to the numbers.
            explanation: Stripes go up the side of the map.
            mistakes:
              "{{ book.row(9).spots }}": That is its spots. Stripes go up the side.
            self_marking: true
          - question: Keep to the grid lines. How many steps is it from egg 9 to egg 2?
            id: count-steps
            kind: number
            lines: 0
            answer: "{{ book.row(9).spots - book.row(2).spots + book.row(2).stripes - book.row(9).stripes }}"
            hint: Count the steps across, and then the steps up. Add them.
            explanation: >
              It is {{ book.row(9).spots - book.row(2).spots }} across and
              {{ book.row(2).stripes - book.row(9).stripes }} up. A short distance means that two eggs look alike.
            self_marking: true
      - question: What do you think is inside egg A?
        id: hunch
        kind: prediction
        options: [A Lava dragon, A Frost dragon]

  - id: one
    title: Ask next door
    ask: Would you trust an answer that came from just one egg?
    listen_for: Maybe not. That one egg could be an odd one.
    notes: Students count steps along the lines, and not corners or diagonals. Egg 9 is done for them.
    content:
      - text: >
          Under the map, the Head Keeper has written: *Eggs that look alike often hatch alike. When in doubt, ask the
          neighbours.*
      - question: Count the steps from A to each of these eggs, keeping to the grid lines. The rest are farther away.
        id: steps
        kind: table
        content:
          - figure: {run: three, at: start, caption: The map again, print_table: false}
          - |
            | Egg | Steps from A |
            |---|---|
            | 9 | {{ three.point(9).distances.A }} |
            | 1 | |
            | 3 | |
            | 5 | |
            | 6 | |
            | 8 | |
        answer: |
          | Egg | Steps from A |
          |---|---|
          | 9 | {{ three.point(9).distances.A }} |
          | 1 | {{ three.point(1).distances.A }} |
          | 3 | {{ three.point(3).distances.A }} |
          | 5 | {{ three.point(5).distances.A }} |
          | 6 | {{ three.point(6).distances.A }} |
          | 8 | {{ three.point(8).distances.A }} |
        hint: >
          Egg 9 is {{ three.point(9).gaps.A.spots }} across and {{ three.point(9).gaps.A.stripes }} up from A, and those
          add up to {{ three.point(9).distances.A }}.
        explanation: Each is the steps across, added to the steps up or down.
        self_marking: true
      - question: Ask only the very nearest egg. What does it say that A will be?
        id: ask-one
        kind: choice
        options: [Lava, Frost]
        answer: "{{ one.guesses.A }}"
        hint: Find the smallest number in your table. Then look at that egg's shape on the map.
        explanation: The nearest is egg {{ one.nearest.A }}, and a {{ one.guesses.A }} dragon came out of it.
        self_marking: true

  - id: three
    title: Hold a vote
    ask: The egg did not change, and nor did the book. So what changed the guess?
    listen_for: How many neighbours we asked. The nearest egg got outvoted.
    notes: >
      After the vote, give the method its name. It is called k-nearest neighbours, and real computers use it.
    content:
      - text: >
          You pick up the egg, and then you stop. Is one neighbour enough? You decide to ask three. Each gets one vote,
          and votes for its own kind of dragon. Computer scientists call the number of voters **k**, so now k is 3.
      - challenge: Pick the three eggs that are nearest to A.
        id: nearest-three
        kind: pick
        run: three
        at: start
        points: "{{ three.nearest.A }}"
        hint: Use your table of steps. Which three numbers are smallest?
        explanation: Those three get a vote. The rest get none.
        paper:
          question: Which three eggs are nearest to A? Write their numbers.
          lines: 1
          answer: Eggs {{ three.nearest.A }}.
      - question: Count their votes.
        id: votes
        kind: table
        content:
          - table: {run: three, kind: votes, blank: true, caption: Three neighbours vote}
        hint: Each of the three eggs votes for the dragon that came out of it.
        explanation: So the guess has flipped, from {{ one.guesses.A }} to {{ three.guesses.A }}.
        self_marking: true

  - id: everyone
    title: Why not ask them all?
    ask: Why do we usually choose an odd number of neighbours?
    listen_for: With two kinds of dragon, an odd number of votes cannot tie. Try k = 2 to see one that does.
    notes: >
      On screen, press Run to the end first, and the guess then follows each change. On paper, the table of steps has the
      nearest five.
    content:
      - text: Perhaps more voters are always better. Try it and see.
      - stepper: three
        id: try-k
        title: Run to the end, then change k
        controls: [k, new, regions]
        panels: [picture, sentence, guess]
        paper: false
      - question: Ask more neighbours.
        id: more
        parts:
          - question: What is the guess for the doorstep egg each time? Write Lava or Frost.
            id: more-voters
            kind: table
            content:
              - |
                | Neighbours asked | Guess |
                |---|---|
                | The nearest {{ five.k }} | |
                | All {{ ten.k }} | |
            answer: |
              | Neighbours asked | Guess |
              |---|---|
              | The nearest {{ five.k }} | {{ five.guesses.A }} |
              | All {{ ten.k }} | {{ ten.guesses.A }} |
            hint: Count the Lava eggs and the Frost eggs among those that you ask.
            explanation: >
              The nearest {{ five.k }} vote {{ five.votes.A.Lava }} to {{ five.votes.A.Frost }} for Lava. All {{ ten.k }} vote
              {{ ten.votes.A.Frost }} to {{ ten.votes.A.Lava }} for Frost.
            self_marking: true
          - question: Suppose that you always ask all {{ ten.k }}. What will you guess for the next egg that turns up?
            id: always-all
            kind: choice
            answer: The same every time, whatever the egg looks like
            mistakes:
              Lava, but only if it has lots of spots: Spots only decide who is near. Here every egg votes, near or far.
              Whatever its nearest neighbour is: The nearest egg has only one vote, like all the others.
            explanation: >
              The same eggs vote every time, so Frost always wins by {{ frosts }} to {{ lavas }}. Being near has stopped
              mattering.
            self_marking: true
          - question: Could Lava ever win a vote of 9 neighbours, for an egg anywhere on the map? How do you know?
            id: nine
            sheets: extension
            lines: 2
            answer: No. There are only {{ lavas }} Lava eggs, so at least {{ 9 - lavas }} of the 9 voters are Frost.

  - id: trick
    title: The goblin's trick egg
    ask: Where on the map do the guesses flip easily? Where do they never flip?
    listen_for: They flip where the two kinds meet. Deep among one kind, one neighbour and three agree.
    notes: >
      A is now the goblin's egg, and not the doorstep one. On paper, slide a counter about and count the steps. The key lists
      every place that works.
    content:
      - challenge: >
          A goblin wants to muddle you with a painted egg. Be the goblin! This time A is your egg. Move it to choose its
          spots and stripes.
        id: trick
        kind: place
        run: trick
        goals:
          - says: Its very nearest neighbour is a Lava egg.
            check: yours.with_k(1).guesses.A == "Lava"
          - says: Even so, its three nearest neighbours vote for Frost.
            check: yours.with_k(1).guesses.A == "Lava" and yours.guesses.A == "Frost"
        solution: [[7, 7]]
        hint: Look for a Lava egg that lives close to some Frost eggs.
        explanation: Guesses are easiest to flip near the border between the two kinds.
        paper: >
          A goblin wants to muddle you with a painted egg. Be the goblin! This time A is your egg. Move it to a place
          that earns both stars. If two eggs are equally near, ask the one with the lower number first.
        working:
          - At {{ tricked.new.A }}, the nearest are eggs {{ tricked.nearest.A }}. Only these places earn both stars.
          - table: {data: tricks, columns: [spots, stripes], across: true}

  - id: note
    title: A note for the Head Keeper
    ask: Can any choice of k make you certain?
    listen_for: No. It is still a guess. Egg 5 shows that an egg can be different from its neighbours.
    notes: Either bed can earn the top level. Judge the reasons. Students may say their note aloud.
    content:
      - callout: nearest, vote, odd one out, far away, look alike
        title: Words that may help
        sheets: support
      - question: >
          Leave a note for the Head Keeper. Which bed did you choose for the doorstep egg? How many neighbours did you
          ask, and why not fewer or more?
        id: note
        assesses: [choosing]
        lines: 6
        hint: 'You could start: "I chose the ... because when I asked ... neighbours, ..."'
        answer: >
          For example: I chose the coals. My three nearest neighbours voted {{ three.votes.A.Lava }} to
          {{ three.votes.A.Frost }} for Lava. One is too few, because the nearest is an odd Frost egg among Lava eggs. All
          {{ ten.k }} is too many, because eggs that look nothing like mine get a vote.

  - id: hatching
    title: Crack!
    ask: If it had been a Frost dragon, would asking three neighbours have been a silly idea?
    listen_for: No. A good way of guessing is right more often, but not every time.
    notes: Read out the ending from the key. Keep the last five minutes for the exit ticket. The drawing can wait until it is in.
    content:
      - question: At sunrise the egg wobbles, and a crack runs down its side. What climbs out?
        id: ending
        kind: reveal
        answer: >
          A tiny **{{ three.guesses.A }} dragon**, who sneezes and singes your eyebrows. You add it to the Egg Book, so
          that it can help with the next guess. The method that you used is called **k-nearest neighbours**.
        lines: 0
        paper: >
          At sunrise the egg cracks. Listen to the end of the story. Then make a new page for the Egg Book. Draw the egg, with
          the right number of spots and stripes, and draw what climbed out.

  - id: robot
    title: Teach the night robot
    ask: Which line happens many times? Which line makes a choice?
    listen_for: Counting steps is repeated for every egg. Choosing the bed depends on the votes.
    notes: Have partners act as the robot, and do exactly what is written and nothing more.
    content:
      - question: >
          A robot will mind the door tomorrow. Write its instructions for choosing a bed for any new egg. Use the
          words **for each** and **if**.
        id: robot
        lines: 6
        hint: Start with "Count the new egg's spots and stripes". What did you do after that?
        answer: |
          For example:

          1. Count the new egg's spots and stripes, and put it on the map.
          2. **For each** egg in the book, count the steps to it.
          3. Keep the three with the fewest steps.
          4. **If** more of them are Lava, use the coals. Otherwise, use the ice.

cards:
  exit_ticket:
    - question: Another egg is found in a cave. Here are its neighbours. What is the guess if k is 1? What if k is 3?
      content:
        - table: {run: ticket, kind: nearest, caption: Nearest first}
      lines: 1
      answer: "{{ ticket.with_k(1).guesses.A }} if k is 1, and {{ ticket.with_k(3).guesses.A }} if k is 3."
    - question: Why can changing k change the guess?
      lines: 2
      answer: Different eggs get a vote, so the nearest one can be outvoted.

teacher:
  background: |
    Students are running **k-nearest neighbours**, one of the simplest ways in which a computer learns from examples.
    It stores examples whose labels are known. To guess the label of something new, it finds the k most similar
    examples, and takes their commonest label. The same idea suggests songs and reads handwritten digits.

    A person chooses k. If it is very small, one odd example can decide the guess. If it is very large, examples that
    are nothing like the new one get a vote, and the commonest label always wins. The doorstep egg shows both: the guess
    is {{ one.guesses.A }} for k = 1, {{ three.guesses.A }} for k = 3 or 5, and {{ ten.guesses.A }} for k = {{ ten.k }}.

    All the mathematics is counting. Distance here is steps across plus steps up or down. If two eggs are equally
    near, the lower number is asked first. If a vote is tied, the nearest voter decides.
  misconceptions: |
    - **"The map shows where the eggs are."** It shows what they look like. Draw eggs 2 and 9 on the board, with their
      spots and stripes, beside egg 1.
    - **"The nearest neighbour must be right."** Ask what its own neighbours would have guessed for egg 5.
    - **"More voters are always better."** With all {{ ten.k }} voting, the new egg's looks make no difference.
    - **"The computer knows what is inside."** It only counts votes, and it can be wrong.
  preparation: Play through the screens once (10 minutes). Print the exit tickets. Keep the ending to yourself.
  materials: A worksheet or a device for each pair. A counter to stand for egg A.
  entry_check: >
    The first question is the starter. A student who cuts corners when counting steps needs a minute with
    "How far apart?" and its grid distance.
  grouping: In pairs. One counts the steps and the other checks, and they swap at each screen. Each writes their own note.
  one_projector: >
    Read the story from the slides while students use the worksheet. Take a show of hands before each change of k.
    Let two or three goblins try their trick eggs on the board.
  no_devices: >
    The worksheet has everything. To act it out, chalk the grid outside and put a hoop at each egg, with a card that
    says Lava or Frost. A student starts at A, paces along the lines to each hoop, and brings back the k nearest cards.
  support: >
    The support sheet has every hint, and words for the note. Move a counter one step at a time,
    counting aloud. Give out real voting slips: one for each neighbour that is
    asked. One star is enough for the trick egg.
  extension: >
    The extension sheet asks whether Lava could ever win with 9 voters. On screen, set Shading to "on", to colour every place
    by its guess. Why does k = 1 have a patch of Frost round egg 5, and where does it go when k is 3? (Egg 5 decides alone,
    and is then outvoted.)
  evidence: >
    The table of steps and the vote show whether a student can follow the method. The note and the exit ticket show
    whether they see what k does.

rubric:
  task: note
  conditions: Spelling does not count, and either bed may be chosen. A slip in counting does not lower a level.
  facts: |
    | Neighbours asked | Lava | Frost | Guess |
    |---|---|---|---|
    | 1 | {{ one.votes.A.Lava }} | {{ one.votes.A.Frost }} | {{ one.guesses.A }} |
    | 3 | {{ three.votes.A.Lava }} | {{ three.votes.A.Frost }} | {{ three.guesses.A }} |
    | 5 | {{ five.votes.A.Lava }} | {{ five.votes.A.Frost }} | {{ five.guesses.A }} |
    | 10 | {{ ten.votes.A.Lava }} | {{ ten.votes.A.Frost }} | {{ ten.guesses.A }} |

    The nearest is egg {{ one.nearest.A }}, a Frost egg among Lava eggs. Lava eggs need coals, and Frost eggs need ice.
  criteria:
    choosing:
      title: Choosing how many neighbours to ask
      descriptors:
        Beginning: Chooses a bed, without using any neighbour's label.
        Developing: Backs the choice with what some neighbours say, but gives no sound reason for asking that many.
        Secure: Backs the choice with a vote, and gives a sound reason against asking too few or too many.
        Extending: Backs the choice with a vote, and gives sound reasons against both too few and too many.

exemplars:
  - id: looks-fiery
    origin: model-written
    core: true
    hard_case: weak-reasoning
    response: >
      Dear Keeper I put it on the coals. I asked 3 because 3 is a good number. It has {{ three.new.A.spots }} spots and
      spots look like sparks so its definately lava.
    judgements:
      choosing:
        level: Beginning
        quote: spots look like sparks
        missing: What any of the three neighbours hatched into.
        why: The bed matches the vote, but the reason does not come from the neighbours.
        next: Point to A and ask, "Which three eggs did you ask? What came out of each?"

  - id: ask-everybody
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      Dear Head Keeper, after careful thought I have placed the egg on ice. I asked all {{ ten.k }} neighbours, and Frost won
      by {{ ten.votes.A.Frost }} votes to {{ ten.votes.A.Lava }}. Asking fewer would be unfair, because in a proper election
      everybody gets a vote. Yours sincerely, your Assistant.
    judgements:
      choosing:
        level: Developing
        quote:
          - Frost won by {{ ten.votes.A.Frost }} votes to {{ ten.votes.A.Lava }}
          - in a proper election everybody gets a vote
        why: The vote is right. But fairness to the eggs is not a reason to think that the guess is better.
        next: Ask, "Draw me an egg that your way would call Lava. Can you?"

  - id: one-might-be-wrong
    origin: model-written
    core: true
    hard_case: borderline
    speech: true
    response: |
      **Student:** Coals. I asked five and it was {{ five.votes.A.Lava }} Lava and only {{ five.votes.A.Frost }} Frost.

      **Teacher:** Why five?

      **Student:** 'Cause if you just ask one, it might be, like, a weird one. Like egg 5.

      **Teacher:** Why not all ten?

      **Student:** That'd take ages.
    judgements:
      choosing:
        level: Secure
        quote:
          - it was {{ five.votes.A.Lava }} Lava and only {{ five.votes.A.Frost }} Frost
          - it might be, like, a weird one
        why: >
          Both ends are answered, so some will say Extending. But "take ages" is about effort, and does not say why the
          guess would be worse.
        next: Ask, "A computer could ask all ten in a blink. Should it?"

  - id: both-ends
    origin: model-written
    core: true
    response: >
      Coals!! I asked 3 and got {{ three.votes.A.Lava }} lava {{ three.votes.A.Frost }} frost. 1 is not enough because egg 5
      is a frost that looks like a lava and it tricks you. If you ask all of them the far away ones vote and they dont
      even look like it, frost would win for every egg. PS keep some ice ready in case mine is like egg 5.
    judgements:
      choosing:
        level: Extending
        quote:
          - got {{ three.votes.A.Lava }} lava {{ three.votes.A.Frost }} frost
          - egg 5 is a frost that looks like a lava and it tricks you
          - the far away ones vote and they dont even look like it
        why: A vote backs the choice, and there is a sound reason against each end.
        next: Ask, "How could you use the eggs that have hatched to find out whether 3 or 5 guesses better?"

  - id: miscounted
    origin: model-written
    hard_case: slip
    slips:
      votes:
        right: "{{ five.votes.A.Lava }}"
        wrote: "{{ five.votes.A.Lava - 1 }}"
        note: One Lava vote is left out. Lava wins either way.
    response: >
      Its on the hot coals. I asked 5 and it was {{ slip.votes }} lava and {{ five.votes.A.Frost }} frost. I didnt ask all of
      them because the ones up the top have heaps of stripes and mine dosnt so how would they know.
    judgements:
      choosing:
        level: Secure
        quote:
          - it was {{ slip.votes }} lava and {{ five.votes.A.Frost }} frost
          - the ones up the top have heaps of stripes and mine dosnt
        missing: A reason against asking only one.
        why: The miscount does not change the guess, and the reason against too many is sound.
        next: Ask, "You asked five. Do your votes add up to five?" Then ask, "Why not just ask egg 5?"
