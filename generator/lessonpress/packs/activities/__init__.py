"""What students do. Each kind of task gives an activity, a form on paper, and a key."""
