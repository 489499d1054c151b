#include "pictures/picture_layout.h"

#include "pictures/caption.h"
#include "pictures/draw_maze.h"
#include "pictures/typography.h"

enum {
    LARGEST_DEFAULT_CELL = 64,
    READABLE_BLOCK = 2, /* the least cells that still have a margin, and lines that read as thin */
    READABLE_THIN = 4,
    TITLED_WIDTH = 24, /* in sizes of text */
    MOST_TITLE_LINES = 3
};

#define READABLE_AREA ((int64_t)MAZE_MOST_CELLS) /* no larger picture can be read back */

static int64_t pixels_at(const struct maze *maze, int cell)
{
    return (int64_t)maze->rows * maze->cols * cell * cell;
}

static int least_cell(const struct picture_subject *subject)
{
    const struct numbering *const numbering = subject->options.numbering;

    if (numbering != NULL)
        return MAX(16, 6 * digits_of(numbering->highest) + 2);
    return subject->maze->style == STYLE_THIN ? 2 : 1;
}

static int default_cell(const struct picture_subject *subject, const struct format_limits *limits)
{
    const struct maze *const maze = subject->maze;
    const int least = least_cell(subject), longest = MAX(maze->rows, maze->cols);
    const int readable = maze->style == STYLE_THIN ? READABLE_THIN : READABLE_BLOCK;
    int cell = MIN(limits->width / maze->cols, limits->height / maze->rows);

    cell = CLAMP(cell, limits->legible, LARGEST_DEFAULT_CELL);
    if (subject->options.numbering != NULL)
        return MAX(cell, least * 3 / 2);
    while (cell > readable && (pixels_at(maze, cell) > limits->modest_area ||
                               (int64_t)longest * cell > INT16_MAX - 2 * LARGEST_DEFAULT_CELL))
        cell--;
    if (pixels_at(maze, cell) > READABLE_AREA * 0.99 ||
        (int64_t)longest * cell > limits->longest * 0.99)
        cell = least;
    return MAX(cell, least);
}

static struct text_style title_style(const struct picture_layout *layout)
{
    return (struct text_style){
        {layout->text_size * 1.2, .is_bold = true}, COLOUR_TEXT, ALIGN_CENTRE};
}

/* Returns how far down the picture the title reaches. */
static int place_title(struct picture_layout *layout, struct surface *surface, int width)
{
    if (layout->title == NULL)
        return layout->margin;

    const struct font font = title_style(layout).font;
    const int lines = count_lines(surface, font, width, layout->title);

    layout->title_frame =
        (struct rectangle){layout->margin, layout->margin - 0.3 * layout->text_size, width,
                           MIN(lines, MOST_TITLE_LINES) * font.size * LINE_SPACING};
    return layout->margin + (int)(layout->title_frame.height + 0.4 * layout->text_size);
}

/* `width` and `height` are the maze's. */
static void arrange(struct picture_layout *layout, struct surface *surface, int width, int height,
                    bool has_caption)
{
    const struct maze_drawing *const drawing = &layout->drawing;
    const int text = CLAMP(MIN(width, 3 * height) / 44, 15, 200);
    int inner = 0;

    layout->text_size = text;
    if (drawing->has_grid)
        layout->label_size = MAX(MIN(drawing->cell * 2 / 5, 2 * text), text * 3 / 4);
    if (drawing->cell >= READABLE_THIN)
        layout->title = maze_header(drawing->maze, "title");
    /* At a pixel a cell, a margin would be read back as more cells. */
    if (drawing->cell > 1 || has_caption || layout->label_size > 0)
        layout->margin = text + layout->label_size / 2;

    const int gutter =
        (int)(layout->label_size * DIGIT_WIDTH * digits_of((uint64_t)drawing->maze->rows - 1));
    if (has_caption)
        inner = text * CAPTION_WIDTH;
    else if (layout->title != NULL)
        inner = text * TITLED_WIDTH;
    inner = MAX(inner, gutter + width);

    layout->left = layout->margin + gutter + (inner - gutter - width) / 2;
    layout->top = place_title(layout, surface, inner) + layout->label_size * 5 / 4;
    if (has_caption)
        layout->caption_frame =
            (struct rectangle){layout->margin, layout->top + height, inner, text * CAPTION_HEIGHT};
    layout->width = inner + 2 * layout->margin;
    layout->height = layout->top + height + (int)layout->caption_frame.height + layout->margin;
}

bool picture_layout_plan(struct picture_layout *layout, struct surface *surface,
                         const struct picture_subject *subject, const struct format_limits *limits)
{
    const struct picture_options *const options = &subject->options;
    const struct scene *const scene = subject->scene;
    const int least = least_cell(subject);
    const int cell = options->scale > 0 ? options->scale : default_cell(subject, limits);

    if (cell < least)
        return fail(surface->failure, "%s need a --scale of at least %d",
                    options->numbering != NULL ? "these numbers" : "thin walls", least);
    *layout = (struct picture_layout){
        .drawing = {subject->maze, scene, options->numbering, colours_of_palette(), cell,
                    .has_grid = options->coordinates, .for_digits = options->numbering != NULL}};

    int64_t width = drawing_span(&layout->drawing, subject->maze->cols);
    int64_t height = drawing_span(&layout->drawing, subject->maze->rows);
    if (MAX(width, height) <= limits->longest) {
        /* A still picture of a solution needs no caption. */
        arrange(layout, surface, (int)width, (int)height,
                scene != NULL && (limits->is_animated || scene->now.outcome != OUTCOME_SOLVED));
        width = layout->width;
        height = layout->height;
    }
    if (MAX(width, height) <= limits->longest && width * height <= limits->largest_area)
        return true;
    return fail(surface->failure,
                "the picture would be %jd by %jd pixels, and the limit for %s is %d a side and "
                "%jd million in all%s",
                (intmax_t)width, (intmax_t)height, limits->name, limits->longest,
                (intmax_t)(limits->largest_area / 1000000),
                cell > least ? "; give a smaller --scale" : "");
}

/* Letters may reach a little past their frame. */
static bool may_show(const struct surface *surface, const struct picture_layout *layout,
                     struct rectangle frame)
{
    const struct rectangle visible = surface_visible(surface);
    const int reach = layout->text_size;

    return frame.width > 0 && frame.y - reach < visible.y + visible.height &&
           frame.y + frame.height + reach > visible.y &&
           frame.x - reach < visible.x + visible.width && frame.x + frame.width + reach > visible.x;
}

void draw_picture(struct surface *surface, const struct picture_layout *layout)
{
    const struct surface_transform whole = surface->transform;

    draw_rectangle(surface, surface_visible(surface), COLOUR_PAPER, 0);
    if (may_show(surface, layout, layout->title_frame))
        draw_paragraph(surface, title_style(layout), layout->title_frame, layout->title);
    if (may_show(surface, layout, layout->caption_frame))
        draw_caption(surface, &layout->drawing, layout->caption_frame, layout->text_size);

    surface_enter(surface, (struct point){layout->left, layout->top}, 1);
    if (layout->label_size > 0)
        draw_coordinates(surface, &layout->drawing, layout->label_size);
    draw_maze(surface, &layout->drawing);
    surface->transform = whole;
}
