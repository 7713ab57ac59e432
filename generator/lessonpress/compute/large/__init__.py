"""Large runs: a lesson's runs, repeated on millions of points with NumPy or torch.

Only `planning`, `outcome` and `views` may be imported before there is work: the rest need NumPy.
"""
