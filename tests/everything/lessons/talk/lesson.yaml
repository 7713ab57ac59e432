title: A discussion
year: 7-8
stages:
  - {title: Talk, minutes: 20, ask: Who decides?}
