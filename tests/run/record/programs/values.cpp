// Each comment says what a variable holds when its line is about to run for the last time.
#include <array>
#include <deque>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

struct Cell {
    int row, col;
};

class Maze
{
    std::vector<std::string> rows{"S#", " G"};

  public:
    static int marks;

    bool mark(const Cell &cell)
    {
        rows[cell.row][cell.col] = '+'; // cell is {row=1, col=0}
        return ++marks > 0;             // this is {rows={"S#", "+G"}}
    }
};

int Maze::marks = 0;

static std::vector<int> sequences()
{
    std::vector<std::vector<int>> grid(2, std::vector<int>(2));
    std::vector<bool> seen(3);
    std::array<int, 2> pair{{1, 2}};
    std::list<int> list{1, 2};
    std::deque<int> line{3};

    grid[1][0] = 4;
    seen[1] = true; // grid is {{0, 0}, {4, 0}}
    pair[0] = 5;    // seen is {false, true, false}
    list.push_front(0);
    line.push_front(2);
    return grid[1]; // pair is {5, 2}; list is {0, 1, 2}; line is {2, 3}
}

static Cell frontiers()
{
    std::stack<Cell> stack;
    std::queue<std::pair<int, int>> queue;
    std::priority_queue<std::tuple<int, char>> heap;

    stack.push({1, 2});
    stack.push({3, 4});
    stack.pop(); // stack is {{row=1, col=2}, {row=3, col=4}}
    queue.emplace(1, 2);
    queue.emplace(3, 4);
    queue.pop();
    heap.emplace(1, 'a'); // queue is {{first=3, second=4}}
    heap.emplace(2, 'b');
    return stack.top(); // heap is {{2, 'b'}, {1, 'a'}}
}

static std::string keyed()
{
    std::set<int> seen{2};
    std::map<std::string, int> cost{{"a", 1}};
    std::unordered_set<int> closed;
    std::unordered_map<int, Cell> parent;

    seen.insert(1);
    seen.erase(2);
    cost["a"] = 7;
    closed.insert(3);
    parent[1] = {2, 3}; // seen is {1}; cost is {"a": 7}; closed is {3}
    return "done";      // parent is {1: {row=2, col=3}}
}

int main()
{
    Maze maze;
    const auto shared = std::make_shared<Cell>(Cell{1, 0});
    const auto twice = [](int number) { return 2 * number; };
    int *const row = new int[2]{1, 2};

    maze.mark(*shared); // shared is {row=1, col=0}; mark gives true
    row[1] = twice(3);  // lambda gives 6; Maze::marks is 1
    sequences();        // row is {1, 6}; sequences gives {4, 0}
    frontiers();        // frontiers gives {row=1, col=2}
    keyed();            // keyed gives "done"
    delete[] row;
}
