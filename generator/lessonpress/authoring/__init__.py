"""For authors: a course or a lesson to start from, and the format as editors and docs show it."""
