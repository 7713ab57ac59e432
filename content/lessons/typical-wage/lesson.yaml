title: What is a typical wage?
year: 8
summary: >
  A bakery's job ad gives its average pay, and every word of it is true. So why do new staff feel cheated on
  pay day? Check the payroll, and then write a fairer ad.

objectives:
  - Find the mean and the median of a list of wages.
  - Say what one outlier does to each of them, and why.
  - Choose the fairer average for a purpose, and defend the choice.

vocabulary:
  mean: The total of the values, divided by how many there are.
  median: The middle value when they are in order. With two in the middle, go halfway between them.
  outlier: A value that is far from all the others.
  sample: Some members of a group, used to learn about all of it.

curriculum:
  - code: AC9M8ST02
    evidence: >
      The dot plot, the rewritten ad with its reasons, and the reporter's sample. Only the two-period plan draws
      random samples.
    criteria: [outlier, report]
    checked: 2027-01-08
  - code: AC9M8ST03
    summary: See how much random samples of one size differ from each other, and what a larger size does to that.
    evidence: In the two-period plan only, the class's samples of three and of eight, compared on the board.
    checked: 2027-01-08

leads_to: [lopsided-samples]

data:
  everyone:
    file: payroll.xlsx
    columns: [Name, Job, Area, Weekly pay]
    names: Name
    recipe:
      vary: 120
      step: 10
      constraints:
        - places(advertised) == 0
        - max(staff.weekly_pay) <= 1200 and min(staff.weekly_pay) > 400
        - middle != staff_middle and middle != staff_mean and staff_middle != staff_mean
        - places(mean(office.weekly_pay)) == 0
  staff: {from: everyone, drop: Kit}
  office: {from: everyone, keep: Area == "Office"}
  doubled:
    from: everyone
    add: {Weekly pay: 'if(Job == "Owner", 2 * weekly_pay, weekly_pay)'}

values:
  advertised: mean(everyone.weekly_pay)
  middle: median(everyone.weekly_pay)
  staff_mean: mean(staff.weekly_pay)
  staff_middle: median(staff.weekly_pay)
  owner: everyone.row("Kit").weekly_pay

claims:
  - says: The owner's pay is the one outlier, at more than four times anyone else's.
    check: owner > 4 * max(staff.weekly_pay)
  - says: The owner drags the mean up by more than $300, and moves the median by $50 or less.
    check: advertised - staff_mean > 300 and abs(middle - staff_middle) <= 50
  - says: Doubling the owner's pay raises the mean, and leaves the median exactly where it was.
    check: mean(doubled.weekly_pay) > advertised and median(doubled.weekly_pay) == middle
  - says: Everyone but the owner earns less than the mean.
    check: all(staff.weekly_pay < advertised)
  - says: The people in the office are a misleading sample, whichever average is used.
    check: mean(office.weekly_pay) > advertised and median(office.weekly_pay) > middle
  - says: A sample of three has a mean above the advertised one if it includes the owner, and below it if not.
    check: (owner + 2 * min(staff.weekly_pay)) / 3 > advertised and max(staff.weekly_pay) < advertised

plans:
  single:
    minutes: 55
    stages: {ad: 7, check: 11, without: 12, drag: 6, fair: 14, exit: 5}
  double:
    title: Two periods, with random samples
    minutes: 45
    periods:
      - {ad: 9, check: 14, without: 14, drag: 8}
      - {fair: 17, hat: 22, exit: 6}

