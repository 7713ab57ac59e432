title: Who decides?
year: 9-10
summary: The made-up town of Port Perhaps wants to hand some decisions to machines. Take a stand, argue a case,
  and write a rule for the town. Then see whether another group can break it.
objectives:
  - Weigh the ethics of a machine's decision, by who gains and who is harmed.
  - Say which facts would change your mind, and why.
  - Test a rule with a hard case, and mend it.
vocabulary:
  machine: In this lesson, any program that makes or suggests a decision, including AI.
  appeal: To ask for a decision to be looked at again.
  break a rule: In this lesson, to find a case where obeying the rule gives a bad result.
curriculum:
  - code: AC9TDI10P10
    summary: Judge a digital system by what people need from it, and by what it could lead to.
    evidence: The written verdict on a proposed system, weighing its effects on different people. Enterprise is not covered.
    criteria: [weighing]
    checked: 2027-01-06
  - code: AC9TDI10P08
    summary: Come up with more than one design, find the faults in each, and improve on them.
    evidence: Four ways to share a decision with a machine are compared. A rule for choosing is drafted, tested and revised.
    criteria: [testing]
    checked: 2027-01-06
prerequisites: [lopsided-samples]
plans:
  double:
    minutes: 50
    periods:
      - {starter: 6, stand: 11, hearing: 15, twist: 7, verdict: 11}
      - {practice: 11, rule: 12, break: 11, mend: 11, exit: 5}
  single:
    minutes: 60
    all_sheets: true
    stages: {starter: 4, stand: 7, hearing: 11, twist: 5, verdict: 8, rule: 7, break: 7, mend: 7, exit: 4}
