#include "homework/drawing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/grid/lexer.h"
#include "homework/lists.h"

enum {
    EFFORT_PER_BYTE = 12, /* the search gives up after looking at the text so many times over */
    LEAST_EFFORT = 1 << 26
};

static const struct drawing_layout layouts[] = {
    {PACKED, 1, FLUSH, STYLE_THIN},   {PACKED, 1, INDENTED, STYLE_THIN},
    {',', 1, FLUSH, STYLE_BLOCK},     {' ', 1, FLUSH, STYLE_BLOCK},
    {PACKED, 1, FLUSH, STYLE_BLOCK},  {PACKED, 1, INDENTED, STYLE_BLOCK},
    {PACKED, 2, FLUSH, STYLE_BLOCK},  {PACKED, 2, INDENTED, STYLE_BLOCK},
    {PACKED, 3, FLUSH, STYLE_BLOCK},  {'|', 1, FRAMED, STYLE_BLOCK},
    {' ', 1, FRAMED, STYLE_BLOCK},    {PACKED, 1, FRAMED, STYLE_BLOCK},
    {PACKED, 2, FRAMED, STYLE_BLOCK},
};

static bool has_walls(const char *line)
{
    return (strpbrk(line, "#@%|+") || strstr(line, "█") || strstr(line, "│")) &&
           !strpbrk(line, "(:") && !line_has_words(line);
}

/* Three digits may be a step's number and its cell, and "[1, 0], [1, 1]" is two cells. */
static bool is_row_of_matrix(const char *line, const struct maze *maze)
{
    int digits = 0;

    for (const char *at = line; *at != '\0'; at++) {
        if (*at == ']' && at[strspn(at, "], ")] == '[')
            return false;
        digits += isdigit((unsigned char)*at) != 0;
    }
    return digits >= (maze->cols == 3 ? 3 : 4);
}

/* Whether a line looks like a row of some maze. */
static bool is_pictorial(const char *line, const struct maze *maze)
{
    const bool is_numeric = line[strspn(line, "012* \t,[]")] == '\0';

    return (is_numeric ? is_row_of_matrix(line, maze) : has_walls(line)) && !line_is_list(line);
}

/* Half the lines of indented JSON are such. They are not worth trying as a top row. */
static bool is_lone_bracket(const char *line)
{
    line += strspn(line, " \t");
    return strspn(line, "[]{}") == 1 && line[1 + strspn(line + 1, " ,")] == '\0';
}

/* Returns the end of the lines from this one that fit exactly. If NULL, they may still be `found`
 * as an altered drawing. */
static char *try_layouts(struct drawing_overlay *overlay, char *line, struct answer_drawing *found)
{
    found->kind = DRAWING_NONE;
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        struct answer_drawing drawing;

        if (layouts[i].style == STYLE_THIN && overlay->maze->style != STYLE_THIN)
            continue;

        char *after = overlay_fit(overlay, layouts[i], line, true, &drawing);
        if ((after == NULL || drawing.kind == DRAWING_ALTERED) && overlay->has_skipped)
            after = overlay_fit(overlay, layouts[i], line, false, &drawing);
        if (after != NULL && drawing.kind != DRAWING_ALTERED) {
            *found = drawing;
            return after;
        }
        if (after != NULL && found->kind == DRAWING_NONE && is_pictorial(line, overlay->maze))
            *found = drawing;
    }
    return NULL;
}

static void keep_best(struct answer_drawing *best, struct drawing_overlay *overlay,
                      struct answer_drawing *found)
{
    if (topics_are_aside(found->topics) && !(found->topics & TOPIC_PATH))
        found->kind = found->kind == DRAWING_MARKED ? DRAWING_ASIDE : DRAWING_PLAIN;
    if (found->kind >= best->kind) {
        overlay->symbols = best->symbols;
        *best = *found;
    }
}

/* Leaves a word on each line, so that a heading above the picture labels nothing below it. */
static void overwrite_lines(char *line, const char *end)
{
    for (; line < end; line += strlen(line) + 1)
        memset(line, 'x', strlen(line));
}

/* Two lines in a row that look like rows of a maze are a picture, though not one that fits. */
static void find_other_pictures(struct answer_drawing *drawing, const struct maze *maze, char *line,
                                const char *end)
{
    while (line < end) {
        char *after = line;
        size_t count = 0;

        for (; after < end && is_pictorial(after, maze); count++)
            after += strlen(after) + 1;
        if (count >= 2) {
            overwrite_lines(line, after);
            drawing->kind = MAX(drawing->kind, DRAWING_UNKNOWN);
        }
        line = count > 0 ? after : line + strlen(line) + 1;
    }
}

bool drawing_find(struct answer_drawing *drawing, const struct maze *maze, char *text, size_t size)
{
    struct drawing_overlay overlay = {maze, maze_next_goal(maze, NO_CELL), text + size,
                                      .symbols = calloc(maze_bytes(maze), 1)};
    const uint64_t most_effort = (uint64_t)EFFORT_PER_BYTE * size + LEAST_EFFORT;
    const char *label = ""; /* the last line of words, until its topics are needed */
    unsigned topics = 0;

    *drawing = (struct answer_drawing){.symbols = calloc(maze_bytes(maze), 1)};

    const bool has_memory = drawing->symbols != NULL && overlay.symbols != NULL;
    for (char *line = text; has_memory && line < overlay.end;) {
        struct answer_drawing found;
        char *after = NULL;

        if (line_has_words(line) || strchr(line, '(') != NULL) {
            label = line;
            topics = 0;
        } else if (overlay.effort > most_effort) {
            if (is_pictorial(line, maze)) /* it may be the last and real answer */
                drawing->kind = DRAWING_UNKNOWN;
        } else if (!is_lone_bracket(line)) {
            after = try_layouts(&overlay, line, &found);
            if (found.kind != DRAWING_NONE) {
                topics |= line_topics(label);
                label = "";
                found.topics = topics;
                keep_best(drawing, &overlay, &found);
            }
        }
        if (after != NULL) {
            overwrite_lines(line, after);
            topics = 0;
        }
        line = after != NULL ? after : line + strlen(line) + 1;
    }
    find_other_pictures(drawing, maze, text, overlay.end);
    free(overlay.symbols);
    return has_memory;
}
