"""A Lesson and its Results in, a Document for each reader out. No pack knows a file format."""