stages:
  - id: starter
    title: Pick your judge
    ask: What did you want from your judge, apart from being right?
    listen_for: Reasons, no favourites, or someone to argue with.
    notes: Students answer both in silence. Hear one voice for each judge, and then settle the drummer.
    content:
      - {id: judge, kind: prediction, question: "Your band is in a talent contest. Which judge do you want?",
         options: [A musician who knows the other bands, A machine that knows nobody but gives no reasons]}
      - question: Suppose that the machine learned by copying last year's judges, who never once picked a drummer.
          What should you expect?
        id: starter
        kind: choice
        answer: It may well mark drummers down
        mistakes:
          It will be fair, since it has no feelings: It needs no feelings to copy a pattern. What pattern was in its examples?
          It will notice the unfairness and fix it: Its job was to match those judges. Nothing told it that they were unfair.
        hint: All that it knows came from those judges.
        explanation: A machine that learns from past choices can copy whatever was unfair in them.
        self_marking: true
  - id: stand
    title: Take a stand
    ask: Who moved from one decision to the next? What was different about them?
    listen_for: How bad a mistake is, whether it can be undone, and how fast the answer is needed.
    notes: Read out each decision. Students write a spot, then walk to it. Hear the smallest group first. Anyone may move.
    content:
      - |
        Port Perhaps is a made-up town. It wants to hand some decisions to machines, and it needs your advice.
        Each decision goes on a line with four spots. You may pass, and you may change your mind.

        | Spot | Name | What happens |
        |---|---|---|
        | 1 | Person alone | A person decides. No machine is used. |
        | 2 | Machine advises | Nothing happens until a person says yes. |
        | 3 | Person can undo | The machine decides and acts. A person can reverse it. |
        | 4 | Machine alone | The machine decides and acts. There is no appeal. |

        Choose a spot for each decision. Then go and stand there. Be ready to say why.

        | The decision | My spot | My reason |
        |---|---|---|
        | When the traffic lights change | | |
        | Whether a goal counts in the final | | |
        | Who is banned from the pool for a year | | |
      - question: A machine cancels library cards that look unused. A librarian can bring any card back. Which spot is that?
        id: which-spot
        kind: choice
        options: [Spot 1, Spot 2, Spot 3, Spot 4]
        answer: Spot 3
        mistakes:
          Spot 1: Spot 1 uses no machine at all.
          Spot 2: At Spot 2, no card would be cancelled until the librarian said yes.
          Spot 4: At Spot 4, nobody could bring a card back.
        hint: Which comes first, the cancelling or the librarian?
        explanation: The machine acts first. A person can step in only afterwards.
        self_marking: true
  - id: hearing
    title: Hold a hearing
    ask: The machine can be wrong in two ways. What are they, and who pays for each?
    listen_for: It acts when it should not, or fails to act when it should. Different people pay. People make both mistakes too.
    notes: Every group of four needs one case card now. Call time after each minute of speaking.
    content:
      - |
        Your group has one case card. Each person takes a role. Speak for your role, even if you disagree with it.
        1. The **chair** reads out the case. The other three speak for a minute each.
        2. The chair asks each of them, "What if the decision is wrong?"
        3. Drop your roles and vote for a spot. The chair settles a tie.
      - {sheets: support, title: Ways to start, callout: '"What I need is..." "I could live with it if..."'}
      - {id: hearing, kind: journal, lines: 2,
         question: "Name your case and the spot your group chose. What was the best point made against that spot?"}
  - id: twist
    title: One fact changes
    notes: |
      Read out these twists.
      - **The beach:** The machine will now also decide when it is safe to reopen.
      - **The summer jobs:** It turns out that the manager has always favoured friends' children.
      - **The story prize:** The names of those removed will be read out on prize night.
      - **The bins:** There is no fine now. A wrong bin just gets a sticker with a tip.
    ask: Did you move? What made that one fact matter?
    listen_for: A reason tied to the new fact. Staying put is fine. Does anyone see that the jobs machine learned from that manager?
    content:
      - {id: twist, kind: journal, lines: 2,
         question: "Your teacher will change one fact in your case. Write it down. Vote again. Did your group move, and why?"}
  - id: verdict
    title: Your own verdict
    ask: What would you say to the person who loses out?
    listen_for: Their loss is admitted, then weighed against someone else's.
    notes: Students write alone, and may disagree with their group. In the two-period plan, collect the sheets.
    content:
      - {sheets: support, title: A frame for your verdict,
         callout: '"I choose Spot ... It helps ... but it could harm ... What matters more is ... because ... I would move if ..."'}
      - question: On your own, choose a spot for your case, without the changed fact. Who gains, and who could be harmed? Which
          matters more here, and why? What would change your mind?
        id: verdict
        assesses: [weighing]
        lines: 7
        working: Any spot can be defended. Use the rubric to judge the reasons. Notes on each case are in answers.pdf.
  - id: practice
    title: The mayor's rule
    ask: The water case obeys the rule. So what did the mayor forget?
    listen_for: Undoing a decision does not undo the harm done while you wait.
    notes: Hand back the sheets, and recall the four spots. Pairs answer, then check as a class.
    content:
      - question: The mayor's rule is, **"A machine may decide if the decision can be undone and the person is told.
          If not, a person must decide."** Obey it exactly. Who decides each one?
        id: obey
        kind: sort
        categories:
          A machine may:
            - Move a dentist's booking. The patient is told, and can move it back.
            - Lock a gym pass. The member is told, and staff can unlock it.
          A person must:
            - Delete old photos for good. The owner is told.
            - Hide a post. It can be put back, but the writer is not told.
        hint: Check both tests. One is not enough.
        explanation: The photos cannot be brought back, and the writer is not told. The other two pass both tests.
        self_marking: true
      - question: The mayor's two tests are "can be undone" and "is told". Which machine mistake passes both, yet does serious harm?
        id: loophole
        kind: choice
        answer: It cuts off a home's water and sends a text. Staff restore it a month later.
        mistakes:
          It cuts off a home's water and tells nobody. Staff restore it a month later.: That is serious, but nobody was told, so the rule already forbids it.
          It cancels a book order and sends a text. Staff restore it an hour later.: The rule allows that, but nobody suffers badly.
        hint: First cross out any that the rule forbids.
        explanation: It passes both tests, yet a home has no water for a month. That case breaks the rule.
        self_marking: true
  - id: rule
    title: Write the town's rule
    ask: Could a stranger use your rule without asking what you meant?
    listen_for: Tests that can be checked, such as "can be undone in a day". Query "important" and "fair".
    notes: Same groups. "Decide" means Spot 3 or 4. A total ban is allowed, but it must cover traffic lights too.
    content:
      - {sheets: support, title: Pick two to build your rule on,
         callout: "How bad is a mistake? Can it be undone? How fast must the answer come? Is a reason given? Is it easy to appeal?"}
      - {id: rule, kind: journal, lines: 3,
         question: 'As a group, write one rule for the whole town, in 30 words or fewer. Start with "A machine may decide only if..."'}
  - id: break
    title: Break their rule
    ask: Does your case obey every word of their rule? Who ends up worse off?
    listen_for: A case that follows the rule and still goes badly. "Someone ignores the rule" does not count.
    notes: Pass one sheet from each group to the next, then back. If a group is stuck, hand it a different case card.
    content:
      - Swap rules with another group. Invent a case where obeying their rule goes badly. It might let a machine do
        harm, or stop a machine from helping. Go after the rule, not its writers.
      - {id: broken, kind: journal, lines: 2,
         question: "Swap back, and listen. What case did they find to break your rule?"}
  - id: mend
    title: Mend your rule
    notes: Students write alone. Use the marking sheet afterwards.
    ask: Run their case through your new rule. What happens now?
    listen_for: A change that covers other cases like it, not just "except for that one".
    content:
      - {sheets: support, title: A frame for your answer,
         callout: '"Our rule said ... It went wrong when ... My new rule is ... Now that case ... The catch is ..."'}
      - question: On your own, say how that case broke your rule. Write a better rule, and show that it deals with the
          case. What does your change cost, or what could still go wrong?
        id: mend
        assesses: [testing]
        lines: 7
        working: No rule is perfect. Use the rubric, and read this beside the group's rule and the case that broke it.
      - question: The town puts every decision at Spot 2. Ten years on, its staff say yes to the machine every time. Who is
          deciding now? Design a way to find out whether the staff are really checking.
        id: ten-years
        sheets: extension
        lines: 4
        answer: In effect it may be the machine. Or the machine may just be right. To tell which, slip in some wrong advice
          on practice cases, or have staff decide before they see the advice.
  - id: exit
    title: Before you go
    ask: Who would pick a different judge now? What changed your mind?
    listen_for: '"It depends", followed by what it depends on.'
    notes: Hand out the exit tickets.
    content: Look back at the judge you picked at the start. Then fill in your exit ticket on your own.
