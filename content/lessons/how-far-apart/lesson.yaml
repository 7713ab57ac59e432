title: How far apart?
year: 5
summary: >
  Wombat and Cockatoo leave the same camp to fetch the nearest snack, and go opposite ways. Each is sure that
  the other is wrong. Count, measure, and be the umpire.

objectives:
  - Find a distance along a grid by counting across, and then up or down.
  - Measure a distance in a straight line.
  - Settle an argument about what is nearest, with numbers to back you up.

vocabulary:
  coordinates: Two numbers that say where something is. Across comes first, then up.
  grid distance: How far it is if you must keep to the lines of the grid.
  straight-line distance: How far it is if you can cut straight across.
  rule: Steps that are so clear that everyone who follows them gets the same answer.

curriculum:
  - code: AC9M5SP02
    summary: Set up a grid of coordinates, and use it to say where things are and how to get there.
    evidence: >
      Places read as coordinates, routes given as left, right, up and down, and a new camp plotted. Students use
      a grid that is drawn for them, and do not construct one.
    criteria: [umpiring]
    checked: 2027-01-08
  - code: AC9TDI6P02
    summary: Plan a set of steps that makes choices and repeats.
    evidence: >
      The robot's steps, which repeat and make a choice, put in order and then changed to find the farthest
      place. Students adapt an algorithm, and do not design one from nothing.
    checked: 2027-01-08

leads_to: [reef-clusters]
words: {point: snack, start: camp, grid: walk, straight: flight}

data:
  island:
    columns: [snack, across, up]
    names: snack
    labels: &labels {across: Across, up: Up}
    rows:
      - [Nuts, 13, 3]
      - [Berries, 2, 10]
      - [Figs, 1, 2]
      - [Melons, 6, 1]
      - [Plums, 14, 8]
  garden:
    columns: [snack, across, up]
    names: snack
    labels: *labels
    rows: [[Peas, 7, 3]]
  beach:
    columns: [snack, across, up]
    names: snack
    labels: *labels
    rows: [[Dates, 7, 1], [Limes, 5, 4]]

runs:
  both: {algorithm: distances, data: island, start: [6, 7], method: measure}
  wombat: {like: both, rule: grid}
  cockatoo: {like: both, rule: straight}
  peace: {like: both, start: [10, 3]}
  quarrel: {like: both, start: [9, 3]}
  other_quarrel: {like: both, start: [10, 1]}
  walk_to_peas: {like: wombat, data: garden, start: [2, 1]}
  ticket: {like: both, data: beach, start: [2, 1]}

claims:
  - says: The nearest place depends on the rule. From one camp, it is Melons on foot and Berries by air.
    check: both.grid.nearest == "Melons" and both.straight.nearest == "Berries"
  - says: Each of them wins by at least a whole square, so a paper ruler can show it.
    check: >
      both.grid.to.Berries - both.grid.to.Melons >= 1 and both.straight.to.Melons - both.straight.to.Berries >= 1
      and min(both.straight.to.Nuts, both.straight.to.Figs, both.straight.to.Plums) > 7
  - says: Every flight from the camp is within a tenth of a whole number of squares.
    check: >
      max(abs(both.straight.to.Nuts - 8), abs(both.straight.to.Berries - 5), abs(both.straight.to.Figs - 7),
      abs(both.straight.to.Melons - 6), abs(both.straight.to.Plums - 8)) < 0.1
  - says: Melons are on the camp's own grid line, so the walk and the flight to them are equal.
    check: both.grid.to.Melons == both.straight.to.Melons
  - says: Every other flight is shorter than its walk.
    check: >
      both.straight.to.Nuts < both.grid.to.Nuts and both.straight.to.Berries < both.grid.to.Berries
      and both.straight.to.Figs < both.grid.to.Figs and both.straight.to.Plums < both.grid.to.Plums
  - says: From one new camp the rules agree, and from the next corner they disagree again.
    check: peace.agree and quarrel.grid.nearest == "Nuts" and quarrel.straight.nearest == "Melons"
  - says: From a third new camp, the friends swap snacks.
    check: other_quarrel.grid.nearest == "Melons" and other_quarrel.straight.nearest == "Nuts"
  - says: The exit ticket's map also gives each rule a different snack.
    check: ticket.grid.nearest == "Dates" and ticket.straight.nearest == "Limes" and ticket.directions.Limes == "3 right and 3 up"

