title: k-means in twenty minutes
year: 10
summary: >
  Learn how a program can find groups in data that nobody has labelled. Trace it on four points,
  then test yourself.

objectives:
  - Tell supervised learning from unsupervised learning.
  - Say what clustering is for, and give three real uses.
  - Use the terms feature, cluster and centroid.
  - Trace k-means on a small case.
  - Describe what changes when k changes.

curriculum:
  - code: AC9TDI10P02
    evidence: The stepper's results for several values of k, and the question on them.
    checked: 2027-01-04

leads_to: [segmenter-lab]
words: {centre: centroid, group: cluster}

data:
  four: {columns: [x, y], rows: [[2, 2], [2, 4], [8, 6], [10, 6]]}
  practice: {columns: [x, y], rows: [[1, 3], [3, 3], [7, 5], [9, 7]]}
  shoppers:
    columns: [visits, items]
    labels: {visits: Visits a month, items: Items a visit}
    seed: 4
    decimals: 0
    clouds:
      - {centre: [3, 16], count: 15, spread: [1, 1.6]}
      - {centre: [5, 4], count: 15, spread: 1.4}
      - {centre: [16, 6], count: 15, spread: 1.6}

runs:
  example: {algorithm: kmeans, data: four, centres: [[3, 3], [9, 5]]}
  practice: {algorithm: kmeans, data: practice, centres: [[1, 3], [3, 3]]}
  weighted: {like: practice, weights: [4, 1]}
  two: {algorithm: kmeans, data: shoppers, k: 2, tries: 10}
  three: {like: two, k: 3}
  four: {like: two, k: 4}
  five: {like: two, k: 5}

claims:
  - says: After one round of the worked example, B holds points 3 and 4, and sits at (9, 6).
    check: example.round(1).members.B == [3, 4] and example.round(1).centres.B == [9, 6]
  - says: The practice case has not finished after one round, because point 2 then changes cluster.
    check: practice.round(1).point(2).group == B and practice.point(2).group == A
  - says: The shoppers' inertia falls each time that k rises from 2 to 5.
    check: two.inertia > three.inertia > four.inertia > five.inertia
  - says: It falls far more from 2 clusters to 3 than from 3 to 4.
    check: two.inertia - three.inertia > 5 * (three.inertia - four.inertia)

