"""One folder for each algorithm. They import only the kernel and numpy."""
