def distance(point, centre):
    return sum((p - c) ** 2 for p, c in zip(point, centre))


def one_round(points, centres):
    clusters = [[] for centre in centres]
    for point in points:
        distances = [distance(point, centre) for centre in centres]
        clusters[distances.index(min(distances))].append(point)

    moved = []
    for centre, members in zip(centres, clusters):
        if members:
            centre = [sum(column) / len(members) for column in zip(*members)]
        moved.append(centre)
    return moved
