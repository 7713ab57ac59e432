"""Files in, two sites out, replaced in a way that never leaves half of one."""
