title: Build a customer segmenter
year: 11-12
summary: >
  Write k-means yourself, in Python, and use it to predict what new customers will spend. Your code
  is scored on customers that it has never seen.

objectives:
  - Implement k-means in plain Python or numpy.
  - Turn clusters into predictions, and score them on held-out data.
  - Recognise a bad start and an empty cluster, and guard against both.

prerequisites: [kmeans-tutorial]
words: {point: customer, group: cluster}

vocabulary:
  held-out rows: Rows that are kept back from your code's training, and used only to score it.
  baseline: The score of the simplest method, which any real method has to beat.
  R²: >
    How much of the variation in the true values your predictions explain. Perfect predictions
    score 1, always guessing the mean scores about 0, and worse guesses score below 0.

data:
  train:
    columns: &columns [online, in_store, spend]
    labels: &labels {online: Online activity, in_store: In-store activity, spend: Spend}
    seed: 6
    decimals: 2
    clouds:
      - {centre: [0, 0, 2], count: 9, spread: &spread [0.8, 0.8, 0.45]}
      - {centre: [0, 8, 4], count: 9, spread: *spread}
      - {centre: [8, 0, 8], count: 9, spread: *spread}
      - {centre: [8, 8, 10], count: 9, spread: *spread}
  held_out:
    columns: *columns
    labels: *labels
    seed: 8
    decimals: 2
    clouds:
      - {centre: [8, 0, 8], count: 4, spread: *spread}
      - {centre: [0, 0, 2], count: 4, spread: *spread}
      - {centre: [8, 8, 10], count: 4, spread: *spread}
      - {centre: [0, 8, 4], count: 4, spread: *spread}

runs:
  segments:
    algorithm: kmeans
    data: train
    weights: [1, 1, 0]
    centres: [[0, 0, 0], [0, 8, 0], [8, 0, 0], [8, 8, 0]]

claims:
  - says: The 36 training rows form four separate clouds of nine.
    check: min(segments.sizes) == 9 and max(segments.sizes) == 9
  - says: The clouds' mean spends are near 2, 4, 8 and 10.
    check: >
      max(abs(segments.centres.A.spend - 2), abs(segments.centres.B.spend - 4),
      abs(segments.centres.C.spend - 8), abs(segments.centres.D.spend - 10)) < 0.4

plans:
  lab: {title: "The lab alone, 15 minutes", minutes: 15, stages: {lab: 15}}
  full:
    title: With the related problems, 60 minutes
    minutes: 60
    stages: {lab: 20, debrief: 8, related: 32}

