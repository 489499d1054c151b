/* The skeleton of a program in C. */
#include "explain/programs/skeleton.h"

static const struct code_line before_solve[] = {
    {NO_LABEL,
     "#include <stdbool.h>\n"
     "#include <stdio.h>\n"
     "#include <stdlib.h>\n"
     "#include <string.h>\n"
     "\n"
     "typedef struct {\n"
     "    int row, col;\n"
     "} cell;\n"
     "\n"
     "// It holds cells[first] to cells[end - 1], and grows as needed.\n"
     "typedef struct {\n"
     "    cell *cells;\n"
     "    int first, end, capacity;\n"
     "} list;\n"
     "\n"
     "int rows, cols;\n"
     "char **maze;\n"
     "bool **marked;\n",
     0, 0},
    {NO_LABEL, "cell **parent; // where each cell was reached from\n", 0, CODE_CALLS},
    {NO_LABEL, "list stack;\n", CODE_STACK, 0},
    {NO_LABEL, "list queue;\n", CODE_QUEUE, 0},
    {NO_LABEL,
     "list path;\n"
     "int paths_printed;\n"
     "\n"
     "void fail(const char *message) {\n"
     "    fprintf(stderr, \"%s\\n\", message);\n"
     "    exit(2);\n"
     "}\n"
     "\n"
     "void *checked(void *memory) {\n"
     "    if (memory == NULL) fail(\"out of memory\");\n"
     "    return memory;\n"
     "}\n"
     "\n"
     "void push(list *l, cell c) {\n"
     "    if (l->end == l->capacity) {\n"
     "        l->capacity = 2 * l->capacity + 16;\n"
     "        l->cells = checked(realloc(l->cells, l->capacity * sizeof c));\n"
     "    }\n"
     "    l->cells[l->end++] = c;\n"
     "}\n"
     "\n",
     0, 0},
    {NO_LABEL, "cell pop(list *l) { return l->cells[--l->end]; }\n", 0, CODE_QUEUE},
    {NO_LABEL, "cell pop_oldest(list *l) { return l->cells[l->first++]; }\n", CODE_QUEUE, 0},
    {NO_LABEL, "bool is_empty(const list *l) { return l->first == l->end; }\n", 0, CODE_CALLS},
    {NO_LABEL,
     "\n"
     "cell step(cell here, char d) {\n"
     "    if (d == 'N') here.row--;\n"
     "    if (d == 'E') here.col++;\n"
     "    if (d == 'S') here.row++;\n"
     "    if (d == 'W') here.col--;\n"
     "    return here;\n"
     "}\n"
     "\n"
     "bool is_open(cell c) {\n"
     "    bool on_grid = c.row >= 0 && c.row < rows && c.col >= 0 && c.col < cols;\n"
     "    return on_grid && maze[c.row][c.col] != '#';\n"
     "}\n"
     "\n"
     "bool is_goal(cell c) { return maze[c.row][c.col] == 'G'; }\n"
     "bool is_marked(cell c) { return marked[c.row][c.col]; }\n"
     "void mark(cell c) { marked[c.row][c.col] = true; }\n",
     0, 0},
    {NO_LABEL, "void unmark(cell c) { marked[c.row][c.col] = false; }\n", CODE_UNMARK, 0},
    {NO_LABEL,
     "\n"
     "// Ahead, left, back and right. At the start, ahead is east.\n"
     "const char *turns(cell here) {\n",
     CODE_HEADING, 0},
    {NO_LABEL, "    cell behind = path.end > 1 ? path.cells[path.end - 2] : here;\n", CODE_HEADING,
     CODE_STACK | CODE_QUEUE},
    {NO_LABEL, "    cell behind = parent[here.row][here.col];\n", CODE_HEADING, CODE_CALLS},
    {NO_LABEL,
     "    if (behind.row > here.row) return \"NWSE\";\n"
     "    if (behind.row < here.row) return \"SENW\";\n"
     "    if (behind.col > here.col) return \"WSEN\";\n"
     "    return \"ENWS\";\n"
     "}\n",
     CODE_HEADING, 0},
    {NO_LABEL,
     "\n"
     "// The parents lead from the goal to the start, so it is then reversed.\n"
     "void build_path(cell start, cell goal) {\n"
     "    cell c = goal;\n"
     "    push(&path, c);\n"
     "    while (c.row != start.row || c.col != start.col) {\n"
     "        c = parent[c.row][c.col];\n"
     "        push(&path, c);\n"
     "    }\n"
     "    for (int i = 0, j = path.end - 1; i < j; i++, j--) {\n"
     "        c = path.cells[i];\n"
     "        path.cells[i] = path.cells[j];\n"
     "        path.cells[j] = c;\n"
     "    }\n"
     "}\n",
     0, CODE_CALLS},
    {NO_LABEL,
     "\n"
     "void print_path(void) {\n"
     "    for (int i = 0; i < path.end; i++)\n"
     "        printf(\"%s(%d, %d)\", i > 0 ? \" \" : \"\", path.cells[i].row,\n"
     "               path.cells[i].col);\n"
     "    printf(\"\\n\");\n"
     "    paths_printed++;\n"
     "}\n"
     "\n",
     0, 0},
    {0},
};