stages:
  - id: ad
    title: The job ad
    ask: What does the ad want you to think?
    listen_for: That a new worker would get about that much.
    notes: Set the starter as students come in. Then read the ad aloud, and take guesses before anyone looks at the payroll.
    content:
      - question: Warm up. Five customers buy 7, 2, 12, 4 and 5 rolls.
        id: starter
        parts:
          - question: What is the mean number of rolls?
            id: starter-mean
            kind: number
            lines: 1
            answer: "{{ mean(7, 2, 12, 4, 5) }}"
            hint: Share all the rolls equally among the five customers.
            mistakes:
              "{{ sum(7, 2, 12, 4, 5) }}": That is the total. Now share it equally.
            self_marking: true
          - question: What is the median?
            id: starter-median
            kind: number
            lines: 1
            answer: "{{ median(7, 2, 12, 4, 5) }}"
            hint: Put the five numbers in order, and take the middle one.
            mistakes:
              "{{ 12 }}": That is the middle of the list as it stands. Put the numbers in order first.
            self_marking: true
      - callout: Join Crumbs Bakery! Our average pay is **{{ advertised }} a week**.
        title: Help wanted
      - question: The bakery has {{ count(everyone) }} people. How many of them do you think earn at least that much?
        id: guess
        kind: prediction
        lines: 1
        answer: Only the owner does.

  - id: check
    title: Is the ad true?
    ask: The ad is true. Is it honest?
    listen_for: Only the owner earns that much, so it gives the wrong idea.
    notes: Calculators are fine. Watch for students who take the middle of the table without ordering it.
    content:
      - table: {data: everyone, caption: The payroll. The bakery and its people are made up.}
      - worked_example: median(3, 9, 4, 20, 5, 8)
        sheets: support
      - question: Check the ad. Find the mean weekly pay of all {{ count(everyone) }} people.
        paper: Check the ad. Find the mean weekly pay of all {{ count(everyone) }} people, and show your working.
        id: mean
        kind: number
        marks: 1
        lines: 1
        answer: "{{ advertised }}"
        hint: Add all the pay. Then divide by the number of people.
        mistakes:
          "{{ sum(everyone.weekly_pay) }}": That is the total. Now share it equally.
          "{{ staff_mean }}": You have left out the owner. The ad counts everyone.
        self_marking: true
      - question: Find the median weekly pay of all {{ count(everyone) }} people.
        id: median
        kind: number
        marks: 1
        lines: 1
        answer: "{{ middle }}"
        hint: Write the amounts in order first.
        self_marking: true
      - question: How many people earn less than the mean?
        id: below
        kind: number
        marks: 1
        lines: 0
        answer: "{{ count(everyone.weekly_pay < advertised) }}"
        explanation: That is everyone but the owner.
        self_marking: true

  - id: without
    title: Leave out the owner
    ask: Which average moved more when the owner left? Why?
    listen_for: The mean, because it uses the size of every value. The median uses only their order.
    content:
      - question: On paper, draw a dot plot of everyone's pay except the owner's. Draw a line at the median of these dots.
        paper: Draw a dot plot of everyone's pay except the owner's. Draw a line at the median of these dots.
        id: dot-plot
        marks: 2
        lines: 0
        answer: A dot for each person, and the line at {{ staff_middle }}.
        working: One mark for the dots, and one for the line.
        content:
          - {chart: dot, data: staff, x: Weekly pay, x_range: [400, 1200], marks: median, blank: true}
      - question: Find both averages without the owner.
        parts:
          - question: What is the mean now?
            id: staff-mean
            kind: number
            marks: 1
            lines: 1
            answer: "{{ staff_mean }}"
            hint: There is one person fewer to divide by.
            mistakes:
              "{{ sum(staff.weekly_pay) / count(everyone) }}": You divided by everyone. The owner has gone.
            self_marking: true
          - question: What is the median now?
            id: staff-median
            kind: number
            marks: 1
            lines: 1
            answer: "{{ staff_middle }}"
            hint: Two people share the middle. Go halfway between them.
            self_marking: true

  - id: drag
    title: Give the owner a rise
    ask: How low must the owner's pay go before the median moves?
    listen_for: Below the median itself. Until then the owner is still in the top half.
    notes: Have students answer before they drag. Then challenge them to move the median with one dot.
    content:
      - question: The owner's pay doubles to {{ 2 * owner }}. Nobody else gets a rise. What happens?
        id: doubled
        kind: choice
        marks: 1
        answer: The mean rises, and the median stays the same
        mistakes:
          The mean and the median both rise: Put the amounts in order again. Is a different person in the middle?
          The median rises, and the mean stays the same: The total has grown, and the mean comes from the total.
          The mean doubles: Only one amount doubled. The rest of the total did not.
        explanation: >
          The mean goes from {{ advertised }} to {{ mean(doubled.weekly_pay) }}. The same person is still in the
          middle, so the median is still {{ middle }}.
        self_marking: true
      - chart: dot
        id: payroll
        data: everyone
        x: Weekly pay
        x_range: [0, 11000]
        marks: [mean, median]
        caption: Everyone's pay, with the owner on the right
        live: true
        paper: false

  - id: fair
    title: Tell it fairly
    ask: Is the median always the better average?
    listen_for: No. To plan the wage bill you need the total, and only the mean gives that.
    notes: Each student writes their own ad. Then pairs swap, and ask, "Would I be let down on my first pay day?"
    content:
      - question: >
          Rewrite the ad so that it gives a job seeker a fair idea of the pay. Then write a note to the owner. What does the
          owner's pay do to each average, and why? Why is your ad fairer?
        id: rewrite
        assesses: [outlier, report]
        marks: 4
        lines: 6
        hint: 'Try: "Our ... pay is ..." Then: "Your pay ... the mean, because ... It ... the median, because ..."'
        answer: >
          For example: "Our median pay is {{ middle }} a week. Staff earn from {{ min(staff.weekly_pay) }} to
          {{ max(staff.weekly_pay) }}." Your pay goes into the total, so it drags the mean from {{ staff_mean }} up to
          {{ advertised }}, which nobody else earns. It hardly moves the median, where it is just the last in order. My number is
          close to what a new worker could expect.
        working: >
          One mark each for a typical figure, saying what that figure is, the outlier's effect on both averages, and the
          reason for that effect. An average that leaves out the owner is fine, if the ad says so.
      - question: >
          A reporter checks the ad by asking only the people in the office. Their mean pay is
          {{ mean(office.weekly_pay) }}. What is wrong with this sample, and how would you choose a better one?
        id: sample
        marks: 2
        lines: 3
        answer: >
          The office is better paid than the rest, and includes the owner. Draw names at random from the whole
          payroll, or ask everyone.

  - id: hat
    title: Names from a hat
    ask: Every pair drew fairly. So why do our means disagree, and which size of sample would you trust?
    listen_for: It depends on whether the owner came out. Larger samples differ less, because the owner's pay is shared among more.
    notes: >
      Draw two number lines from {{ money(0) }} to {{ money(3000) }} on the board, one for each size. Pairs add a cross for each mean.
      Expect two clumps on each line, with the owner and without. A few pairs with the owner is enough, so draw again if
      there are none.
    content:
      - >
        The reporter tries again, with a **random sample**. In pairs, write each person's pay on a slip of paper. Shuffle
        the slips face down, and draw without looking. Put them all back before each new sample.
      - question: Draw these samples. Then mark each mean on the class's number lines.
        id: draws
        lines: 0
        content: |
          | Sample | Owner in it? | Mean | Median |
          |---|---|---|---|
          | Three slips | | | |
          | Three slips again | | | |
          | Eight slips | | | |
        answer: >
          These vary. With three slips, the mean is above {{ advertised }} if the owner is drawn, and below it if not. No
          median can pass {{ max(staff.weekly_pay) }}.
      - question: Look at the class's results. How do the means of small and large samples differ? What should the reporter do?
        id: sizes
        marks: 2
        lines: 2
        answer: >
          The means of small samples are more spread out, and those with the owner are far too high. Take a larger sample, or
          ask everyone, and report the median.

  - id: exit
    title: Clock off
    ask: Next time that you hear the word "average", what will you ask?
    listen_for: Which average is it? Who was counted? Is there an outlier?
    notes: Hand out the exit tickets. Students do them alone. The extension sheet's last two questions are for anyone who finishes early.
    content:
      - Look back at your guess in question 2. Then fill in your exit ticket on your own.
      - question: The owner wants to know next week's wage bill. Which average helps, and how?
        id: bill
        sheets: extension
        marks: 2
        lines: 2
        answer: >
          The mean. Multiply it by the number of people: {{ advertised }} × {{ count(everyone) }} =
          {{ sum(everyone.weekly_pay) }}. The median says nothing about the total.
      - question: >
          The owner wants to make the old ad honest. Keep the wage bill the same, and share it out again so that the median is
          {{ advertised }} too. The owner must still earn the most. Give one way.
        id: share-out
        sheets: extension
        marks: 2
        lines: 3
        answer: >
          For example, pay the owner {{ advertised + 500 }}, one other person {{ advertised - 500 }}, and everyone else
          {{ advertised }}. Any list will do if it adds to {{ sum(everyone.weekly_pay) }}, has {{ advertised }} in the middle, and has the
          owner at the top.

