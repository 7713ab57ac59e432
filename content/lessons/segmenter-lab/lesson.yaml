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
  first_four:
    like: segments
    centres: [[-0.25, 0.58, 0], [-0.72, -1.99, 0], [0.9, -1.21, 0], [-0.34, 2.11, 0]]
  far: {like: segments, centres: [[20, 20, 0], [20, 28, 0], [28, 20, 0], [28, 28, 0]]}

claims:
  - says: The 36 training rows form four separate clouds of nine.
    check: min(segments.sizes) == 9 and max(segments.sizes) == 9
  - says: The clouds' mean spends are near 2, 4, 8 and 10.
    check: >
      max(abs(segments.centres.A.spend - 2), abs(segments.centres.B.spend - 4),
      abs(segments.centres.C.spend - 8), abs(segments.centres.D.spend - 10)) < 0.4
  - says: From one centre in each cloud, the first round finds the clouds.
    check: same_groups(segments.round(1), segments)
  - says: The first four rows are in one cloud. One round from them puts different clouds in one cluster.
    check: >
      first_four.start.A.online == segments.point(1).online and first_four.start.B.online == segments.point(2).online
      and first_four.start.C.online == segments.point(3).online and first_four.start.D.online == segments.point(4).online
      and segments.members.A == [1, 2, 3, 4, 5, 6, 7, 8, 9] and max(first_four.round(1).sizes) > 9
  - says: Centres that start far from the data can leave three clusters empty.
    check: far.settled and far.sizes.A == 36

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
      For the rubric, ask each student, "Why does your code get its result, and how do you know?"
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
        assesses: [coding, judging]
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
    shows who opened the solution. Use the rubric on the code and on what the student says of it, not on the score.

rubric:
  task: segmenter
  conditions: >
    Each sample imitates a student's code, with their reply when the teacher asks, "Why does your code get its
    result, and how do you know?" Every program runs without an error. What each says that it printed,
    and whether it reached the target, is true. The score alone does not decide a level. Guarding against a
    bad start and an empty cluster is one of the objectives that students are shown.
  facts: |
    The training rows come cloud by cloud, {{ segments.sizes.A }} to a cloud. The clouds' mean spends are
    {{ segments.centres.A.spend }}, {{ segments.centres.B.spend }}, {{ segments.centres.C.spend }} and
    {{ segments.centres.D.spend }}.

    | Starting centres | Cluster sizes after one round | Sizes when settled |
    |---|---|---|
    | One in each cloud | {{ segments.round(1).sizes.A }}, {{ segments.round(1).sizes.B }}, {{ segments.round(1).sizes.C }}, {{ segments.round(1).sizes.D }} | {{ segments.sizes.A }}, {{ segments.sizes.B }}, {{ segments.sizes.C }}, {{ segments.sizes.D }} |
    | The first four rows, all in one cloud | {{ first_four.round(1).sizes.A }}, {{ first_four.round(1).sizes.B }}, {{ first_four.round(1).sizes.C }}, {{ first_four.round(1).sizes.D }} | {{ first_four.sizes.A }}, {{ first_four.sizes.B }}, {{ first_four.sizes.C }}, {{ first_four.sizes.D }} |
    | The clouds' middles, with 20 added to each number | {{ far.round(1).sizes.A }}, {{ far.round(1).sizes.B }}, {{ far.round(1).sizes.C }}, {{ far.round(1).sizes.D }} | {{ far.sizes.A }}, {{ far.sizes.B }}, {{ far.sizes.C }}, {{ far.sizes.D }} |

    **For those who read little Python:** `math.dist` is the straight-line distance, `d.index(min(d))` is the
    position of the smallest value in `d`, and `//` divides and rounds down.
  criteria:
    coding:
      title: Implementing k-means
      descriptors:
        Beginning: Makes predictions without assigning rows to centres and moving the centres.
        Developing: Assigns and updates, but does not repeat them, or does not predict from the clusters.
        Secure: Repeats assign and update, and predicts each cluster's mean spend. One small slip is allowed.
        Extending: The code also guards against both a bad start and an empty cluster.
    judging:
      title: Accounting for the result
      descriptors:
        Beginning: Reports the result, or takes it as proof, with no reason from the code or the data.
        Developing: Gives a reason from the code or the data, but it is wrong or has not been checked.
        Secure: Gives a reason that fits the code, backed by something that they printed or checked.
        Extending: Also changes the start or the data as a test, and says when the code would fail.

