
def search(lines, start, end, power):
    """Gives one shortest path, and the number of rooms at each length."""
    came_from = {(start, power): None}
    frontier, seen, counts, goal = [(start, power)], set(), [], None
    while frontier:
        goal = goal or next((state for state in frontier if state[0] == end), None)
        counts.append(len({room for room, _ in frontier} - seen))
        seen.update(room for room, _ in frontier)
        following = []
        for state in frontier:
            (row, col), left = state
            for down, right in (-1, 0), (1, 0), (0, 1), (0, -1):
                y, x = 2 * row + 1 + down, 2 * col + 1 + right
                inner = 0 < y < len(lines) - 1 and 0 < x < len(lines[0]) - 1
                step = (row + down, col + right), left - (lines[y][x] == "#")
                if inner and step[1] >= 0 and step not in came_from:
                    came_from[step] = state
                    following.append(step)
        frontier = following
    path = []
    while goal:
        path.append(goal[0])
        goal = came_from[goal]
    return path, counts
