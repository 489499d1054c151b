"""One string for the maze, and one integer for a cell."""
text = "".join(open("maze.txt").read().split())
WIDTH = 9


def reach(i, seen):
    if text[i] == "#" or i in seen:
        return False
    seen.add(i)
    return text[i] == "G" or any(reach(i + step, seen) for step in (WIDTH, -WIDTH, 1, -1))


def flood(first):
    todo, seen = [first], {first}
    while todo:
        i = todo.pop(0)
        if text[i] == "G":
            return True
        for j in i + WIDTH, i - WIDTH, i + 1, i - 1:
            if text[j] != "#" and j not in seen:
                seen.add(j)
                todo.append(j)
    return False


print(reach(10, set()), flood(10))
