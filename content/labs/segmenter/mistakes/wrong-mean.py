def distance(a, b):
    return sum((p - q) ** 2 for p, q in zip(a, b))


def nearest(point, centres):
    return min(range(len(centres)), key=lambda i: distance(point, centres[i]))


def mean(values):
    return sum(values) / len(values)


def predict(train_X, train_y, test_X):
    # Start far apart: keep adding the row that is furthest from every centre.
    centres = [train_X[0]]
    while len(centres) < 4:
        gaps = [min(distance(row, c) for c in centres) for row in train_X]
        centres.append(train_X[gaps.index(max(gaps))])

    groups = []
    while True:
        before = groups
        groups = [nearest(row, centres) for row in train_X]
        if groups == before:
            break
        for i in set(groups):  # An empty cluster keeps its centre.
            members = [row for row, g in zip(train_X, groups) if g == i]
            centres[i] = [mean(column) for column in zip(*members)]

    spends = [[y for y, g in zip(train_y, groups) if g == i] for i in range(4)]
    return [sum(spends[nearest(row, centres)]) for row in test_X]
