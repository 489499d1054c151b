// Breadth first, with the library's queue, pairs and strings.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

static int shortest(const std::vector<std::string> &lines)
{
    const int step[] = {0, 1, 0, -1, 0};
    std::vector<std::vector<int>> far(lines.size(), std::vector<int>(lines[0].size(), -1));
    std::queue<std::pair<int, int>> todo;

    todo.emplace(1, 1);
    far[1][1] = 0;
    while (!todo.empty()) {
        const int x = todo.front().first;
        const int y = todo.front().second;

        todo.pop();
        for (int i = 0; i < 4; i++) {
            const int a = x + step[i];
            const int b = y + step[i + 1];

            if (lines[a][b] != '#' && far[a][b] < 0) {
                far[a][b] = far[x][y] + 1;
                todo.emplace(a, b);
            }
        }
    }
    return far[5][7];
}

int main()
{
    std::vector<std::string> lines;

    for (std::string line; std::getline(std::cin, line);)
        lines.push_back(line);
    std::cout << shortest(lines) << '\n';
}
