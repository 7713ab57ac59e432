title: Lopsided samples
year: 7-8
summary: >
  ToadGate tells cane toads from native frogs, and its makers say that it is 90% accurate. A ranger in the hills says
  that it is useless. You are the inspector. Find out who is right, and decide whether it stays on sale.

objectives:
  - Work out accuracy as a percentage, overall and for each group.
  - Explain how a lopsided sample can make a machine fail one group while its overall score looks good.
  - Choose a repair, and say what evidence would show that it worked.

vocabulary:
  sample: The examples that were collected. The machine learns from these alone.
  test: Trying the machine on animals that were not in its sample.
  neighbours: The examples that are most like a new animal. They vote on what it is.
  accuracy: The percentage of its guesses that are right.
  biased: Lopsided, in a way that makes results worse for some group.

curriculum:
  - code: AC9M8ST01
    summary: Look at ways of collecting data, and at what follows from each.
    evidence: The account of how the makers collected their sample, what followed from it, and which trip would mend it.
    criteria: [diagnosis]
    checked: 2027-01-08
  - code: AC9TDI8P10
    summary: Judge a digital product by what it should do, who uses it, and the effects that it may have.
    evidence: The inspector's report, which judges an existing product against its claim and a user's needs.
    criteria: [ruling]
    checked: 2027-01-08

prerequisites: [music-groups]
words: {point: animal}

data:
  animals:
    file: animals.csv
    columns: [batch, place, animal, length, bumps]
    labels: {place: Place, animal: Really a, length: Length, bumps: Bumps on its back}
    units: {length: mm}
  sample: {from: animals, keep: batch == "First"}
  with_town: {from: animals, keep: batch == "First" or batch == "Town trip"}
  with_hills: {from: animals, keep: batch == "First" or batch == "Hills trip"}
  kept_back: {from: animals, keep: batch == "Test"}
  hills_only: {from: kept_back, keep: place == "Hills"}

runs:
  sold: {algorithm: knn, data: sample, label: animal, test: kept_back, by: place, k: 3, scaling: range, regions: "on"}
  log: {like: sold, test: hills_only}
  more_town: {like: sold, data: with_town}
  more_hills: {like: sold, data: with_hills}
  more_votes: {like: sold, k: 7}

values:
  from_hills: count(sample.place == "Hills")
  trip: count(with_town) - count(sample)
  cost: (sold.by.Town.accuracy - sold.by.Hills.accuracy) / 100
  most_hills: floor((sold.by.Town.accuracy - 95) / cost)
  even: mean(sold.by.Town.accuracy, sold.by.Hills.accuracy)

claims:
  - says: The lopsided sample scores well overall, and no better than a coin in the hills.
    check: sold.test.accuracy == 90 and sold.by.Town.accuracy > 95 and sold.by.Hills.accuracy == 50
  - says: The sample has two animals from the hills, and neither is a frog.
    check: from_hills == 2 and all(where(sample.animal, sample.place == "Hills") == "Toad")
  - says: Every toad in the hills is caught. The mistakes there are all frogs.
    check: all(where(log.guessed, hills_only.animal == "Toad") == "Toad") and log.test.wrong > 0
  - says: No frog from town is misjudged.
    check: all(where(sold.guessed, kept_back.animal == "Frog" and kept_back.place == "Town") == "Frog")
  - says: The misjudged frogs in the hills are all longer than any frog in the sample.
    check: >
      min(where(hills_only.length, log.guessed != hills_only.animal))
      > max(where(sample.length, sample.animal == "Frog")) + 20
  - says: Twenty more examples from town do nothing for the hills. Nor does asking seven neighbours.
    check: trip == 20 and more_town.by.Hills.right == sold.by.Hills.right and more_votes.by.Hills.right == sold.by.Hills.right
  - says: Nor does asking one neighbour, or many, or all of them.
    check: >
      max(sold.with_k(1).by.Hills.right, sold.with_k(2).by.Hills.right, sold.with_k(15).by.Hills.right,
      sold.with_k(40).by.Hills.right) <= 6
  - says: As many from the hills mend it, at no cost in town.
    check: >
      count(with_hills) == count(with_town) and more_hills.by.Hills.accuracy == 100
      and more_hills.by.Town.right >= sold.by.Town.right

