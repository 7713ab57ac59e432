def distance(point, centre):
    return sum((p - c) ** 2 for p, c in zip(point, centre))


def one_round(points, centres):
    clusters = [[] for centre in centres]
    for point in points:
        distances = [distance(point, centre) for centre in centres]
        clusters[distances.index(min(distances))].append(point)

    return [[sum(p[axis] for p in each) / len(each) for axis in (0, 1)] for each in clusters]
