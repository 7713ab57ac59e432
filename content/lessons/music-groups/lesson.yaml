title: Who likes the same music?
year: 7-8
summary: >
  A music app wants to make three playlists, and nobody has told it who likes what. Plant your flags,
  find the groups, and discover how a computer does the same.
screens: true

objectives:
  - Find groups in data by using nothing but distance.
  - Follow a rule one step at a time, and say when it stops.
  - Explain why the start matters, and who chooses the number of groups.
  - Tell jobs that need labels from jobs that do not.

curriculum:
  - code: AC9TDI8P06
    summary: Trace an algorithm to predict what it will give.
    evidence: The ring prediction, the three-star challenge, and the mean worked by hand.
    checked: 2027-01-04
  - code: AC9TDI8P02
    summary: Use software to picture data and draw conclusions from it.
    evidence: The names given to the groups of 42 new listeners.
    checked: 2027-01-04

leads_to: [reef-clusters]
words: {point: listener, centre: flag}

data:
  listeners:
    columns: [fast, loud]
    labels: &labels {fast: Likes fast songs, loud: Likes loud songs}
    rows:
      - [1, 2]
      - [8, 6]
      - [3, 9]
      - [2, 1]
      - [9, 5]
      - [2, 8]
      - [3, 1.5]
      - [7.5, 7]
      - [4, 8]
      - [1.5, 3]
      - [9.5, 6.5]
      - [2.5, 7]
      - [3, 3]
      - [7.5, 5]
      - [4.5, 9]
  trio:
    columns: [fast, loud]
    labels: *labels
    rows: [[2, 4], [4, 8], [6, 3]]
  newcomers:
    columns: [fast, loud]
    labels: *labels
    seed: 12
    clouds:
      - {centre: [2.5, 2.5], count: 14, spread: 0.8}
      - {centre: [3, 7.6], count: 14, spread: 0.8}
      - {centre: [7.8, 6], count: 14, spread: 0.8}

runs:
  rough: {algorithm: kmeans, data: listeners, centres: [[5, 1], [6, 4], [9, 2]]}
  ring: {like: rough, centres: [[5, 2], [1, 6], [8, 9]]}
  stuck: {like: rough, centres: [[1, 1], [3.5, 2.5], [6, 7]]}
  best: {like: rough, k: 3, tries: 20}
  trio: {algorithm: kmeans, data: trio, centres: [[1, 1]]}
  newcomers: {algorithm: kmeans, data: newcomers, centres: [[2, 2], [3, 8], [8, 6]]}

claims:
  - says: The fifteen listeners form three clumps of five.
    check: same_groups(best, "ABCABCABCABCABC")
  - says: From the rough start, the flags need more than one round to find the clumps.
    check: same_groups(rough, best) and not same_groups(rough.round(1), best)
  - says: >
      The stuck start never escapes. Two flags share one clump, and the third holds both of the others.
    check: stuck.settled and stuck.sizes.C == 10 and stuck.sizes.A + stuck.sizes.B == 5
  - says: Trying several starts and keeping the tightest result beats the stuck start.
    check: best.inertia < stuck.inertia / 3
  - says: The mean of (2, 4), (4, 8) and (6, 3) is (4, 5).
    check: trio.centres.A == [4, 5]
  - says: Flags that suit the first listeners find three groups of 14 among the new ones.
    check: min(newcomers.sizes) == 14 and max(newcomers.sizes) == 14

