title: Where should the van wait?
year: Vocational, ages 16 and up
summary: >
  A delivery van serves eight homes. You will use their places on a map to choose two spots for it
  to wait. Then you will add facts to a customer table.

objectives:
  - I can find how far a home is from a waiting spot.
  - I can put homes into groups, and find the middle of a group.
  - I can say the four steps of k-means in order.
  - I can use a lookup table to add a column to my data.

words: {point: home, centre: spot}

vocabulary:
  geospatial data: Data that says where something is, such as a place on a map.
  cluster: A group of things that are close together.
  k-means: A set of steps that finds clusters. The k is how many you want.
  lookup table: A table that you use to find one fact from another.
  enrich: To make data more useful by adding facts to it.

data:
  homes:
    columns: [east, north]
    labels: {east: East (km), north: North (km)}
    rows: [[1, 2], [2, 1], [2, 4], [3, 1], [7, 6], [8, 8], [9, 5], [8, 5]]
  customers:
    columns: [customer, district]
    text: [customer, district]
    labels: {customer: Customer, district: District}
    rows: [[C1, D3], [C2, D1], [C3, D4], [C4, D3], [C5, D7], [C6, D2]]
  districts:
    columns: [district, area]
    text: [district, area]
    labels: {district: District, area: Area}
    rows: [[D1, Harbour], [D2, Hills], [D3, Riverside], [D4, Harbour]]

runs:
  van: {algorithm: kmeans, data: homes, centres: [[4, 4], [6, 4]]}
  enriched: {algorithm: lookup, data: customers, table: districts, key: district}

claims:
  - says: Homes 1 to 4 share one spot, and homes 5 to 8 share the other.
    check: van.groups == "AAAABBBB"
  - says: The spots settle after one move, so one round by hand gives the final answer.
    check: van.round(1).centres == van.centres and van.settled
  - says: One customer's district is missing from the lookup table.
    check: enriched.unmatched == [5]

