title: Are clusters found or made?
year: 9
summary: >
  A computer sorts the sites of a made-up reef survey into two groups. Follow its steps, change
  its settings, and decide how much of the answer comes from the reef.

prerequisites: [how-far-apart]

objectives:
  - Trace k-means by assigning sites to centres and then updating the centres.
  - Test how a grouping depends on a feature's weight and on where the centres start.
  - Use results as evidence for a claim, and say where the claim stops.

curriculum:
  - code: AC9TDI10P02
    evidence: Runs made in the stepper, compared in the field report or the explanation.
    criteria: [tracing, interpreting]
    checked: 2027-01-04
  - code: AC9TDI10P08
    evidence: Two or more settings tried, and one defended or its limit shown.
    criteria: [interpreting]
    checked: 2027-01-04

words: {point: site}

vocabulary:
  feature: Something measured at every site, such as its depth.
  cluster: A group of sites that are close together. We call the groups A and B.
  centre: The position that stands for a group. It moves to the mean of the group's sites.
  inertia: The total of the squared distances from each site to its own centre.
  weight: A number that multiplies one feature's squared difference, so that it counts for more.

data:
  starter:
    columns: [depth, cover]
    labels: &labels {depth: Depth (m), cover: Coral score}
    rows: [[1, 2], [2, 2], [3, 4], [7, 6], [8, 8], [9, 7]]
    recipe:
      vary: 1
      between: [1, 9]
      shuffle: [1, 2, 4, 5, 6]
      constraints:
        - starter.rounds == 2 and starter.sizes.A == 3 and starter.ties == 0
  survey:
    columns: [depth, cover]
    labels: *labels
    rows: [[1, 1], [1, 2], [3, 7], [3, 8], [4, 1], [6, 2], [6, 7], [8, 1], [8, 8], [9, 8]]
    recipe:
      vary: 1
      between: [1, 9]
      shuffle: [1, 2, 5, 7, 8, 9, 10]
      constraints:
        - plain.rounds == 3 and plain.ties == 0
        - places(plain.centres) <= 1
        - deep.ties == 0 and places(deep.centres) <= 1
        - sideways.ties == 0 and places(sideways.centres) <= 1
  ridges:
    file: ridges.csv
    columns: [east, north]
    labels: {east: Distance east (m), north: North (m)}
  atoll:
    file: atoll.csv
    columns: [east, north]
    labels: {east: East (km), north: North (km)}
  whole_reef:
    columns: [depth, cover]
    labels: *labels
    seed: 9
    clouds:
      - {centre: [2.8, 7.2], count: 7, spread: [0.7, 0.7]}
      - {centre: [4, 3], count: 5, spread: [0.9, 0.7]}
      - {centre: [6.2, 6.2], count: 5, spread: [0.8, 0.8]}
      - {centre: [7.8, 2.4], count: 3, spread: [0.6, 0.6]}

runs:
  starter: {algorithm: kmeans, data: starter, centres: [[1, 2], [9, 7]], rounds: 5}
  starter_heavy: {like: starter, weights: [10000, 1]}
  starter_tie: {like: starter, centres: [[1, 2], [5, 6]]}
  starter_empty: {like: starter, centres: [[1, 2], [9, 7], [50, 50]]}
  starter_lonely: {like: starter, centres: [[1, 2], [50, 50]]}
  plain: {algorithm: kmeans, data: survey, centres: [[3, 3], [7, 6]], rounds: 5}
  first_round: {like: plain, rounds: 1}
  deep: {like: plain, weights: [4, 1]}
  doubled: {like: plain, weights: [2, 1]}
  coral_only: {like: plain, weights: [0, 1]}
  depth_only: {like: plain, weights: [1, 0]}
  sideways: {like: plain, centres: [[2, 5], [8, 5]]}
  along: {algorithm: kmeans, data: ridges, centres: [[10, 0], [10, 2]], rounds: 5}
  across: {like: along, centres: [[9, 0], [11, 2]]}
  atoll: {algorithm: kmeans, data: atoll, k: 2, tries: 20}
  even: {algorithm: kmeans, data: whole_reef, centres: [[4, 6], [4, 4], [6, 6], [6, 4]], rounds: 15}
  light: {like: even, weights: [0.01, 1]}
  heavy: {like: even, weights: [100, 1]}
  # The exemplars' own cases.
  starter_close: {like: starter, centres: [[1, 2], [2, 2]]}
  far: {like: plain, centres: [[3, 3], [15, 15]]}
  rigged: {like: deep, centres: [[5, 1], [5, 8]]}

large_runs:
  million: {runs: [light, even, heavy], points: 1000000}

claims:
  - says: >
      Scale matters. From the same start, a depth weight of 4 regroups the ten survey sites.
    check: not same_groups(plain, deep)
  - says: With equal weights, the first start splits the survey into low and high coral scores.
    check: plain.groups == coral_only.groups and plain.settled
  - says: A depth weight of 4 splits it into shallow and deep sites.
    check: deep.groups == depth_only.groups and deep.settled
  - says: A depth weight of 2 is already enough to give the shallow and deep groups.
    check: same_groups(doubled, deep)
  - says: >
      The start matters. With the same sites and equal weights, the second start settles on the
      shallow and deep groups, which have a higher inertia.
    check: >
      sideways.settled and same_groups(sideways, deep) and not same_groups(sideways, plain)
      and sideways.inertia > plain.inertia
  - says: Site 3 is nearer to A in the first round, but ends in B.
    check: plain.round(1).point(3).group == A and plain.point(3).group == B
  - says: The weight alone changes the first assignment of sites 4 and 6.
    check: >
      plain.round(1).point(4).group == B and plain.round(1).point(6).group == A
      and deep.round(1).point(4).group == A and deep.round(1).point(6).group == B
  - says: The six starter sites keep their groups even with a depth weight of 10,000.
    check: same_groups(starter, starter_heavy)
  - says: A tie goes to the earlier letter.
    check: >
      starter_tie.round(1).point(3).squared_distances.A
      == starter_tie.round(1).point(3).squared_distances.B
      and starter_tie.round(1).point(3).group == A
  - says: An empty cluster keeps its centre.
    check: starter_empty.sizes.C == 0 and starter_empty.centres.C == [50, 50] and starter_lonely.sizes.B == 0
  - says: >
      One start gives a cluster for each ridge. Another cuts across both ridges, and its inertia
      is less than a third as large.
    check: >
      along.groups == "AAAAAAAAAAAAAAAAAAAAABBBBBBBBBBBBBBBBBBBBB" and across.settled
      and across.point(1).group == across.point(22).group
      and across.point(1).group != across.point(21).group
      and across.inertia < along.inertia / 3
  - says: >
      On a million sites, equal weights settle within 15 rounds, with a centre on each of the four patches.
      A light or a heavy weight of depth does not settle.
    check: >
      million.even.settled and not million.light.settled and not million.heavy.settled
      and round(million.even.centres.A) == [3, 7] and round(million.even.centres.B) == [4, 3]
      and round(million.even.centres.C) == [6, 6] and round(million.even.centres.D) == [8, 2]
  - says: A light weight of depth slices the million sites by coral score, and a heavy one by depth.
    check: >
      million.light.centres.A.cover - 1 > million.light.centres.C.cover
      and million.light.centres.B.cover - 1 > million.light.centres.D.cover
      and million.heavy.centres.A.depth + 1 < million.heavy.centres.B.depth
      and million.heavy.centres.C.depth + 1 < million.heavy.centres.D.depth
  - says: On the same million sites, the lighter the weight, the lower the inertia.
    check: million.light.inertia < million.even.inertia < million.heavy.inertia
  - says: The best of 20 starts does not separate the atoll's ring from its lagoon.
    check: not same_groups(atoll, "AAAAAAAAAAAABBBB")

