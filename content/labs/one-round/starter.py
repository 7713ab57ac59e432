def one_round(points, centres):
    return centres