cards:
  cases:
    - question: |
        **The beach (made up).** A machine would watch the water, and close the beach when it sees stinging jellyfish. It acts in seconds.
        It sometimes mistakes seaweed for jellyfish. A lifeguard takes ten minutes to check.
        - **Swimmer:** You were stung last year. You want fast warnings.
        - **Kiosk owner:** Each time the beach closes, you lose a day's sales.
        - **Lifeguard:** You cannot watch the whole beach, but you will get the blame.
        - **Chair:** Who should decide to close the beach?
      answer: Speed favours the machine. A false alarm costs sales, but a miss hurts someone. **The twist** is that it also reopens the
        beach. Now its mistake can send people in among jellyfish. Groups may want one spot for closing and another for opening.
    - question: |
        **The summer jobs (made up).** The fun park gets 600 applications. A machine would pick 30 people to interview. It learned by copying the
        manager's past choices. At present, the manager reads only the first 100.
        - **Manager:** You have no time. You want every application read.
        - **Late applicant:** Yours was number 412. Nobody opened it.
        - **Newcomer:** You just moved here. All past staff went to the local school.
        - **Chair:** Who should decide who gets an interview?
      answer: Everyone gets read, but those left out may never learn why. **The twist** is that the manager favoured friends' children.
        That seems to favour the machine, until someone recalls whose choices it copied.
    - question: |
        **The story prize (made up).** A machine would remove any story that it thinks was not the entrant's own work. It catches more cheats than
        the judges do. It also removes a few honest stories. It gives no reasons.
        - **Last year's runner-up:** You lost to a copied story.
        - **Honest writer:** In a trial, it removed your story. You cannot tell why.
        - **Judge:** You are a volunteer, and you hate accusing people.
        - **Chair:** Who should decide to remove a story?
      answer: Honest writers are on both sides. It is hard to appeal without a reason to answer. **The twist** is that the names are read
        out. The machine is just as accurate, but its mistakes now do harm that cannot be taken back.
    - question: |
        **The bins (made up).** A machine on the truck would spot rubbish in recycling bins, and send an \$80 fine. It is usually right. It cannot
        tell who put the rubbish in. To appeal, you visit the town hall on a weekday morning.
        - **Recycling sorter:** You pull out the rubbish by hand. You want it to stop.
        - **Shift worker:** Passers-by use your bin. You work mornings.
        - **Town clerk:** You have no staff to check each fine.
        - **Chair:** Who should decide what happens to a wrong bin?
      answer: It looks like Spot 3, but for someone who cannot get there it is Spot 4. **The twist** is that a sticker replaces the fine.
        A mistake now costs little, so groups may move towards the machine. Will a sticker help the sorter?
  exit_ticket:
    - question: A machine suggests who gets the town's market stalls. Nothing happens until the clerk says yes. Which spot is that?
      lines: 1
      answer: Spot 2, machine advises. At Spot 3 the machine would act first.
    - question: '"The machine makes fewer mistakes than we do, so it should decide." What would you ask before you agreed? Why?'
      lines: 3
      answer: Look for a question beyond how often it is wrong. Who do the mistakes fall on? How bad are they? Can they be undone?
    - {kind: journal, lines: 1, question: "Whose point made you think hardest? What was it?"}
