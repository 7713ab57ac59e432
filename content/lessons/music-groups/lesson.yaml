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
    evidence: The ring prediction, the three-star challenge, and the mean worked by hand.
    criteria: [explaining]
    checked: 2027-01-04
  - code: AC9TDI8P02
    evidence: The names given to the groups of 42 new listeners.
    checked: 2027-01-04

prerequisites: [fair-rulers]
leads_to: [lopsided-samples, reef-clusters]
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
  freed: {like: rough, centres: [[1, 1], [3, 7], [6, 7]]}
  crowded: {like: rough, centres: [[1, 1], [2, 3], [9, 6]]}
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
  - says: From the stuck start, flag B gets listeners 7 and 13, and nobody ever changes group.
    check: stuck.members.B == [7, 13] and stuck.round(1).groups == stuck.groups
  - says: Moving flag B to the top clump frees the stuck start.
    check: same_groups(freed, best)
  - says: Two flags can start in one clump and still escape, if one of them is nearest to another clump.
    check: same_groups(crowded, best) and crowded.round(1).point(3).group == B and crowded.point(3).group == B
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
    notes: >
      Have students run the stuck start once before they move anything. For the rubric, ask, "Why did the flags
      stay stuck? What did you change, and what else did you try?" They may say it or write it.
    content:
      - challenge: >
          Two flags start in one clump, and the third is between the other two. Run it, and see it get
          stuck. Then change the start so that it escapes.
        id: stuck
        kind: place
        assesses: [explaining]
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
    whether they can read the map. The rubric is for what they say or write about screen 6.

rubric:
  task: stuck
  conditions: >
    Each sample imitates a student's answer, written or spoken, when the teacher then asks, "Why did the flags
    stay stuck? What did you change, and what else did you try?" A slip in arithmetic does not lower a level
    if the method is shown and is right.
  facts: |
    **The two moves.** Every listener joins the nearest flag. Every flag then moves to the middle, or mean,
    of its own listeners.

    **Why they stay stuck.** The top and right clumps are nearest to C, so A and B never get a listener from
    either. The middles of their own listeners are in the bottom clump, so that is where they stay. Running
    it for longer changes nothing.

    | Start of A, B, C | Listeners each at the end | A flag for each clump? |
    |---|---|---|
    | {{ stuck.start.A }}, {{ stuck.start.B }}, {{ stuck.start.C }} | {{ stuck.sizes.A }}, {{ stuck.sizes.B }}, {{ stuck.sizes.C }} | No: this is the stuck start |
    | {{ freed.start.A }}, {{ freed.start.B }}, {{ freed.start.C }} | {{ freed.sizes.A }}, {{ freed.sizes.B }}, {{ freed.sizes.C }} | Yes |
    | {{ crowded.start.A }}, {{ crowded.start.B }}, {{ crowded.start.C }} | {{ crowded.sizes.A }}, {{ crowded.sizes.B }}, {{ crowded.sizes.C }} | Yes: the top clump pulls B up |

    From the stuck start, B's listeners are at {{ stuck.point(7).position }} and {{ stuck.point(13).position }}.
    Their mean is {{ stuck.centres.B }}.
  criteria:
    explaining:
      title: Explaining why the start matters
      descriptors:
        Beginning: Says what happened, or what to change, without giving either move correctly.
        Developing: Gives one or both moves correctly, but does not use both to say why the flags stay stuck.
        Secure: Uses both moves to say why the flags stay stuck.
        Extending: Also tests an idea about starts with a further start, and says what it shows.

