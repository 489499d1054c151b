#include "pictures/canvas.h"

#include "pictures/caption.h"
#include "pictures/lettering.h"

enum {
    LARGEST_DEFAULT_CELL = 64,
    READABLE_BLOCK = 2, /* the least cells that still have a margin, and lines that read as thin */
    READABLE_THIN = 4,
    TITLED_WIDTH = 24 /* in sizes of type */
};

#define READABLE_AREA ((int64_t)MAZE_MOST_CELLS) /* no larger picture can be read back */

static int64_t pixels_at(const struct maze *maze, int cell)
{
    return (int64_t)maze->rows * maze->cols * cell * cell;
}

static int least_cell(const struct subject *subject)
{
    const struct numbering *const numbering = subject->options.numbering;

    if (numbering != NULL)
        return MAX(16, 6 * digits_of(numbering->highest) + 2);
    return subject->maze->style == STYLE_THIN ? 2 : 1;
}

static int default_cell(const struct subject *subject, const struct medium *medium)
{
    const struct maze *const maze = subject->maze;
    const int least = least_cell(subject), longest = MAX(maze->rows, maze->cols);
    const int readable = maze->style == STYLE_THIN ? READABLE_THIN : READABLE_BLOCK;
    int cell = MIN(medium->width / maze->cols, medium->height / maze->rows);

    cell = CLAMP(cell, medium->legible, LARGEST_DEFAULT_CELL);
    if (subject->options.numbering != NULL)
        return MAX(cell, least * 3 / 2);
    while (cell > readable && (pixels_at(maze, cell) > medium->modest_area ||
                               (int64_t)longest * cell > INT16_MAX - 2 * LARGEST_DEFAULT_CELL))
        cell--;
    if (pixels_at(maze, cell) > READABLE_AREA * 0.99 ||
        (int64_t)longest * cell > medium->longest * 0.99)
        cell = least;
    return MAX(cell, least);
}

static void arrange(struct canvas *canvas, int width, int height, bool has_caption)
{
    const struct subject *const subject = &canvas->painting.subject;
    const int cell = canvas->painting.cell, text = CLAMP(MIN(width, 3 * height) / 44, 15, 200);
    const int label =
        subject->options.coordinates ? MAX(MIN(cell * 2 / 5, 2 * text), text * 3 / 4) : 0;
    const int gutter = (int)(label * DIGIT_WIDTH * digits_of((uint64_t)subject->maze->rows - 1));

    /* At a pixel a cell, a margin would be more cells. */
    canvas->margin = cell > 1 || has_caption || label > 0 ? text + label / 2 : 0;
    canvas->text = text;
    canvas->label = label;
    canvas->title = cell >= READABLE_THIN ? maze_header(subject->maze, "title") : NULL;

    const int least_width = text * (has_caption ? CAPTION_WIDTH : canvas->title ? TITLED_WIDTH : 0);
    const int inner = MAX(gutter + width, least_width);

    canvas->width = inner + 2 * canvas->margin;
    canvas->left = canvas->margin + gutter + (inner - gutter - width) / 2;
    canvas->top = canvas->margin + (canvas->title ? text * 2 : 0) + label * 5 / 4;
    canvas->height =
        canvas->top + height + canvas->margin + (has_caption ? text * CAPTION_HEIGHT : 0);
    canvas->caption_top = has_caption ? canvas->top + height : canvas->height;
}

bool canvas_plan(struct canvas *canvas, const struct subject *subject, const struct medium *medium,
                 struct failure *failure)
{
    const struct scene *const scene = subject->scene;
    const int asked = subject->options.scale, least = least_cell(subject);
    const int cell = asked > 0 ? asked : default_cell(subject, medium);

    if (cell < least)
        return fail(failure, "%s need a --scale of at least %d",
                    subject->options.numbering != NULL ? "these numbers" : "thin walls", least);
    *canvas = (struct canvas){.painting = {*subject, colour_inks, cell,
                                           .for_digits = subject->options.numbering != NULL}};

    int64_t width = painting_span(&canvas->painting, subject->maze->cols);
    int64_t height = painting_span(&canvas->painting, subject->maze->rows);
    if (MAX(width, height) <= medium->longest) {
        /* A solution speaks for itself. */
        arrange(canvas, (int)width, (int)height,
                scene != NULL && (medium->is_animated || scene->now.outcome != OUTCOME_SOLVED));
        width = canvas->width;
        height = canvas->height;
    }
    if (MAX(width, height) <= medium->longest && width * height <= medium->largest_area)
        return true;
    return fail(failure,
                "the picture would be %jd by %jd pixels, and the limit for %s is %d a side and "
                "%jd million in all%s",
                (intmax_t)width, (intmax_t)height, medium->name, medium->longest,
                (intmax_t)(medium->largest_area / 1000000),
                cell > least ? "; give a smaller --scale" : "");
}

bool canvas_paint(cairo_t *cr, const struct canvas *canvas, const struct progress *progress,
                  struct failure *failure)
{
    const struct painting *const painting = &canvas->painting;
    struct point low, high;

    cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
    ink_use(cr, painting->inks[INK_PAPER]);
    cairo_paint(cr);
    ink_use(cr, painting->inks[INK_TEXT]);
    if (canvas->title != NULL && low.y < canvas->top)
        lettering_show_within(cr, (struct type){canvas->text * 1.2, true, ALIGN_CENTRE},
                              canvas->width / 2.0, canvas->margin + canvas->text * 0.5,
                              canvas->width - 2 * canvas->margin, canvas->title);
    if (canvas->caption_top < MIN(high.y, canvas->height))
        caption_paint(cr, painting, (struct point){canvas->margin, canvas->caption_top},
                      canvas->width - 2 * canvas->margin, canvas->text);

    cairo_translate(cr, canvas->left, canvas->top);
    if (canvas->label > 0 && (low.x < canvas->left || low.y < canvas->top))
        paint_coordinates(cr, painting, canvas->label);
    return paint_maze(cr, painting, progress, failure);
}