plans:
  full:
    minutes: 80
    stages: {propose: 6, nearest: 8, trace: 20, ruler: 15, starts: 17, report: 14}
  45-minutes:
    minutes: 45
    stages: {ready: 5, trace: 8, own-cases: 12, counterexample: 10, explain: 7, export: 3}
    one_projector: &projected_cases >
      Open the projector view. Each student writes down a case and a prediction, and you run three of the
      cases, with a student operating while the class reviews.
    no_devices: &unplugged_cases >
      Trace the six sites by hand. For "Try your own cases", choose one case as a class, give each pair one
      site to assign, and pool the results on the board. For the ridges, read out the second result from the answers.
  60-minutes:
    minutes: 60
    stages: {ready: 5, trace: 10, own-cases: 20, counterexample: 10, explain: 10, export: 5}
    one_projector: *projected_cases
    no_devices: *unplugged_cases
  two-periods:
    minutes: 60
    periods:
      - {ready: 5, propose: 10, nearest: 12, trace: 28, export: 5}
      - {reopen: 4, ruler: 15, starts: 17, report: 15, peer-test: 9}
  three-periods:
    minutes: 50
    periods:
      - {ready: 5, propose: 8, nearest: 9, trace: 24, export: 4}
      - {reopen: 3, ruler: 14, starts: 16, report: 14, export: 3}
      - {reopen: 3, own-cases: 17, counterexample: 11, peer-test: 10, explain: 9}

