#include "formats/write.h"

#include <stdlib.h>
#include <string.h>

#include "base/output.h"
#include "base/text.h"
#include "formats/blocks.h"
#include "formats/diagram.h"
#include "formats/native/native.h"

/* How rows of blocks are spelled. */
struct spelling {
    const char *symbols; /* for each enum block */
    const char *before_first, *before_row, *between_cells, *after_row, *after_last;
    const char *lone_start; /* in place of a 2 with no 3, which could as well be the goal */
};

struct writer {
    const char *name;
    bool (*write)(FILE *out, const struct maze *maze, struct failure *failure);
    bool holds_thin_walls;
};

/* Writes the diagram, each line changed by `touch_up` on its way. */
static bool write_diagram(FILE *out, const struct maze *maze,
                          void (*touch_up)(char *text, size_t length, size_t line, size_t lines),
                          struct failure *failure)
{
    const size_t width = diagram_width(maze), height = diagram_height(maze);
    char *const text = calloc(width + 2, 1);

    if (text == NULL)
        return fail_memory(failure);
    text[width] = '\n';
    for (size_t line = 0; line < height && !ferror(out); line++) {
        diagram_line(maze, line, text);
        touch_up(text, width, line, height);
        fwrite(text, 1, width + 1, out);
    }
    free(text);
    return true;
}

/* Editors and mail programs add and drop blank lines at either end, so those rows get a dot. */
static void pin_blank_row(char *text, size_t length, size_t line, size_t lines)
{
    if ((line == 0 || line == lines - 1) && strspn(text, " ") == length)
        text[0] = '.';
}

static bool write_native(FILE *out, const struct maze *maze, struct failure *failure)
{
    native_write_header(out, maze);
    return write_diagram(out, maze, pin_blank_row, failure);
}

static void use_round_posts(char *text, size_t length, size_t line, size_t lines)
{
    (void)lines;
    for (size_t at = 0; at < length; at++)
        if (line % DIAGRAM_CELL_HEIGHT == 0 && at % DIAGRAM_CELL_WIDTH == 0)
            text[at] = 'o';
        else if (text[at] == DIAGRAM_OUTSIDE)
            text[at] = DIAGRAM_FLOOR;
}

/* The same routes with thin walls alone: what is not open becomes a cell walled all round. */
static bool wall_in_closed_cells(const struct maze *maze, struct maze *thin,
                                 struct failure *failure)
{
    if (!maze_copy(thin, maze, failure))
        return false;
    thin->style = STYLE_THIN;
    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++) {
            const cell_id cell = maze_cell(maze, row, col);

            if (maze_is_open(maze, cell))
                continue;
            maze_set_kind(thin, cell, CELL_FLOOR);
            for (enum direction side = NORTH; side <= WEST; side++)
                maze_set_wall(thin, cell, side, true);
        }
    return true;
}

static bool write_micromouse(FILE *out, const struct maze *maze, struct failure *failure)
{
    struct maze thin;

    if (!wall_in_closed_cells(maze, &thin, failure))
        return false;

    const bool done = write_diagram(out, &thin, use_round_posts, failure);
    maze_free(&thin);
    return done;
}

static void write_cells(FILE *out, const char *text, size_t length, const char *lone_start)
{
    const char *const start = lone_start == NULL ? NULL : memchr(text, '2', length);

    if (start != NULL) {
        fwrite(text, 1, (size_t)(start - text), out);
        fputs(lone_start, out);
        length -= (size_t)(start + 1 - text);
        text = start + 1;
    }
    fwrite(text, 1, length, out);
}

static bool write_blocks(FILE *out, const struct maze *maze, const struct spelling *spelling,
                         struct failure *failure)
{
    const size_t width = blocks_width(maze), height = blocks_height(maze);
    const size_t gap = strlen(spelling->between_cells), step = gap + 1;
    const bool has_goal = maze->goals > maze_is_goal(maze, maze->start);
    uint8_t *const blocks = malloc(width * (step + 1));

    if (blocks == NULL)
        return fail_memory(failure);

    char *const text = (char *)blocks + width;
    for (size_t col = 0; col < width; col++)
        memcpy(text + col * step + 1, spelling->between_cells, gap);
    for (size_t row = 0; row < height && !ferror(out); row++) {
        blocks_row(maze, row, blocks);
        for (size_t col = 0; col < width; col++)
            text[col * step] = spelling->symbols[blocks[col]];
        fputs(row == 0 ? spelling->before_first : spelling->before_row, out);
        write_cells(out, text, width * step - gap, has_goal ? NULL : spelling->lone_start);
        fputs(row == height - 1 ? spelling->after_last : spelling->after_row, out);
    }
    free(blocks);
    return true;
}

/* Whether spaces can be the floor: no row or outer column is lost to trimming, or looks spaced. */
static bool is_framed(const struct maze *maze)
{
    bool left = false, right = false, touching = false;

    if (maze->style == STYLE_THIN)
        return false;
    for (int row = 0; row < maze->rows; row++) {
        bool has_wall = false;

        for (int col = 0; col < maze->cols && !(has_wall && touching); col++) {
            const cell_id cell = maze_cell(maze, row, col);
            has_wall |= !maze_is_open(maze, cell);
            touching |= col > 0 && !maze_is_open(maze, cell) && !maze_is_open(maze, cell - 1);
        }
        if (!has_wall)
            return false;
        left |= !maze_is_open(maze, maze_cell(maze, row, 0));
        right |= !maze_is_open(maze, maze_cell(maze, row, maze->cols - 1));
    }
    return left && right && touching;
}