stages:
  - id: clumps
    title: Spot the clumps
    minutes: 4
    ask: What do two dots that are close together have in common?
    listen_for: Those listeners like the same kind of song.
    notes: Do not name the algorithm yet. Students meet its name on screen 4.
    content:
      - text: >
          Each dot is a made-up listener. Further right means that they like fast songs more. Higher
          means that they like loud songs more.
      - challenge: Pick one listener from every clump.
        id: clumps
        kind: pick
        run: best
        solution: [1, 2, 3]
        explanation: Three clumps, so three playlists. Nobody told you the groups. You used closeness.
        paper: Circle one listener from every clump, and write their numbers.

  - id: flags
    title: Plant three flags
    minutes: 5
    ask: What rule decides a listener's colour and shape?
    listen_for: They join whichever flag is nearest.
    notes: The colours take a few seconds to start following, while Python loads.
    content:
      - challenge: >
          Flags A, B and C each stand for a playlist. Move them, and watch who joins each one. What
          is the rule?
        id: flags
        kind: place
        run: rough
        then: assign 1
        goals:
          - says: Give each clump a flag of its own.
            check: same_groups(yours.round(1), best)
        solution: [[2, 2], [3, 8], [8, 6]]
        hint: Put one flag in the middle of each clump.
        explanation: Every listener joins the nearest flag.
        paper:
          question: >
            Flags A, B and C each stand for a playlist, and each listener joins the nearest. Draw three
            flags on the map above, so that each clump has its own.
          lines: 0
          answer: Any flag in or near each clump.

  - id: steps
    title: Let the flags move themselves
    minutes: 5
    ask: How does the computer know when to stop?
    listen_for: When a whole step goes by and nobody changes group.
    content:
      - text: |
          A computer cannot see clumps. It repeats two moves instead:

          1. **Assign:** every listener joins the nearest flag.
          2. **Update:** every flag moves to the middle of its listeners. The middle is their mean.
      - stepper: rough
        title: Press Next until nothing changes
        controls: []
        panels: [picture, sentence]
        paper: false
      - question: When do the moves stop?
        id: stopping
        kind: choice
        answer: When no listener changes group
        mistakes:
          When every flag is on top of a listener: Look at the last step. The flags are between the dots.
          When every flag has moved once: They moved more than once here. Press Back and count.
        explanation: If nobody changes group, the middles stay the same, so the flags stay put.
        self_marking: true

  - id: name
    title: It has a name
    minutes: 2
    ask: Where do the two halves of the name come from?
    listen_for: k is the number of flags, and each flag moves to a mean.
    content:
      - question: You have just run a real machine-learning algorithm. What is it called?
        id: its-name
        kind: reveal
        answer: >
          It is called **k-means**. The *k* is the number of flags, and each flag moves to the *mean*
          of its group. Finding groups like this is called **clustering**.
        paper:
          question: You have just followed a real algorithm. Your teacher will tell you its name. Write it here.
          lines: 1

  - id: predict
    title: Where will it go?
    minutes: 4
    ask: Which dots did you look at, and which did you ignore?
    listen_for: Only the listeners joined to flag B matter.
    content:
      - challenge: The listeners have just joined their flags. Move the ring to where flag B will go next.
        id: ring
        kind: predict
        run: ring
        centre: B
        hint: Look only at the listeners whose lines go to B.
        explanation: It goes to the middle of its own listeners, and ignores all the others.
        paper: The listeners have just joined their flags. Draw a ring where flag B will go next.

  - id: stuck
    title: Get unstuck
    minutes: 6
    ask: Why can flag A or B not cross over to help flag C?
    listen_for: A flag only ever moves to the middle of its own listeners, and theirs are all in one clump.
    notes: Have students run the stuck start once before they move anything.
    content:
      - challenge: >
          Two flags start in one clump, and the third is between the other two. Run it, and see it get
          stuck. Then change the start so that it escapes.
        id: stuck
        kind: place
        run: stuck
        goals:
          - says: When the moves stop, each clump has its own flag.
            check: same_groups(yours, best)
        solution: [[1, 1], [3, 7], [6, 7]]
        hint: You need to move only one flag.
        explanation: >
          Same listeners, same rule, different answer. So real tools try several starts, and keep the
          one whose groups are tightest.
        paper: >
          Two flags start in one clump, and the third is between the other two. They will stay stuck
          like that. Move one flag so that they escape, and write where all three start.
      - question: Who decided that there would be three groups?
        id: who-chose-k
        kind: choice
        answer: A person, by using three flags
        mistakes:
          The algorithm, by counting the clumps: It never counts clumps. With five flags it makes five groups.
          The listeners, by their taste in music: Their dots would be the same with two flags, or ten.
        explanation: The number of flags, k, is always the user's choice.
        self_marking: true

  - id: stars
    title: Go for three stars
    minutes: 7
    ask: How did you know where a flag would not need to move from?
    listen_for: A flag that is already at the middle of its listeners has nowhere to go.
    content:
      - challenge: >
          Place the flags so well that one round hardly moves them. Every flag needs some listeners.
          One square is 1.
        id: steady
        kind: place
        run: ring
        then: round 1
        goals:
          - says: No flag moves more than 1.5.
            check: min(yours.round(1).sizes) > 0 and max(yours.round(1).moves) <= 1.5
          - says: No flag moves more than 0.8.
            check: min(yours.round(1).sizes) > 0 and max(yours.round(1).moves) <= 0.8
          - says: No flag moves more than 0.4.
            check: min(yours.round(1).sizes) > 0 and max(yours.round(1).moves) <= 0.4
        solution: [[2, 2], [3, 8], [8.5, 6]]
        hint: After a run, each dashed line ends where that flag wanted to be.
        explanation: You found the middles by eye. Next, find one exactly.

  - id: mean
    title: Find the middle exactly
    minutes: 4
    ask: Why do we divide by 3?
    listen_for: There are three listeners, and a mean shares the total equally among them.
    content:
      - question: >
          A flag has three listeners, at {{ trio.point(1).position }}, {{ trio.point(2).position }}
          and {{ trio.point(3).position }}. Where does it move to?
        id: mean
        kind: point
        lines: 1
        answer: "{{ trio.centres.A }}"
        hint: Add the three first numbers and divide by 3. Then do the same with the second numbers.
        explanation: >
          (2 + 4 + 6) ÷ 3 = {{ trio.centres.A.fast }}, and (4 + 8 + 3) ÷ 3 = {{ trio.centres.A.loud }}.
        self_marking: true

  - id: labels
    title: Does it need labels?
    minutes: 5
    ask: Did anyone tell our flags which listener belonged where?
    listen_for: No. They had only the positions, so this job needs no labels.
    content:
      - text: >
          A **label** is a right answer that a person gives the computer to learn from. Our listeners
          had no labels. Some jobs cannot be done without them.
      - question: Sort these jobs.
        id: labels
        kind: sort
        categories:
          Needs labels:
            - Learn to tell cat photos from dog photos
            - Learn which emails are spam
            - Learn to name a bird from its song
          No labels:
            - Put songs that sound alike together
            - Find groups of shoppers with similar baskets
            - Bunch together photos with similar colours
        hint: Does the computer have to give an answer that people have a name for?
        explanation: >
          To name something, a computer needs examples that people have named. To group things that
          are alike, it needs only the things.
        self_marking: true

  - id: new-listeners
    title: 42 new listeners
    minutes: 8
    ask: The computer found the groups. Who gave them their names?
    listen_for: We did. It knows only A, B and C.
    notes: Have students export their project file if you want to see their work.
    content:
      - challenge: >
          The app has 42 new listeners. Bring your best flags from screen 7, run to the end, and give each
          group's playlist a name.
        id: playlists
        kind: name
        run: newcomers
        carry: steady
        hint: Is the group high or low? Left or right? Read the two labels on the map.
        explanation: k-means found the groups, but it took you to say what they mean.
        paper: The app has 42 new listeners, and the flags have grouped them. Name each group's playlist.
      - question: What could go wrong if an app decides what you like from just two numbers?
        id: journal
        kind: journal
        lines: 2
        answer: >
          Not marked. Ideas: people like more than one kind of music; someone between two groups
          gets a playlist that suits neither; you might never hear anything new.