exemplars:
  - id: four-neighbours
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: |
      ```python
      import math

      K = 4  # Number of clusters

      def predict(train_X, train_y, test_X):
          """Predict each customer's spend using k-means clustering."""
          predictions = []
          for customer in test_X:
              # Rank the training data by Euclidean distance
              distances = [math.dist(customer, row) for row in train_X]
              cluster = sorted(zip(distances, train_y))[:K]
              predictions.append(sum(spend for _, spend in cluster) / K)
          return predictions
      ```

      My solution exceeds the target because k-means converges on the four optimal clusters. Using Euclidean
      distance ensures that every customer is placed in the correct segment.
    judgements:
      coding:
        level: Beginning
        quote: "`cluster = sorted(zip(distances, train_y))[:K]`"
        missing: Any centre, and so any assign or update step.
        why: >
          It averages the four nearest rows, which is another algorithm, k-nearest neighbours. It is tidy and reaches
          the target, but only its names and comments are k-means.
        next: Ask, "Print your four centres. Which line moves them?"
      judging:
        level: Developing
        quote: because k-means converges on the four optimal clusters
        why: A reason is given, but nothing in this code converges, and nothing was checked.
        next: Ask, "If there are four clusters, how many different predictions can there be? Count yours."

  - id: floor-division
    origin: model-written
    core: true
    hard_case: slip
    slips:
      floored:
        right: "{{ segments.centres.C.spend }}"
        wrote: "{{ 7 }}"
        note: The code has `//` for `/`, which rounds each mean spend down.
    response: |
      ```python
      import math
      def near(p, cs):
          d = [math.dist(p, c) for c in cs]
          return d.index(min(d))

      def predict(train_X, train_y, test_X):
          cs = [train_X[0], train_X[9], train_X[18], train_X[27]]
          for loop in range(20):
              spend = []
              g = [near(p, cs) for p in train_X]
              for k in range(4):
                  ids = [i for i in range(36) if g[i] == k]
                  n = len(ids)
                  cs[k] = [sum(train_X[i][j] for i in ids) / n for j in (0, 1)]
                  spend.append(sum(train_y[i] for i in ids) // n)
          return [spend[near(p, cs)] for p in test_X]
      ```

      Passes because each cloud gets its own cluster, I printed n and its {{ segments.sizes.C }} every time. The spends
      come out as whole numbers tho, third one says {{ slip.floored }} and my calculator gets
      {{ segments.centres.C.spend }}?? so I'm losing a bit there.
    judgements:
      coding:
        level: Secure
        quote:
          - "`for loop in range(20):`"
          - "`spend.append(sum(train_y[i] for i in ids) // n)`"
        why: >
          The starting rows are picked by hand, and an empty cluster would divide by zero. The extra slash is one
          small slip, and twenty rounds are more than this run needs.
        next: Ask, "You divide by n on two lines. How do they differ?"
      judging:
        level: Secure
        quote:
          - I printed n and its {{ segments.sizes.C }} every time
          - my calculator gets {{ segments.centres.C.spend }}
        why: The reason is checked, and so is a prediction, but no other start or data is tried.
        next: Ask, "Would it still pass if the training rows were shuffled? Try it."

  - id: read-off-the-plot
    origin: model-written
    core: true
    hard_case: borderline
    response: |
      ```python
      import numpy as np
      def predict(train_X, train_y, test_X):
          X, y = np.array(train_X), np.array(train_y)
          # got these from the graph so they dont start in the same blob
          C = np.array([[0, 0], [0, 8], [8, 0], [8, 8]], float)
          def lab(P):
              return np.array([((C - p) ** 2).sum(1).argmin() for p in P])
          for _ in range(10):
              g = lab(X)
              for k in set(g):   # skips empty ones
                  C[k] = X[g == k].mean(0)
          return [y[g == k].mean() if k in g else y.mean() for k in lab(test_X)]
      ```

      It passes but only cause I looked at the graph. I added 20 to all my starts to see, and the sizes went
      {{ far.sizes.A }}, {{ far.sizes.B }}, {{ far.sizes.C }}, {{ far.sizes.D }} and it failed. So a shop with its blobs somewhere else could break it.
    judgements:
      coding:
        level: Secure
        quote:
          - "`C = np.array([[0, 0], [0, 8], [8, 0], [8, 8]], float)`"
          - "`for k in set(g):`"
        why: >
          It is the student who avoids a bad start, and the descriptor asks that the code does. Some will say
          Extending, since empty clusters are handled and the start is chosen with care, but it suits only this data.
        next: Ask, "How could the code find four far-apart starts without seeing the graph?"
      judging:
        level: Extending
        quote:
          - I added 20 to all my starts to see
          - a shop with its blobs somewhere else could break it
        why: The start is changed as a test, the sizes are the evidence, and the student says when the code would fail.
        next: Ask, "What could the code check, to warn a shop that this had happened?"

  - id: did-the-hint
    origin: model-written
    core: true
    hard_case: weak-reasoning
    response: |
      ```python
      from math import dist
      from statistics import mean
      def nearest(p, cs):
          d = [dist(p, c) for c in cs]
          return d.index(min(d))

      def predict(train_X, train_y, test_X):
          cs = [train_X[0]]
          for i in range(3):
              cs.append(max(train_X, key=lambda p: dist(p, cs[nearest(p, cs)])))
          old, g, ans = None, [], [mean(train_y)] * 4
          while g != old:
              old, g = g, [nearest(p, cs) for p in train_X]
              for k in range(4):
                  pts = [p for p, j in zip(train_X, g) if j == k]
                  if len(pts) == 0: continue
                  cs[k] = [mean(col) for col in zip(*pts)]
                  ans[k] = mean(y for y, j in zip(train_y, g) if j == k)
          return [ans[nearest(p, cs)] for p in test_X]
      ```

      It works. I know its right because it got over the target and full points, and it wouldnt do that if there
      was anything wrong with it.
    judgements:
      coding:
        level: Extending
        quote:
          - "`cs.append(max(train_X, key=lambda p: dist(p, cs[nearest(p, cs)])))`"
          - "`while g != old:`"
          - "`if len(pts) == 0: continue`"
        why: >
          It repeats until nothing changes. Each new start is the row furthest from the centres so far, and an
          empty cluster keeps its centre.
        next: Ask, "What would one far-off customer do to your start?"
      judging:
        level: Beginning
        quote: I know its right because it got over the target
        missing: Anything about the code or the data.
        why: The code is right, but the score is the only reason given, and wrong code can reach the target too.
        next: Ask, "Make it stop after one round. Does it still pass? What does that say about the score?"

  - id: one-round
    origin: model-written
    response: |
      ```python
      import math
      def closest(p, centres):
          d = [math.dist(p, c) for c in centres]
          return d.index(min(d))

      def predict(train_X, train_y, test_X):
          centres = train_X[:4]
          groups = [[], [], [], []]
          for i in range(len(train_X)):
              groups[closest(train_X[i], centres)].append(i)
          spends = []
          for k in range(4):
              x = 0; y = 0; s = 0
              for i in groups[k]:
                  x += train_X[i][0]; y += train_X[i][1]; s += train_y[i]
              n = len(groups[k])
              print(n, centres[k])
              centres[k] = [x / n, y / n]
              spends.append(s / n)
          return [spends[closest(p, centres)] for p in test_X]
      ```

      Didnt get the target. My groups print as {{ first_four.round(1).sizes.A }}, {{ first_four.round(1).sizes.B }}, {{ first_four.round(1).sizes.C }}, {{ first_four.round(1).sizes.D }} when they should be even, and all 4 starts
      are in the bottom left cloud. So different clouds are getting averaged together.
    judgements:
      coding:
        level: Developing
        quote:
          - "`groups[closest(train_X[i], centres)].append(i)`"
          - "`centres[k] = [x / n, y / n]`"
        missing: A loop around the two steps.
        why: Both steps are right, but each happens once. That is a missing part of the algorithm, not a slip.
        next: Ask, "Now that the centres have moved, is every row still in its nearest group?"
      judging:
        level: Secure
        quote:
          - My groups print as {{ first_four.round(1).sizes.A }}, {{ first_four.round(1).sizes.B }}, {{ first_four.round(1).sizes.C }}, {{ first_four.round(1).sizes.D }}
          - different clouds are getting averaged together
        why: The printed sizes and starts support the reason, but no other start is tried.
        next: Ask, "Which four rows would test your idea? What sizes do you expect?"
