// The peer: BFS on Boost Graph's CSR graph, from a file in mazewalk's own format to the path.
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace
{

using Vertex = std::uint32_t;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, std::uint32_t>;

constexpr Vertex none = UINT32_MAX;

struct Maze {
    Graph graph;
    std::vector<std::uint32_t> cells; // of each vertex, in reading order
    Vertex start = none, goal = none;
};

std::string read_file(const char *path)
{
    std::ifstream in(path, std::ios::binary | std::ios::ate);

    in.exceptions(std::ios::failbit);
    std::string text(in.tellg(), '\0');
    in.seekg(0).read(text.data(), static_cast<std::streamsize>(text.size()));
    return text;
}

// Where the cells lie in the text. In both styles, the next character over is what bars a move.
struct Layout {
    size_t line, first, down, across, rows, cols;

    explicit Layout(const std::string &text)
    {
        size_t top = 0;

        while (text.at(top) == ';')
            top = text.find('\n', top) + 1;
        const bool thin = text[top] == '+';
        line = text.find('\n', top) + 1 - top;
        first = thin ? top + line + 2 : top;
        down = thin ? 2 * line : line;
        across = thin ? 4 : 1;
        rows = (text.size() - top) / down;
        cols = (line - 1) / across;
    }
};

bool is_open(char symbol)
{
    return symbol != '#' && symbol != '|' && symbol != '-';
}

std::vector<Vertex> number_cells(const std::string &text, const Layout &layout, Maze &maze)
{
    std::vector<Vertex> vertices(layout.rows * layout.cols, none);

    for (size_t row = 0, cell = 0; row < layout.rows; row++)
        for (size_t col = 0; col < layout.cols; col++, cell++) {
            const char symbol = text[layout.first + row * layout.down + col * layout.across];

            if (!is_open(symbol))
                continue;
            vertices[cell] = maze.cells.size();
            maze.cells.push_back(cell);
            if (symbol == 'S')
                maze.start = vertices[cell];
            if (symbol == 'G')
                maze.goal = vertices[cell];
        }
    return vertices;
}

// The benchmark's mazes are closed all round, so no neighbour is off the grid.
Maze parse(const std::string &text)
{
    const Layout layout(text);
    const size_t side = (layout.across + 1) / 2;
    Maze maze;
    const std::vector<Vertex> vertices = number_cells(text, layout, maze);
    std::vector<std::pair<Vertex, Vertex>> edges;

    edges.reserve(4 * maze.cells.size());
    for (size_t row = 0, cell = 0; row < layout.rows; row++)
        for (size_t col = 0; col < layout.cols; col++, cell++) {
            const size_t at = layout.first + row * layout.down + col * layout.across;
            const auto link = [&](size_t barrier, size_t next) {
                if (is_open(text[barrier]))
                    edges.emplace_back(vertices[cell], vertices[next]);
            };

            if (vertices[cell] == none)
                continue;
            link(at - layout.line, cell - layout.cols);
            link(at + side, cell + 1);
            link(at + layout.line, cell + layout.cols);
            link(at - side, cell - 1);
        }
    maze.graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), maze.cells.size());
    return maze;
}

struct Found {
};

struct Visitor : boost::default_bfs_visitor {
    std::vector<Vertex> &parents;
    Vertex goal;

    Visitor(std::vector<Vertex> &parents, Vertex goal) : parents(parents), goal(goal)
    {
    }

    void tree_edge(Graph::edge_descriptor edge, const Graph &graph)
    {
        parents[target(edge, graph)] = source(edge, graph);
        if (target(edge, graph) == goal)
            throw Found(); // Boost's way to end a search early
    }
};

std::string trace_path(const Maze &maze, const std::vector<Vertex> &parents)
{
    std::string path;

    for (Vertex at = maze.goal; at != maze.start; at = parents[at]) {
        const std::int64_t move = std::int64_t{maze.cells[at]} - maze.cells[parents[at]];

        path += move == 1 ? 'E' : move == -1 ? 'W' : move > 0 ? 'S' : 'N';
    }
    std::reverse(path.begin(), path.end());
    return path;
}

bool solve(const Maze &maze)
{
    std::vector<Vertex> parents(maze.cells.size(), none);
    std::vector<unsigned char> colours(maze.cells.size(), boost::white_color);
    boost::queue<Vertex> queue;

    try {
        boost::breadth_first_visit(maze.graph, maze.start, queue, Visitor(parents, maze.goal),
                                   colours.data());
    } catch (const Found &) {
        const std::string path = trace_path(maze, parents);

        std::cout << "{\"moves\":" << path.size() << ",\"path\":\"" << path << "\"}\n";
        return true;
    }
    return false;
}

} // namespace

int main(int argc, char **argv)
{
    try {
        if (argc != 2)
            throw std::invalid_argument("usage: bench-peer FILE");
        const Maze maze = parse(read_file(argv[1]));
        return solve(maze) ? 0 : 1;
    } catch (const std::exception &error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