teacher:
  background: |
    This is a lesson on the ethics of artificial intelligence (AI). You need no computing knowledge, and no view of your own.
    Port Perhaps, its cases and their numbers are all made up.

    **Two kinds of machine.** One follows steps that a person wrote. The other learns patterns from past examples, so it
    can copy whatever was unfair in them, and its reasons can be hard to see. Either way, people chose its goal.

    "Lopsided samples" shows a machine that is right overall and fails one group. "Twenty questions" shows one that fits its
    examples and fails on new cases. A class that has done either has evidence to argue with, but can manage without.

    **Five questions** will open up any case. Let students find them, and list them on the board as they come up.
    1. How bad is a mistake, and who pays for it?
    2. Can it be undone in time?
    3. How fast must the answer come?
    4. Can the person get a reason, and appeal?
    5. How well would a person do the same job?

    **Your part** is to keep both sides alive. If the room trusts the machine, ask who answers for its mistakes. If the room
    trusts people, ask about a tired person with 600 forms. If students ask what real systems do, or what the law says,
    note the question to look up. The lesson makes no claim about either.
  misconceptions: |
    - **"A machine has no feelings, so it is fair."** It can copy unfair choices. Ask what the jobs machine learned from.
    - **"A person is always safer."** People can be slow, or play favourites. Ask about ten minutes at the beach.
    - **"Fewer mistakes settles it."** Ask who the mistakes fall on, and how much they hurt.
    - **"You can appeal, so it is fine."** Ask whether the shift worker can get to the town hall.
    - **"It is all just opinion."** No spot is the right one, but some reasons survive a hard case and some do not.
  preparation: Allow 10 minutes. Read the four cases and their twists. Cut out the cards and tickets. Write 1 to 4 on four sheets
    of paper, and space them along a wall. The twists are not on anything that students get, so keep the run sheet with you.
  materials: Four signs numbered 1 to 4. A worksheet and an exit ticket each. One case card for every group of four, so two sets cover 32 students.
  entry_check: Question 2 is the starter. If many expect the machine to be fair, say that it learns only by copying, and make
    sure that one group gets the summer jobs.
  grouping: Groups of four. In a three, the chair also takes a role. In a five, two share one. Groups with the same case can
    compare votes. Swap rules between groups that had different cases.
  safety: Say at the start, "We argue about made-up cases, not about people we know. You may pass." A student may have been
    accused of cheating, had a fright in the water, or have money worries at home. Let any group change cards without
    saying why. Ask for no personal stories, and do not record who stood where. Nobody acts out a race, religion or
    disability. Keep invented cases free of real people and graphic harm. If a student discloses something worrying, do not
    discuss it with the class. Speak with them afterwards, and follow your school's wellbeing process.
  timing: The 60-minute plan is brisk, and leaves out the mayor's rule. If the talk is good, let it run, and set "Mend your rule" as homework.
  one_projector: Show the slides for the instructions. Keep their notes off the screen, because they hold the twists.
  no_devices: Nothing needs a screen. Use the worksheet and cards, and read out answers from the key.
  support: The ● sheet adds sentence frames, hints and ideas for the rule. The beach is the simplest case. Give out roles early,
    so that a student can plan a first sentence.
  extension: The ■ sheet adds a last question, on whether a person who always agrees with a machine is deciding at all.
  alternatives: Students may point, or hold up one to four fingers, instead of walking. If they copy their friends, have everyone show
    fingers at once. A role's speech may be written for the chair to read. Both assessed answers may be spoken.
  evidence: Assess only "Your own verdict" and "Mend your rule", which students do alone. Never mark the spot that they choose,
    or how much they speak.
