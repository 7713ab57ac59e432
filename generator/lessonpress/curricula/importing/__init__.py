"""A workbook, CASE package or table in, a course's `curricula/NAME.json` out."""
