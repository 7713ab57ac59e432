def distance(a, b):
    return sum((p - q) ** 2 for p, q in zip(a, b))


def spread_out(points, draws):
    centres = [points[0]]
    for draw in draws:
        weights = [min(distance(point, c) for c in centres) for point in points]
        total = 0
        for point, weight in zip(points, weights):
            total += weight
            if total > draw * sum(weights):
                centres.append(point)
                break
    return centres
