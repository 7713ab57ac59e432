"""The small closed set of blocks that every pack is written in, and Markdown as those blocks."""
