def assign(points, centres):
    return [0 for point in points]
