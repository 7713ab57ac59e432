def distance(point, centre):
    return sum(abs(p - c) for p, c in zip(point, centre))


def assign(points, centres):
    def nearest(point):
        distances = [distance(point, centre) for centre in centres]
        return distances.index(min(distances))

    return [nearest(point) for point in points]
