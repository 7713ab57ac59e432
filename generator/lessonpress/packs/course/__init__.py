"""The course as a whole: the order of its lessons, its index, and the text for search."""