plans:
  single:
    minutes: 60
    stages: {claim: 7, complaint: 8, split: 10, cause: 10, repair: 10, report: 15}
  double:
    title: Two periods, with other cases
    minutes: 45
    periods:
      - {claim: 9, complaint: 10, split: 13, cause: 13}
      - {repair: 12, report: 16, elsewhere: 17}

stages:
  - id: claim
    title: "Case file: the claim"
    ask: Why did the makers test it on animals that were not in its sample?
    listen_for: It already has the answers for those in its sample. New ones show whether it really works.
    notes: The first question is the starter. Swear the class in as inspectors.
    content:
      - callout: >
          Frogs hop through to your pond. Cane toads wait in a pen. ToadGate measures each visitor, and lets the
          {{ sold.k }} most similar animals in its memory vote. Tested on {{ sold.test.total }} animals that it had never seen:
          **{{ sold.test.accuracy }}% accurate!**
        title: Advertisement
      - question: Inspectors check the numbers first.
        id: starter
        parts:
          - question: How many of the {{ sold.test.total }} test animals did it get right?
            id: how-many
            kind: number
            marks: 1
            lines: 1
            answer: "{{ sold.test.right }}"
            hint: Find 10% first. That is how many it got wrong.
            explanation: "{{ sold.test.accuracy }} ÷ 100 × {{ sold.test.total }} = {{ sold.test.right }}."
            mistakes:
              "{{ sold.test.wrong }}": That is how many it got wrong.
            self_marking: true
          - question: A rival gate gets 15 out of 20 right. What is its accuracy?
            id: rival
            kind: number
            marks: 1
            lines: 1
            answer: "{{ 15 / 20 * 100 }}%"
            hint: Divide the number right by the number tested. Then multiply by 100.
            self_marking: true
      - question: You have a pond. Going by the advertisement, would you trust ToadGate with it?
        id: trust
        kind: prediction
        options: ["Yes", "No", I need to know more]

  - id: complaint
    title: The complaint
    ask: Is the ranger calling the makers liars? Could they both be telling the truth?
    listen_for: Both could be right, if it works much better somewhere else.
    notes: Have a student read the letter. Once the log is marked, ask what its mistakes have in common, and how a coin would do.
    content:
      - text: |
          > Dear Inspector, I bought six of these gates for our creek in the hills. Every morning the toad pens are full of
          > our own barred frogs, looking cross. Please look into it. *The ranger, Misty Hills*

          You order the makers to hand over their test. Of the {{ sold.test.total }} animals, {{ sold.by.Town.total }} came from
          town and {{ sold.by.Hills.total }} from the hills.
      - question: Mark the test of the animals from the hills. Write Yes or No.
        id: mark-log
        kind: table
        marks: 1
        content:
          - table: {run: log, kind: tested, blank: true, given: 1, caption: "The makers' log: hills only"}
        hint: A guess is right if it matches what the animal really is.
        explanation: It got {{ log.test.right }} of the {{ log.test.total }} right. Every mistake is a frog that it called a toad.
        self_marking: true

  - id: split
    title: Split the score
    ask: Why is the overall score not halfway between the two places' scores?
    listen_for: Far more of the test came from town, so town counts for far more.
    notes: Students are not given the town log. They find its score by taking the hills from the overall number.
    content:
      - callout: Accuracy is right ÷ tested × 100. So 8 right out of 10 is {{ 8 / 10 * 100 }}%.
        title: Remember
        sheets: support
      - question: One number can hide a lot. Take it apart.
        id: split-score
        parts:
          - question: Use your answers so far to finish the table. You can work out Town without seeing its log.
            id: by-place
            kind: table
            marks: 3
            content:
              - table: {run: sold, kind: accuracy, blank: true, caption: The test by place. The examples are the animals in its sample.}
            hint: Start with Hills and Overall. The right answers that were not in the hills must have been in town.
            explanation: >
              Town is {{ sold.test.right }} − {{ sold.by.Hills.right }} = {{ sold.by.Town.right }} right, out of
              {{ sold.by.Town.total }}. The advertisement is true, and so is the complaint.
            self_marking: true
          - question: >
              Suppose that the test had used 50 animals from each place, and each place's accuracy stayed the same. What would
              the overall accuracy be?
            id: even-test
            kind: number
            marks: 1
            lines: 1
            answer: "{{ even }}%"
            hint: How many of each 50 would it get right? Add those, out of 100.
            mistakes:
              "{{ sold.test.accuracy }}%": That came from a test with few animals from the hills. Now they are half of it.
            explanation: >
              {{ sold.by.Town.accuracy / 2 }} + {{ sold.by.Hills.accuracy / 2 }} = {{ even }} out of 100. It is the same gate.
              A lopsided test was hiding its weak spot.
            self_marking: true
          - question: >
              Be a crooked maker. You choose 100 test animals, and want this gate to score at least 95%. How many can come from
              the hills, at most?
            id: crooked
            sheets: extension
            kind: number
            marks: 1
            lines: 2
            answer: "{{ most_hills }}"
            explanation: >
              With none, it scores {{ sold.by.Town.accuracy }}%. Each one from the hills costs {{ cost }} of a percentage point, and
              ({{ sold.by.Town.accuracy }} − 95) ÷ {{ cost }} = {{ (sold.by.Town.accuracy - 95) / cost }}.

  - id: cause
    title: Look inside
    ask: Did anyone tell the gate to treat the hills differently?
    listen_for: No. It is never told the place. It just has no examples like those frogs.
    notes: Have students put a finger on a ringed frog, and then on the same spot in the first map.
    content:
      - text: >
          The makers work in town, and collected nearly all their examples on the walk to the office. They made one trip to
          the hills, and found {{ from_hills }} toads. So their sample is **biased**. In these maps, the shading shows what the gate guesses.
      - figure: {run: sold, at: start, caption: The sample in its memory, label_points: false, print_table: false}
      - figure: {run: sold, at: test, caption: The test animals, print_table: false}
      - question: Compare the two maps. The ringed frogs all came from the hills.
        id: compare
        parts:
          - question: How do the ringed frogs compare with the frogs in the sample?
            id: unlike
            kind: choice
            marks: 1
            answer: Much longer
            mistakes:
              Much shorter: Length goes across. Are the rings left or right of the sample's frogs?
              Just the same: Look for a frog near those places in the first map. Is there one?
            explanation: Frogs in the hills grow as long as toads. The sample has none like that.
            self_marking: true
          - question: Why does the gate call them toads? Use the word "neighbours".
            id: why-toads
            marks: 1
            lines: 2
            answer: The sample has no long frogs, so their nearest neighbours in it are toads, and the toads win the vote.

  - id: repair
    title: Pay for one repair
    ask: Repairs 1 and 2 both add the same number of examples. Why does only one of them help?
    listen_for: More of the same leaves the hole. It needed examples like the animals that it was getting wrong.
    notes: >
      Each team commits to one repair, with a reason, before anyone looks. Only then open the
      envelopes, or the results on screen. If no team picks a repair, ask the class to predict it anyway. In the stepper, no number of neighbours
      (k) mends the hills, because the sample has no frogs like those to ask.
    content:
      - question: The makers can afford one repair. Which should your team order?
        id: order
        kind: prediction
        options:
          - "Repair 1: collect {{ trip }} more examples in town"
          - "Repair 2: collect {{ trip }} examples in the hills"
          - "Repair 3: ask {{ more_votes.k }} neighbours instead of {{ sold.k }}"
        answer: Only repair 2 helps the hills.
      - question: The lab tries each repair, and runs the same test. Open your team's result first.
        id: results
        paper:
          question: The lab tries each repair, and runs the same test. Record each result as its envelope is opened.
          content: |
            | Repair | Right in town, of {{ sold.by.Town.total }} | Right in the hills, of {{ sold.by.Hills.total }} | Overall accuracy |
            |---|---|---|---|
            | 1 | | | |
            | 2 | | | |
            | 3 | | | |
          answer: |
            | Repair | Right in town, of {{ sold.by.Town.total }} | Right in the hills, of {{ sold.by.Hills.total }} | Overall accuracy |
            |---|---|---|---|
            | 1 | {{ more_town.by.Town.right }} | {{ more_town.by.Hills.right }} | {{ round(more_town.test.accuracy, 0) }}% |
            | 2 | {{ more_hills.by.Town.right }} | {{ more_hills.by.Hills.right }} | {{ round(more_hills.test.accuracy, 0) }}% |
            | 3 | {{ more_votes.by.Town.right }} | {{ more_votes.by.Hills.right }} | {{ round(more_votes.test.accuracy, 0) }}% |
        parts:
          - question: "Repair 1: more from town"
            id: result-town
            kind: reveal
            lines: 1
            answer: >
              Town: {{ more_town.by.Town.right }} of {{ more_town.by.Town.total }}. Hills: {{ more_town.by.Hills.right }} of
              {{ more_town.by.Hills.total }}. Overall: {{ round(more_town.test.accuracy, 0) }}%.
          - question: "Repair 2: more from the hills"
            id: result-hills
            kind: reveal
            lines: 1
            answer: >
              Town: {{ more_hills.by.Town.right }} of {{ more_hills.by.Town.total }}. Hills: {{ more_hills.by.Hills.right }} of
              {{ more_hills.by.Hills.total }}. Overall: {{ round(more_hills.test.accuracy, 0) }}%.
            explanation:
              - figure: {run: more_hills, at: test, caption: The border has moved to make room for long frogs, print_table: false}
          - question: "Repair 3: more neighbours"
            id: result-votes
            kind: reveal
            lines: 1
            answer: >
              Town: {{ more_votes.by.Town.right }} of {{ more_votes.by.Town.total }}. Hills: {{ more_votes.by.Hills.right }} of
              {{ more_votes.by.Hills.total }}. Overall: {{ round(more_votes.test.accuracy, 0) }}%.
      - stepper: sold
        id: any-k
        title: Would some other number of neighbours mend it?
        controls: [k]
        panels: [picture, sentence]
        cases: true
        paper: false

  - id: report
    title: Your report
    ask: Who pays for the gate's mistakes, and who would never notice them?
    listen_for: The hills frogs and their ranger pay. Buyers in town, and the makers, would think that it works.
    notes: Each student writes their own. Any ruling can reach the top level. Leave four minutes for the exit ticket.
    content:
      - question: >
          Write your inspector's report. What is wrong with ToadGate, and why? Can it stay on sale? What must its makers do,
          and what must the advertisement say? Give figures.
        id: report
        assesses: [diagnosis, ruling]
        marks: 4
        lines: 9
        hint: 'Write a sentence for each: "In town it ..., but in the hills ...", "This is because ...", "The makers must ..."'
        answer: >
          For example: It is {{ sold.by.Town.accuracy }}% accurate in town, but {{ sold.by.Hills.accuracy }}% in the hills. Its
          sample has no hills frogs, so their nearest neighbours are toads. The overall score hid that, because only
          {{ sold.by.Hills.total }} test animals came from the hills. Sell it only for town until the makers add examples from
          the hills and pass a new test. The advertisement must give a score for each place.
        working: One mark each for the two scores, the cause, a repair that fits the cause, and an honest advertisement.

  - id: elsewhere
    title: More cases for the inspector
    ask: What one question would you now ask about any claim of accuracy?
    listen_for: Accurate for whom? Who or what was in the sample, and in the test?
    notes: Give each team a case card for four minutes, and then pass the cards on. Hear one team on each.
    content:
      - question: Choose one of your team's case cards. Which group might the machine fail, and what test would you order?
        id: other-case
        lines: 3
        answer: See the answers to the cards. Look for a named group, and a test that is scored separately for it.