cards:
  exit_ticket:
    - question: Five dogs weigh 9, 6, 60, 8 and 7 kg. Find the mean and the median.
      lines: 2
      answer: The mean is {{ mean(9, 6, 60, 8, 7) }} kg, and the median is {{ median(9, 6, 60, 8, 7) }} kg.
    - question: >
        Four houses in a street sell for about the same price. A fifth sells for ten times as much. Which average
        gives a typical price, and why?
      lines: 3
      answer: The median. The one high price drags the mean up, but is just the last in order for the median.

teacher:
  background: |
    The **mean** shares the total equally, so every dollar of an outlier moves it. The **median** depends only on order, so
    an outlier counts as one value on the high side, however far out it lies. That is why incomes and house prices
    are usually reported as medians. "Average" can mean either, which is how the ad gets away with it.

    | Who is counted | Mean | Median |
    |---|---|---|
    | Everyone | {{ advertised }} | {{ middle }} |
    | All but the owner | {{ staff_mean }} | {{ staff_middle }} |
    | Everyone, with the owner's pay doubled | {{ mean(doubled.weekly_pay) }} | {{ median(doubled.weekly_pay) }} |

    Leaving out the owner does move the median a little, because there is one value fewer and the middle shifts half a place.
    Neither average is the right one: each answers its own question.

    No machine learns in this lesson. It is here because a machine's score is an average too. In "Lopsided samples", a true
    overall score hides a group that the machine fails.
  misconceptions: |
    - **"Half of the people are below average."** That is about right for the median. Here {{ count(everyone.weekly_pay < advertised) }}
      of {{ count(everyone) }} are below the mean.
    - **"The median is the middle of the table."** The values must be in order first.
    - **"An outlier is a mistake, so delete it."** The owner's pay is real. Leave it out only if you say so.
    - **"A random sample gives the right answer."** It has no favourites, but a small one can be far out by luck.
  preparation: >
    Find both averages of the payroll yourself, and cut out the exit tickets (10 minutes). To use other figures, edit `payroll.xlsx` and build again. The build stops if they no longer bear out the
    lesson. `lessonpress versions` gives each desk its own payroll.
  materials: A calculator, a ruler and an exit ticket each. For "Names from a hat", scrap paper to tear into slips.
  entry_check: >
    Question 1 is the starter. If many give the third number as the median, have five students hold the numbers and
    shuffle into order.
  grouping: Pairs check each other's sums, and share the slips. The ad and the note are written alone.
  safety: Keep to the made-up bakery. Do not ask what anyone's family earns.
  one_projector: Students work on the sheet. At "Give the owner a rise", take a vote, and then drag the owner's dot.
  no_devices: At "Give the owner a rise", students work out both averages again with the owner's pay doubled.
  support: >
    The support sheet has a worked median, every hint, and sentence starters for the note. Write each wage on a slip, so that
    a student can put them in order by hand and take one from each end until the middle is left.
  extension: >
    The extension sheet asks when the mean is the useful one, and how to make the old ad honest. Then ask for five wages whose
    mean is below their median. Where is the outlier now? (At the low end.)
  evidence: The ad and the note show the reasoning, and the rubric judges them. The exit ticket shows whether it carries to new data.

