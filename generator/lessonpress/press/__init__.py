"""One lesson's way through the stages: spec, compute, packs, writers.

Its modules import most of what Lessonpress depends on, so they are imported only if there is work.
"""