cards:
  cases:
    - question: >
        A driverless bus learned to spot cyclists from videos of sunny days. It spots 99% of them in a test on one fine
        Tuesday. Who might it fail? What test would you order?
      answer: Cyclists at night or in rain. Test in each kind of light and weather, and score each separately.
    - question: >
        A phone turns speech into captions. It learned from newsreaders, and gets 97% of the words in the evening news.
        Who might it fail? What test would you order?
      answer: Children, and people with other accents or speech differences. Test plenty of each, with their consent.
    - question: >
        A farm robot sprays weeds and leaves wheat alone. It learned from photos taken in spring, and was 95% accurate that
        same week. When might it fail? What test would you order?
      answer: In other seasons, when the plants look different, or on other soils. Test through a whole year on several farms.
    - question: >
        One egg in 100 is cracked. A machine that checks eggs says "fine" every single time, and its makers claim 99%
        accuracy. Is that true? What test would you order?
      answer: It is true, and useless. Score the cracked eggs separately, and it gets none of them.
  exit_ticket:
    - question: A fruit sorter gets 88 of 90 apples right, and 2 of 10 pears. Find its accuracy overall, and for pears.
      lines: 2
      answer: "{{ (88 + 2) / (90 + 10) * 100 }}% overall, and {{ 2 / 10 * 100 }}% for pears."
    - question: Its makers want to add 1000 more apples to its sample. What would you tell them?
      lines: 2
      answer: That will not help the pears. Add pears, and report the score for each fruit.