stages:
  - id: ready
    title: Get ready
    ask: Why can we compare squared distances, without taking the square root?
    listen_for: The nearer centre has the smaller distance, so it has the smaller square too.
    notes: This is the entry check. Have everyone fill in the row alone, then show you at once.
    content:
      - text: >
          To compare distances, square the difference in each feature and add. From (2, 1) to
          (5, 5), the **squared distance** is $(2 - 5)^2 + (1 - 5)^2 = 25$. Now find the
          squared distance from this site to each of two centres, A and B.
      - table: {run: starter, kind: distances, at: round 1, points: [4], blank: true}
        caption: Which is nearer, A or B?

  - id: propose
    title: Group by eye
    ask: What rule did you use, and would it work for a site that you have not seen?
    listen_for: A rule that names a feature, such as "high and low coral" or "shallow and deep".
    notes: >
      Collect two different groupings on the board and leave both there. Do not say which is right.
    content:
      - figure: {data: survey, ring: [3]}
        caption: Ten reef sites, each with its depth and a coral score out of 10
      - question: On your own, draw loops to split the sites into two groups. What is your rule?
        id: my-groups
        kind: prediction
        lines: 1
        working: >
          Expect top and bottom (by coral score) or left and right (by depth). Later runs of k-means
          produce both.

  - id: nearest
    title: Find the nearest centre
    ask: Your eye and your arithmetic may disagree about site 3. Which would a computer use?
    listen_for: The arithmetic. The smaller squared distance wins, however close it is.
    notes: Take a show of hands on the prediction before anyone calculates.
    content:
      - question: >
          Mark centre A at {{ plain.start.A }} and centre B at {{ plain.start.B }} on the plot of the ten
          sites. Site 3 has a ring. Which centre looks nearer to it?
        id: marked-site
        kind: prediction
        options: [A, B]
        answer: >
          Site 3 is nearer to {{ plain.round(1).point(3).group }}. Its squared distances are
          {{ plain.round(1).point(3).squared_distances.A }} and {{ plain.round(1).point(3).squared_distances.B }}.
      - question: >
          Check it. The squared distance from a site $(x, y)$ to a centre $(a, b)$ is
          $(x - a)^2 + (y - b)^2$.
        id: first-distances
        hint: Subtract the depths and square. Subtract the coral scores and square. Then add.
        kind: table
        marks: 2
        assesses: [tracing]
        content:
          - table: {run: plain, kind: distances, at: round 1, points: [3], blank: true}
        answer: It joins {{ plain.round(1).point(3).group }}.
        working:
          - One mark for both squared distances, and one for choosing the smaller.
          - worked_example: {run: plain, at: assign 1, points: [3]}
      - stepper: first_round
        title: Check every site
        controls: []
        panels: [picture, sentence]
        paper: false

  - id: trace
    title: Trace k-means
    ask: What changes when we assign, and what changes when we update?
    listen_for: >
      Assigning changes the groups and leaves the centres. Updating moves the centres and leaves
      the groups. The sites never move, and the inertia never rises.
    notes: >
      The clumps are clear enough to assign by eye. With 20 minutes or more, students fill in the
      trace table by hand and use the stepper to check it. With 10 minutes or less, they press Next
      and record each step as it appears, and work out only question 5 by hand.
    content:
      - text: |
          The **k-means** algorithm makes *k* groups. Each round has two steps, and it stops when no
          site changes group. The **stepper** "Six sites" on the lesson's web page plays it for you.

          - **Assign** each site to its nearest centre. A tie goes to the earlier letter.
          - **Update** each centre to the mean of its sites. A centre with no sites stays where it is.
      - question: When each centre moves to the mean of its sites, what will the inertia do?
        id: inertia-prediction
        kind: prediction
        options: [Go up, Stay the same, Go down]
        answer: >
          It goes down, as the first row of the trace table shows. No position has a smaller total squared
          distance to a group's sites than their mean.
      - stepper: starter
        title: Six sites
        controls: [weights.depth, centres, rounds, points]
      - table: {run: starter, kind: distances, at: round 1}
        caption: The squared distances for round 1 of the trace table
        sheets: support
      - question: Show how to work out centre A's new position in round 1.
        id: centre-by-hand
        hint: Add the depths of A's sites, and divide by how many there are. Do the same for coral.
        kind: point
        marks: 2
        lines: 2
        assesses: [tracing]
        answer: "{{ starter.round(1).centres.A }}"
        working:
          - worked_example: {run: starter, at: round 1}
          - One mark for adding A's values and dividing by {{ starter.round(1).sizes.A }}, and one for the position.
      - question: On your own, write down what you expected, and what you saw.
        id: journal
        hint: Try "I thought that … but I saw that …".
        kind: journal
        lines: 3
        answer: >
          Not marked. Look for the student's own prediction set beside a result from the trace.

  - id: ruler
    title: Change the ruler
    ask: Did any site move? Then why did the groups change?
    listen_for: >
      No site moved. Depth differences now count four times as much, so "nearest" means something
      else. A person chose that weight.
    notes: >
      A weight of 4 has the same effect as doubling every depth, as if depth were measured in
      half-metres. Do not let students compare inertias under different weights: those are totals
      on different rulers.
    content:
      - text: >
          Back to the ten sites, with A at {{ plain.start.A }} and B at {{ plain.start.B }}. If we give
          depth a weight of 4, the squared distance becomes $4(x - a)^2 + (y - b)^2$.
      - question: With a depth weight of 4, how do you think k-means will split the ten sites?
        id: weight-prediction
        kind: prediction
        options: [Low and high coral, Shallow and deep, Another way]
        answer: Shallow and deep. With equal weights it splits them into low and high coral.
      - question: With a weight of 1, site 4 starts in B and site 6 in A. Try them with a weight of 4.
        id: weighted-distances
        hint: Square the difference in depth, and multiply it by 4, before you add.
        kind: table
        marks: 2
        assesses: [tracing]
        content:
          - table: {run: deep, kind: distances, at: round 1, points: [4, 6], blank: true}
        answer: Both sites change group.
        working:
          - One mark for each row.
          - worked_example: {run: deep, at: assign 1, points: [4, 6]}
      - stepper: plain
        id: ten-sites
        title: Ten sites
        cases: true
        controls: [weights.depth, centres, rounds, points]
        restart: true
        paper: false
      - question: Keep that start. Run the stepper "Ten sites" to the end with each weight.
        id: two-weights
        kind: table
        marks: 2
        lines: 0
        assesses: [interpreting]
        content: |
          | Weight of depth | Sites in A | Sites in B | Inertia |
          |---|---|---|---|
          | 1 | | | |
          | 4 | | | |
        answer: |
          | Weight of depth | Sites in A | Sites in B | Inertia |
          |---|---|---|---|
          | 1 | {{ plain.members.A }} | {{ plain.members.B }} | {{ plain.inertia }} |
          | 4 | {{ deep.members.A }} | {{ deep.members.B }} | {{ deep.inertia }} |

          The two inertias use different rulers, so they cannot be compared.
        working:
          - figure: {run: plain, caption: "With a weight of 1, the groups follow coral score"}
          - figure: {run: deep, caption: "With a weight of 4, the groups follow depth"}

  - id: starts
    title: Compare two starts
    ask: Both runs have settled. Does the lower inertia make that grouping the right one?
    listen_for: >
      It is tighter on this ruler, but that does not make it the true grouping. The better one
      depends on what the groups are for.
    notes: >
      Check that the weight is back at 1. The inertias can be compared here, because both runs use
      the same ruler.
    content:
      - question: >
          In "Ten sites", set the weight back to 1. Start A at {{ sideways.start.A }} and B at
          {{ sideways.start.B }}, and run to the end.
        id: second-start
        assesses: [interpreting]
        parts:
          - question: Which sites are in A now, and what is the inertia?
            marks: 2
            lines: 1
            answer: >
              Sites {{ sideways.members.A }}. The inertia is {{ sideways.inertia }}, where the first
              start gave {{ plain.inertia }}.
            working:
              - table: {run: sideways, kind: trace}
          - question: >
              Choose a purpose: **planning snorkel and scuba trips**, or **choosing where to replant
              coral**. Which start gives the more useful groups for it? Use your results.
            marks: 2
            lines: 3
            answer: >
              For trips, the second start: A holds the shallow sites ({{ sideways.members.A }}), even
              though its inertia is higher. For replanting, the first start: A holds the sites with
              little coral ({{ plain.members.A }}).
            working: One mark for a grouping that suits the purpose, and one for citing sites or centres.
      - question: Two unusual starts, for the six sites that you traced.
        id: special-cases
        needs: trace
        assesses: [tracing]
        parts:
          - question: >
              A starts at {{ starter_tie.start.A }} and B at {{ starter_tie.start.B }}. Which does
              site 3 join in round 1, and why?
            marks: 1
            lines: 2
            answer: >
              {{ starter_tie.round(1).point(3).group }}. Both squared distances are
              {{ starter_tie.round(1).point(3).squared_distances.A }}, and a tie goes to the
              earlier letter.
          - question: >
              A third centre, C, starts at {{ starter_empty.start.C }}. Where does it end, and why?
            marks: 1
            lines: 1
            answer: >
              At {{ starter_empty.centres.C }}. No site is nearest to it, so there is no mean for
              it to move to.

  - id: report
    title: Write a field report
    ask: So, were these clusters found or made?
    listen_for: >
      Both. The measurements limit which groups can appear, but our weight and our start chose
      between them.
    notes: >
      Say, "Show how one of your runs got its groups. You may use your earlier working, or try a case of
      your own." Students write alone. While they do, hear each one explain a run for half a minute, or have
      partners listen and initial the sheet. Collect the reports.
    content:
      - question: On your own, write a report on one of your runs for the survey team.
        id: field-report
        assesses: [tracing, interpreting]
        parts:
          - question: Give your settings and your result.
            marks: 2
            lines: 0
            content: |
              | Group | Weight of depth | Starting centre | Final centre | Sites |
              |---|---|---|---|---|
              | A | | | | |
              | B | | | | |
            answer: |
              Any run that matches its settings. Three likely ones:

              | Weight | Start | Final A | Final B | Sites in A |
              |---|---|---|---|---|
              | {{ plain.weights.depth }} | {{ plain.start }} | {{ plain.centres.A }} | {{ plain.centres.B }} | {{ plain.members.A }} |
              | {{ deep.weights.depth }} | {{ deep.start }} | {{ deep.centres.A }} | {{ deep.centres.B }} | {{ deep.members.A }} |
              | {{ sideways.weights.depth }} | {{ sideways.start }} | {{ sideways.centres.A }} | {{ sideways.centres.B }} | {{ sideways.members.A }} |
            working: One mark for the sites, and one for the centres.
          - question: >
              How sensitive are your groups to your settings? Were they found, or made? Then explain
              your answer aloud, in your own words.
            marks: 3
            lines: 7
            hint: Try "When I changed …, sites … moved. This shows …, but it does not show …".
            answer: >
              For example: "With more weight on depth, A changed from sites {{ plain.members.A }} to sites
              {{ deep.members.A }}. These groups describe the ten sites on our ruler. They do not show
              that the reef has two natural kinds of site."
            working: >
              One mark for naming a change (the weight or the start) that regroups the same sites. One
              for citing sites or centres from two runs. One for a limited conclusion.
      - question: >
          This atoll is a ring of sites around a lagoon that has four more. Try to mark two centres that
          make the ring one group and the lagoon the other. What stops you?
        id: atoll
        sheets: extension
        marks: 2
        lines: 2
        assesses: [interpreting]
        content:
          - figure: {data: atoll, print_table: false, label_points: false}
        answer: >
          The border between two centres' groups is always a straight line, and no straight line separates
          a ring from its middle.
        working:
          - One mark for each half of that reason.
          - figure: {run: atoll, print_table: false, label_points: false}
            caption: The best of 20 starts still cuts the ring in two

  - id: own-cases
    title: Try your own cases
    ask: Which one setting did you change, and what did you expect it to do?
    listen_for: One change at a time, with the prediction written down before the run.
    notes: >
      If a pair finds no change, suggest a depth weight of 4, or starting A at
      {{ sideways.start.A }} and B at {{ sideways.start.B }}. Inertias can be compared only between
      runs that have the same weight.
    content:
      - text: >
          A survey measured the depth and the coral score of ten reef sites. Can you make k-means
          group the same sites in a different way? In the stepper "Your own experiments", change one
          setting at a time: where a centre starts, or the weight $w$ in the squared distance
          $w(x - a)^2 + (y - b)^2$.
      - figure: {run: plain, at: start}
      - stepper: plain
        id: experiments
        title: Your own experiments
        cases: true
        controls: [weights.depth, centres, rounds, points]
        restart: true
        paper: false
      - question: >
          Predict each case before you run it to the end. The first is set up for you. On screen, press
          "Keep this case" after each run.
        id: my-cases
        marks: 3
        lines: 0
        assesses: [interpreting]
        content: |
          | Case | Weight of depth | Start of A | Start of B | I predict A gets | A really gets |
          |---|---|---|---|---|---|
          | 1 | 1 | {{ plain.start.A }} | {{ plain.start.B }} | | |
          | 2 | | | | | |
          | 3 | | | | | |
        answer: |
          Three likely cases:

          | Weight of depth | Start | A gets sites | Inertia |
          |---|---|---|---|
          | {{ plain.weights.depth }} | {{ plain.start }} | {{ plain.members.A }} | {{ plain.inertia }} |
          | {{ deep.weights.depth }} | {{ deep.start }} | {{ deep.members.A }} | {{ deep.inertia }} |
          | {{ sideways.weights.depth }} | {{ sideways.start }} | {{ sideways.members.A }} | {{ sideways.inertia }} |
        working: >
          One mark for each case with its settings and result. The predictions are not marked. To check a
          case, enter it in the stepper. The inertia for the heavier weight is on another ruler, so do not
          compare it with the others.

  - id: counterexample
    title: Find a counterexample
    ask: Which run would k-means call better? Which one matches the reef?
    listen_for: >
      The run that cuts across the ridges has the lower inertia, so k-means prefers it. Low inertia
      means compact groups, and a ridge is not compact.
    content:
      - text: >
          Someone claims that **the grouping with the lower inertia is always the real one**. Here,
          divers have placed sites along two separate ridges of coral.
      - figure: {run: along, print_table: false}
        caption: >
          Starting from A {{ along.start.A }} and B {{ along.start.B }}, each ridge is a group. The
          inertia is {{ along.inertia }}.
      - stepper: along
        title: Two ridges
        controls: [centres, rounds]
        panels: [picture, sentence, inertia]
        paper: false
      - question: >
          In the stepper "Two ridges", start A at {{ across.start.A }} and B at {{ across.start.B }}
          instead, and run to the end.
        id: ridges
        assesses: [interpreting]
        parts:
          - question: Draw loops around the new groups. What is the inertia?
            content:
              - figure: {data: ridges, print_table: false}
            kind: number
            marks: 1
            lines: 0
            answer: "{{ across.inertia }}"
            working:
              - figure: {run: across, caption: The groups cut across both ridges}
          - question: What does this show about the claim?
            marks: 2
            answer: >
              It is false. The groups that cut across both ridges have the lower inertia
              ({{ across.inertia }} against {{ along.inertia }}), yet the ridges are what is really
              there.
            working: One mark for the comparison, and one for the conclusion.

  - id: peer-test
    title: Test another pair's result
    ask: Could you repeat their run from what they wrote, and nothing else?
    listen_for: The weight and both starting centres are needed. The final groups are not enough.
    content:
      - question: >
          Swap sheets with another pair. Enter one of their runs in "Ten sites", exactly as written. Do
          you get their groups? Then change one setting. What did you change, and did their groups
          survive?
        id: peer-test
        needs: ruler
        marks: 2
        assesses: [interpreting]
        answer: >
          The same settings always give the same groups, so a mismatch means that something was
          recorded wrongly.
        working: One mark for the repeat, and one for a single change with its result.

  - id: explain
    title: Explain it
    ask: Were the clusters found or made? Which of your runs shows it?
    listen_for: >
      A claim tied to two runs of the same sites, and a limit: the data allows several groupings,
      and our settings choose one.
    notes: Every student speaks. Partners swap after one minute, while you listen in.
    content:
      - question: >
          On your own: does k-means find clusters, or make them? Use two of your runs as evidence,
          and say what they do not prove. Then explain it aloud, without reading.
        id: explanation
        marks: 3
        lines: 5
        assesses: [interpreting]
        answer: >
          For example: "It partly makes them. One start put sites {{ plain.members.A }} in A, and another
          put {{ sideways.members.A }} there. But I tried only a few settings, on made-up sites. Other
          sites might keep their groups."
        working: >
          One mark for a claim. One for citing two runs of the same sites that gave different groups.
          One for a limit.

  - id: export
    title: Save your work
    ask: What would you need, to get this exact run back tomorrow?
    listen_for: Which sites, the weight, both starting centres and the number of rounds.
    notes: >
      Closing the tab removes a student's work, so check that each has a project file somewhere that they
      can reach next time. Collect the files for the class view, or the sheets if they worked on paper.
    content:
      - text: |
          On the web page, press **Save or open your work**, type your name, and press **Export project
          file**. Keep the file, and hand in a copy. If you worked on paper, write down your last run.

          | Which sites | Weight | Start of A | Start of B | Rounds | Inertia |
          |---|---|---|---|---|---|
          | | | | | | |
          | | | | | | |

  - id: reopen
    title: Pick up where you stopped
    ask: Did you get the same inertia as last time?
    listen_for: Yes. Nothing here is random, so the same settings give the same run.
    notes: Hand back the files or the sheets. Swap operator and reviewer from last time.
    content:
      - text: >
          At the start of the next period, press **Save or open your work**, and open your project file.
          Press **Use** under one of your cases, or enter the settings that you wrote down, and run to the
          end. Check that you get the same inertia.

