"""The search sees only a graph. The grid that it was made from is its caller's."""


def search(links, start, end):
    levels, seen = {start}, {start}
    while levels and end not in levels:
        following = set()
        for cell in levels:
            for near in links[cell]:
                if near not in seen:
                    seen.add(near)
                    following.add(near)
        levels = following


def main():
    rows = open("maze.txt").read().split()
    cells = [(r, c) for r in range(7) for c in range(9) if rows[r][c] != "#"]
    links = {a: [b for b in cells if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in cells}
    search(links, (1, 1), (5, 7))


main()