rubric:
  task: rewrite
  conditions: Students write alone, with the payroll and their own answers. A slip in arithmetic does not lower a level if the reasoning stands.
  facts: |
    | Who is counted | Mean | Median | Lowest | Highest |
    |---|---|---|---|---|
    | All {{ count(everyone) }} people | {{ advertised }} | {{ middle }} | {{ min(everyone.weekly_pay) }} | {{ owner }} |
    | All but the owner, Kit | {{ staff_mean }} | {{ staff_middle }} | {{ min(staff.weekly_pay) }} | {{ max(staff.weekly_pay) }} |

    The old ad says, "Our average pay is {{ advertised }} a week."
  criteria:
    outlier:
      title: Explaining the outlier
      descriptors:
        Beginning: Does not connect the owner's pay with either average.
        Developing: Says that the owner's pay raises the mean, but not rightly what it does to the median.
        Secure: Says that the owner's pay raises the mean a lot, and the median little.
        Extending: Also explains both, from the total and from the order.
    report:
      title: Reporting fairly
      descriptors:
        Beginning: Gives no figure, or one that is not typical.
        Developing: Gives a typical figure, but does not say what it is or why it suits a job seeker.
        Secure: Gives a typical figure, says what it is, and says why it suits a job seeker.
        Extending: Also deals with what one figure leaves out, such as the spread or the kind of job.