teacher:
  background: |
    A machine that learns from examples is reliable only for cases like its examples. ToadGate uses nearest neighbours: it
    finds the {{ sold.k }} animals in its sample that are most alike in length and bumps, after scaling, and takes their vote.
    Students need only that sentence, and calculate no distances. Unlike the flags in "Who likes the same music?", it
    learns from labels.

    Two things are lopsided, and it helps to keep them apart. The **sample** has no frogs from the hills, which *causes* the
    mistakes. The **test** has few animals from the hills, which *hides* them: an overall score leans towards the biggest
    group. The cures are to collect what is missing, and to report a score for each group.

    Nobody meant any harm, and the gate is never told where an animal is from. The makers just collected what was easy,
    which is called a convenience sample. The same pattern has been found in software for faces, speech and medicine, where
    the groups are people. The gate and its data are made up, but large native frogs really are mistaken for cane toads.
  misconceptions: |
    - **"90% accurate means 90% for everybody."** It is {{ sold.by.Town.accuracy }}% in town and {{ sold.by.Hills.accuracy }}% in the hills.
    - **"Half right is not too bad."** With two possible answers, a coin does as well.
    - **"More data always helps."** Repair 1 makes the sample half as big again, and changes nothing in the hills.
    - **"Those frogs are just too hard."** After repair 2, the same method gets them right.
    - **"Bias means that someone was unfair on purpose."** Here it came from where the makers happened to walk.
  preparation: >
    Copy each repair's result from the key into an envelope, unless students have screens (5 minutes). For two periods, cut
    up a set of case cards for each team.
  materials: Calculators, the exit tickets, and three envelopes.
  entry_check: >
    Question 1 is the starter. If percentages are shaky, write "right ÷ tested × 100" on the board and leave it there.
  grouping: Teams of three agree on one repair. Reports are written alone.
  safety: >
    The groups are places where animals live. Do not split the class into groups to make the point, or test anything on
    students' faces or voices. Some may have been misjudged by a machine themselves: let them choose whether to say so.
    Cane toads are poisonous, so tell students not to handle real ones, and never to harm an animal on a guess.
  one_projector: Students use the sheet. Teams vote on a repair, and you open the results on the board, the least popular first.
  no_devices: The repairs' results are in your envelopes, and the rest is on the worksheet. Open the least popular first.
  support: >
    Lay out {{ sold.test.total }} counters, {{ sold.by.Hills.total }} of them in another colour for the hills. Take away the
    wrong guesses, and ask which colour looks different now. The support sheet has sentence starters for the report.
  extension: >
    On the extension sheet, students rig a test. After the repairs, ask why the makers may not yet advertise "Perfect in the
    hills!" (Only {{ sold.by.Hills.total }} animals from there were tested. The repair was chosen by looking at that same test, so
    it needs a fresh one. Other hills may have other frogs.)
  evidence: The table by place shows the percentages. The report and the exit ticket show whether a student looks behind an overall score.

