"""Prints each path at the goal. It returns True there, and has no use for that."""
rows = [list(line) for line in open("maze.txt").read().split()]


def explore(r, c, moves):
    if rows[r][c] == "G":
        print(moves)
        return True
    if rows[r][c] in "#*":
        return False
    rows[r][c] = "*"
    explore(r, c + 1, moves + "E")
    explore(r + 1, c, moves + "S")
    explore(r, c - 1, moves + "W")
    explore(r - 1, c, moves + "N")
    rows[r][c] = "."
    return False


explore(1, 1, "")
