def distance(point, centre):
    return sum((p - c) ** 2 for p, c in zip(point, centre))


def assign(points, centres):
    def nearest(point):
        distances = [distance(point, centre) for centre in centres]
        return max(i for i, each in enumerate(distances) if each == min(distances))

    return [nearest(point) for point in points]
