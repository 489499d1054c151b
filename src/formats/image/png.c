/* Reads a maze from a picture: at a pixel a cell, as scaled blocks, or as thin lines. */
#include <math.h>

#include "formats/ends.h"
#include "formats/image/scale.h"

enum {
    SMALL_PICTURE = 24 /* pixels a side: too few for thin lines to be told from a grid's walls */
};

static bool claims_png(const struct source *source)
{
    return image_is_png(&source->lines);
}

static bool is_small(const struct pixel_box *box)
{
    return MAX(box_size(box, ALONG_X), box_size(box, ALONG_Y)) <= SMALL_PICTURE;
}

static int narrowest_margin(const struct pixel_box *box, const struct image *image)
{
    return MIN(MIN(box->low[ALONG_X], image->pixels.cols - box->high[ALONG_X]),
               MIN(box->low[ALONG_Y], image->pixels.rows - box->high[ALONG_Y]));
}

/* A mark is a solid disc or square, which may have a letter or a line on it. */
static bool is_blob(const struct pixel_box *box, size_t pixels)
{
    const int width = box_size(box, ALONG_X), height = box_size(box, ALONG_Y);

    return pixels > 0 && MAX(width, height) * 3 <= MIN(width, height) * 4 + 3 &&
           pixels * 10 >= box_area(box) * 3;
}

/* How many pixels across this shade is, if all of it is one mark; or else 0. */
static int mark_size(const struct image *image, enum shade shade)
{
    struct pixel_box box = image_box(image);

    return image->counts[shade] > 0 && is_blob(&box, box_shrink(&box, image, 1U << shade))
               ? box_size(&box, ALONG_X)
               : 0;
}

static struct image_view view_of(const struct image *image, unsigned walls)
{
    struct image_view view = {.image = image, .walls = walls, .box = image_box(image)};

    box_shrink(&view.box, image, walls);
    view.has_marks = !(walls >> SHADE_GREEN & 1) && mark_size(image, SHADE_GREEN) > 0;
    return view;
}

/* Walls are ink. A picture with none has them in its commonest colour, unless that is its marks. */
static unsigned wall_shades(const struct image *image)
{
    enum shade most = SHADE_COLOUR;

    for (enum shade shade = SHADE_GREEN; shade < SHADE_COLOUR; shade++)
        most = image->counts[shade] > image->counts[most] ? shade : most;
    return image->counts[SHADE_INK] > 0 || image->counts[SHADE_GREEN] == 1 ? 1U << SHADE_INK
                                                                           : 1U << most;
}

/* Leaves out a title or a credit: keeps the tallest part that no blank line crosses. */
static bool drop_captions(struct image_view *view)
{
    struct pixel_box best = {0}, part = view->box;

    for (int y = view->box.low[ALONG_Y]; y <= view->box.high[ALONG_Y]; y++) {
        struct pixel_box line = {{0, y}, {view->box.high[ALONG_X], y + 1}};

        if (y < view->box.high[ALONG_Y] && box_shrink(&line, view->image, view->walls) > 0)
            continue;
        part.high[ALONG_Y] = y;
        best = box_size(&part, ALONG_Y) > box_size(&best, ALONG_Y) ? part : best;
        part.low[ALONG_Y] = y + 1;
    }
    if (box_size(&best, ALONG_Y) * 2 < box_size(&view->box, ALONG_Y))
        return false;
    box_shrink(&best, view->image, view->walls);
    view->box = best;
    return true;
}

/* Tries each way of looking at the picture, and leaves the view at the one that has a lattice. */
static bool find_lattice(struct image_view *view, struct scale *scale)
{
    const struct image *const image = view->image;
    const struct pixel_box all = image_box(image);
    struct image_view other = *view;
    bool found = scale_find(&other, scale);

    if (!found && image->counts[SHADE_INK] * 3 > box_area(&all) * 2) {
        other = view_of(image, 1U << SHADE_PAPER); /* light lines on a dark ground */
        found = scale_find(&other, scale) && scale->style == STYLE_THIN;
    } else if (!found && narrowest_margin(&other.box, image) > 0) {
        found = drop_captions(&other) && scale_find(&other, scale);
    }
    if (!found || (scale->style == STYLE_THIN && is_small(&all)))
        return false;
    *view = other;
    if (view->has_marks) /* green that fills several cells is shading */
        view->has_marks = mark_size(image, SHADE_GREEN) < scale->pitch[ALONG_X] * 1.5;
    surround_add_rims(view, scale);
    return true;
}