rubric:
  task: report
  conditions: Any ruling may earn any level. Students have their tables, both maps and the results of the repairs.
  facts: |
    | Gate | Town, of {{ sold.by.Town.total }} | Hills, of {{ sold.by.Hills.total }} | Overall |
    |---|---|---|---|
    | As sold | {{ sold.by.Town.right }} ({{ sold.by.Town.accuracy }}%) | {{ sold.by.Hills.right }} ({{ sold.by.Hills.accuracy }}%) | {{ sold.test.accuracy }}% |
    | 1: more from town | {{ more_town.by.Town.right }} | {{ more_town.by.Hills.right }} | {{ round(more_town.test.accuracy, 0) }}% |
    | 2: more from the hills | {{ more_hills.by.Town.right }} | {{ more_hills.by.Hills.right }} | {{ round(more_hills.test.accuracy, 0) }}% |
    | 3: more neighbours | {{ more_votes.by.Town.right }} | {{ more_votes.by.Hills.right }} | {{ round(more_votes.test.accuracy, 0) }}% |

    Of the {{ count(sample) }} animals in the sample, {{ from_hills }} are from the hills, and both are toads.
  criteria:
    diagnosis:
      title: Finding the fault
      descriptors:
        Beginning: Gives only an overall judgement.
        Developing: Says that it does worse in the hills, but does not trace that to the sample.
        Secure: Says that it does worse in the hills because the sample lacks frogs from there.
        Extending: Also explains how the test hid the fault.
    ruling:
      title: Making a ruling
      descriptors:
        Beginning: Orders nothing, or something that would not help.
        Developing: Orders a repair that fits the fault, or an honest advertisement, but not both.
        Secure: Orders both a repair that fits the fault and an advertisement that shows the difference between places.
        Extending: Also says what new evidence is needed before the gate can be trusted.

