"""A Lesson in, its Results out: data sets, runs, expressions and claims."""
