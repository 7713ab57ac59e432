def distance(a, b):
    return sum((p - q) ** 2 for p, q in zip(a, b))


def nearest(point, centres):
    return min(range(len(centres)), key=lambda i: distance(point, centres[i]))


def mean(values):
    return sum(values) / len(values)


def predict(train_X, train_y, test_X):
    centres = [[0, 0], [10, 10], [20, 20], [30, 30]]

    groups = []
    while True:
        before = groups
        groups = [nearest(row, centres) for row in train_X]
        if groups == before:
            break
        for i in range(4):
            members = [row for row, g in zip(train_X, groups) if g == i]
            centres[i] = [mean([row[axis] for row in members]) for axis in (0, 1)]

    spends = [[y for y, g in zip(train_y, groups) if g == i] for i in range(4)]
    return [mean(spends[nearest(row, centres)] or train_y) for row in test_X]
