title: The next-word machine
year: 7-9
summary: >
  A wildlife park has a new program to write its signs. It has read nothing but the truth. Build it from a table
  and a die, run it yourself, and then check what it says.

objectives:
  - Build a language model by counting which word follows which.
  - Use it to write, by the likeliest word and by rolling a die.
  - Decide how far to trust what a model writes, and explain why.

vocabulary:
  language model: A program that predicts the next word from the words so far.
  bigram: Two words in a row. A bigram model looks back just one word.
  fluent: It reads smoothly, as if a person wrote it.

curriculum:
  - code: AC9TDI8P06
    evidence: Two signs traced by hand, one from given rolls, and the step at which a sign goes wrong.
    criteria: [tracing]
    checked: 2027-01-08
  - code: AC9M7P01
    summary: List what can happen in one go, give each result a chance, and say how often to expect it.
    evidence: Counts turned into the chance of a next word, and into the faces of a die.
    checked: 2027-01-08
  - code: AC9TDI8P10
    summary: Judge a digital solution by what it is meant to do, and by what it might lead to.
    evidence: >
      The message to the manager, which judges the program against one criterion, that its signs be true. There are
      no user stories.
    criteria: [advising]
    checked: 2027-01-08

leads_to: [who-decides]

data:
  practice:
    columns: [sentence]
    rows: [[Dogs chase cats.], [Cats chase mice.], [Dogs chase balls.]]
  signs:
    columns: [sentence]
    labels: {sentence: SignBot's training text}
    rows:
      - [The emu has feathers.]
      - [The koala has fur.]
      - [The emu lays eggs.]
      - [The platypus has fur.]
      - [The emu has claws.]
      - [The koala eats leaves.]
  more_signs:
    columns: [sentence]
    rows:
      - [The emu has feathers.]
      - [The koala has fur.]
      - [The emu lays eggs.]
      - [The platypus has fur.]
      - [The emu has claws.]
      - [The koala eats leaves.]
      - [The emu has feathers.]
      - [The emu has feathers.]
  ticket:
    columns: [sentence]
    rows: [[Ice is cold.], [Fire is hot.], [Lava is hot.]]
  facts:
    columns: [animal, covering, toes, young, food]
    labels: {animal: Animal, covering: Covered in, toes: Toes end in, young: Lays, food: Eats}
    rows:
      - [emu, feathers, claws, eggs, plants and insects]
      - [koala, fur, claws, no eggs, leaves]
      - [platypus, fur, claws, eggs, small water animals]
  # Every sign that SignBot can write. A claim below shows that none is missing.
  possible:
    columns: [sentence, animal, last]
    rows:
      - [The emu has feathers., emu, feathers]
      - [The emu has fur., emu, fur]
      - [The emu has claws., emu, claws]
      - [The emu lays eggs., emu, eggs]
      - [The koala has feathers., koala, feathers]
      - [The koala has fur., koala, fur]
      - [The koala has claws., koala, claws]
      - [The koala eats leaves., koala, leaves]
      - [The platypus has feathers., platypus, feathers]
      - [The platypus has fur., platypus, fur]
      - [The platypus has claws., platypus, claws]
  checked:
    from: possible
    lookup: facts
    add:
      chance: fraction(likeliest.chance(sentence))
      source: if(likeliest.in_text(sentence), "copied", "new")
      verdict: if(last == covering or last == toes or last == young or last == food, "true", "false")
    columns: [sentence, source, verdict, chance]
    labels: {sentence: Sign, source: Copied or new, verdict: True or false, chance: Chance}
  to_sort: {from: checked, keep: [4, 6, 7, 9, 11]}

runs:
  practice_count: {algorithm: bigram, data: practice, show: counting}
  practice_done: {like: practice_count, show: writing}
  likeliest: {algorithm: bigram, data: signs, show: writing, choose: likeliest}
  by_hand: {like: likeliest, choose: dice, rolls: 5 2 6 1}
  seeded: {like: likeliest, choose: dice, seed: 2}
  patched: {like: likeliest, data: more_signs}
  patched_platypus: {like: patched, opening: The platypus}
  ice: {like: likeliest, data: ticket, opening: Ice}

values:
  false_share: fraction(sum(where(checked.chance, checked.verdict == "false")))
  new_signs: count(checked.source == "new")
  false_signs: count(checked.verdict == "false")

claims:
  - says: SignBot can write "The emu has fur." It does so whenever it takes the likeliest word, and one time in six by dice.
    check: likeliest.sentence == "The emu has fur." and likeliest.chance(likeliest.sentence) == 1/6
  - says: That sentence was never in its training text.
    check: likeliest.new
  - says: It contradicts the keeper's table of facts, which gives the emu another covering.
    check: >
      any(facts.covering == likeliest.word(4))
      and find(facts.covering, facts.animal == likeliest.word(2)) != likeliest.word(4)
  - says: Every sentence of the training text agrees with the table of facts.
    check: count(checked.source == "copied" and checked.verdict == "true") == count(signs)
  - says: The list of signs that SignBot can write is complete, and one in four of those that it rolls is false.
    check: all(checked.chance > 0) and sum(checked.chance) == 1 and false_share == 1/4
  - says: The four given rolls are all used, and write a second new sign that is false.
    check: >
      by_hand.rolls == [5, 2, 6, 1] and by_hand.new
      and find(checked.verdict, checked.sentence == by_hand.sentence) == "false"
  - says: Some new signs are true, and one true sign cannot be written at all.
    check: >
      any(checked.source == "new" and checked.verdict == "true") and likeliest.chance("The platypus lays eggs.") == 0
      and find(facts.young, facts.animal == "platypus") == "eggs"
  - says: More true text mends the emu's sign, and spoils the platypus's.
    check: >
      find(checked.verdict, checked.sentence == patched.sentence) == "true" and patched.chance(likeliest.sentence) > 0
      and find(checked.verdict, checked.sentence == patched_platypus.sentence) == "false"

plans:
  single:
    minutes: 60
    stages: {guess: 5, count: 10, write: 8, roll: 11, check: 7, repair: 7, advise: 8, ticket: 4}
  two:
    title: Over two lessons
    minutes: 45
    periods:
      - {guess: 6, count: 14, write: 10, roll: 15}
      - {check: 12, repair: 14, advise: 13, ticket: 6}

stages:
  - id: guess
    title: Finish my …
    ask: Nearly everyone wrote the same word. How did you know it?
    listen_for: We have heard those words together many times.
    notes: Have everyone call out their word at once. A phone's keyboard guesses in much the same way.
    content:
      - question: "Write the word that comes next: *Once upon a …*"
        id: once
        kind: prediction
        lines: 1
        answer: '"Time", most likely. You can predict it without knowing the story.'
      - question: Two faces of a fair die are painted red. What is the chance of rolling red?
        id: red
        kind: number
        lines: 0
        answer: "{{ fraction(2 / 6) }}"
        hint: Write a fraction. How many faces are there in all?
        explanation: It is 2 faces out of 6.
        self_marking: true
      - question: A program has read only true sentences. Can it write a false one?
        id: can-it
        kind: prediction
        options: ["Yes", "No", Only if it is broken]
        revealed_after: check
        answer: "Yes"
        explanation: Nothing was broken. SignBot followed its rule exactly.
        working: Keep the vote on the board until the fact check.

  - id: count
    title: Teach it by counting
    ask: What has the table kept from the sentences, and what has it lost?
    listen_for: It has kept which word follows which. It has lost the whole sentences, and what they mean.
    notes: Do the first sentence together. Find the row first, and then go across to the column.
    content:
      - text: >
          A simple language model learns by counting the pairs of words in its **training text**. Starts and ends count too.
      - worked_example: {run: practice_count, points: [1]}
        sheets: [core, support]
      - worked_example: {run: practice_count, points: [2]}
        sheets: support
      - question: >
          Tally every pair in this text: *{{ practice.row(1).sentence }} {{ practice.row(2).sentence }} {{ practice.row(3).sentence }}*
          How many times does "chase" come straight after "dogs"?
        id: pairs
        kind: number
        marks: 2
        answer: '{{ practice_count.pair("dogs chase") }}'
        hint: Take one sentence at a time. The order of the two words matters.
        explanation: The first sentence and the third both have that pair.
        self_marking: true
        paper:
          question: Tally every pair in these three sentences. Find the first word's row, then go across.
          marks: 2
          lines: 0
          content:
            - figure:
                run: practice_count
                at: start
                caption: "{{ practice.row(1).sentence }} {{ practice.row(2).sentence }} {{ practice.row(3).sentence }}"
                print_table: false
          answer: Each sentence gives four tallies, as in the table below.
          working:
            - figure: {run: practice_done, at: start, print_table: false}
            - One mark for the pairs of words, and one for the starts and ends.
      - stepper: practice_count
        title: Check your tally
        controls: []
        panels: [picture, sentence]
        paper: false

  - id: write
    title: Be the machine
    ask: When SignBot chose its last word, which words could it see?
    listen_for: Only "has". It had already forgotten which animal the sign was about.
    notes: If students laugh at the sign, let them. Ask whether they broke any rule to get it.
    content:
      - text: >
          Gumtree Wildlife Park has bought SignBot to write its signs. The keeper gave it six true sentences, and it
          counted them just as you did. From now on it has only the table.
      - table: {data: signs, caption: What the keeper wrote}
      - figure: {run: likeliest, at: start, caption: SignBot's table of counts, print_table: false}
      - callout: >
          Begin in the row (start). Write the word with the biggest count. Go to **that word's** row, and do it again.
          Stop at (end). If counts tie, take the one on the left.
        title: The likeliest word
      - question: What sign does SignBot write?
        id: likeliest
        kind: table
        marks: 2
        content: |
          | Word 1 | Word 2 | Word 3 | Word 4 |
          |---|---|---|---|
          | the | | | |
        answer: |
          | Word 1 | Word 2 | Word 3 | Word 4 |
          |---|---|---|---|
          | the | {{ likeliest.word(2) }} | {{ likeliest.word(3) }} | {{ likeliest.word(4) }} |
        hint: Trust the table, even if the sign comes out silly. Cover every word but the last with your thumb.
        explanation:
          - worked_example: {run: likeliest, at: [word 2, word 3, word 4]}
        self_marking: true

  - id: roll
    title: Roll for it
    ask: Why do we roll again on a 5 or a 6 after "has"?
    listen_for: There are only four counts. Giving away the spare faces would make some words too likely.
    notes: Write the class's signs on the board, with a tally beside each. You need them for the fact check.
    content:
      - text: >
          That rule writes the same sign every time. Chatbots add some chance, and so can you. Here a die's faces are
          shared out to match the counts. If a row has only one word, write it without rolling.
      - table: {run: by_hand, kind: dice}
      - question: SignBot has just written "has". What is the chance that the next word is "fur"?
        id: chance
        kind: number
        marks: 1
        lines: 0
        answer: "{{ fraction(likeliest.counts.has.fur / sum(likeliest.counts.has)) }}"
        mistakes:
          "{{ fraction(2 / 6) }}": A 5 or a 6 is rolled again, so those faces do not count. Use the row's total.
        hint: Add up the row for "has". How much of that total belongs to "fur"?
        explanation: '"Fur" has {{ likeliest.counts.has.fur }} of the {{ sum(likeliest.counts.has) }} counts in that row.'
        self_marking: true
      - question: The rolls are {{ by_hand.rolls }}, in that order. What sign do they write?
        id: rolled
        kind: table
        marks: 2
        content: |
          | Word 1 | Word 2 | Word 3 | Word 4 |
          |---|---|---|---|
          | the | | | |
        answer: |
          | Word 1 | Word 2 | Word 3 | Word 4 |
          |---|---|---|---|
          | the | {{ by_hand.word(2) }} | {{ by_hand.word(3) }} | {{ by_hand.word(4) }} |
        hint: Word 1 needs no roll. One of the later rolls means "roll again".
        explanation:
          - worked_example: {run: by_hand, at: [word 2, word 3, word 4]}
        self_marking: true
      - question: Now roll a die yourself, and write two more signs.
        id: own-signs
        kind: journal
        lines: 2
        answer: >
          Any of the {{ count(checked) }} signs listed in the guide. Over the whole class, expect about {{ false_share }} of them
          to be false.
      - stepper: seeded
        title: Try your rolls, or a new seed
        controls: [rolls, seed]
        panels: [picture, sentence, written]
        paper: false

  - id: check
    title: Fact check
    ask: Without the keeper's table, could you pick the false signs just from how they sound?
    listen_for: No. They are all just as fluent. With an animal that we had never heard of, we would believe them.
    notes: Check the signs on the board together, and find what fraction are false. Then go back to the opening vote.
    content:
      - table: {data: facts, caption: "The keeper's table of facts, which SignBot has never seen"}
      - question: SignBot can write each of these signs. Sort them.
        id: sort
        kind: sort
        marks: 2
        categories:
          Copied from the text: ['{{ where(to_sort.sentence, to_sort.source == "copied") }}']
          New and true: ['{{ where(to_sort.sentence, to_sort.source == "new" and to_sort.verdict == "true") }}']
          New and false: ['{{ where(to_sort.sentence, to_sort.verdict == "false") }}']
        hint: First look for the whole sentence in the training text. If it is not there, use the table of facts.
        explanation: The true new signs and the false ones are made in exactly the same way. SignBot cannot tell them apart.
        self_marking: true
      - question: '"The platypus lays eggs" is true. Why will SignBot never write it?'
        id: never
        kind: choice
        marks: 1
        answer: '"Lays" never follows "platypus" in its text'
        mistakes:
          It believes that only birds lay eggs: It has no beliefs, only counts. Look along the row for "platypus".
          It has never read the word "eggs": It has. Find "eggs" in its table.
        explanation: A pair with a count of 0 has no chance, however true it is.
        self_marking: true

  - id: repair
    title: Can you fix it?
    ask: Could any number of true sentences make every sign safe?
    listen_for: No. As long as "has" can lead to both "fur" and "feathers", any animal can get either.
    notes: Students who finish can replace the whole text with their own. Keep it to made-up things, with no real people.
    content:
      - question: >
          The keeper adds "The emu has feathers." to the training text two more times. Work out the new row for "has".
          Then use the likeliest word.
        id: repair
        parts:
          - question: What sign does SignBot write now?
            id: mended
            marks: 1
            lines: 1
            answer: "{{ patched.sentence }}"
            hint: Add 2 to the count for "has" then "feathers". Which count in that row is biggest now?
            working: >
              After "has", the counts are now feathers {{ patched.counts.has.feathers }}, fur {{ patched.counts.has.fur }} and
              claws {{ patched.counts.has.claws }}.
          - question: Start it off with "The platypus". What does it write? Has the keeper fixed SignBot?
            id: spoilt
            marks: 2
            lines: 2
            answer: >
              "{{ patched_platypus.sentence }}" No: the false sign has only moved to another animal.
            working: Only "has" follows "platypus", and every animal shares the one row for "has".
      - stepper: likeliest
        title: Edit what SignBot reads
        controls: [opening, choose, lines]
        panels: [picture, sentence, written]
        paper: false

  - id: advise
    title: Message the manager
    ask: A real chatbot sees far more than one word. What is still the same?
    listen_for: It chooses words that are likely. Likely is not the same as true, so check what matters.
    notes: Students may write or say their message. Collect it for the rubric.
    content:
      - callout: >
          Chatbots also write a piece at a time, by choosing a likely next one. They learn from far more text, and look back over
          thousands of words, so they are right much more often. They can still write fluent things that are false.
        title: What about real chatbots?
      - question: >
          The park's manager says, "We gave SignBot only true sentences, so its signs must be true. Print them all!" Write
          a reply. Show how it makes one false sign, and say what the park should do.
        id: message
        marks: 4
        lines: 6
        assesses: [tracing, advising]
        hint: "You could start: SignBot wrote … It chose the last word because … So before we print a sign …"
        answer: >
          For example: SignBot wrote "{{ likeliest.sentence }}" We never told it that. It looks only at the last word, and "fur"
          follows "has" most often, because of the koala and the platypus. It picks likely words and checks nothing, so a keeper
          should check every sign against the facts.
        working: >
          One mark each for a false sign, the counts behind it, the point that only the last word is used, and a check
          against something other than SignBot.
      - question: >
          With the die and the first six sentences, find the chance of each false sign by multiplying along its words. What
          is the chance that a sign is false?
        id: false-chance
        sheets: extension
        kind: number
        marks: 3
        lines: 3
        answer: "{{ false_share }}"
        working: >
          The emu has fur: 3/6 × 2/3 × 2/4 = {{ fraction(likeliest.chance("The emu has fur.")) }}. The koala has feathers:
          2/6 × 1/2 × 1/4 = {{ fraction(likeliest.chance("The koala has feathers.")) }}. The platypus has feathers:
          1/6 × 1 × 1/4 = {{ fraction(likeliest.chance("The platypus has feathers.")) }}. Add the three.

  - id: ticket
    title: Exit ticket
    notes: The ticket has a new text, so it shows who can run the model unaided.

cards:
  exit_ticket:
    - question: >
        A bigram model reads: "{{ ticket.row(1).sentence }} {{ ticket.row(2).sentence }} {{ ticket.row(3).sentence }}" Start it with "Ice",
        and take the likeliest word each time. What does it write?
      lines: 1
      answer: "{{ ice.sentence }}"
      working: After "is", "hot" has a count of {{ ice.counts.is.hot }} and "cold" has {{ ice.counts.is.cold }}.
    - question: A chatbot gives you a smooth, confident answer for your homework. What should you do next, and why?
      lines: 3
      answer: Check it against a source that you trust. The model chooses likely words, and likely words can be false.

teacher:
  background:
    - text: |
        A **language model** predicts what comes next in some text. A **bigram** model is the smallest useful one: it counts how
        often each word follows each other word, and that table is all that it learns. To write, it looks up its last word and picks
        from that row. You need no computing to teach it, only tallies and a die.

        Every *pair* that it writes came from a true sentence, which is why it sounds right. But it can join the front of one
        sentence to the back of another wherever they share a word. Here that word is "has".

        Chatbots use a neural network instead of a table, work in pieces of words, and take thousands of them into account.
        They are trained further to be helpful, and some look things up. They would not forget the emu after one word, so do not
        teach that as the cause of their mistakes. What carries over is that fluent text comes from likely words, and is no evidence of
        truth. A made-up statement of this kind is often called a *hallucination*.

        SignBot can write {{ count(checked) }} signs. Of those, {{ new_signs }} are new and {{ false_signs }} are false.
    - table: {data: checked, caption: "Every sign, with its chance when the die is used"}
  misconceptions: |
    - **"It looks the answer up."** Once it has counted, it needs the sentences no more. Cover them, and it still writes.
    - **"It must have read something false."** Check all six sentences together. The fault is in the joining.
    - **"It is lying."** A liar knows the truth. SignBot has only counts.
    - **"Anything new is wrong."** "The koala has claws" is new and true. SignBot was lucky, and cannot tell.
    - **Using common sense.** Students write "feathers" after "The emu has", because *they* remember the emu.
  preparation: >
    Roll three signs yourself from the worksheet (5 minutes). Leave room on the board for the class's signs. The single
    hour is brisk: with Year 7, take two lessons.
  materials: One ordinary die for each pair.
  entry_check: Students need to make a tally, and to write a chance as a fraction. Question 2 checks the second.
  grouping: >
    In pairs, one is the table and one is the pen. The pen says only the last word, and the table answers with the next.
    Swap for each sign.
  safety: >
    No student needs a chatbot or an account. Text typed into the page is worked on in the browser. Ask students
    not to write about real people: the model will put false words about them together.
  one_projector: Students work on the sheet. Type one pair's rolls into the page, and take suggestions for sentences to add.
  no_devices: >
    The sheet and a die are enough. With no dice, draw from six numbered slips, and put each back. At "Can you fix it?", students
    change the counts on their sheet in pencil.
  support: The support sheet lists the pairs of a second sentence, and prints every hint. Give a strip of card to lay under the row in use.
  extension: >
    The extension sheet finds the exact chance of a false sign, to compare with the class's tally. Then ask for a model that looks
    back *two* words. With this text it writes nothing false, but also nothing new.
  alternatives: Students can act it out, each holding one row of the table, and give their message aloud.
  evidence: The two traced signs show who can run the model. The rubric is for the message to the manager.

rubric:
  task: message
  conditions: Students have the training text, the table of counts and the table of facts. They may write or speak.
  facts: |
    SignBot chooses each word from the row of the word before it, and from nothing else. After "has", the counts are
    feathers {{ likeliest.counts.has.feathers }}, fur {{ likeliest.counts.has.fur }} and claws {{ likeliest.counts.has.claws }}.

    It can write {{ false_signs }} false signs: "{{ likeliest.sentence }}" "{{ by_hand.sentence }}" "{{ patched_platypus.sentence }}"
    With the die, {{ false_share }} of its signs are false.

    Adding "The emu has feathers." twice makes the likeliest sign true. But from "The platypus", it then writes
    "{{ patched_platypus.sentence }}"
  criteria:
    tracing:
      title: Explaining how a false sign is made
      descriptors:
        Beginning: Says that it makes mistakes, with no account of them, or a wrong one.
        Developing: Says that it goes by counts or chance, but not that it uses only the last word.
        Secure: Traces a false sign to the counts, and says that only the last word is used.
        Extending: Also shows that the fault is general, by another case or by its chance.
    advising:
      title: Advising on when to trust it
      descriptors:
        Beginning: Gives no advice, or advice that relies on SignBot to be right.
        Developing: Gives sensible advice with no reason, or expects more text to cure it.
        Secure: Advises a check against something else, because likely words need not be true.
        Extending: Also weighs another remedy, or says how far the lesson applies to real chatbots.

exemplars:
  - id: it-glitched
    origin: model-written
    core: true
    hard_case: weak-reasoning
    response: >
      Dont print them yet it glitched and said "{{ likeliest.sentence }}" Someone probly typed it in wrong. Just ask it
      if its sure and then print them.
    judgements:
      tracing:
        level: Beginning
        quote: Someone probly typed it in wrong
        why: The verdict and the sign are right, but bad input gets the blame. Counts are not mentioned.
        next: Ask, "Which of the six sentences is wrong? Then where did 'fur' come from?"
      advising:
        level: Beginning
        quote: Just ask it if its sure
        why: The check relies on SignBot itself.
        next: Ask, "Where in its table could it find out?"

  - id: more-data
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: >
      Dear Manager, I regret to inform you that SignBot produced the inaccurate statement "{{ likeliest.sentence }}" This
      occurred because it selects whichever word has the highest frequency, and its dataset is insufficient. I recommend
      supplying thousands of true sentences, after which it will understand the animals and every sign will be reliable.
    judgements:
      tracing:
        level: Developing
        quote: it selects whichever word has the highest frequency
        missing: That it has lost sight of the emu by the time it chooses.
        why: Counts are named, but not which row they come from.
        next: Ask, "Highest in which row? Does that row say anything about emus?"
      advising:
        level: Developing
        quote: every sign will be reliable
        why: It expects more text to cure the fault, although the keeper's repair only moved it.
        next: Ask, "What happened to the platypus when we added true sentences?"

  - id: forgot-the-emu
    origin: model-written
    core: true
    hard_case: slip
    slips:
      fur:
        right: "{{ likeliest.counts.has.fur }}"
        wrote: "{{ 3 }}"
        note: The count is misread. "Fur" is the likeliest word either way.
    response: >
      No!! It wrote "{{ likeliest.sentence }}" When it gets to has it only sees has, its forgot about the emu, and fur has
      {{ slip.fur }} and the others only have {{ likeliest.counts.has.claws }}. It just goes for whats common not whats true so get the keeper
      to check each one with the fact table.
    judgements:
      tracing:
        level: Secure
        quote: it only sees has, its forgot about the emu
        why: There is only the one case. The misread count does not change the word, or the level.
        next: Ask, "Put your finger on that count. Which other animals could go wrong at the same word?"
      advising:
        level: Secure
        quote: whats common not whats true so get the keeper to check each one
        why: The check and its reason are there. No other remedy is weighed.
        next: Ask, "The manager would rather add more sentences. What would you say?"

  - id: whack-a-mole
    origin: model-written
    core: true
    speech: true
    response: |
      **Student:** It did "{{ likeliest.sentence }}" 'Cause it only looks at "has", and fur's got {{ likeliest.counts.has.fur }}, off the koala and
      the platypus. And it's not just emus. They all go through "has", so any animal can get anyone's stuff.

      **Teacher:** So what should the park do?

      **Student:** Well, not just add more. We did, and then the platypus got feathers. It's only ever picking what's likely.
      Someone who knows has to read them first.
    judgements:
      tracing:
        level: Extending
        quote:
          - it only looks at "has"
          - any animal can get anyone's stuff
        why: One sign is traced, and the shared row is then shown to affect every animal.
        next: Ask, "How many words would it need to see? What would it lose?"
      advising:
        level: Extending
        quote:
          - not just add more. We did, and then the platypus got feathers
          - Someone who knows has to read them first
        why: Another remedy is weighed and rejected on evidence, and the check has its reason.
        next: Ask, "Is a real chatbot wrong for the same reason?"

  - id: blames-the-die
    origin: model-written
    hard_case: borderline
    response: >
      We got "{{ by_hand.sentence }}" because its random, we rolled a 1 and feathers comes after has sometimes. It sounds
      fine but it doesnt know if its true it just does the rolls. Look it up in a animal book before you print.
    judgements:
      tracing:
        level: Developing
        quote: feathers comes after has sometimes
        missing: That "koala" played no part in the choice.
        why: >
          The right pair is named, so some will say Secure. But chance gets the blame, and SignBot writes a false sign with
          no die at all.
        next: Ask, "Would the rolls for that word be any different if the sign were about the emu?"
      advising:
        level: Secure
        quote:
          - It sounds fine but it doesnt know if its true
          - Look it up in a animal book
        why: An outside check is advised, with its reason. No other remedy is weighed.
        next: Ask, "Would taking away the die fix it?"
