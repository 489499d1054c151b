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

static bool take_line(struct grid *grid, const struct map_header *header)
{
    struct source *const source = grid->source;
    struct lines *const line = &source->lines;

    lines_strip(line);

    const bool is_as_wide = (int64_t)line->length == header->cols;
    if (line->length > 0 && (int64_t)grid->cells.rows < header->rows)
        return is_as_wide ? grid_add_lines(grid)
                          : source_fail(source, MIN((int64_t)line->length, header->cols) + 1,
                                        "this row is not as wide as the header says");
    if (is_as_wide && strspn(line->text, "@OTW.GS") >= line->length)
        return source_fail(source, 1, "there are more rows than the header says");
    source_skip(source);
    return true;
}

static bool read_movingai(struct source *source)
{
    struct map_header header;
    struct grid grid;

    if (!find_header(source, &header))
        return fail(source->failure, "found no header with height, width and map lines");
    source_skip_to(source, header.last_line + 1);
    if (!maze_check_size(header.rows, header.cols, source->failure))
        return source_blame_line(source);
    grid_init(&grid, source);
    grid.dialect = &terrain;
    grid.is_exact = true;
    grid.wall = '@';
    grid.floor = '.';

    bool done = true;
    while (done && lines_next(&source->lines))
        done = take_line(&grid, &header);
    if (done && (int64_t)grid.cells.rows < header.rows)
        done = source_fail(source, 0, "there are fewer rows than the header says");
    done = done && grid_interpret(&grid);
    cells_free(&grid.cells);
    return done;
}

const struct reader movingai_reader = {"movingai", claims_movingai, read_movingai, false};