stages:
  - id: starter
    title: Starter
    minutes: 6
    ask: How did you work out the mean?
    listen_for: Add the numbers, then divide by how many there are.
    notes: >
      These recall an earlier lesson on tables, map positions and the mean. If several learners miss
      question 3, do one more mean together before you go on.
    content:
      - text: Three questions on what we did last time.
      - question: A table has one row for each customer. What does one **column** hold?
        id: column
        kind: choice
        marks: 1
        answer: One fact about every customer
        mistakes:
          Every fact about one customer: That is a row. A column runs down the table.
          The total of all the rows: A column lists values. It does not add them up.
        explanation: A row goes across, and is one customer. A column goes down, and is one fact.
        self_marking: true
      - question: A place is 5 km east and 2 km north of the depot. We write east first. Which is it?
        id: position
        kind: choice
        marks: 1
        options: ["(2, 5)", "(5, 2)", "(7, 0)"]
        answer: "{{ (5, 2) }}"
        mistakes:
          "(2, 5)": That has north first. Go along before you go up.
        explanation: Go along 5, and then up 2.
        self_marking: true
      - question: Three trips take 4, 5 and 9 minutes. What is the mean time?
        id: mean
        kind: number
        marks: 1
        answer: "{{ (4 + 5 + 9) / 3 }} minutes"
        mistakes:
          "{{ 4 + 5 + 9 }}": That is the total. Now divide it by the number of trips.
          "5": That is the middle value. For the mean, add all three and divide by 3.
        hint: Add the times. Then divide by how many trips there are.
        explanation: 4 + 5 + 9 = 18, and 18 ÷ 3 = 6.
        self_marking: true

  - id: nearest
    title: Which spot is nearer?
    minutes: 14
    ask: Why do we square each gap?
    listen_for: It gets rid of minus signs, and the sum then goes with the straight-line distance.
    notes: Let learners count squares on the map to find each gap. Calculators are fine.
    content:
      - text: >
          The map shows eight homes. It is **geospatial data**. The van will wait at spot A in the
          morning, and at spot B in the afternoon. Our first guesses are {{ van.start.A }} and
          {{ van.start.B }}.
      - figure: {run: van, at: start}
        caption: Eight homes, and our first guess at two spots
      - text: |
          To see which spot is nearer to a home:

          1. Find the gap east, and times it by itself.
          2. Find the gap north, and times it by itself.
          3. Add the two. This is the **squared distance**. The smaller one wins.
      - worked_example: {run: van, at: assign 1, points: [1]}
      - question: Fill in the table. Under Group, write A or B.
        id: distances
        kind: table
        marks: 3
        content:
          - table: {run: van, kind: distances, at: round 1, points: [3, 5, 7], blank: true}
            caption: Squared distances to each spot
        hint: For home 3 and spot A, the gap east is 2 and the gap north is 0.
        explanation: Each home joins the spot that has the smaller number.
        working:
          - worked_example: {run: van, at: assign 1, points: [3, 5, 7]}
        self_marking: true
      - question: Now look at the map. Which spot is each of the other homes nearer to?
        id: other-homes
        kind: sort
        marks: 2
        categories:
          Spot A: [Home 2, Home 4]
          Spot B: [Home 6, Home 8]
        explanation: >
          So A has homes {{ van.members.A }}, and B has homes {{ van.members.B }}. These are our two
          **clusters**.
        self_marking: true

  - id: move
    title: Move the spots
    minutes: 12
    ask: Would you really park there? What does the map not tell you?
    listen_for: Roads, rivers, parking rules, and how often each home gets a parcel.
    content:
      - text: >
          Each spot now has {{ van.sizes.A }} homes. A good
          place for a spot is the middle of its homes. For spot A, the mean of the east values is
          (1 + 2 + 2 + 3) ÷ 4 = {{ van.centres.A.east }}.
      - question: Fill in the rest of the table.
        id: new-spots
        kind: table
        marks: 3
        content: |
          | Spot | Mean east | Mean north |
          |---|---|---|
          | A | {{ van.centres.A.east }} | |
          | B | | |
        answer: |
          | Spot | Mean east | Mean north |
          |---|---|---|
          | A | {{ van.centres.A.east }} | {{ van.centres.A.north }} |
          | B | {{ van.centres.B.east }} | {{ van.centres.B.north }} |
        hint: Add the four values. Then divide by 4.
        working: >
          A's north is (2 + 1 + 4 + 1) ÷ 4. B's east is (7 + 8 + 9 + 8) ÷ 4, and its north is (6 + 8 + 5 + 5) ÷ 4.
        self_marking: true
      - text: >
          Now we check every home again, with the new spots. If no home changes group, we stop. These
          steps are called **k-means**. Here k is 2, because we want two spots.
      - stepper: van
        title: Watch the steps
        controls: []
        panels: [picture, sentence]
        paper: false
      - question: Put the four steps of k-means in order.
        id: four-steps
        kind: order
        marks: 1
        order:
          - Guess where the spots might go
          - Give each home to its nearest spot
          - Move each spot to the middle of its homes
          - Do it again, until no home changes group
        hint: You cannot find the nearest spot until there are some spots.
        explanation: Guess, give, move, and go again.
        self_marking: true

  - id: enrich
    title: Enrich the customer table
    minutes: 13
    ask: One customer has no area. What would you do about that at work?
    listen_for: Do not guess. Check the district for a typing slip, or ask who keeps the lookup table.
    notes: >
      This is what VLOOKUP or XLOOKUP does in a spreadsheet. "Not found" is their #N/A.
    content:
      - text: >
          The driver wants to know each customer's **area**. Our customer table has only the district.
          We can **enrich** it from this **lookup table**.
      - table: {run: enriched, kind: lookup}
      - worked_example: {run: enriched, points: [1]}
      - question: Add each customer's area. If a district is not in the lookup table, write “not found”.
        id: areas
        kind: table
        marks: 3
        content:
          - table: {run: enriched, blank: true}
            caption: Customers
        hint: Start from the customer's district. Find the same district in the lookup table.
        explanation: One row of a lookup table can be used many times, or not at all.
        self_marking: true
      - question: How many customers are in the Harbour area?
        id: harbour
        kind: number
        marks: 1
        lines: 0
        answer: "{{ enriched.counts.area.Harbour }} customers"
        explanation: Districts D1 and D4 are both in Harbour. We could not count this before we enriched the table.
        self_marking: true

  - id: finish
    title: Finish
    minutes: 5
    ask: Which "I can" are you least sure of?
    listen_for: One named step. Use the answers to choose the next starter.
    notes: If you want the marks, have learners export their project file before they close the tab.
    content:
      - question: Which of these are geospatial data?
        id: geospatial
        kind: choices
        marks: 1
        options: [A home's place on the map, The weight of a parcel, The district a customer lives in, The price of a delivery]
        answers: [A home's place on the map, The district a customer lives in]
        mistakes:
          The weight of a parcel: Weight says how heavy something is, not where it is.
          The price of a delivery: Price says what something costs, not where it is.
        explanation: Both of them say where something is.
        self_marking: true
      - question: Think of a job that you know. How could it use clusters, or a lookup table?
        id: my-job
        kind: journal
        answer: >
          Not marked. Examples: where to put a tool store on a large site, or finding a price from a
          product code.

teacher:
  background: >
    k-means finds groups by repeating two steps: give each home to its nearest spot, then move each
    spot to the mean of its homes. We compare squared distances, which pick the same winner as
    distances and need no square root. The second half is a separate data skill. To enrich a table
    is to add a column from another, by matching a column that both have.
  misconceptions: |
    - **Adding without dividing.** A spot at (32, 24) is off the map. Ask learners to plot their answer.
    - **Copying the lookup table down in order.** Its rows have nothing to do with the customers' order.
    - **"The mean is the best place to park."** It makes the total of the squared straight-line
      distances smallest. That is not the shortest drive.
  preparation: >
    Print the worksheet, or open the students' page on each device. This page does not need Python,
    so it opens quickly on a phone. Do questions 4 and 6 yourself (5 minutes).
  materials: A calculator, and the worksheet or a device. Two coins for the spots.
  safety: >
    The homes and customers are made up. Real addresses are personal data, so do not swap in
    learners' own.
  one_projector: Learners write on the worksheet. Show the slides, and take one learner's answer before you move on to ours.
  no_devices: Every question is on the worksheet. Move two coins on its map in place of "Watch the steps".
  support:
    - text: Read each question aloud. Give this table, and ask only for the Group column to be explained.
    - table: {run: van, kind: distances, at: round 1}
  extension: >
    Home 6 now gets three parcels a day. Count it three times, and find the new spot B. Which way
    does it move, and why? Spot B goes to ({{ (7 + 3 * 8 + 9 + 8) / 6 }}, {{ (6 + 3 * 8 + 5 + 5) / 6 }}), which is
    north, towards home 6.
  evidence: >
    Questions 4, 6, 7 and 8 each match one "I can". The page marks them, and the class view collects the marks.