cards:
  cases:
    - question: >
        **A tie.** In "Six sites", start A at {{ starter_tie.start.A }} and B at {{ starter_tie.start.B }}.
        Predict which centre site 3 joins first. Then run one step.
      answer: >
        {{ starter_tie.round(1).point(3).group }}. It is equally far from both, and a tie goes to the earlier letter.
    - question: >
        **A lonely centre.** In "Six sites", start B at {{ starter_lonely.start.B }}. Predict what happens
        to each centre. Then run to the end.
      answer: >
        A takes every site and moves to {{ starter_lonely.centres.A }}. B has none, so it stays at
        {{ starter_lonely.centres.B }}.
    - question: >
        **A huge weight.** In "Six sites", give depth a weight of {{ starter_heavy.weights.depth }}. Predict
        whether the groups change. Then run to the end.
      answer: They do not. The two clumps are apart in both features, so either one finds them.
    - question: >
        **A small weight.** With the ten sites, give depth a weight of {{ doubled.weights.depth }}. Predict
        which sites end in A. Then run to the end.
      answer: Sites {{ doubled.members.A }}, the shallow ones. Even this weight regroups the survey.
  exit_ticket:
    - question: Name two choices that a person makes before k-means runs.
      lines: 1
      answer: Any two of the features, their weights, the starting centres and the number of groups.
    - question: Two runs on the same sites give different groups. Did one of them go wrong? Why?
      lines: 2
      answer: No. The sites allow more than one grouping, and the settings choose between them.

