#include "web/log_cells.h"

#include <limits.h>
#include <stdlib.h>

#include "base/clock.h"
#include "web/log_slots.h"
#include "web/styles.h"

enum {
    SHAPE_POST = CELL_MAZE_BITS + 1 /* a thin wall touches the cell's south-east corner */
};

/* The cell's kind, its walls to the east and south, and SHAPE_POST. */
static unsigned cell_shape(const struct maze *maze, cell_id cell)
{
    const cell_id south = maze_next(maze, cell, SOUTH);
    const bool has_post =
        south < maze_bytes(maze) &&
        (maze_has_wall(maze, cell, EAST) || maze_has_wall(maze, cell, SOUTH) ||
         maze_has_wall(maze, cell + 1, SOUTH) || maze_has_wall(maze, south, EAST));

    return (maze->cells[cell] & CELL_MAZE_BITS) | (has_post ? SHAPE_POST : 0);
}

void print_maze_json(FILE *out, const struct maze *maze)
{
    fprintf(out, "{\"rows\":%d,\"cols\":%d,\"thin\":%s,\"start\":%u,\"cells\":\"", maze->rows,
            maze->cols, maze->style == STYLE_THIN ? "true" : "false", (unsigned)maze->start);
    for (cell_id cell = 0; cell < maze_bytes(maze); cell++)
        putc("0123456789abcdefghijklmnopqrstuv"[cell_shape(maze, cell)], out);
    fputs("\"}", out);
}

bool cell_logger_open(struct cell_logger *logger, struct change_log *log, struct scene *scene,
                      unsigned numberings, struct failure *failure)
{
    const struct maze *const maze = &scene->maze;

    *logger = (struct cell_logger){log, scene, .first_cells = malloc(maze_bytes(maze))};
    if (logger->first_cells == NULL)
        return fail_memory(failure);
    for (cell_id cell = 0; cell < maze_bytes(maze); cell++)
        logger->first_cells[cell] = (uint8_t)cell_shape(maze, cell);
    for (enum numbering_kind kind = NUMBERING_ORDER; kind <= NUMBERING_DISTANCE; kind++)
        if ((numberings & 1U << kind) &&
            !numbering_open(&logger->numberings[kind], kind, maze, &scene->plan->options, failure))
            return false;
    scene->journal = &logger->journal;
    return true;
}

void cell_logger_close(struct cell_logger *logger)
{
    if (logger->scene != NULL)
        logger->scene->journal = NULL;
    for (int kind = 0; kind < NUMBERINGS; kind++)
        numbering_close(&logger->numberings[kind]);
    journal_free(&logger->journal);
    free(logger->first_cells);
    *logger = (struct cell_logger){0};
}

/* Its style is the role, and its numbers the shape, the joins and any value of the algorithm's. */
static item_id cell_item(const struct cell_logger *logger, cell_id cell)
{
    const struct scene *const scene = logger->scene;
    const struct algorithm *const algorithm = scene_algorithm(scene);
    const unsigned shape = cell_shape(&scene->maze, cell);
    const bool is_inside = maze_kind(&scene->maze, cell) != CELL_OUTSIDE;
    const enum role role =
        is_inside && scene_state(scene, cell) != STATE_UNSEEN ? scene_role(scene, cell) : ROLE_NONE;
    const unsigned joins = role != ROLE_NONE ? scene_joins(scene, cell) : 0;
    const int64_t value = algorithm->cell_value != NULL && maze_is_open(&scene->maze, cell)
                              ? algorithm->cell_value(scene, cell)
                              : -1;

    if (value >= 0)
        return change_log_item(logger->log, style_of_role(role), "%u %u %jd", shape, joins,
                               (intmax_t)value);
    if (role != ROLE_NONE || shape != logger->first_cells[cell])
        return change_log_item(logger->log, style_of_role(role), "%u %u", shape, joins);
    return NO_ITEM;
}

static void log_cell(struct cell_logger *logger, cell_id cell)
{
    const struct scene *const scene = logger->scene;

    if (cell >= maze_bytes(&scene->maze))
        return;
    slots_set_cell(logger->log, &scene->maze, LAYER_CELLS, cell, cell_item(logger, cell));
    for (int kind = 0; kind < NUMBERINGS; kind++) {
        const struct numbering *const numbering = &logger->numberings[kind];
        const bool is_shown = numbering->numbers != NULL &&
                              scene_state(scene, cell) != STATE_UNSEEN &&
                              numbering_number(numbering, cell) >= 0;

        slots_set_cell(logger->log, &scene->maze, LAYER_ORDER + kind, cell,
                       is_shown ? change_log_item(logger->log, "", "%jd",
                                                  (intmax_t)numbering_number(numbering, cell))
                                : NO_ITEM);
    }
}

/* A cell's joins and its corner post depend on its neighbours. */
static void log_cell_and_neighbours(struct cell_logger *logger, cell_id cell)
{
    log_cell(logger, cell);
    for (enum direction side = NORTH; side <= WEST; side++)
        log_cell(logger, scene_next(logger->scene, cell, side));
}

/* `saved` holds the old bytes of a block of marks, or of the bits of the path. */
static void log_block(struct cell_logger *logger, const struct saved_block *saved)
{
    const size_t first = (size_t)saved->block * JOURNAL_BLOCK;
    const uint8_t *const now = logger->journal.regions[saved->region].bytes + first;
    const size_t cells_a_byte = saved->region == REGION_PATH ? CHAR_BIT : 1;

    for (size_t i = 0; i < JOURNAL_BLOCK; i++)
        for (size_t part = 0; part < cells_a_byte && now[i] != saved->bytes[i]; part++)
            log_cell_and_neighbours(logger, (cell_id)((first + i) * cells_a_byte + part));
}

/* The order is counted as far as the scene has come, and the distances all at once. */
static bool count_numbers(struct cell_logger *logger, struct failure *failure)
{
    struct numbering *const order = &logger->numberings[NUMBERING_ORDER];
    struct numbering *const distance = &logger->numberings[NUMBERING_DISTANCE];

    if (order->numbers == NULL && distance->numbers == NULL)
        return true;
    if ((order->numbers != NULL &&
         !numbering_count(order, logger->scene->now.visited, NEVER, failure)) ||
        (distance->numbers != NULL && !numbering_count(distance, UINT64_MAX, NEVER, failure)))
        return false;
    slots_set_text(logger->log, FIELD_HIGHEST,
                   change_log_item(logger->log, "", "%u %u", (unsigned)order->highest,
                                   (unsigned)distance->highest));
    return true;
}

bool cell_logger_update(struct cell_logger *logger, const struct run_state *before,
                        struct failure *failure)
{
    const struct scene *const scene = logger->scene;

    if (logger->journal.incomplete)
        return fail_memory(failure);
    if (!count_numbers(logger, failure))
        return false;

    const struct saved_block *const saved = logger->journal.saved;
    if (before == NULL || before->outcome != scene->now.outcome ||
        before->has_path != scene->now.has_path) { /* these can change the role of any cell */
        for (cell_id cell = 0; cell < maze_bytes(&scene->maze); cell++)
            log_cell(logger, cell);
    } else {
        log_cell(logger, scene->now.last.cell); /* its value can change without its mark */
        for (size_t i = 0; i < logger->journal.count; i++)
            if (saved[i].region == REGION_MARKS || saved[i].region == REGION_PATH)
                log_block(logger, &saved[i]);
    }
    journal_forget(&logger->journal);
    return true;
}