plans:
  single:
    title: One hour
    minutes: 60
    stages: {island: 8, wombat: 11, cockatoo: 13, umpire: 9, camp: 9, robot: 6, ticket: 4}
  two:
    title: Two short lessons
    minutes: 40
    periods:
      - {island: 10, wombat: 14, cockatoo: 16}
      - {umpire: 12, camp: 13, robot: 10, ticket: 5}

stages:
  - id: island
    title: Trouble on Snack Island
    ask: Can two friends both go to the nearest snack, and end up in different places?
    listen_for: Most will say no. Take a vote, and do not settle it yet.
    notes: Have two students read the parts. The first question shows who reads coordinates the wrong way round.
    content:
      - text: |
          Snack Island is covered in prickles. Wombat has to keep to the paths, which are the lines on the map.
          Cockatoo can fly over everything.

          > **Wombat:** I'm starving. Meet you at the nearest snack!
          >
          > **Cockatoo** (an hour later): Where *were* you? I waited and waited!
          >
          > **Wombat:** At the nearest snack. Where were *you*?
      - figure: {run: both, at: start, caption: Snack Island, print_table: false}
      - question: Get to know the island.
        id: starter
        parts:
          - question: What are the coordinates of the camp?
            id: camp-at
            kind: point
            lines: 0
            answer: "{{ both.start }}"
            hint: Read the number below it first. Then read the number to its left.
            explanation: It is {{ both.start.across }} across and {{ both.start.up }} up.
            mistakes:
              "({{ both.start.up }}, {{ both.start.across }})": Across comes first, then up.
            self_marking: true
          - question: Start at the camp. Go 3 right and 2 down. What are your coordinates now?
            id: follow
            kind: point
            lines: 0
            answer: "({{ both.start.across + 3 }}, {{ both.start.up - 2 }})"
            hint: Put your finger on the camp. Count each move as you make it.
            explanation: Going right adds to the first number. Going down takes from the second.
            self_marking: true
      - question: Just look, and don't count yet. Which snack do you think is nearest to the camp?
        id: guess
        kind: prediction
        lines: 1
        revealed_after: umpire
        answer: It is {{ both.grid.nearest }} on foot, and {{ both.straight.nearest }} by air. Did your eyes walk, or fly?
        working: Accept any guess, and say nothing until the umpires have decided.

  - id: wombat
    title: Wombat walks
    ask: Is a zigzag path shorter than going across and then down?
    listen_for: No. At best it has the same moves in another order, so it is just as long.
    notes: Count the example aloud together. Count moves, not corners. Use one colour for walks, and keep the other for flights.
    content:
      - text: >
          **Wombat's rule:** count the squares across. Count the squares up or down. Add them. This is the
          **grid distance**.
      - figure:
          run: walk_to_peas
          caption: >
            In the garden, the peas are {{ walk_to_peas.directions.Peas }}. So the walk is
            {{ walk_to_peas.grid.shortest }} squares.
          print_table: false
          sheets: [core, support]
      - figure: {run: both, at: start, caption: Snack Island again. Use this one to count and measure., print_table: false}
      - question: How many squares is each of Wombat's walks from the camp? The first is done for you.
        id: walks
        kind: table
        marks: 4
        content:
          - table: {run: wombat, blank: true, given: 1}
        hint: Trace each walk with a pencil. If you don't need to go left or right, write 0.
        explanation: The shortest walk is to {{ wombat.grid.nearest }}.
        self_marking: true

  - id: cockatoo
    title: Cockatoo flies
    ask: Why can't we just count the squares that Cockatoo flies over?
    listen_for: A slanting line across a square is longer than its side. The strip shows it.
    notes: Make one ruler in front of the class. On a screen, hold the strip gently against the map, and do not zoom.
    content:
      - text: "**Cockatoo's rule:** go straight there. This is the **straight-line distance**. You have to measure it."
      - callout: |
          1. Lay a strip of paper along the bottom of the Snack Island map.
          2. Mark each grid line on it. Number your marks from 0 to 10.
          3. Put the 0 on the camp. Swing the strip round to a snack, and read the nearest mark.
        title: Make a Cockatoo ruler
      - question: Measure each of Cockatoo's flights, to the nearest square.
        id: flights
        kind: table
        marks: 2
        tolerance: 0.4
        content: |
          | Snack | Flight |
          |---|---|
          | Nuts | |
          | Berries | |
          | Figs | |
          | Melons | |
          | Plums | |
        answer: |
          | Snack | Flight |
          |---|---|
          | Nuts | {{ round(cockatoo.straight.to.Nuts) }} |
          | Berries | {{ round(cockatoo.straight.to.Berries) }} |
          | Figs | {{ round(cockatoo.straight.to.Figs) }} |
          | Melons | {{ round(cockatoo.straight.to.Melons) }} |
          | Plums | {{ round(cockatoo.straight.to.Plums) }} |
        hint: Keep the 0 on the middle of the camp. Two of the flights are about the same length.
        explanation: The shortest flight is to {{ cockatoo.straight.nearest }}.
        self_marking: true
      - question: Compare your two tables. Which of these is true?
        id: compare
        kind: choice
        marks: 1
        answer: A flight is never longer than the walk
        mistakes:
          A flight is always shorter than the walk: Nearly! Look at Melons in both tables.
          A flight is always half of the walk: Try it with Berries. Is the flight half of the walk?
        explanation: >
          Cockatoo saves by cutting the corner. On the way to Melons there is no corner to cut, so both are
          {{ both.grid.to.Melons }}.
        self_marking: true

  - id: umpire
    title: You are the umpire
    ask: What should they have agreed on before they set off?
    listen_for: Which rule to use. "Nearest" means nothing until you say how you are measuring.
    notes: Take the vote again first. Students may say their decision instead of writing it.
    content:
      - question: >
          Where did each friend go? Who went to the nearest snack? Give your decision, and use numbers from your
          tables to back it up.
        id: decision
        marks: 3
        lines: 5
        assesses: [umpiring]
        hint: "You could start: Wombat went to … because the walk is … and the walk to … is …"
        answer: >
          Both did. Wombat went to {{ both.grid.nearest }}, a walk of {{ both.grid.to.Melons }}, because Berries is a walk of
          {{ both.grid.to.Berries }}. Cockatoo went to {{ both.straight.nearest }}, a flight of {{ both.straight.to.Berries }},
          because Melons is a flight of {{ both.straight.to.Melons }}. They used different rules for distance.
        working: One mark for each friend's snack with its numbers, and one for saying that it depends on the rule.

  - id: camp
    title: Move the camp
    ask: Where does a snack have to be, for Wombat to like it more than Cockatoo does?
    listen_for: On the same grid line as the camp. A slanting trip suits Cockatoo.
    notes: One star is a good result. The second challenge is for those who finish early, since only two corners work.
    content:
      - challenge: Keep the peace! Move the camp so that the friends pick the same snack. Then press Run it.
        id: peace
        kind: place
        run: both
        goals:
          - says: They pick the same snack.
            check: yours.agree
          - says: The walk to it is just as long as the flight.
            check: yours.agree and yours.grid.shortest == yours.straight.shortest
          - says: That walk is 3 squares or more.
            check: yours.agree and yours.grid.shortest == yours.straight.shortest and yours.grid.shortest >= 3
        solution: [[10, 3]]
        hint: When is there no corner for Cockatoo to cut?
        explanation: When the snack is on the camp's own grid line, both rules give the same distance.
        paper:
          question: >
            Keep the peace! Mark a new camp on the island, so that both friends pick the same snack. Can you make the
            walk to it just as long as the flight? Write the camp's coordinates, the snack and both distances.
          lines: 2
          content:
            - figure: {run: both, at: start, caption: Snack Island, print_table: false, sheets: [core, support]}
          answer: >
            Many corners work. From {{ peace.start }}, both pick {{ peace.grid.nearest }}: the walk is
            {{ peace.grid.shortest }} and so is the flight. They are equal whenever the snack is on the camp's grid line.
      - challenge: Now make trouble! Find a camp where one friend picks Nuts, and the other picks Melons.
        id: trouble
        kind: place
        run: both
        sheets: [core, extension]
        goals:
          - says: One picks Nuts, and the other picks Melons.
            check: >
              (yours.grid.nearest == "Nuts" and yours.straight.nearest == "Melons")
              or (yours.grid.nearest == "Melons" and yours.straight.nearest == "Nuts")
        solution: [[9, 3]]
        hint: Go about halfway between them. Then put the camp on the same grid line as one of them.
        explanation: Wombat takes the snack along the line. Cockatoo cuts the corner to the other.
        paper:
          question: >
            Now make trouble! Find a camp where one friend picks Nuts, and the other picks Melons. Try about halfway
            between them, and measure carefully: part of a square counts! Write its coordinates, and who picks what.
          lines: 1
          answer: >
            From {{ quarrel.start }}, Wombat picks Nuts ({{ quarrel.grid.to.Nuts }} against {{ quarrel.grid.to.Melons }}), and Cockatoo
            picks Melons (about {{ round(quarrel.straight.to.Melons, 1) }} against {{ quarrel.straight.to.Nuts }}). From
            {{ other_quarrel.start }} it is the other way round. No other corner works.

  - id: robot
    title: Teach a robot
    ask: Does the robot choose its rule for distance?
    listen_for: No. A person chooses it, and the choice can change the answer.
    notes: Step through the robot together. Then change its rule, and drag the camp. Map apps do this, and so do programs that look for similar things.
    content:
      - text: >
          A computer cannot glance at a map. It measures one place at a time, and remembers the best so far. A person
          has to tell it which rule to use.
      - stepper: wombat
        title: The snack robot
        controls: [rule, start]
        panels: [picture, sentence]
        paper: false
      - question: Put the robot's steps in order.
        id: steps
        kind: order
        marks: 1
        order:
          - Pick a snack that you have not measured.
          - Measure how far away it is.
          - If that is the shortest so far, remember this snack.
          - Repeat until no snacks are left. Then go to the one that you remember.
        explanation: The robot cannot tell whether a snack is the nearest so far until it has measured it.
        self_marking: true
      - question: Change one word in those steps, so that the robot goes to the *farthest* snack.
        id: farthest
        marks: 1
        lines: 1
        answer: Change "shortest" to "longest".
      - question: >
          The walk to a snack is 6 squares. Where could the snack be, to make the flight as short as possible? Where, to
          make it as long as possible? Draw and measure.
        id: six
        sheets: extension
        marks: 2
        lines: 2
        answer: >
          Shortest: 3 across and 3 up or down, a flight of about {{ round(ticket.straight.to.Limes, 1) }}. Longest: all 6
          along one line, a flight of 6.

  - id: ticket
    title: Exit ticket
    notes: Hand out the tickets. Put the paper rulers away, since the ticket's squares are smaller and nothing needs measuring.