/* Whether a cell has a mark of this shade in its middle, rather than a line through it. */
static bool has_mark(const struct image_view *view, const struct scale *scale, struct place at,
                     enum shade shade)
{
    const double middle[AXES] = {scale_middle(scale, ALONG_X, at.col),
                                 scale_middle(scale, ALONG_Y, at.row)};
    struct pixel_box box = image_box(view->image);

    for (int axis = 0; axis < AXES; axis++) {
        box.low[axis] = MAX((int)round(middle[axis] - scale->pitch[axis] / 2), 0);
        box.high[axis] = MIN((int)round(middle[axis] + scale->pitch[axis] / 2), box.high[axis]);
    }

    bool is_mark = is_blob(&box, box_shrink(&box, view->image, 1U << shade));
    for (int axis = 0; axis < AXES; axis++)
        is_mark &= fabs((box.low[axis] + box.high[axis]) / 2.0 - middle[axis]) <=
                       scale->pitch[axis] / 10 + 0.5 &&
                   box_size(&box, axis) >= scale->pitch[axis] / 4;
    return is_mark;
}

static void read_cell(struct maze *maze, const struct image_view *view, const struct scale *scale,
                      struct place at)
{
    const cell_id cell = maze_cell(maze, at.row, at.col);

    if (scale->style == STYLE_BLOCK && scale_has_block(scale, view, at)) {
        maze_set_kind(maze, cell, CELL_ROCK);
        return;
    }
    for (enum direction side = NORTH; side <= WEST && scale->style == STYLE_THIN; side++)
        maze_set_wall(maze, cell, side, scale_count_walls(scale, view, at, side) > 0);
    if (view->has_marks && has_mark(view, scale, at, SHADE_RED))
        maze_set_kind(maze, cell, CELL_GOAL);
    if (view->has_marks && maze->start == NO_CELL && has_mark(view, scale, at, SHADE_GREEN))
        maze->start = cell;
}

static bool read_scaled(struct source *source, const struct image_view *view,
                        const struct scale *scale, bool is_all_maze)
{
    struct maze *const maze = source->maze;

    if (!maze_create(maze, scale->style, scale->cells[ALONG_Y], scale->cells[ALONG_X], CELL_FLOOR,
                     source->failure))
        return false;
    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++)
            read_cell(maze, view, scale, (struct place){row, col});
    source_assume(source, "%.3g pixels a cell", scale->pitch[ALONG_X]);
    return is_all_maze || surround_find(source);
}

/* Whether the walls are shut all round but for a few gaps, so that what is beyond is margin. */
static bool is_framed(const struct image_view *view)
{
    struct pixel_box whole = view->box;
    struct pixel_box inner = {{whole.low[ALONG_X] + 1, whole.low[ALONG_Y] + 1},
                              {whole.high[ALONG_X] - 1, whole.high[ALONG_Y] - 1}};

    if (MIN(box_size(&inner, ALONG_X), box_size(&inner, ALONG_Y)) < 1)
        return false;

    const size_t rim = box_area(&whole) - box_area(&inner);
    return (box_shrink(&whole, view->image, view->walls) -
            box_shrink(&inner, view->image, view->walls)) *
               4 >=
           rim * 3;
}

