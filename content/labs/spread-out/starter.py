def spread_out(points, draws):
    centres = [points[0]]
    # Add one more centre for each draw.
    return centres