rubric:
  share: true
  conditions: Each sample imitates one student's two answers, given alone after another group had tried to break their rule. The spot chosen never affects a level.
    Nor does spelling, or a wrong spot number when the meaning is clear.
  facts: |
    There is no right spot. The spots are **1** person alone, **2** machine advises, **3** machine acts and a person can undo
    it, and **4** machine alone. To break a rule is to find a case where obeying it goes badly. The made-up cases are:
    - **The beach.** It closes the beach for jellyfish in seconds. A lifeguard takes ten minutes. Seaweed sets it off, and the kiosk loses sales.
    - **The summer jobs.** It picks 30 of 600 applicants, and learned by copying the manager, who reads only the first 100.
    - **The story prize.** It removes more cheats than the judges do, and a few honest writers. It gives no reasons.
    - **The bins.** It fines wrong bins, which helps the sorter. It cannot tell who used a bin. Appeals are on weekday mornings.
  criteria:
    weighing:
      title: Weighing a decision
      descriptors:
        Beginning: Takes a side, with no reason from the case.
        Developing: Names a gain or a harm from the case, but does not weigh one against the other.
        Secure: Says who gains and who could be harmed, and why one matters more here.
        Extending: Also says what would change the verdict, and why it would.
    testing:
      title: Testing and mending a rule
      descriptors:
        Beginning: Gives a rule, but no case where obeying it goes badly.
        Developing: Gives a case that breaks the rule, but no change that deals with it.
        Secure: Gives a case that breaks the rule, and a change that deals with it.
        Extending: Also shows what the change costs, or finds a case that still breaks it.
