/*
 * The maze is built on a site: a copy of the rectangle with a rim of one cell, in which all that
 * may not change is CELL_OUTSIDE.
 */
#include "generators/fill.h"

#include "engine/scene.h"
#include "generators/generators.h"
#include "generators/tunnels.h"
#include "generators/uncarved.h"

struct filling {
    const struct maze *maze;
    const struct fill_area *area;
    struct maze site;
};

/* Rows and columns count from the rectangle's corner, so the rim begins at -1. */
static cell_id old_cell(const struct filling *job, int row, int col)
{
    return maze_cell(job->maze, job->area->top + row, job->area->left + col);
}

static cell_id site_cell(const struct filling *job, int row, int col)
{
    return maze_cell(&job->site, row + 1, col + 1);
}

HOT bool is_filled(const struct filling *job, int row, int col)
{
    return fill_area_has(job->area, row, col) &&
           maze_kind(job->maze, old_cell(job, row, col)) != CELL_OUTSIDE;
}

/* The kinds, a bit each, of the neighbours that stay as they are. */
static unsigned kinds_beside(const struct filling *job, int row, int col)
{
    unsigned kinds = 0;

    for (enum direction side = NORTH; side <= WEST; side++) {
        const int next_row = row + direction_rows(side), next_col = col + direction_cols(side);

        if (!is_filled(job, next_row, next_col))
            kinds |= 1U << maze_kind(job->maze, old_cell(job, next_row, next_col));
    }
    return kinds;
}

/* Each of these returns how many rooms it has laid out. */
static size_t lay_out_thin(struct filling *job)
{
    size_t rooms = 0;

    for (int row = 0; row < job->area->rows; row++)
        for (int col = 0; col < job->area->cols; col++)
            if (is_filled(job, row, col)) {
                uncarved_add_room(&job->site, site_cell(job, row, col));
                rooms++;
            }
    return rooms;
}

/* Leaves a wall where the area has none round it, and takes the lattice with the most rooms. */
static size_t lay_out_blocks(struct filling *job)
{
    size_t rooms[4] = {0};
    int best = 0;

    for (int row = 0; row < job->area->rows; row++)
        for (int col = 0; col < job->area->cols; col++)
            if (is_filled(job, row, col) &&
                (kinds_beside(job, row, col) & ~(1U << CELL_ROCK)) == 0) {
                maze_set_kind(&job->site, site_cell(job, row, col), CELL_ROCK);
                rooms[row % 2 * 2 + col % 2]++;
            }
    for (int lattice = 1; lattice < 4; lattice++)
        if (rooms[lattice] > rooms[best])
            best = lattice;
    for (int row = best / 2; row < job->area->rows; row += 2)
        for (int col = best % 2; col < job->area->cols; col += 2)
            if (maze_kind(&job->site, site_cell(job, row, col)) == CELL_ROCK)
                maze_set_kind(&job->site, site_cell(job, row, col), CELL_FLOOR);
    return rooms[best];
}

/* Runs the backtracker in each piece. All that it has reached, doors too, keeps its marks. */
static bool carve(struct maze *site, uint64_t seed, struct failure *failure)
{
    struct run_options options = {.algorithm = &backtracker_generator, .seed = seed};
    const size_t end = maze_bytes(site);
    bool done = true;

    for (site->start = 0; done && site->start < end; site->start++) {
        struct scene scene;

        if (!maze_is_open(site, site->start) || site->cells[site->start] > CELL_MAZE_BITS)
            continue;
        done = scene_open_in_place(&scene, site, &options, failure) &&
               scene_advance(&scene, UINT64_MAX, failure);
        options.seed = scene.now.random.state;
        scene_close(&scene);
    }
    scene_wipe_marks(site);
    return done;
}

/* Joins the new passages, the ends and the openings; through the maze's border only if allowed. */
static bool join_blocks(struct filling *job, bool through_border, struct failure *failure)
{
    bool has_new_rock = false;

    for (int row = -1; row <= job->area->rows; row++)
        for (int col = -1; col <= job->area->cols; col++) {
            const cell_id old = old_cell(job, row, col), cell = site_cell(job, row, col);
            const bool filled = is_filled(job, row, col);

            if (filled ? maze_is_end(job->maze, old) : maze_is_open(job->maze, old)) {
                maze_set_kind(&job->site, cell, CELL_FLOOR);
            } else if (filled && maze_kind(&job->site, cell) == CELL_OUTSIDE &&
                       (through_border || !(kinds_beside(job, row, col) & 1U << CELL_OUTSIDE))) {
                maze_set_kind(&job->site, cell, CELL_ROCK);
                has_new_rock = true;
            }
        }
    /* Where the area does not touch the border, the first digging has joined all that can be. */
    return (through_border && !has_new_rock) || tunnels_dig(&job->site, failure);
}

static uint8_t new_byte(const struct filling *job, int row, int col)
{
    const cell_id old = old_cell(job, row, col);
    unsigned changing = 0;

    if (job->maze->style == STYLE_THIN)
        changing = (is_filled(job, row, col + 1) ? CELL_WALL_EAST : 0) |
                   (is_filled(job, row + 1, col) ? CELL_WALL_SOUTH : 0);
    else if (!maze_is_end(job->maze, old))
        changing = CELL_KIND;
    if (!is_filled(job, row, col))
        changing = 0;
    return (uint8_t)((job->maze->cells[old] & CELL_MAZE_BITS & ~changing) |
                     (job->site.cells[site_cell(job, row, col)] & changing));
}

static bool cut_patch(const struct filling *job, struct maze *patch, struct failure *failure)
{
    if (!maze_create(patch, job->maze->style, job->area->rows, job->area->cols, CELL_OUTSIDE,
                     failure))
        return false;
    for (int row = 0; row < patch->rows; row++)
        for (int col = 0; col < patch->cols; col++) {
            const cell_id cell = maze_cell(patch, row, col);

            patch->cells[cell] = new_byte(job, row, col);
            patch->goals += maze_is_goal(patch, cell);
        }
    return true;
}

bool fill_with_maze(const struct maze *maze, const struct fill_area *area, uint64_t seed,
                    struct maze *patch, struct failure *failure)
{
    const bool is_thin = maze->style == STYLE_THIN;
    struct filling job = {.maze = maze, .area = area};

    *patch = (struct maze){0};
    /* Odd sides, so that the rooms are evenly spaced. */
    if (!maze_create(&job.site, maze->style, (area->rows + 2) | 1, (area->cols + 2) | 1,
                     CELL_OUTSIDE, failure))
        return false;

    const bool done =
        ((is_thin ? lay_out_thin : lay_out_blocks)(&job) > 1 ||
         fail(failure, "there is too little room here for a maze")) &&
        carve(&job.site, seed, failure) &&
        (is_thin || (join_blocks(&job, false, failure) && join_blocks(&job, true, failure))) &&
        cut_patch(&job, patch, failure);
    maze_free(&job.site);
    return done;
}