cards:
  exit_ticket:
    - question: How long is the walk to the limes?
      kind: number
      lines: 0
      content:
        - figure: {run: ticket, at: start, caption: The beach, print_table: false}
      answer: "{{ ticket.grid.to.Limes }}"
    - question: The flight to the limes is about {{ round(ticket.straight.to.Limes) }}. Which snack does each friend pick?
      lines: 1
      answer: >
        Wombat picks {{ ticket.grid.nearest }} ({{ ticket.grid.to.Dates }} against {{ ticket.grid.to.Limes }}). Cockatoo picks
        {{ ticket.straight.nearest }} (about {{ round(ticket.straight.to.Limes) }} against {{ ticket.straight.to.Dates }}).

teacher:
  background: |
    There is more than one fair way to say how far apart two places are. **Grid distance** adds the moves across to the
    moves up or down, as in a town with square blocks. **Straight-line distance** is what a ruler measures. Older students
    calculate it with Pythagoras' theorem. Year 5 students measure it, and need no square roots.

    The two rules agree along a grid line, and differ most on a slant. So a place on a slant can lose on foot and win
    by air. That is the whole quarrel: Melons is {{ both.grid.to.Melons }} either way, but Berries is {{ both.grid.to.Berries }} on foot
    and {{ both.straight.to.Berries }} by air.

    Many programs that learn from data work by finding whatever is nearest: the most similar song, say. Someone chose
    their rule for distance, and another rule might have given another answer. Later lessons build on that.
  misconceptions: |
    - **"One of them must be wrong."** Each followed a rule correctly. Ask what "nearest" means to each.
    - **Counting corners, not moves.** Every walk comes out 1 too long. Say "zero" on the camp.
    - **"A slant across a square is 1."** The flight to Figs crosses five squares, but measures about
      {{ round(both.straight.to.Figs) }}. Hold the strip across one square.
    - **"A zigzag is a short cut."** It looks more like the straight line, but has just as many moves.
  preparation: >
    Cut a strip of scrap paper for each student, about 2 cm by 15 cm. Make a Cockatoo ruler yourself, and measure the
    flight to Berries: it should be {{ both.straight.to.Berries }}. Any print size works, because the ruler is copied from the map.
  materials: A paper strip and two coloured pencils each. A counter for the camp.
  entry_check: Students need to read a pair of coordinates. If many miss question 1, find two snacks together first.
  grouping: In pairs, one speaks for Wombat and one for Cockatoo. Both fill in both tables, and each writes a decision.
  one_projector: >
    Students count and measure on the sheet. For "Move the camp", they call out coordinates, and the class votes
    on what each friend will pick before you press Run it.
  no_devices: >
    The sheet has it all. Move a counter for the camp. For the robot, read out the five walks one at a time,
    while students write only the best so far. Outside, chalk a grid, and compare steps along it with a tight string.
  support: >
    The support sheet prints every hint, and leaves out the hard camp. Give a ready-made ruler, and start with Berries and
    Melons alone.
  extension: >
    The extension sheet asks how short a flight can be for a given walk. Then have students mark every corner that is
    a walk of 3 from the camp, and every place that is a flight of 3. They get a diamond and a circle.
  alternatives: A student can give the decision aloud, or show it by laying wool along the four routes.
  evidence: The two tables show whether a student can use each rule. The rubric is for the umpire's decision.

