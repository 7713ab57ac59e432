"""Catalogues and a course's imported curricula in, the statement behind each cited code out."""