static const struct code_line after_solve[] = {
    {NO_LABEL,
     "\n"
     "// Returns the whole of a file as a string.\n"
     "char *read_file(const char *name) {\n"
     "    FILE *file = fopen(name, \"rb\");\n"
     "    if (file == NULL || fseek(file, 0, SEEK_END) != 0)\n"
     "        fail(\"cannot read the maze's file\");\n"
     "    size_t size = ftell(file);\n"
     "    char *text = checked(malloc(size + 1));\n"
     "    rewind(file);\n"
     "    text[fread(text, 1, size, file)] = '\\0';\n"
     "    fclose(file);\n"
     "    return text;\n"
     "}\n"
     "\n"
     "// Fills in the maze, and returns its start.\n"
     "cell read_maze(const char *name) {\n"
     "    char *text = read_file(name);\n"
     "    cell start = {-1, -1};\n"
     "    for (char *s = strtok(text, \"\\r\\n\"); s; s = strtok(NULL, \"\\r\\n\")) {\n"
     "        maze = checked(realloc(maze, (rows + 1) * sizeof *maze));\n"
     "        maze[rows++] = s;\n"
     "        if ((int)strlen(s) > cols) cols = strlen(s);\n"
     "    }\n"
     "    if (rows == 0) fail(\"the maze is empty\");\n"
     "    marked = checked(calloc(rows, sizeof *marked));\n",
     0, 0},
    {NO_LABEL, "    parent = checked(calloc(rows, sizeof(cell *)));\n", 0, CODE_CALLS},
    {NO_LABEL,
     "    for (int row = 0; row < rows; row++) {\n"
     "        char *line = checked(malloc(cols + 1));\n"
     "        snprintf(line, cols + 1, \"%-*s\", cols, maze[row]);\n"
     "        maze[row] = line;\n"
     "        marked[row] = checked(calloc(cols, sizeof(bool)));\n",
     0, 0},
    {NO_LABEL, "        parent[row] = checked(calloc(cols, sizeof(cell)));\n", 0, CODE_CALLS},
    {NO_LABEL,
     "        if (strchr(line, 'S')) start = (cell){row, strchr(line, 'S') - line};\n"
     "    }\n"
     "    free(text);\n"
     "    if (start.row < 0) fail(\"the maze has no S\");\n",
     0, 0},
    {NO_LABEL, "    parent[start.row][start.col] = start;\n", CODE_HEADING, CODE_CALLS},
    {NO_LABEL,
     "    return start;\n"
     "}\n"
     "\n"
     "int main(int argc, char **argv) {\n"
     "    if (argc != 2) fail(\"give the maze's file\");\n"
     "    cell start = read_maze(argv[1]);\n",
     0, 0},
    {NO_LABEL, "    solve(start);\n", CODE_ALL, 0},
    {NO_LABEL, "    if (solve(start)) print_path();\n", 0, CODE_ALL},
    {NO_LABEL,
     "    if (paths_printed == 0) printf(\"no path\\n\");\n"
     "    return 0;\n"
     "}\n",
     0, 0},
    {0},
};

const struct skeleton c_skeleton = {"//", 0, before_solve, after_solve};