stages:
  - id: lab
    title: The problem
    ask: Your clusters were found without the labels. So where do the labels come in?
    listen_for: Only at the end. Each cluster predicts the mean label of its own training rows.
    notes: >
      Let students read the problem before they start the clock. Fifteen minutes is tight, and most
      will carry on after it. Anyone who cannot begin should first try the related problems on the web page.
    content:
      - lab: |
          A shop has two activity scores for each of 36 made-up customers, and knows what each one
          spends. Write `predict(train_X, train_y, test_X)` to predict the spend of 16 more.

          - `train_X` is a list of 36 rows, each `[online, in_store]`.
          - `train_y` is a list of their 36 spends.
          - `test_X` is a list of 16 rows like those of `train_X`.

          Cluster `train_X` with k-means, using $k = 4$. Return **one number for each row** of
          `test_X`: the mean spend of the cluster that it is nearest to. Use plain Python or numpy.
          Your target is an R² of 0.90.
        id: segmenter
        code: segmenter
        function: predict
        difficulty: hard
        minutes: 15
        marks: 50
        lines: 20
        train: train
        held_out: held_out
        label: spend
        target: 0.9
        content:
          - figure: {data: train, label_points: false, print_table: false}
            caption: The 36 training rows
        hint: >
          Write `nearest(point, centres)` first, and use it for training and for predicting. To get
          one starting centre in each cloud, take any row, then keep adding the row that is furthest
          from all the centres so far.
        mistakes:
          same-cloud: >
            Your run has settled, but with two centres in one cloud, so another centre covers two
            clouds. The rows come cloud by cloud, so neighbouring rows make a poor start. Start from
            rows that are far apart.
          unlucky-start: >
            Your k-means works, but this random start got stuck, with one centre covering two clouds.
            That happens to correct code. Spread the starting centres out, or try several starts and
            keep the one with the lowest total squared distance.
          too-few: >
            Your run ends with fewer than four clusters, so one of them covers more than one cloud.
            Check that k is 4, and that every centre starts near some rows.
          empty-cluster: >
            Something was divided by zero. In k-means that is usually the mean of a cluster with no
            rows, so print each cluster's size. Leave an empty cluster's centre where it is.
          wrong-mean: >
            Your predictions are not the mean spends of your clusters. For each cluster, add up `train_y`
            for its own rows, and divide by how many rows it has.
          index: >
            You returned each row's cluster number. Use that number to look up the mean of `train_y`
            in that cluster.
          centre: >
            You returned a position for each row. A centre says where a cluster is. Return the mean
            of `train_y` in that cluster instead.
          one-pass: >
            It looks as if you stop after one pass. Repeat assign and update until nothing changes, and
            only then work out each cluster's mean spend.
          unsettled: >
            These are not the predictions that a settled k-means run gives. Print your final centres:
            is there one in the middle of each cloud? If not, check that your distance uses both columns,
            and that each mean is taken column by column. If so, check how you assign the test rows.
        explanation: >
          The clusters never saw a label, yet they predict well. That is only because spend happens to
          follow the clouds in this data.

  - id: debrief
    title: Look back
    ask: If you ran your code ten times, would it pass ten times?
    listen_for: Only if the start is spread out, or the best of several is kept.
    content:
      - question: Why is the score worked out on held-out rows, and not on the training rows?
        id: held-out
        marks: 5
        kind: choice
        answer: Code could get the training rows right just by remembering them
        mistakes:
          The training rows have no labels: They do. They are in `train_y`.
          Sixteen rows are quicker to score than 36: Speed is not the reason. Think about what a score should tell you.
        explanation: We want to know how it does on customers that it has not met.
        self_marking: true
      - question: What was your first bug, and what told you where it was?
        id: first-bug
        kind: journal
        lines: 2
        answer: Not marked. Look for a method, such as printing the centres after each round.

  - id: related
    title: Related problems
    ask: Which test case caught something that you had not thought of?
    listen_for: The tie, or the cluster with no points.
    content:
      - lab: >
          **Assignment alone.** Write `assign(points, centres)`. Return a list with the index of each
          point's nearest centre. A tie goes to the lower index.
        id: assign
        code: assign
        function: assign
        lines: 6
        difficulty: easy
        marks: 10
        cases:
          - {given: "[[1, 2], [8, 8]], [[9, 7], [1, 1]]", returns: "[1, 0]"}
          - {given: "[[0, 0]], [[0, 5], [3, 3]]", returns: "[1]"}
          - {given: "[[0, 0], [2, 0], [4, 0]], [[1, 0], [3, 0]]", returns: "[0, 0, 1]"}
          - {given: "[[1, 1, 9]], [[1, 1, 0], [4, 4, 8]]", returns: "[1]"}
        hint: "`min(range(len(centres)), key=...)` gives the first index with the smallest key."
        mistakes:
          late-tie: Your ties go to the higher index. Replace the best so far only when a distance is strictly smaller.
          grid-distance: You are adding the differences. Square each one first.
      - lab: >
          **One full round.** Write `one_round(points, centres)`. Assign the points, and return the
          new centres. A centre with no points stays where it is.
        id: one-round
        code: one-round
        function: one_round
        lines: 9
        difficulty: medium
        marks: 15
        cases:
          - {given: "[[2, 4], [4, 8], [6, 3]], [[0, 0]]", returns: "[[4, 5]]"}
          - {given: "[[2, 2], [2, 4], [8, 6], [10, 6]], [[3, 3], [9, 5]]", returns: "[[2, 3], [9, 6]]"}
          - {given: "[[1, 2], [2, 3]], [[0, 0], [50, 50]]", returns: "[[1.5, 2.5], [50, 50]]"}
        hint: "`zip(*members)` turns a list of points into a list of columns."
        mistakes:
          summing: Those are the totals. Divide each by the number of points in its cluster.
          empty-cluster: One cluster has no points, so its mean divides by zero. Keep its old centre.
      - lab: |
          **k-means++** spreads the starting centres out. Write `spread_out(points, draws)`, where
          `draws` stands in for random numbers from 0 up to 1.

          Start with `points[0]`. Then, for each draw, give every point a weight: its squared distance
          to the nearest centre so far. Add up the weights in order, and choose the first point at which
          the running total passes the draw times the whole total. Return the centres.
        id: spread-out
        code: spread-out
        function: spread_out
        difficulty: hard
        marks: 20
        cases:
          - {given: "[[0, 0], [1, 0], [3, 0]], [0.05]", returns: "[[0, 0], [1, 0]]"}
          - {given: "[[0, 0], [1, 0], [3, 0]], [0.2]", returns: "[[0, 0], [3, 0]]"}
          - {given: "[[0, 0], [1, 0], [8, 0], [10, 0]], [0.9, 0.5]", returns: "[[0, 0], [10, 0], [8, 0]]"}
        hint: In the first case the weights are 0, 1 and 9. The total is 10, and 0.05 × 10 = 0.5.
        mistakes:
          unsquared: Your weights are distances. Use squared distances, which favour far points more.
          last-centre: Your weights use only the newest centre. Use the nearest of all the centres so far.

teacher:
  background: >
    Students cluster the training rows with k-means, take the mean spend in each cluster, and predict
    that for any new row nearest to that cluster. The starter predicts the overall mean, which is the
    baseline. Points rise in step with the score, from none at the baseline to all at the target.
    The page runs Python on the student's own device, so there is nothing to install.
  misconceptions: |
    - **"It failed, so my code is wrong."** Correct k-means from a random start sometimes gets stuck. The
      page says so when that is what happened.
    - **"It passed, so my code is right."** One pass from a lucky start passes too. So can a run that
      merges the two clouds whose spends are closest: the page gives the points, and says what it noticed.
    - **"The cluster's number is the prediction."** The numbers 0 to 3 are only names.
  preparation: >
    On a school device, press Run on the starter, to check that Python starts there. Read the solution
    in the answers, and the table of mistakes after it (10 minutes).
  materials: A device with a keyboard for each student.
  safety: >
    The customers are made up. Students' code cannot reach the network or the rest of the page.
  one_projector: Write the solution together, one function at a time. Run each of the foreseen mistakes on purpose.
  no_devices: >
    Students write their code on the worksheet, then swap and trace a partner's on the test cases of
    the related problems.
  support: Set the first two related problems first. They are the two halves of the main one.
  extension: >
    Use `spread_out` with real random draws as the start for the main problem. Then try k = 2, 3 and
    8, and explain each score. Look for: the score rises until every cloud has a centre, and more centres
    add nothing, because spend does not vary with position within a cloud.
  evidence: >
    This is practice, not an exam. The solution is one click away, and a determined student can find
    the held-out spends in the page's source. The class view runs each student's best code again, and
    shows who opened the solution.
