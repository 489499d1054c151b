// Prints the length of a path through a grid file, found breadth first.
#include <fstream>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

using Cell = std::pair<int, int>;

static int solve(const std::vector<std::string> &maze, Cell start)
{
    const Cell moves[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
    std::map<Cell, int> length = {{start, 1}};
    std::queue<Cell> queue;

    queue.push(start);
    while (!queue.empty()) {
        const Cell here = queue.front();

        queue.pop();
        if (maze[here.first][here.second] == 'G')
            return length[here];
        for (const Cell &move : moves) {
            const Cell next(here.first + move.first, here.second + move.second);

            if (maze[next.first][next.second] != '#' && length.count(next) == 0) {
                length[next] = length[here] + 1;
                queue.push(next);
            }
        }
    }
    return 0;
}

int main(int argc, char **argv)
{
    std::ifstream file(argv[argc - 1]);
    std::vector<std::string> maze;
    Cell start;

    for (std::string line; std::getline(file, line); maze.push_back(line))
        if (line.find('S') != std::string::npos)
            start = Cell(maze.size(), line.find('S'));
    std::cout << solve(maze, start) << '\n';
}
