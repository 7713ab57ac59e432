"""YAML and data files in, a Lesson out, with the place of every value kept."""