rubric:
  task: decision
  conditions: Students have their own two tables, and may write or speak. A slip in counting does not lower a level if the reasoning holds.
  facts: |
    | Snack | Wombat's walk | Cockatoo's flight |
    |---|---|---|
    | Berries | {{ both.grid.to.Berries }} | {{ both.straight.to.Berries }} |
    | Melons | {{ both.grid.to.Melons }} | {{ both.straight.to.Melons }} |

    The other three snacks are farther by both rules. So Wombat goes to {{ both.grid.nearest }}, and Cockatoo to
    {{ both.straight.nearest }}. Melons is {{ both.directions.Melons }} from the camp, and Berries is {{ both.directions.Berries }}.
  criteria:
    umpiring:
      title: Explaining how both can be nearest
      descriptors:
        Beginning: Gives a decision with no distances to back it up.
        Developing: Gives distances, but treats one friend as wrong, or does not say that the rules differ.
        Secure: Gives a distance for each friend's snack, and says that both are right because their rules differ.
        Extending: Also uses the map to say why the rules part, or when they would agree.

exemplars:
  - id: flying-is-faster
    origin: model-written
    core: true
    response: Cockatoo is right because flying is way faster and wombats are slow. He should of just followed her.
    judgements:
      umpiring:
        level: Beginning
        quote: Cockatoo is right because flying is way faster
        missing: Any snack or distance.
        why: It is about speed, and uses neither table.
        next: Point to the first table and ask, "Which is Wombat's shortest walk?"

  - id: smallest-number-wins
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      As the umpire, I have carefully checked all the evidence. Wombat travelled {{ both.grid.to.Melons }} squares to the Melons.
      However, Cockatoo travelled only {{ both.straight.to.Berries }} squares to the Berries. Since {{ both.straight.to.Berries }} is less than
      {{ both.grid.to.Melons }}, the Berries are the nearest snack and Wombat must apologise.
    judgements:
      umpiring:
        level: Developing
        quote: Since {{ both.straight.to.Berries }} is less than {{ both.grid.to.Melons }}, the Berries are the nearest snack
        missing: How far Wombat would have had to walk to Berries.
        why: Both numbers are right, but a flight is compared with a walk, so one friend comes out wrong.
        next: Ask, "How far are the Berries for Wombat? Would you walk there?"

  - id: counted-the-camp
    origin: model-written
    core: true
    hard_case: slip
    slips:
      melons: {right: "{{ both.grid.to.Melons }}", mistake: counting_corners}
      berries: {right: "{{ both.grid.to.Berries }}", mistake: counting_corners}
    response: >
      There both right!! Wombat went to melons its {{ slip.melons }} and berrys is {{ slip.berries }} for him. Cockatoo went to berrys
      its {{ both.straight.to.Berries }} and melons is {{ both.straight.to.Melons }} for her. Its because he has the path rule and she has the
      strait rule so they get a diffrent nearest.
    judgements:
      umpiring:
        level: Secure
        quote:
          - There both right
          - he has the path rule and she has the strait rule so they get a diffrent nearest
        why: >
          Nothing says why Berries suits a flier. Both walks are 1 too long, but the order is unchanged and the
          reasoning holds.
        next: Say, "Walk your finger to Melons, and count aloud." Then ask, "Why does Cockatoo save nothing there?"

  - id: cuts-the-corner
    origin: model-written
    core: true
    speech: true
    response: |
      **Student:** Nobody's wrong, they've just got different rules. He goes Melons, that's {{ both.grid.to.Melons }}. She goes Berries, that's {{ both.straight.to.Berries }}.

      **Teacher:** Why doesn't he go to Berries?

      **Student:** It's {{ both.grid.to.Berries }} for him, 'cause it's on a slant and he has to go round the corner. She chops the corner
      off. But Melons is straight down, so there's nothing to chop. If all the snacks were on the camp's lines they'd never fight.
    judgements:
      umpiring:
        level: Extending
        quote:
          - they've just got different rules
          - Melons is straight down, so there's nothing to chop
          - If all the snacks were on the camp's lines they'd never fight
        why: The map explains why the rules part, and the student says when they would agree.
        next: Ask, "Which slant saves Cockatoo the most?"

  - id: both-but-why
    origin: model-written
    hard_case: borderline
    response: >
      Wombat = melons {{ both.grid.to.Melons }}. Cockatoo = berries {{ both.straight.to.Berries }}. I say its a draw because they both
      did the lowest one.
    judgements:
      umpiring:
        level: Developing
        quote: its a draw because they both did the lowest one
        missing: That they measured by different rules.
        why: The decision and numbers are right, so some will say Secure. But it never says how there can be two lowest.
        next: Ask, "It's the same map. How can there be two lowest ones?"

  - id: everyone-is-different
    origin: model-written
    hard_case: weak-reasoning
    response: They are both right because everyone is diffrent and you can have your own opinion about whats near.
    judgements:
      umpiring:
        level: Beginning
        quote: you can have your own opinion about whats near
        missing: Any snack or distance.
        why: The decision is right, but it rests on opinion. Once the rule is chosen, there is only one answer.
        next: Ask, "Could Wombat say that Plums is nearest? How would you prove him wrong?"
