"""A Document in, a file's bytes out. No writer sees a Lesson."""