teacher:
  background: >
    The game is k-means clustering. You choose how many flags there are (k) and where they start. Each
    listener joins the nearest flag, each flag moves to the mean of its listeners, and that repeats
    until nothing changes. Students play it before they hear its name, so keep the name back until
    screen 4. The only arithmetic is one mean.
  misconceptions: |
    - **"It always finds the right groups."** Screen 6 shows a start from which it never does.
    - **"The computer works out how many groups there are."** A person chooses.
    - **"It knows what the groups mean."** It has only positions. People supply the names.
  preparation: >
    Play it through once on a school device (10 minutes). On screen 2, check that the colours follow
    the flags: that shows Python can start there.
  materials: A device for each student or pair. Touch screens work well.
  grouping: In pairs, swap who moves the flags at each screen. The other says what will happen first.
  safety: >
    The listeners are made up. Do not plot the class's own tastes: the lesson should not sort
    students into groups.
  one_projector: >
    Call a student up for each screen, and let the class direct them. Have everyone point to where
    the flag will go before you reveal it.
  no_devices: >
    Use the worksheet, with three counters for flags. Students judge "nearest" and "middle" by eye.
    For "Let the flags move themselves", move counters on the first map together until nothing changes.
  support: One star is enough on screen 7. For the mean, use 12 and 15 counters shared among three people.
  extension: >
    On screen 7, find a second way to earn three stars that does not put a flag in each clump. What
    does that say about a result that has stopped changing? One way is A at {{ stuck.centres.A }}, B at
    {{ stuck.centres.B }} and C at {{ stuck.centres.C }}, where screen 6 gets stuck. Settled does not mean best.
  evidence: >
    The stars and the mean show whether a student has the update step. The playlist names show
    whether they can read the map.