exemplars:
  - id: good-pay
    origin: model-written
    core: true
    response: |
      **Ad:** Come work at Crumbs!! Earn up to {{ owner }} a week and free donuts.

      **Note:** I checked and your ad was right so its not lying. Mine is fairer because it says up to.
    judgements:
      outlier:
        level: Beginning
        quote: your ad was right so its not lying
        missing: Anything about what the owner's pay does.
        why: The mean is checked, and never questioned.
        next: Say, "Put a finger on everyone who earns the mean or more."
      report:
        level: Beginning
        quote: Earn up to {{ owner }} a week
        why: That is the owner's pay. No job seeker could get it.
        next: Ask, "You start on Monday. What do you expect in your first pay?"

  - id: always-the-median
    origin: model-written
    hard_case: weak-reasoning
    response: |
      **Ad:** Median pay {{ middle }} a week.

      **Note:** You should use the median because the median is more accurate. You always use median for money.
    judgements:
      outlier:
        level: Beginning
        quote: the median is more accurate
        missing: The owner's pay.
        why: The right average is chosen by a remembered rule. Both averages are accurate.
        next: Ask, "Without the owner, would it matter which you used? Why not?"
      report:
        level: Developing
        quote: [Median pay, You always use median for money]
        why: The figure is typical and is named, but the reason has nothing to do with a job seeker.
        next: Ask, "What would go wrong for someone who believed the old ad?"

  - id: delete-the-error
    origin: model-written
    core: true
    hard_case: polished-but-wrong
    response: |
      **Ad:** Join our dedicated team, and enjoy average earnings of {{ staff_mean }} per week.

      **Note:** Dear Kit, my analysis identified your salary as an outlier, which inflates the mean and the median equally.
      Outliers are errors and must always be removed, so I have corrected the data.
    judgements:
      outlier:
        level: Developing
        quote: inflates the mean and the median equally
        why: The mean does rise, by {{ advertised - staff_mean }}. The median moves by only {{ middle - staff_middle }}.
        next: Say, "Show me how far each one moved. Use your own answers."
      report:
        level: Developing
        quote: ["average earnings of {{ staff_mean }}", Outliers are errors]
        why: The figure is typical, but the ad does not say that someone was left out. The owner's pay is no error.
        next: Ask, "A reporter adds up the payroll, and gets a different average. What should your ad have told her?"

  - id: middle-of-the-table
    origin: model-written
    core: true
    hard_case: slip
    slips:
      median:
        right: "{{ middle }}"
        wrote: "{{ max(where(staff.weekly_pay, staff.weekly_pay < middle)) }}"
        note: It stops one short when counting along the ordered list.
    response: |
      **Ad:** Our middle wage (median) is {{ slip.median }}.

      **Note:** You get so much that it pulls the mean up {{ advertised - staff_mean }} but the median hardly cares if your there or not.
      Mine is fairer because a new person would really get about that, nobody gets {{ advertised }} but you.
    judgements:
      outlier:
        level: Secure
        quote: ["pulls the mean up {{ advertised - staff_mean }}", the median hardly cares]
        why: Both effects are right. It does not say why the median stays put.
        next: Ask, "Why doesn't the median care?"
      report:
        level: Secure
        quote: [Our middle wage (median), a new person would really get about that]
        why: The miscount leaves the argument standing. Nothing is said of how much the pay varies.
        next: Ask, "How many people are on each side of your median?" Then ask, "Would a server get that?"

  - id: way-out-there
    origin: model-written
    hard_case: borderline
    speech: true
    response: |
      **Student:** I put, half of us get about {{ middle }} or more. 'Cause then you know what you're in for. It's, like, a normal person there.

      **Teacher:** And what does the owner's pay do?

      **Student:** Wrecks the mean. It all gets added in and shared round, only they don't really share it. The median's just... it stays. It's the middle.

      **Teacher:** Why does it stay?

      **Student:** 'Cause it's the middle.
    judgements:
      outlier:
        level: Secure
        quote: [It all gets added in and shared round, it stays]
        why: The mean is explained from the total. Some will hear "it's the middle" as an explanation from order, but even when asked, the student only names it.
        next: Say, "Give the owner a million. Now walk me along the line to the middle."
      report:
        level: Secure
        quote: [half of us get about, you know what you're in for]
        why: It says what the figure is without the word "median", and why it helps. It does not say how low the other half goes.
        next: Ask, "What would the other half want the ad to say?"

  - id: last-in-line
    origin: model-written
    core: true
    response: |
      **Ad:** Median pay {{ middle }}. Staff get {{ min(staff.weekly_pay) }} to {{ max(staff.weekly_pay) }} depending on the job.

      **Note:** Every dollar you get goes in the total so the mean goes up even when we get nothing. For the median you're just
      last in the line and you could get a billion and still be last. Mine is what someone could actually expect. I put the range
      too because if you're a server even the median is too high.
    claims:
      - {says: Every server earns less than the median., check: 'max(where(staff.weekly_pay, staff.job == "Server")) < middle'}
    judgements:
      outlier:
        level: Extending
        quote: [Every dollar you get goes in the total, you could get a billion and still be last]
        why: Each effect is explained from the way that its average is found.
        next: Ask, "Whose pay would have to change to move the median?"
      report:
        level: Extending
        quote: [what someone could actually expect, if you're a server even the median is too high]
        why: It sees that a fair average can still mislead one applicant, and adds the spread.
        next: Ask, "Is there any question that the mean answers better?"