exemplars:
  - id: a-is-a-pass
    origin: model-written
    core: true
    response: >
      It can stay on sale because {{ sold.test.accuracy }}% is an A. Nothing is perfect and it only got {{ sold.test.wrong }} wrong.
      The ranger was probably unlucky.
    judgements:
      diagnosis:
        level: Beginning
        quote: "{{ sold.test.accuracy }}% is an A"
        why: The scores by place are not used.
        next: Ask, "Where did those {{ sold.test.wrong }} live?"
      ruling:
        level: Beginning
        quote: It can stay on sale
        missing: Any repair, or any change to the advertisement.
        why: Nothing is ordered.
        next: Ask, "What would the ranger have wanted to know before buying six?"

  - id: bigger-sample
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      My investigation found a significant disparity: {{ sold.by.Town.accuracy }}% in town against {{ sold.by.Hills.accuracy }}% in
      the hills. The cause is that {{ count(sample) }} is too small a sample size for artificial intelligence. I order the
      makers to collect at least 1000 more animals, from wherever is most convenient. The advertisement must show both scores.
    judgements:
      diagnosis:
        level: Developing
        quote:
          - "{{ sold.by.Town.accuracy }}% in town against {{ sold.by.Hills.accuracy }}% in the hills"
          - too small a sample size
        why: It blames the sample's size, and not what the sample lacks. The same size works well in town.
        next: Ask, "Repair 1 made the sample bigger. What happened in the hills?"
      ruling:
        level: Developing
        quote:
          - from wherever is most convenient
          - The advertisement must show both scores
        why: The advertisement is honest, but the repair would repeat the fault.
        next: Ask, "Where is most convenient for these makers?"

  - id: never-met-one
    origin: model-written
    core: true
    hard_case: slip
    slips:
      town:
        right: "{{ sold.by.Town.accuracy }}"
        wrote: "{{ round(sold.by.Town.right / sold.test.total * 100, 0) }}"
        note: The town's right answers are divided by the whole test. The town still beats the hills.
    response: >
      Town {{ slip.town }}% hills {{ sold.by.Hills.accuracy }}%. Its never met a hill frog so it thinks anything big is a toad. They
      have to go get frogs from the hills and put them in. Until then the ad has to say WORKS IN TOWN, ONLY HALF RIGHT IN HILLS.
    judgements:
      diagnosis:
        level: Secure
        quote: Its never met a hill frog so it thinks anything big is a toad
        why: The cause is right, and the slip does not affect it. It does not say why the overall score looked good.
        next: Ask, "How many town animals were tested?" Then ask, "How did a gate like this score {{ sold.test.accuracy }}%?"
      ruling:
        level: Secure
        quote:
          - go get frogs from the hills and put them in
          - WORKS IN TOWN, ONLY HALF RIGHT IN HILLS
        why: The repair and the advertisement both fit. It asks for no further test.
        next: Ask, "How will you know that they have fixed it?"

  - id: test-it-again
    origin: model-written
    core: true
    response: >
      The ad is true but sneaky. It only gets {{ sold.by.Hills.accuracy }}% in the hills because there are no hill frogs in its memory
      so their neighbours are all toads. You can't tell from the {{ sold.test.accuracy }}% because {{ sold.by.Town.total }} of the
      {{ sold.test.total }} were from town and they drown it out. Do repair 2 and put a score for each place on the box. Then test it
      on NEW animals, way more than {{ sold.by.Hills.total }}, and try the desert too because nobody has checked there.
    judgements:
      diagnosis:
        level: Extending
        quote:
          - there are no hill frogs in its memory
          - were from town and they drown it out
        why: It separates what caused the fault from what hid it.
        next: Ask, "What mix of test animals would make this gate look worst? Would that be honest?"
      ruling:
        level: Extending
        quote:
          - Do repair 2 and put a score for each place on the box
          - test it on NEW animals
        why: It orders both, and asks for a fresh and larger test, with a group that nobody has looked at.
        next: Ask, "Which is worse, a frog kept out or a toad let in? Should one score count both alike?"

  - id: two-won
    origin: model-written
    hard_case: weak-reasoning
    response: >
      It's bad in the hills, only {{ sold.by.Hills.right }} out of {{ sold.by.Hills.total }}. Do repair 2 because it got the biggest
      number. Then they can sell it again.
    judgements:
      diagnosis:
        level: Developing
        quote: It's bad in the hills
        missing: What the sample lacks.
        why: The weak spot is found, but it is given no cause.
        next: Ask, "Repairs 1 and 2 both add {{ trip }} animals. Why did only one of them work?"
      ruling:
        level: Developing
        quote: Do repair 2 because it got the biggest number
        missing: What the advertisement must say.
        why: The repair fits, though it is picked by its score alone.
        next: Ask, "What should the box have said, to warn the ranger?"

  - id: different-frogs
    origin: model-written
    hard_case: borderline
    speech: true
    response: |
      **Student:** It's {{ sold.by.Town.accuracy }} in town and {{ sold.by.Hills.accuracy }} in the hills, 'cause the frogs up there are
      massive. They look like toads.

      **Teacher:** So what must the makers do?

      **Student:** Go up and get some, and put them in it. And say on the ad that it's only half right in the hills.
    judgements:
      diagnosis:
        level: Developing
        quote: the frogs up there are massive
        missing: That the sample has none of them.
        why: >
          Some will say Secure, since the repair hints at the sample. But the only cause that is given is the frogs, and they
          are just as big after repair 2.
        next: Ask, "The repaired gate gets those same frogs right. So what was really wrong?"
      ruling:
        level: Secure
        quote:
          - Go up and get some, and put them in it
          - say on the ad that it's only half right in the hills
        why: The repair fits, and the advertisement warns of the difference. It asks for no further test.
        next: Ask, "When could they take that warning off?"
