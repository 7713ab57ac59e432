def assign(points, centres):
    def nearest(point):
        distances = [sum(abs(p - c) for p, c in zip(point, centre)) for centre in centres]
        return distances.index(min(distances))

    return [nearest(point) for point in points]
