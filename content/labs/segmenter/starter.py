def predict(train_X, train_y, test_X):
    # The baseline: the same guess for everyone. Replace it.
    mean = sum(train_y) / len(train_y)
    return [mean for row in test_X]
