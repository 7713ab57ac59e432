# yaml-language-server: $schema=../../.schema/lesson.json
# A line that starts with # is a comment. Indent with spaces, and keep the lines of a list level.
# Only "title" and "stages" are required, so delete whatever you do not need.
title: $title
year: 7
objectives:
  - Find a mean, and say what it hides.

# Change a number here, and the table, the chart and the key all follow.
data:
  planes:
    columns: [Plane, Distance]
    units: {Distance: m}
    rows:
      - [Dart, 6]
      - [Glider, 7]
      - [Arrow, 5]
      - [Falcon, 18]

# What the lesson relies on. If your data makes it false, the build stops and says so.
claims:
  - says: Most planes fall short of the mean.
    check: percentage(planes.distance < mean(planes.distance)) > 50

stages:
  - title: Look
    minutes: 10
    ask: How far would you expect the next plane to fly?  # Only the teacher sees this.
    content:  # Students see this.
      - Each paper plane was thrown **once**.
      - table: {data: planes}
      - {chart: bar, data: planes}

  - title: Work it out
    minutes: 20
    content:
      - question: What is the mean distance?
        kind: number
        marks: 1
        # {{ }} works a value out. Text that starts with it needs quotes.
        answer: "{{ mean(planes.distance) }} m"
        self_marking: true  # Gives it a Check button, and so puts its answer in the page.
      - question: Is the mean a fair summary of these flights? Give a reason.
        marks: 2
        # Text on the lines after a > never needs quotes.
        answer: >
          Not really: most planes fell short of it.
          The flight of {{ max(planes.distance) }} m pulls it up.