teacher:
  background:
    - text: |
        **Clustering** sorts things into groups when nobody has labelled them. The k-means algorithm
        is the best-known way to do it. You choose how many groups there are (*k*, which is 2 here)
        and place a centre for each. Then two steps repeat: every site joins its nearest centre, and
        every centre moves to the mean of its sites. Students need only subtraction, squares and means.

        The **inertia** adds up each site's squared distance to its centre. Neither step can raise
        it, so the run settles. It need not settle on the lowest inertia there is, which is why the
        start matters. Real software tries several starts and keeps the lowest.

        Depth is in metres and coral is a score, so nothing says that one unit of each should count
        the same. Equal weights are a choice too. A **weight** makes that choice visible.

        The lesson uses three sets of sites:

        - **Six starter sites,** for tracing by hand. They form two clear clumps, and keep their
          groups even with a depth weight of 10,000. They cannot show that the weight matters.
        - **Ten survey sites,** which can be split by coral score or by depth. The weight and the
          start each decide which.
        - **Two ridges,** where the lower inertia belongs to the wrong grouping.
  misconceptions: |
    - **"The clusters are natural categories."** This is the one that the lesson is about. Ask for
      two runs of the same sites, and then ask which of them the reef chose.
    - **"So the groups are meaningless."** The six starter sites show that some groups survive a
      change of weight. That is worth reporting.
    - **"A lower inertia is always better."** It compares runs only when the sites, the weights and
      *k* are the same, and even then it measures only compactness.
    - **"A centre is one of the sites."** It is a mean, and usually matches no site.
  preparation: |
    Allow 15 minutes.

    1. Choose a plan on the teacher's page, and print what it lists (4 minutes).
    2. Open the students' page on a school device. Change the weight in a stepper, to check that
       Python starts there (3 minutes).
    3. Do the trace table and question 5 yourself (5 minutes).
    4. Run the ten sites with a depth weight of 1 and then 4 (2 minutes).
    5. Choose the pairs (1 minute).
  materials: A worksheet, pencil and calculator for each student, and a device for each pair.
  entry_check:
    - text: >
        Students need to plot a point, square a negative number and find a mean. "Get ready" checks
        distances. The 80-minute plan has no time for that stage, so put its question on the board
        as students come in. If several cannot do it, count the squares across and up between two
        points, as "How far apart?" does. Then square those two counts, and add.
    - worked_example: {run: starter, at: assign 1, points: [4]}
  grouping: >
    Work in pairs. The **operator** uses the stepper. The **reviewer** checks that a prediction is
    written down first, and checks one number by hand. They swap at each stage. Predictions, the
    journal and the spoken explanation are individual in every plan, so that one partner cannot
    carry the other.
  safety: >
    The sites are made up, and must not be used to plan a real dive. The page sends nothing, and
    keeps work on a device only if the student asks it to. Do not extend this lesson by clustering students or their data: a grouping of
    people carries the choices of whoever set it up, and can do harm.
  one_projector: >
    Open the projector view. Everyone writes a prediction before each run. Press **Predict**, take
    a vote, and have a student operate while the class reviews.
  no_devices: >
    Where a question needs the stepper, as 9 and 10 do, give each pair
    one site to assign and pool the results on the board, round by round. Each run takes at most
    {{ max(plain.rounds, deep.rounds, sideways.rounds) }} rounds. If time is short, do round 1 that way
    and read out the final result from the answers.
  support: >
    The support sheet has the first round's distances filled in, and prints the hints. Students say why each
    site is in its group, then work out one mean.
  extension:
    - text: >
        The extension sheet ends with an atoll, a shape that two centres can never split into ring and lagoon.
        Students can then edit the sites in a stepper, to design another shape that k-means groups badly.
    - text: |
        **A million sites** takes about 10 minutes, at any time after students have changed a weight. Say, "A robot has
        surveyed the whole reef, and k-means makes four groups. Three runs have the same sites and the same start.
        Only the weight of depth differs." Take a vote: with so much data, will the weight still change the groups?
        Then project the table and pictures below from the teacher's page, or copy them, and ask:

        1. **Which run settles, and how does the graph show it?** Only Even: its line reaches 0 in round
           {{ million.even.rounds }}. In round {{ million.heavy.rounds }}, Light still has {{ million.light.switched }} sites
           switching, and Heavy has {{ million.heavy.switched }}. Their borders cut through crowded patches.
        2. **Light has the lowest inertia. Why does that not make its groups the best?** A small weight shrinks
           every squared distance, whatever the groups are.
        3. **In the three maps, what was found, and what was made?** The four dark patches were found: they are the
           same in every map. The borders were made. Light slices the reef by coral score, and Heavy by depth. Even
           fits the patches because these two scales happen to suit them. More data sharpens the picture, but a
           person still chooses the ruler.
    - large_run: million
  alternatives: >
    A student may give the report or the explanation aloud, pointing to the plots. Or they may draw
    two labelled diagrams of the same sites under different settings, with an arrow to each site
    that changes group. Use the same rubric.
  evidence: >
    For tracing, use the trace table and question 5. Ties and empty clusters are in question 11,
    which the 45- and 60-minute plans leave out: there, look for them in a student's own cases. For interpreting, use the field report
    or the explanation, together with what you heard the student say. Predictions and the journal
    show each student's own thinking, and are never marked.

