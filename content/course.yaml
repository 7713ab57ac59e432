format: 1
title: How machines learn
summary: >
  Lessons for Years 5 to 12, in which students run the algorithm themselves, on paper and on screen. Each unit
  spans several years, so start by choosing yours.
credit: Lesson by the Lessonpress authors, CC BY 4.0. All data is synthetic.
paper: A4
language: en-AU

units:
  - title: Near and far
    summary: >
      A machine judges what is alike by measuring a distance. Someone has to choose the ruler.
      Distance, nearest neighbours and scaling, for Years 5 to 8.
    lessons: [how-far-apart, ask-the-neighbours, fair-rulers]
  - title: Finding groups
    summary: >
      With no labels to learn from, a machine can still sort things. Are the groups really there?
      Clustering, from a game in Year 7 to Python in Year 12.
    lessons: [music-groups, reef-clusters, kmeans-tutorial, delivery-van, segmenter-lab]
  - title: Data and decisions
    summary: >
      How a true number can mislead, and when a machine should be trusted to decide.
      Averages, biased samples, decision trees and ethics, for Years 7 to 10.
    lessons: [typical-wage, lopsided-samples, twenty-questions, who-decides]
  - title: Machines that learn
    summary: >
      The ideas behind a chatbot, made small enough to work by hand.
      A language model, gradient descent and a neural network, for Years 7 to 12.
    lessons: [next-word, downhill, tiny-network]

levels: [Beginning, Developing, Secure, Extending]

# Standing notes. Each lesson's guide prints these before its own.
teacher:
  timing: These timings are estimates. No class has tried them.
  moderation: >
    The sample responses are model-written and their levels are model-labelled. None is the work of a
    student or a teacher, so your faculty may fairly disagree with a level. Settle any difference by
    pointing to evidence in the response, not by splitting the difference.
