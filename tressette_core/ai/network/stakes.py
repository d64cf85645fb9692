"""What a network is told that a deal is played for."""

#: For points, or for a match that has two deals or one deal to go.
FOR_POINTS, NEXT_TO_LAST_DEAL, LAST_DEAL = range(3)


def stakes_of(total: int, target: int) -> int:
    """Judge by both scores together: at twice the target, less one, somebody has reached it."""
    to_go = 2 * target - 1 - total
    return LAST_DEAL if to_go <= 11 else NEXT_TO_LAST_DEAL if to_go <= 22 else FOR_POINTS