rubric:
  task: field-report
  conditions: >
    Each sample imitates a student's answer to part (b). The teacher adds, "Show how one of your runs got its
    groups. You may use your earlier working, or try a case of your own." One site is enough to trace
    an assignment. A slip in arithmetic does not lower a level if the method is shown and is right.
  facts: |
    **The ten sites,** in order: {{ plain.point(1).position }}, {{ plain.point(2).position }},
    {{ plain.point(3).position }}, {{ plain.point(4).position }}, {{ plain.point(5).position }},
    {{ plain.point(6).position }}, {{ plain.point(7).position }}, {{ plain.point(8).position }},
    {{ plain.point(9).position }}, {{ plain.point(10).position }}.
    **The six sites:** {{ starter.point(1).position }}, {{ starter.point(2).position }},
    {{ starter.point(3).position }}, {{ starter.point(4).position }}, {{ starter.point(5).position }},
    {{ starter.point(6).position }}. Each is (depth, coral).

    | Run | Sites | Weight | Start of A, B | Final sites in A | Final A, B | Rounds |
    |---|---|---|---|---|---|---|
    | 1 | Ten | {{ plain.weights.depth }} | {{ plain.start.A }}, {{ plain.start.B }} | {{ plain.members.A }} | {{ plain.centres.A }}, {{ plain.centres.B }} | {{ plain.rounds }} |
    | 2 | Ten | {{ deep.weights.depth }} | {{ deep.start.A }}, {{ deep.start.B }} | {{ deep.members.A }} | {{ deep.centres.A }}, {{ deep.centres.B }} | {{ deep.rounds }} |
    | 3 | Ten | {{ sideways.weights.depth }} | {{ sideways.start.A }}, {{ sideways.start.B }} | {{ sideways.members.A }} | {{ sideways.centres.A }}, {{ sideways.centres.B }} | {{ sideways.rounds }} |
    | 4 | Ten | {{ rigged.weights.depth }} | {{ rigged.start.A }}, {{ rigged.start.B }} | {{ rigged.members.A }} | {{ rigged.centres.A }}, {{ rigged.centres.B }} | {{ rigged.rounds }} |
    | 5 | Ten | {{ far.weights.depth }} | {{ far.start.A }}, {{ far.start.B }} | All {{ far.sizes.A }} | {{ far.centres.A }}, {{ far.centres.B }} | {{ far.rounds }} |
    | 6 | Six | {{ starter.weights.depth }} | {{ starter.start.A }}, {{ starter.start.B }} | {{ starter.members.A }} | {{ starter.centres.A }}, {{ starter.centres.B }} | {{ starter.rounds }} |
    | 7 | Six | {{ starter_tie.weights.depth }} | {{ starter_tie.start.A }}, {{ starter_tie.start.B }} | {{ starter_tie.members.A }} | {{ starter_tie.centres.A }}, {{ starter_tie.centres.B }} | {{ starter_tie.rounds }} |
    | 8 | Six | {{ starter_close.weights.depth }} | {{ starter_close.start.A }}, {{ starter_close.start.B }} | {{ starter_close.members.A }} | {{ starter_close.centres.A }}, {{ starter_close.centres.B }} | {{ starter_close.rounds }} |

    Run 1 first gives A sites {{ plain.round(1).members.A }}, whose mean is
    {{ plain.round(1).centres.A }}. It ends with low coral in A, and an inertia of {{ plain.inertia }}. Run 2 ends with the
    shallow sites in A, and {{ deep.inertia }}. Their weights differ, so those inertias cannot be compared.

    **Squared distances to A and B in round 1.** Run 1: site 3 has {{ plain.round(1).point(3).squared_distances.A }} and {{ plain.round(1).point(3).squared_distances.B }}, site 4 has
    {{ plain.round(1).point(4).squared_distances.A }} and {{ plain.round(1).point(4).squared_distances.B }}, site 6 has {{ plain.round(1).point(6).squared_distances.A }} and {{ plain.round(1).point(6).squared_distances.B }}. Run 2: site 6 has {{ deep.round(1).point(6).squared_distances.A }} and {{ deep.round(1).point(6).squared_distances.B }}. Run 5: site 10
    has {{ far.round(1).point(10).squared_distances.A }} and {{ far.round(1).point(10).squared_distances.B }}. Run 6: site 3 has {{ starter.round(1).point(3).squared_distances.A }} and {{ starter.round(1).point(3).squared_distances.B }}. Run 7: site 3 has {{ starter_tie.round(1).point(3).squared_distances.A }} and {{ starter_tie.round(1).point(3).squared_distances.B }}.
  criteria:
    tracing:
      title: Tracing the algorithm
      descriptors:
        Beginning: Names a group or a centre, with no evidence of how it was reached.
        Developing: Cites a correct row of distances, or a mean, but not both steps and the stop.
        Secure: Traces an assignment and an update, and says when the run stops.
        Extending: Also shows a case with a tie or an empty cluster, and handles it correctly.
    interpreting:
      title: Interpreting the result
      descriptors:
        Beginning: Takes the groups as facts about the reef, or gives a verdict, with no change cited.
        Developing: Cites a result in which the groups changed, but misreads it or sets no limit.
        Secure: Uses two runs to show that a setting shapes the groups, and limits the claim.
        Extending: Also designs a new case that could have proved the claim wrong, and reports it.

