/* The maps of the Moving AI pathfinding benchmarks: a header, then a grid of terrain. */
#include <string.h>
#include <strings.h>

#include "formats/grid/grid.h"

/* Trees and water bar the way; G and S are ground and swamp here, not ends. */
static const struct dialect terrain = {"@OTW", ".GS", "", ""};

struct map_header {
    int64_t rows, cols;
    long last_line;
};

/* Moves past a word, in either case, if the line goes on with it. */
static bool take_word(struct lines *line, const char *word)
{
    const size_t indent = lines_indent(line), end = indent + strlen(word);

    if (end > line->length || strncasecmp(line->text + indent, word, strlen(word)) != 0)
        return false;
    line->text += end;
    line->length -= end;
    return true;
}

static bool find_header(const struct source *source, struct map_header *header)
{
    *header = (struct map_header){-1, -1, 0};
    for (struct lines head = lines_preview(&source->lines); lines_next(&head);) {
        const bool has_map = take_word(&head, "map");
        int64_t number;

        if (take_word(&head, "height") &&
            text_numbers(head.text, head.length, "=:", &number, 1) == 1)
            header->rows = number;
        else if (take_word(&head, "width") &&
                 text_numbers(head.text, head.length, "=:", &number, 1) == 1)
            header->cols = number;
        else if (has_map && header->rows >= 0 && header->cols >= 0) {
            take_word(&head, "data");
            header->last_line = head.number;
            if (text_numbers(head.text, head.length, "=:", &number, 0) == 0)
                return true;
        }
    }
    return false;
}

static bool claims_movingai(const struct source *source)
{
    return find_header(source, &(struct map_header){0});
}

static bool read_movingai(struct source *source)
{
    const struct maze *const maze = source->maze;
    struct map_header header;
    struct grid grid;

    if (!find_header(source, &header))
        return fail(source->failure, "found no header with height, width and map lines");
    source_skip_to(source, header.last_line + 1);
    if (!maze_check_size(header.rows, header.cols, source->failure))
        return source_blame_line(source);
    grid_init(&grid, source);
    grid.dialect = &terrain;

    const bool done = grid_from_text(&grid) && grid_interpret(&grid);
    cells_free(&grid.cells);
    if (done && (maze->rows != header.rows || maze->cols != header.cols))
        return fail_at(source->failure, grid.last_line, 0, "there are %s %s than the header says",
                       (int64_t)maze->rows * maze->cols < header.rows * header.cols ? "fewer"
                                                                                    : "more",
                       maze->rows != header.rows ? "rows" : "columns");
    return done;
}

const struct reader movingai_reader = {"movingai", claims_movingai, read_movingai, false};