/* Turns the pixels in a box into the maze's cells, in their own memory. */
static bool convert_pixels(struct source *source, struct image *image, unsigned walls,
                           const struct pixel_box *box)
{
    const bool has_marks = image->counts[SHADE_GREEN] == 1;
    struct roles roles = {.wall = walls == 1U << SHADE_INK ? SHADE_INK : NO_SYMBOL,
                          .floor = SHADE_PAPER};

    for (int shade = 0; shade < SHADES; shade++)
        roles.kinds[shade] = walls >> shade & 1                ? CELL_ROCK
                             : has_marks && shade == SHADE_RED ? CELL_GOAL
                                                               : CELL_FLOOR;
    source->cells =
        (struct cell_rows){.bytes = image->pixels.cells, .stride = (size_t)image->pixels.stride};
    cells_crop(&source->cells, (size_t)box->low[ALONG_Y], (size_t)box->low[ALONG_X],
               (size_t)box_size(box, ALONG_Y), (size_t)box_size(box, ALONG_X));
    image->pixels = (struct maze){0};
    if (!source_make_maze(source, STYLE_BLOCK))
        return false;
    roles_apply(&roles, has_marks ? SHADE_GREEN : NO_SYMBOL, source->maze);
    return true;
}

/* A photograph, or a drawing whose smoothed edges show that it is more than a pixel a cell. */
static bool is_blurred(const struct image *image)
{
    const struct pixel_box all = image_box(image);
    const size_t ink = image->counts[SHADE_INK];

    return image->greys < ink ? image->greys * 200 > box_area(&all)
                              : image->greys > ink + image->counts[SHADE_PAPER] / 8;
}

/* Whether some passages are a pixel wide, as they are not in a larger drawing of a maze. */
static bool has_fine_detail(const struct image_view *view)
{
    const struct pixel_box *const box = &view->box;
    size_t narrow = 0;

    if (is_small(box) || box_size(box, ALONG_X) < 3)
        return true;
    for (int y = box->low[ALONG_Y]; y < box->high[ALONG_Y]; y++) {
        const uint8_t *const row = image_row(view->image, y);

        for (int x = box->low[ALONG_X] + 1; x + 1 < box->high[ALONG_X]; x++)
            narrow += view->walls >> row[x - 1] & ~(view->walls >> row[x]) &
                      view->walls >> row[x + 1] & 1;
    }
    return narrow * 200 >= box_area(box);
}

/* A mark of one pixel settles the scale, unless it is a speck in a smoothed drawing. */
static bool has_pixel_marks(const struct image_view *view)
{
    return view->image->counts[SHADE_GREEN] == 1 &&
           (view->image->greys == 0 || has_fine_detail(view));
}

static bool read_pixels(struct source *source, struct image *image, const struct image_view *view)
{
    const struct pixel_box all = image_box(image);
    const bool has_marks = has_pixel_marks(view);
    const int margin = has_marks ? 0 : narrowest_margin(&view->box, image);
    const bool is_cropped = margin > 0 && is_framed(view);
    const size_t ink = image->counts[SHADE_INK],
                 paper = image->counts[SHADE_PAPER] + image->counts[SHADE_CLEAR];
    const bool is_painted = ink > 0 && box_area(&all) - ink - paper > ink * 2; /* a screenshot */

    if (box_area(&view->box) == 0 && !has_marks)
        return fail(source->failure, "the picture has no walls");
    if (!has_marks && !(source->options->has_start && ends_goal_is_given(source->options)) &&
        (is_blurred(image) || is_painted || (margin > 2 && !is_cropped) || !has_fine_detail(view)))
        return fail(source->failure,
                    "the picture has no blocks or lines on a regular lattice; to "
                    "read each pixel as a cell, %sgive --start and --goal",
                    is_blurred(image) ? "make its grey walls black and " : "");
    source_assume(source, "one pixel a cell");
    if (ink > 0 && ink * 10 < box_area(&all) && !image->has_own_palette)
        source_assume(source,
                      "unsure of the walls: if the dark lines are the way, invert the picture");
    if (has_marks && image->counts[SHADE_COLOUR] + image->counts[SHADE_BLUE] == 0)
        source->reading->written_as = "png";
    return convert_pixels(source, image, view->walls, is_cropped ? &view->box : &all);
}