exemplars:
  - id: lowest-inertia-wins
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: |
      The aim of this investigation was to determine whether clusters are found or made. The k-means
      algorithm repeatedly analysed the data until it reached the optimal centres,
      {{ plain.centres.A }} and {{ plain.centres.B }}.

      With a weight of 1, Group A contained sites {{ plain.members.A }} and the inertia was
      {{ plain.inertia }}. With a weight of {{ deep.weights.depth }}, it contained sites {{ deep.members.A }} and the inertia
      increased significantly to {{ deep.inertia }}. As a lower inertia is more accurate, this proves the second
      grouping was an error. In conclusion, the clusters were found, and I recommend the survey team
      always uses a weight of 1 to ensure reliable results.
    judgements:
      tracing:
        level: Beginning
        quote: repeatedly analysed the data until it reached the optimal centres
        missing: Any distance or mean.
        why: The centres are right, but the stepper shows them. "Analysed" could describe any algorithm.
        next: Point to site 3 and ask, "Which centre does this one join first? Show me the numbers."
      interpreting:
        level: Developing
        quote:
          - it contained sites {{ deep.members.A }}
          - this proves the second grouping was an error
        why: >
          The change is misread as a fault. The inertias are on different rulers, so they prove nothing, and
          "always" sets no limit. Citing two runs correctly is what lifts it above Beginning.
        next: Ask, "If you kept the same groups and only raised the weight, what would the inertia do?"

  - id: remainder-as-decimal
    origin: model-written
    core: true
    hard_case: slip
    slips:
      coral:
        right: "{{ plain.round(1).centres.A.cover }}"
        wrote: "{{ 2.3 }}"
        note: The remainder is written as the decimal. The sites, the total and the divisor are all right.
    response: |
      | Site | to A {{ plain.start.A }} | to B {{ plain.start.B }} | goes in |
      |---|---|---|---|
      | 3 | {{ plain.round(1).point(3).squared_distances.A }} | {{ plain.round(1).point(3).squared_distances.B }} | {{ plain.round(1).point(3).group }} (just) |
      | 4 | {{ plain.round(1).point(4).squared_distances.A }} | {{ plain.round(1).point(4).squared_distances.B }} | {{ plain.round(1).point(4).group }} |
      | 6 | {{ plain.round(1).point(6).squared_distances.A }} | {{ plain.round(1).point(6).squared_distances.B }} | {{ plain.round(1).point(6).group }} |

      Same for the rest, A got {{ plain.round(1).members.A }}. New A is depth
      {{ plain.round(1).centres.A.depth * plain.round(1).sizes.A }} ÷ {{ plain.round(1).sizes.A }} = {{ plain.round(1).centres.A.depth }}
      and coral {{ plain.round(1).centres.A.cover * plain.round(1).sizes.A }} ÷ {{ plain.round(1).sizes.A }} = {{ slip.coral }}.
      You keep going till no sites swap (round {{ plain.rounds }}).

      A ended up as {{ plain.members.A }} but when I started at {{ sideways.start.A }} and {{ sideways.start.B }} it was
      {{ sideways.members.A }}. Its the same reef so the start did that. So partly made. I only did 2 starts
      so it doesnt prove every start gives you something different.
    judgements:
      tracing:
        level: Secure
        quote:
          - "{{ plain.round(1).point(3).group }} (just)"
          - Same for the rest
          - coral {{ plain.round(1).centres.A.cover * plain.round(1).sizes.A }} ÷ {{ plain.round(1).sizes.A }}
          - till no sites swap
        why: >
          There is no tie or empty cluster. The wrong mean does not pull it down to Developing, because the
          working shows the right method for both steps.
        next: Ask, "Multiply your coral mean by {{ plain.round(1).sizes.A }}. Do you get your total back?"
      interpreting:
        level: Secure
        quote:
          - Its the same reef so the start did that
          - it doesnt prove every start gives you something different
        why: Both starts come from the worksheet. The limit is stated, but no new case tests it.
        next: Ask, "Choose a third start that might prove you wrong. What do you predict?"

  - id: these-ones-anyway
    origin: model-written
    core: true
    hard_case: borderline
    speech: true
    response: |
      **Teacher:** How did your run get its groups?

      **Student:** So site 6, it's {{ plain.round(1).point(6).squared_distances.A }} to A and
      {{ plain.round(1).point(6).squared_distances.B }} to B, so it goes A, 'cause that's less. Then the centres kind
      of slide over, and yeah. Then it's done.

      **Teacher:** And were they found or made?

      **Student:** Um, made? 'Cause A was all the bad coral, and then we put the weight on {{ deep.weights.depth }} and
      A's all the shallow ones. Like 6 goes {{ deep.round(1).point(6).squared_distances.A }} and
      {{ deep.round(1).point(6).squared_distances.B }} now, so it flips. And it didn't move or anything, we just made
      depth matter more. So, made. Well, these ones are. I dunno about, like, other reefs.
    judgements:
      tracing:
        level: Developing
        quote: it's {{ plain.round(1).point(6).squared_distances.A }} to A and {{ plain.round(1).point(6).squared_distances.B }} to B, so it goes A
        missing: A mean, and the rule for stopping.
        why: The assignment is right, but "slide over" does not say where a centre goes.
        next: Ask, "Where exactly does A slide to, and how do you know when it's done?"
      interpreting:
        level: Secure
        quote:
          - we just made depth matter more
          - Well, these ones are. I dunno about, like, other reefs
        why: >
          No new case is tried. The harder call is with Developing, since "I dunno" may sound like a shrug.
          It counts as a limit because "these ones" narrows the claim, and the teacher did not prompt it.
        next: Ask, "What would a reef look like if the weight made no difference to its groups?"

  - id: tried-to-break-it
    origin: model-written
    claims:
      - says: Two centres in one clump still find both clumps.
        check: starter_close.groups == starter.groups
    core: true
    response: |
      6 sites: site 3 is {{ starter.round(1).point(3).squared_distances.A }} vs {{ starter.round(1).point(3).squared_distances.B }} so A.
      A = average of {{ starter.round(1).members.A }} = {{ starter.round(1).centres.A }}. No swaps next round so stop.

      10 sites: 1st start A = {{ plain.members.A }}, 2nd start A = {{ sideways.members.A }}. I thought the start always
      decides. If so a really bad start should wreck the 6 sites too, so I put both centres in one clump,
      {{ starter_close.start.A }} and {{ starter_close.start.B }}. Still got {{ starter_close.members.A }}!! So I was wrong, maybe its only
      when theres no one obvious gap.
    judgements:
      tracing:
        level: Secure
        quote:
          - site 3 is {{ starter.round(1).point(3).squared_distances.A }} vs {{ starter.round(1).point(3).squared_distances.B }} so A
          - A = average of {{ starter.round(1).members.A }}
          - No swaps next round so stop
        why: No tie or empty cluster is shown. Both steps and the stopping rule are there, however briefly.
        next: Ask, "What would happen to a centre that no site is nearest to?"
      interpreting:
        level: Extending
        quote:
          - If so a really bad start should wreck the 6 sites too
          - So I was wrong, maybe its only when theres no one obvious gap
        why: >
          Two runs suggest a claim, and the student invents a case that could sink it. It does, and the claim
          is narrowed to fit.
        next: Ask, "How far could you close the gap between the clumps before the start matters?"

  - id: bit-of-both
    origin: model-written
    hard_case: weak-reasoning
    response: >
      I think the clusters are a bit of both, found and made, and they are pretty sensitive to the settings.
      They are found because the divers had to go out and find the sites in the first place and they are made
      because a computer did it and computers are made by people. In my run A was {{ plain.members.A }} and B
      was the other ones, which is nearly what I circled at the start so I was happy with that. My partner
      got the same. Overall I would tell the survey team its both because there is good points for each side.
    judgements:
      tracing:
        level: Beginning
        quote: A was {{ plain.members.A }} and B was the other ones
        missing: Any distance or mean.
        why: The group is right, but nothing shows how a site came to be in it.
        next: Ask, "Why is site 6 in A? Work out how far it is from each starting centre."
      interpreting:
        level: Beginning
        quote:
          - a bit of both, found and made
          - because a computer did it and computers are made by people
        missing: A second run.
        why: >
          "Both" is the answer that we hope for, but these reasons would hold without running anything.
          "Pretty sensitive" cites no site that changed group.
        next: Ask, "You say that they are sensitive. Which setting would you change, and which site would move?"

  - id: two-kinds
    origin: model-written
    slips:
      total:
        right: "{{ starter.round(1).centres.A }}"
        mistake: summing
        note: This is a fault in the method, not in the arithmetic.
    response: >
      In the six sites one, site 3 was {{ starter.round(1).point(3).squared_distances.A }} from A and
      {{ starter.round(1).point(3).squared_distances.B }} from B so it joins A. Then you add up A's sites and thats the
      new centre, {{ slip.total }}. They were found. On the big one A is the bad coral and B is the good coral so there
      is 2 types of reef and the computer found them.
    judgements:
      tracing:
        level: Developing
        quote: site 3 was {{ starter.round(1).point(3).squared_distances.A }} from A and {{ starter.round(1).point(3).squared_distances.B }} from B so it joins A
        missing: Any division, and the rule for stopping.
        why: The row of distances is right, but a total is not a mean, so the update is not traced.
        next: Ask, "Plot {{ slip.total }}. Is it in the middle of A's sites?"
      interpreting:
        level: Beginning
        quote: there is 2 types of reef and the computer found them
        why: One run is taken as a fact about the reef. No setting is changed.
        next: Run the ten sites with a depth weight of {{ deep.weights.depth }}, and ask, "Did the reef change?"

  - id: b-gets-nothing
    origin: model-written
    claims:
      - says: The far centre gets no site, and the usual start splits the sites evenly.
        check: far.sizes.B == 0 and plain.sizes.A == plain.sizes.B
    response:
      - figure: {run: far, print_table: false}
        caption: My run where I put B miles away at {{ far.start.B }} and it gets nothing
      - text: >
          Even site 10 is {{ far.round(1).point(10).squared_distances.A }} to A and {{ far.round(1).point(10).squared_distances.B }}
          to B so A takes them all and goes to the mean, {{ far.centres.A }}. B cant do a mean of no sites so it just
          sits there. Round {{ far.rounds }} nobody changes = finished. The normal start was {{ plain.sizes.A }} sites each and
          this is {{ far.sizes.A }} and {{ far.sizes.B }}, so clusters are totally made up, you can get anything you want.
    judgements:
      tracing:
        level: Extending
        quote:
          - so A takes them all and goes to the mean
          - B cant do a mean of no sites so it just sits there
          - nobody changes = finished
        seen: Every site is in A, and B is still at its start.
        why: Both steps and the stopping rule are traced, and the empty cluster keeps its centre, with a reason.
        next: Ask, "Could a centre get no sites in round 1, and win some in round 2?"
      interpreting:
        level: Developing
        quote:
          - The normal start was {{ plain.sizes.A }} sites each and this is {{ far.sizes.A }} and {{ far.sizes.B }}
          - you can get anything you want
        why: >
          Two runs show that the start matters, but the claim has no limit. The case is the student's own,
          yet it cannot earn Extending until Secure is met.
        next: Ask, "Anything? Find a start that ends with only sites 1 and 10 in A."

  - id: head-start-for-coral
    origin: model-written
    claims:
      - says: A start that favours coral still ends in the depth groups.
        check: rigged.groups == deep.groups
    response: |
      For tracing I used the weird start from Q11. Site 3 is {{ starter_tie.round(1).point(3).squared_distances.A }} from both so its a draw
      and A gets it for being first in the alphabet. Then A moves to the mean of {{ starter_tie.round(1).members.A }} which is
      {{ starter_tie.round(1).centres.A }}, and it stops when a round changes nobody.

      On the ten sites weight 1 gave coral groups and weight {{ deep.weights.depth }} gave depth groups, so I reckon the weight
      picks. But it might of just been a lucky start. So I kept it on {{ rigged.weights.depth }} and rigged it for coral, A at the bottom
      {{ rigged.start.A }} and B at the top {{ rigged.start.B }}. If it stayed as coral groups I'm wrong. It took
      {{ rigged.rounds }} rounds but A still went to {{ rigged.members.A }}. Thats only this reef though and I didnt try every start.
    judgements:
      tracing:
        level: Extending
        quote:
          - its a draw and A gets it for being first in the alphabet
          - A moves to the mean of {{ starter_tie.round(1).members.A }}
          - it stops when a round changes nobody
        why: Both steps and the stopping rule are traced, and the tie goes to the earlier letter.
        next: Ask, "If ties went to the later letter, would the final groups change?"
      interpreting:
        level: Extending
        quote:
          - rigged it for coral
          - If it stayed as coral groups I'm wrong
          - Thats only this reef though
        why: >
          The student sees a rival explanation, builds a case that favours it, and says which result would count
          against the claim. The claim survives, and is still limited.
        next: Ask, "How many starts would you try before telling the team that a grouping is safe?"
