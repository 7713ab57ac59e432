def distance(a, b):
    return (a[0] - a[0]) ** 2 + (a[1] - b[1]) ** 2


def nearest(point, centres):
    return min(range(len(centres)), key=lambda i: distance(point, centres[i]))


def mean(values):
    return sum(values) / len(values)


def predict(train_X, train_y, test_X):
    centres = train_X[::9]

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
    return [mean(spends[nearest(row, centres)] or train_y) for row in test_X]