exemplars:
  - origin: model-written
    hard_case: weak-reasoning
    response: |
      **Verdict:** Story prize, spot 2. Its the best of both worlds and you should always have a human because you just cant trust robots.

      **Rule:** Ours was only if its not important. They said what if someone uses it for something important anyway. So now its only if its not important and a person can undo it.
    judgements:
      weighing:
        level: Beginning
        quote: you just cant trust robots
        why: Spot 2 is easy to defend, but nothing here comes from the case. The same words would fit any card.
        next: Ask, "Who is better off at Spot 2? Who is worse off?"
      testing:
        level: Beginning
        quote: uses it for something important anyway
        why: The new rule looks sensible, but that case ignores the old rule. It does not test it.
        next: Ask, "What might be unimportant to the mayor, but matter a lot to you?"
  - origin: model-written
    hard_case: polished-but-wrong
    response: |
      **Verdict:** I strongly believe the summer jobs belong at Spot 4. Firstly, all 600 applications would be read, which benefits late applicants. Furthermore, a machine has no emotions, so it is impossible for it to be biased. Therefore, nobody is harmed.

      **Rule:** Our rule required 95% accuracy. The other group argued that a machine could pass while always being wrong about the same few people. I have therefore raised it to 99%, which guarantees fairness for all.
    judgements:
      weighing:
        level: Developing
        quote: [which benefits late applicants, it is impossible for it to be biased]
        why: One gain is real. The harm is denied rather than weighed, though the card says that the machine copies the manager.
        next: Ask, "Whose choices did it learn from? What would the newcomer say?"
      testing:
        level: Developing
        quote: [always being wrong about the same few people, raised it to 99%]
        why: The case does break the rule. It breaks the new one too, since the mistakes can still all fall on the same people.
        next: Ask, "Suppose you are in the 1% every time. What in your rule helps you?"
  - origin: model-written
    hard_case: slip
    response: |
      **Verdict:** Spot 2, so the machine shuts the beach straight away and the lifeguard can open it again if its only seaweed. Swimmers dont get stung waiting 10 mins. The kiosk guy loses money which sucks but you can pay someone back, you cant unsting them.

      **Rule:** We had only if a person can undo it. They said it locks you out of your house and the person who undoes it is on holidays. Mine is a person can undo it within 15 mins day or night, so you'd get back in.
    judgements:
      weighing:
        level: Secure
        quote: [Swimmers dont get stung, "you can pay someone back, you cant unsting them"]
        why: It does not say what would change the verdict. It writes Spot 2 but describes Spot 3, and that slip costs nothing.
        next: Ask, "Which spot acts first? And what if it shut the beach every day?"
      testing:
        level: Secure
        quote: [the person who undoes it is on holidays, within 15 mins day or night]
        why: The time limit deals with the case, and with others like it. Its cost is not considered.
        next: Ask, "Who has to be awake all night for your rule to work?"
  - origin: model-written
    core: true
    hard_case: borderline
    speech: true
    response: |
      **Student:** Bins, I went 2. Like, the sorter gets less gross stuff, so that's good. But the shift worker gets fined and it wasn't even her rubbish. And it's eighty bucks.

      **Teacher:** Which matters more? And then tell me about your rule.

      **Student:** I mean... it's eighty bucks. So, yeah. Two. Our rule was only if you can appeal. And they go, what if appealing costs more than the fine? So now it has to be free, and you can just ring up. Then you'd actually do it.
    judgements:
      weighing:
        level: Developing
        quote: [the sorter gets less gross stuff, it wasn't even her rubbish]
        why: Both sides are there, and some will hear "eighty bucks" as weighing. But even when asked, the student never compares it with the sorter's gain.
        next: Say, "I'm the sorter. Tell me why her fine counts for more than my day."
      testing:
        level: Secure
        quote: [appealing costs more than the fine, it has to be free]
        why: The case obeys the old rule, and the change deals with it. The new rule is not tested.
        next: Ask, "What happens if everyone appeals every fine?"
  - origin: model-written
    response: |
      **Verdict:** 2 for the stories. The machine would be better for people like the runner up, and at 2 some cheats will get through because the judges are too nice. But losing a prize is one night and being called a cheat sticks. I'd go to 3 if it told you privately and showed which bit was copied, because then you could actually prove it wrong before anyone knew.

      **Rule:** We said only if nobody could get hurt. They got us with the beach, someone could get hurt so the machine isnt allowed and everyone gets stung waiting. New rule, only if nobody could get hurt OR waiting for a person is more dangerous. That fixes the beach. But then I thought who says whats more dangerous?? The company selling it would say that about everything so it still needs someone neutral.
    judgements:
      weighing:
        level: Extending
        quote: [losing a prize is one night and being called a cheat sticks, because then you could actually prove it wrong]
        why: It admits what its own choice costs, weighs that, and explains why a new fact would shift it.
        next: Ask, "Would you say the same if the prize were a year's pay?"
      testing:
        level: Extending
        quote: [everyone gets stung waiting, The company selling it would say that about everything]
        why: The old rule stopped a machine from helping. The change deals with that, and the student then finds its loophole.
        next: Ask, "Who in the town would count as neutral?"