/* A thin maze's grid has posts all round, and only one with no wall at all would look spaced. */
static bool has_thin_wall(const struct maze *maze)
{
    for (int col = 0; col < maze->cols; col++)
        if (maze_has_wall(maze, maze_cell(maze, 0, col), NORTH))
            return true;
    return false;
}

static bool write_grid(FILE *out, const struct maze *maze, struct failure *failure)
{
    const bool spaces = is_framed(maze) || has_thin_wall(maze);
    const struct spelling grid = {spaces ? " #SG" : ".#SG", "", "", "", "\n", "\n", NULL};

    return write_blocks(out, maze, &grid, failure);
}

static bool write_matrix(FILE *out, const struct maze *maze, struct failure *failure)
{
    static const struct spelling matrix = {"0123", "[[", " [", ", ", "],\n", "]]\n", "'S'"};

    return write_blocks(out, maze, &matrix, failure);
}

static bool write_c(FILE *out, const struct maze *maze, struct failure *failure)
{
    static const struct spelling array = {"0123", "    {",    "    {", ", ",
                                          "},\n", "},\n};\n", "'S'"};

    fprintf(out, "int maze[%zu][%zu] = {\n", blocks_height(maze), blocks_width(maze));
    return write_blocks(out, maze, &array, failure);
}

static bool write_csv(FILE *out, const struct maze *maze, struct failure *failure)
{
    static const struct spelling csv = {"0123", "", "", ",", "\n", "\n", "S"};

    return write_blocks(out, maze, &csv, failure);
}

static const struct writer writers[] = {
    {"mazewalk", write_native, true}, {"grid", write_grid, false},
    {"matrix", write_matrix, false},  {"c", write_c, false},
    {"csv", write_csv, false},        {"micromouse", write_micromouse, true},
    {"png", write_png, false},
};

const char *maze_write_format(size_t index)
{
    return index < COUNT_OF(writers) ? writers[index].name : NULL;
}

static const struct writer *find_writer(const char *name, struct failure *failure)
{
    const int index = format_index(name, maze_write_format, "--to", failure);

    return index < 0 ? NULL : &writers[index];
}

bool maze_check_write_format(const char *format, struct failure *failure)
{
    return find_writer(format, failure) != NULL;
}

static void say_what_is_lost(const struct maze *maze, const struct writer *writer,
                             struct writing *writing)
{
    const bool is_thin = maze->style == STYLE_THIN;
    const struct {
        bool applies;
        const char *words;
    } losses[] = {
        {is_thin && !writer->holds_thin_walls, "thin walls become blocks, in a grid of 2n+1"},
        {!is_thin && writer->holds_thin_walls, "blocks become cells walled all round"},
        {maze_is_shaped(maze), "what surrounds the shape becomes wall"},
        {maze_is_goal(maze, maze->start), "the goal under the start is left out"},
        {maze->goals == 0, "there is no goal, so a reader will assume one"},
        {maze->goals > 0 && maze->edge_goal, "the open edge cells are marked as goals"},
        {maze->header_count > 0, "the title and notes are left out"},
    };

    for (size_t i = 0; i < COUNT_OF(losses); i++)
        if (losses[i].applies)
            text_append(writing->lost, sizeof writing->lost, "%s%s",
                        writing->lost[0] == '\0' ? "" : "; ", losses[i].words);
}

bool maze_write(FILE *out, const struct maze *maze, const char *format, struct writing *writing,
                struct failure *failure)
{
    const struct writer *const writer = find_writer(format, failure);

    *writing = (struct writing){0};
    if (writer == NULL)
        return false;
    if (maze->start == NO_CELL)
        return fail(failure, "the maze has no start");
    if (!writer->holds_thin_walls &&
        !maze_check_size((int64_t)blocks_height(maze), (int64_t)blocks_width(maze), failure))
        return false;
    if (writer->write != write_native)
        say_what_is_lost(maze, writer, writing);
    return writer->write(out, maze, failure);
}

bool maze_save(const char *path, const struct maze *maze, const char *format,
               struct writing *writing, struct failure *failure)
{
    struct output output;

    if (!maze_check_write_format(format, failure) || !output_open(&output, path, failure))
        return false;
    if (maze_write(output.stream, maze, format, writing, failure))
        return output_commit(&output, failure);
    output_discard(&output);
    return false;
}

static bool reads_back(const struct maze *maze, char *bytes, size_t size)
{
    FILE *const in = fmemopen(bytes, size, "r");
    struct maze again;
    struct reading reading;
    struct failure failure;

    if (in == NULL)
        return false;

    const bool same = maze_read(in, "", &(struct read_options){0}, &again, &reading, &failure) &&
                      maze_equal(maze, &again) && maze->edge_goal == again.edge_goal;
    maze_free(&again);
    fclose(in);
    return same;
}

const char *maze_format_as_read(const struct maze *maze, const struct reading *reading)
{
    const char *const format = reading->written_as;
    struct writing writing;
    struct failure failure;
    char *bytes = NULL;
    size_t size = 0;

    if (format == NULL || strcmp(format, writers[0].name) == 0)
        return format;

    FILE *const out = open_memstream(&bytes, &size);
    if (out == NULL)
        return NULL;

    bool holds = maze_write(out, maze, format, &writing, &failure) && !ferror(out);
    holds = fclose(out) == 0 && holds && writing.lost[0] == '\0' && reads_back(maze, bytes, size);
    free(bytes);
    return holds ? format : NULL;
}