/* Takes the lattice that `draw` noted, if there is one and it lies within the picture. */
static bool take_noted_lattice(struct image_view *view, struct scale *scale)
{
    const uint32_t *const noted = view->image->noted;
    const uint64_t pitch = noted[NOTED_PITCH], wall = noted[NOTED_WALL];
    const struct pixel_box all = image_box(view->image);

    *scale = (struct scale){.style = wall > 0 ? STYLE_THIN : STYLE_BLOCK};
    for (int axis = 0; axis < AXES; axis++) {
        const uint64_t first = noted[NOTED_LEFT + axis], cells = noted[NOTED_COLS + axis];
        const uint64_t size = (uint64_t)box_size(&all, axis);

        if (wall >= pitch || cells == 0 || cells > size || first + cells * pitch + wall > size)
            return false;
        scale->fringe[axis] = (double)wall / 2;
        scale->origin[axis] = (double)first + scale->fringe[axis];
        scale->pitch[axis] = (double)pitch;
        scale->cells[axis] = (int)cells;
    }
    *view = (struct image_view){view->image, 1U << SHADE_INK, all, .has_marks = true};
    return true;
}

static void swap_shades(struct image *image, enum shade one, enum shade other)
{
    const size_t count = image->counts[one], bytes = maze_bytes(&image->pixels);
    uint8_t *const pixels = image->pixels.cells;

    for (size_t at = 0; at < bytes; at++)
        if (pixels[at] == one || pixels[at] == other)
            pixels[at] ^= (uint8_t)(one ^ other);
    image->counts[one] = image->counts[other];
    image->counts[other] = count;
}

/* Makes the start green and the goals red, and returns the start's shade. CS50 starts on red. */
static enum shade recolour_start(struct image *image)
{
    enum shade start = SHADE_GREEN;

    if (image->counts[SHADE_RED] > 0 && image->counts[SHADE_GREEN] > 0 && image->has_cs50_colour)
        start = SHADE_RED;
    else if (image->counts[SHADE_RED] > 0 && image->counts[SHADE_GREEN] == 0 &&
             mark_size(image, SHADE_BLUE) > 0 &&
             (image->counts[SHADE_BLUE] < image->counts[SHADE_INK] ||
              image->counts[SHADE_BLUE] == image->counts[SHADE_RED]))
        start = SHADE_BLUE;
    if (start != SHADE_GREEN)
        swap_shades(image, start, SHADE_GREEN);
    return start;
}

static bool read_image(struct source *source, struct image *image)
{
    static const char *const names[] = {[SHADE_GREEN] = "green", "red", "blue"};
    const enum shade start = recolour_start(image);
    const char *const goal = start == SHADE_RED ? " and green a goal" : " and red a goal";
    struct image_view view = view_of(image, wall_shades(image));
    struct scale scale;
    const bool is_noted = take_noted_lattice(&view, &scale);
    const bool is_scaled = is_noted || (!has_pixel_marks(&view) && find_lattice(&view, &scale));
    bool has_colour = false;

    for (enum shade shade = SHADE_GREEN; shade < SHADES; shade++)
        has_colour |= image->counts[shade] > 0 && view.walls != 1U << shade;
    if (view.walls != 1U << SHADE_INK)
        source_assume(source, "%s is wall", view.walls == 1U << SHADE_PAPER ? "white" : "colour");
    if (!(is_scaled ? read_scaled(source, &view, &scale, is_noted && !image->noted[NOTED_SHAPE])
                    : read_pixels(source, image, &view)))
        return false;
    if (start == SHADE_RED && source->maze->goals > 1 && !ends_goal_is_given(source->options))
        return fail(source->failure,
                    "several cells are green, so the goal is unclear; give --goal");
    if (source->maze->start != NO_CELL)
        source_assume(source, "%s is the start%s", names[start],
                      source->maze->goals > 0 ? goal : "");
    else if (has_colour && !source->options->has_start)
        source_assume(source, "the coloured marks are not used");
    if (start != SHADE_GREEN)
        source->reading->written_as = NULL;

    /* Each painter has other colours for the ends. Only this program's and CS50's are known. */
    source->doubts_ends = has_colour && !is_noted && start != SHADE_RED && !image->has_own_palette;
    return true;
}

static bool read_png(struct source *source)
{
    struct image image;
    const bool done =
        image_read(&source->lines, &image, source->failure) && read_image(source, &image);

    maze_free(&image.pixels);
    return done;
}

const struct reader png_reader = {"png", claims_png, read_png, false};