exemplars:
  - id: fair-shares
    origin: model-written
    core: true
    hard_case: weak-reasoning
    response: >
      I moved B up to {{ freed.start.B }} and it worked first go, they all got {{ freed.sizes.B }} each and I got the star.
      It was stuck before because C was hogging {{ stuck.sizes.C }} people and thats not fair on A and B. You have to
      spread them out because spread out is better.
    judgements:
      explaining:
        level: Beginning
        quote:
          - I moved B up to {{ freed.start.B }} and it worked
          - because spread out is better
        missing: How a listener chooses a flag, and where a flag moves.
        why: The new start is right, but "hogging" only describes the result. Neither move is given.
        next: Point to a listener in the top clump and ask, "Why did this one join C, and not B?"

  - id: equal-groups
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      Firstly, the k-means algorithm assigns every listener to the nearest flag. Secondly, each flag travels
      towards the largest crowd so that the groups become equal. The flags became stuck because the computer
      ran out of steps before B could finish its journey. Therefore, I moved B to {{ freed.start.B }} to save
      time. In conclusion, with more steps the algorithm would always find the correct groups.
    judgements:
      explaining:
        level: Developing
        quote:
          - assigns every listener to the nearest flag
          - each flag travels towards the largest crowd
        why: >
          The first move is right, but the second is invented, and so is the reason. The run had settled, so more
          steps would change nothing.
        next: Show the last step and ask, "Which listeners are B's? Where is their middle?"

  - id: half-of-the-total
    origin: model-written
    core: true
    hard_case: slip
    slips:
      half:
        right: "{{ stuck.centres.B.loud }}"
        wrote: "{{ 2.5 }}"
        note: The total is halved wrongly. Either value leaves B in the bottom clump.
    response: >
      B only gets {{ stuck.sizes.B }} people because all the top ones are closer to C. Then it goes to the mean of its
      {{ stuck.sizes.B }}, across is {{ stuck.centres.B.fast }} and up is {{ stuck.point(7).loud }} + {{ stuck.point(13).loud }} =
      {{ stuck.point(7).loud + stuck.point(13).loud }} ÷ {{ stuck.sizes.B }} = {{ slip.half }}. Thats still down the bottom so it gets
      the same people again and again. I put it at {{ freed.start.B }}.
    judgements:
      explaining:
        level: Secure
        quote:
          - all the top ones are closer to C
          - it goes to the mean
          - still down the bottom so it gets the same people again and again
        why: >
          The start is mended, but no idea is tested with a further one. The wrong mean does not pull it down to
          Developing, because the method is right and the reason still holds.
        next: Ask, "Double your answer. Do you get your total?" Then ask, "Do two flags in one clump always get stuck?"

  - id: recites-both-moves
    origin: model-written
    core: true
    hard_case: borderline
    speech: true
    response: |
      **Teacher:** Why did the flags stay stuck?

      **Student:** Well, the people go to the closest flag. And then the flag goes in the middle of them.

      **Teacher:** So why is that stuck?

      **Student:** 'Cause A and B are both down there. So they're just, like... they stay there.

      **Teacher:** What did you change?

      **Student:** Dragged B up the top. Then it was fine, so I didn't try anything else.
    judgements:
      explaining:
        level: Developing
        quote:
          - the people go to the closest flag
          - the flag goes in the middle of them
        missing: That A and B get only the bottom listeners, so their middles are there too.
        why: >
          Both moves are right, and "both down there" is nearly the reason, so some will say Secure. But even when
          asked again, the student does not use either move to say why they stay. The marker has to supply the link.
        next: Ask, "Whose middle does B go to? Why are none of the top listeners in that group?"

  - id: nothing-pulls-them
    origin: model-written
    response: >
      flags only go to the middle of there own dots. A and B only have bottom dots (the rest are nearer C) so
      nothing pulls them out. I gave B the top clump
    judgements:
      explaining:
        level: Secure
        quote:
          - only go to the middle of there own dots
          - (the rest are nearer C) so nothing pulls them out
        why: No further start is tried. Short as it is, it ties both moves to the reason.
        next: Ask, "Could you free B by moving only C?"

  - id: two-in-one-clump
    origin: model-written
    speech: true
    response: |
      **Student:** The top lot are closest to C, so B never gets them, and B only goes to the middle of who it's got.
      So I moved B up. But then I thought, is it always stuck if there's two in one clump?

      **Teacher:** And?

      **Student:** Nup. I left A, put B on {{ crowded.start.B }} and shoved C over to {{ crowded.start.C }}, and B got out by itself!
      So you can have two together, as long as one's closest to some other dots.
    judgements:
      explaining:
        level: Extending
        quote:
          - B never gets them, and B only goes to the middle of who it's got
          - is it always stuck if there's two in one clump?
          - as long as one's closest to some other dots
        why: Both moves explain the stuck start. A further start then tests an idea, and the student says what it shows.
        next: Ask, "A computer cannot see the clumps. How could it tell a stuck result from a good one?"
