format: 1
title: How machines learn
summary: Lessons in which students run the algorithm themselves, on paper and on screen.
credit: Lesson by the Lessonpress authors, CC BY 4.0. All data is synthetic.
paper: A4
language: en-AU

units:
  - title: Near and far
    summary: A machine judges what is alike by measuring a distance. Someone has to choose the ruler.
    lessons: [how-far-apart, ask-the-neighbours, fair-rulers]
  - title: Finding groups
    summary: With no labels to learn from, a machine can still sort things. Are the groups really there?
    lessons: [music-groups, reef-clusters, kmeans-tutorial, delivery-van, segmenter-lab]
  - title: Data and decisions
    summary: How a true number can mislead, and when a machine should be trusted to decide.
    lessons: [typical-wage, lopsided-samples, twenty-questions, who-decides]
  - title: Machines that learn
    summary: From counting words to training a network, each of these improves with its data.
    lessons: [next-word, downhill, tiny-network]

levels: [Beginning, Developing, Secure, Extending]

# Standing notes. Each lesson's guide prints these before its own.
teacher:
  timing: These timings are estimates. No class has tried them.
  moderation: >
    The sample responses are model-written and their levels are model-labelled. None is the work of a
    student or a teacher, so your faculty may fairly disagree with a level. Settle any difference by
    pointing to evidence in the response, not by splitting the difference.
