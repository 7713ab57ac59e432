"""Lessonpress runs a lesson before it prints it."""
