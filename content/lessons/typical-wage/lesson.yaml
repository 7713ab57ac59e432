title: What is a typical wage?
year: 8
summary: >
  A bakery's job ad gives its average pay, and every word of it is true. Work out why almost nobody there
  earns that much, and then write a fairer ad.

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
    evidence: The dot plot, the rewritten ad, and the reporter's sample. Random sampling is only discussed.
    checked: 2027-01-08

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

minutes: 55
stages:
  - id: ad
    title: The job ad
    minutes: 5
    ask: What does the ad want you to think?
    listen_for: That a new worker would get about that much.
    notes: Take a few guesses before anyone looks at the payroll.
    content:
      - callout: Join Crumbs Bakery! Our average pay is **{{ advertised }} a week**.
        title: Help wanted
      - question: The bakery has {{ count(everyone) }} people. How many of them do you think earn at least that much?
        id: guess
        kind: prediction
        lines: 1
        answer: Only the owner does.

  - id: check
    title: Is the ad true?
    minutes: 13
    ask: The ad is true. Is it honest?
    listen_for: Only the owner earns that much, so it gives the wrong idea.
    notes: Calculators are fine. Watch for students who take the middle of the table without ordering it.
    content:
      - table: {data: everyone, caption: The payroll. The bakery and its people are made up.}
      - worked_example: median(3, 9, 4, 20, 5, 8)
        sheets: support
      - question: Check the ad. Find the mean weekly pay of all {{ count(everyone) }} people.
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
    minutes: 14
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
    minutes: 8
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
    minutes: 15
    ask: Is the median always the better average?
    listen_for: No. To plan the wage bill you need the total, and only the mean gives that.
    content:
      - question: Rewrite the ad so that it gives a job seeker a fair idea of the pay. Say why you chose your number.
        id: rewrite
        marks: 2
        lines: 3
        answer: >
          For example: "Typical pay is {{ middle }} a week." The median is fairer, because the owner's pay drags the
          mean above what anyone else earns.
        working: >
          One mark for the median, or for an average that leaves out the owner and says so. One for a reason
          that names the outlier's effect.
      - question: >
          A reporter checks the ad by asking only the people in the office. Their mean pay is
          {{ mean(office.weekly_pay) }}. What is wrong with this sample, and how would you choose a better one?
        id: sample
        marks: 2
        lines: 3
        answer: >
          The office is better paid than the rest, and includes the owner. Draw names at random from the whole
          payroll, or ask everyone.
      - question: The owner wants to know next week's wage bill. Which average helps, and how?
        id: bill
        sheets: extension
        marks: 2
        lines: 2
        answer: >
          The mean. Multiply it by the number of people: {{ advertised }} × {{ count(everyone) }} =
          {{ sum(everyone.weekly_pay) }}. The median says nothing about the total.

cards:
  exit_ticket:
    - question: >
        Four houses in a street sell for about the same price. A fifth sells for ten times as much. Which average
        gives a typical price, and why?
      lines: 3
      answer: The median. The one high price drags the mean up, but is just the last in order for the median.

teacher:
  background: >
    The mean shares the total equally, so every dollar of an outlier moves it. The median depends only on order, so
    an outlier counts as one value on the high side, however far out it lies. That is why incomes and house prices
    are usually reported as medians.
  misconceptions: |
    - **"Half of the people are below average."** That is about right for the median. Here {{ count(everyone.weekly_pay < advertised) }}
      of {{ count(everyone) }} are below the mean.
    - **"The median is the middle of the table."** The values must be in order first.
    - **"An outlier is a mistake, so delete it."** The owner's pay is real. Leave it out only if you say so.
  preparation: >
    To use other figures, edit `payroll.xlsx` and build again. The build stops if they no longer bear out the
    lesson. `lessonpress versions` gives each desk its own payroll.
  materials: A calculator and a ruler for each student.
  safety: Keep to the made-up bakery. Do not ask what anyone's family earns.
  one_projector: Students work on the sheet. At "Give the owner a rise", take a vote, and then drag the owner's dot.
  no_devices: At "Give the owner a rise", students work out both averages again with the owner's pay doubled.
  support: The support sheet has a worked median and every hint.
  extension: Ask for five wages whose mean is below their median. Where is the outlier now?
