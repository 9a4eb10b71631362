def pit_chance(cell, doubtful, models):
    weights = [PRIOR ** len(pits) * (1 - PRIOR) ** len(doubtful - pits) for pits in models]
    return sum(weight for weight, pits in zip(weights, models) if cell in pits) / sum(weights)


def is_worth_it(risk):
    return risk < 0.25
