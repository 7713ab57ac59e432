format: 1
title: How machines learn
summary: Lessons in which students run the algorithm themselves, on paper and on screen.
credit: Lesson by the Lessonpress authors, CC BY 4.0. All data is synthetic.
paper: A4
language: en-AU

levels: [Beginning, Developing, Secure, Extending]

# Standing notes. Each lesson's guide prints these before its own.
teacher:
  timing: These timings are estimates. No class has tried them.
  moderation: >
    The sample responses are model-written and their levels are model-labelled. None is the work of a
    student or a teacher, so your faculty may fairly disagree with a level. Settle any difference by
    pointing to evidence in the response, not by splitting the difference.