stages:
  - id: learning
    title: Learning without answers
    minutes: 3
    ask: A spam filter and a playlist maker both learn from data. Which was given the answers?
    listen_for: The spam filter. People marked messages as spam, and nobody marked the playlists.
    content:
      - text: |
          In **supervised learning**, every example comes with the right answer, called its label:
          this email is spam, that one is not. The program learns to label new examples.

          In **unsupervised learning** there are no labels. The program can only look for patterns.
          **Clustering** is one kind. It puts similar examples together, so that people can get a
          grip on more data than they could read. For example:

          - A shop groups its customers by how they buy, and plans an offer for each group.
          - A picture editor groups millions of pixel colours into 16, to make the file smaller.
          - Biologists group cells by which genes are active, to discover types of cell.

          | Term | Definition | Example |
          |---|---|---|
          | Feature | One thing that is measured about every example | How often a shopper visits |
          | Cluster | A group of examples with similar features | Shoppers who come rarely and buy a lot |
          | Centroid | The mean position of a cluster | 3 visits a month, with 16 items a visit |

  - id: steps
    title: The four steps
    minutes: 3
    ask: Which step uses distance, and which uses the mean?
    listen_for: Assigning uses distance. Updating uses the mean.
    content:
      - text: |
          **k-means** finds *k* clusters. You choose *k*.

          1. **Place** *k* centroids.
          2. **Assign** each point to its nearest centroid. A tie goes to the earlier letter.
          3. **Update** each centroid to the mean of its points.
          4. **Repeat** steps 2 and 3 until no point changes cluster.

          “Nearest” means the shortest straight line, the **Euclidean distance**. From a point
          $(x, y)$ to a centroid $(a, b)$ it is

          $$d = \sqrt{(x - a)^2 + (y - b)^2}$$

          From (2, 2) to (5, 6), $d = \sqrt{9 + 16} = 5$. The nearest centroid also has the smallest
          $d^2$, so we can skip the square root and compare **squared distances**.

  - id: worked
    title: One round, worked
    minutes: 4
    ask: Is the new centroid B one of the four points?
    listen_for: No. It is halfway between points 3 and 4, where there is no point.
    notes: Work the first row aloud, then have students cover the next and try it.
    content:
      - text: >
          Here are four points, with $k = 2$. Centroid A starts at {{ example.start.A }} and B at
          {{ example.start.B }}.
      - figure: {run: example, at: round 1, print_table: false}
      - worked_example: {run: example, at: round 1}
      - text: >
          In round 2 no point changes cluster, so k-means stops. The **inertia** says how tight the
          clusters are: the smaller it is, the nearer the points lie to their centroids.

  - id: choose-k
    title: What does k do?
    minutes: 3
    ask: The inertia keeps falling as k rises. So why not give every shopper a cluster?
    listen_for: It would tell us nothing. We want a few clusters that are each worth a name.
    notes: Python takes a few seconds to start, the first time that a student changes k.
    content:
      - text: >
          Each dot is one of 45 made-up shoppers. k-means always gives you *k* clusters, whether or
          not they are really there. On the web page, run the stepper to the end, and then change *k*.
          How do the clusters and the inertia change?
      - stepper: two
        title: 45 shoppers
        controls: [k]
        panels: [picture, sentence, inertia]
        paper: false
      - figure: {run: three, print_table: false}
        caption: The shoppers with k = 3
      - text: |
          | k | 2 | 3 | 4 | 5 |
          |---|---|---|---|---|
          | Final inertia | {{ round(two.inertia) }} | {{ round(three.inertia) }} | {{ round(four.inertia) }} | {{ round(five.inertia) }} |

  - id: practice
    title: Practice
    minutes: 7
    ask: When you got one wrong, what did the feedback say that you had done?
    listen_for: A named slip, such as not dividing or stopping early, and how they put it right.
    notes: >
      Everyone should finish the easy and medium questions. The hard ones are for those who get
      there, or for homework. The class view shows which wrong answers were commonest.
    content:
      - question: Which task is unsupervised?
        id: unsupervised
        kind: choice
        difficulty: easy
        marks: 1
        answer: Grouping news stories that use similar words
        mistakes:
          Learning to spot spam from emails marked as spam: Each email has a label, spam or not.
          Predicting a house's price from the prices of past sales: The past prices are the labels.
        explanation: Nobody gives the program the right groups. It finds them from the words alone.
        self_marking: true
      - question: What is a centroid?
        id: centroid
        kind: choice
        difficulty: easy
        marks: 1
        answer: The mean position of a cluster's points
        mistakes:
          The point that lies nearest to the middle: A centroid need not be one of the points.
          The number of clusters: That is k.
          One thing measured about every point: That is a feature.
        explanation: The update step works out the mean of each feature.
        self_marking: true
      - question: >
          The points are {{ practice.point(1).position }}, {{ practice.point(2).position }},
          {{ practice.point(3).position }} and {{ practice.point(4).position }}, numbered 1 to 4.
          A starts at {{ practice.start.A }} and B at {{ practice.start.B }}. Which points join B
          in round 1?
        id: first-assignment
        kind: choices
        difficulty: medium
        marks: 1
        options: [1, 2, 3, 4]
        answers: "{{ practice.round(1).members.B }}"
        hint: B starts right on top of point 2. Are points 3 and 4 nearer to A, or to B?
        explanation: >
          Only point 1 is nearer to A. Point 3, for one, has a squared distance of
          {{ practice.round(1).point(3).squared_distances.A }} to A and
          {{ practice.round(1).point(3).squared_distances.B }} to B.
        self_marking: true
      - question: Following on from that, where does B move to at the end of round 1?
        id: first-update
        kind: choice
        difficulty: medium
        marks: 1
        answer: "{{ practice.round(1).centres.B }}"
        mistakes:
          "{{ practice.start.B }}": That is where B started. It moves to the mean of its points.
          "{{ practice.centres.B }}": That leaves out point 2, which is still in B in this round.
        hint: Add the x values of B's points and divide by how many there are. Then do the y values.
        explanation:
          - worked_example: {run: practice, at: update 1}
        self_marking: true
      - question: For the shoppers, what happens to the final inertia as k rises from 2 to 5?
        id: effect-of-k
        kind: choice
        difficulty: medium
        marks: 1
        answer: It falls every time, but much less after k = 3
        mistakes:
          It rises every time, because there are more centroids: >
            With more centroids, each point has one nearer to it. Look at the table again.
          It is lowest at k = 3, and then rises again: >
            It keeps falling, even when a real clump is being cut in two.
        explanation: >
          So the lowest inertia cannot choose k for you. Look for the k after which it stops falling
          quickly, and ask whether the clusters are useful.
        self_marking: true
      - question: Go back to the four practice points, and run k-means to the end. Where does B finish?
        id: final-centroid
        kind: choice
        difficulty: hard
        marks: 1
        answer: "{{ practice.centres.B }}"
        mistakes:
          "{{ practice.centres.A }}": That is where A finishes.
        hint: Assign the points again, with the new centroids. Does point 2 stay in B?
        explanation: >
          In round 2, point 2 is nearer to A, so it changes cluster. B is left with points
          {{ practice.members.B }}, and moves to their mean. After that nothing changes.
        self_marking: true
      - question: >
          With a weight of 4 on x, $d^2 = 4(x - a)^2 + (y - b)^2$. What is the squared distance from
          {{ weighted.point(3).position }} to a centroid at {{ weighted.start.B }}?
        id: weighted-distance
        kind: number
        difficulty: hard
        marks: 1
        answer: "{{ weighted.round(1).point(3).squared_distances.B }}"
        hint: Square the difference in x first, and then multiply by 4.
        explanation:
          - worked_example: {run: weighted, at: assign 1, points: [3]}
        self_marking: true

teacher:
  background: >
    k-means sorts points into k clusters by repeating two steps: each point joins its nearest
    centroid, and each centroid moves to the mean of its points. It needs only subtraction, squares
    and means. The page teaches all that students need, so it also suits homework or a relief lesson.
  misconceptions: |
    - **"The centroid is one of the points."** It is a mean, and usually matches no point.
    - **"One round is enough."** It is in the worked example, but not in the practice case.
    - **"The program works out k."** A person chooses k. A larger k nearly always lowers the inertia.
  preparation: >
    Do the practice questions yourself (7 minutes). On a school device, change k in the stepper, to
    check that Python starts there.
  materials: A device for each student, or the worksheet. Paper for working.
  one_projector: >
    Open the students' page. Read the first three parts together and run the stepper from the front. For the practice, take
    a vote on each question, and check the most popular wrong answer first: its feedback names the slip.
  no_devices: >
    The worksheet has everything but the stepper. Its figure and its table of inertias show what k does.
  support: >
    Plot the four practice points on grid paper, with coins for centroids. Stop after question 5.
  extension: >
    Ask what the inertia would be with k = 45, and why that is useless. (It is 0: each shopper is a
    cluster, and nothing has been summed up.) Then go on to the coding lab.
  evidence: >
    Questions 3, 4 and 6 show whether a student can trace the algorithm. Students may check an answer
    as often as they like, so use "Mark their first try" in the class view.
