#include "editor/survey.h"

#include <stdlib.h>

#include "base/clock.h"
#include "solvers/frontier.h"
#include "solvers/solvers.h"

enum {
    SLICE = 16384,     /* steps or cells between two looks at the clock */
    LEAST_SLICES = 12, /* enough for every phase of a maze of 10,000 cells */
    JOINS_SHIFT = 4
};

static void begin(struct survey *survey, const struct maze *maze)
{
    const struct run_options options = {.algorithm = &bfs_solver};
    struct failure unused;

    scene_close(&survey->scene);
    free(survey->next_route);
    *survey = (struct survey){
        .verdict = survey->verdict, .was_cut = survey->was_cut, .route = survey->route};
    survey->phase =
        scene_open(&survey->scene, maze, &options, &unused) ? SURVEY_SEARCHING : SURVEY_STARVED;
}

static void give_verdict(struct survey *survey, enum verdict verdict)
{
    free(survey->route);
    survey->route = survey->next_route;
    survey->next_route = NULL;
    survey->verdict = verdict;
    survey->was_cut = verdict == VERDICT_NO_PATH;
    survey->phase = SURVEY_SPREADING;
}

static void search(struct survey *survey)
{
    struct scene *const scene = &survey->scene;
    struct failure unused;

    if (!scene_advance(scene, scene->now.steps + SLICE, &unused)) {
        survey->phase = SURVEY_STARVED;
    } else if (scene->now.outcome == OUTCOME_NO_PATH) {
        give_verdict(survey, VERDICT_NO_PATH);
    } else if (scene->now.outcome == OUTCOME_SOLVED) {
        survey->next_route = calloc(maze_bytes(&scene->maze), 1);
        survey->at = scene->now.goal;
        survey->phase = survey->next_route != NULL ? SURVEY_TRACING : SURVEY_STARVED;
    }
}

static void trace(struct survey *survey)
{
    const struct scene *const scene = &survey->scene;
    uint8_t *const route = survey->next_route;

    route[scene->now.goal] |= CELL_KIND;
    for (int i = 0; i < SLICE && survey->at != scene->maze.start; i++) {
        const enum direction link = scene_link(scene, survey->at);
        const cell_id parent = scene_parent(scene, survey->at);

        route[survey->at] |= way(opposite(link)) << JOINS_SHIFT;
        route[parent] |= way(link) << JOINS_SHIFT | CELL_OPEN;
        route[maze_wall_owner(&scene->maze, parent, link)] |= maze_wall_bit(link);
        survey->at = parent;
        survey->moves++;
    }
    if (survey->at == scene->maze.start)
        give_verdict(survey, VERDICT_SOLVABLE);
}

/* The solver stops at each goal, with the ways on from it already noted. */
static void spread(struct survey *survey)
{
    struct scene *const scene = &survey->scene;
    const uint64_t until = scene->now.steps + SLICE;
    struct failure unused;

    while (scene->now.steps < until && survey->phase == SURVEY_SPREADING) {
        if (scene->now.outcome == OUTCOME_SOLVED) {
            scene_finish(scene, OUTCOME_RUNNING);
            frontier_check_exhausted(scene);
        }
        if (scene_is_over(scene))
            survey->phase = SURVEY_COUNTING;
        else if (!scene_advance(scene, until, &unused))
            survey->phase = SURVEY_STARVED;
    }
    survey->at = NO_CELL;
}

static void count(struct survey *survey)
{
    const struct scene scene = survey->scene;
    const struct maze *const maze = &scene.maze;
    const cell_id end = (cell_id)MIN(survey->at + 2 * SLICE, maze_bytes(maze));

    for (cell_id cell = survey->at; cell < end; cell++) {
        survey->floor += maze_is_open(maze, cell);
        if (maze_is_goal(maze, cell) && survey->first_goal == NO_CELL)
            survey->first_goal = cell;
        if (scene_state(&scene, cell) == STATE_UNSEEN)
            continue;

        const int ways = ways_count(maze_ways(maze, cell));
        survey->ways += (uint64_t)ways;
        survey->dead_ends += ways == 1 && cell != maze->start && !maze_is_goal(maze, cell);
    }
    survey->at = end;
    if (end < maze_bytes(maze))
        return;
    /* A tree has one passage fewer than it has cells; each passage more closes a loop. */
    survey->reached = scene.now.visited;
    survey->loops = survey->ways / 2 + 1 - survey->reached;
    survey->phase = SURVEY_DONE;
}

static void work(struct survey *survey, const struct maze *maze)
{
    static void (*const phases[])(struct survey *) = {[SURVEY_SEARCHING] = search,
                                                      [SURVEY_TRACING] = trace,
                                                      [SURVEY_SPREADING] = spread,
                                                      [SURVEY_COUNTING] = count};

    if (survey->phase == SURVEY_STALE) {
        begin(survey, maze);
        return;
    }
    survey->scene.maze = *maze; /* a resize that was cancelled may have moved the cells */
    phases[survey->phase](survey);
}

void survey_run(struct survey *survey, const struct maze *maze, int64_t deadline)
{
    for (int slices = 0; survey_is_busy(survey); slices++) {
        if (slices >= LEAST_SLICES && clock_now() >= deadline)
            return;
        work(survey, maze);
    }
}

void survey_decide(struct survey *survey, const struct maze *maze)
{
    while (survey->verdict == VERDICT_UNKNOWN && survey_is_busy(survey))
        work(survey, maze);
}

static bool route_survives(const uint8_t *route, struct operation operation)
{
    if (!operation_is_flip(operation))
        return operation.code == OPERATION_STROKE || operation.code == OPERATION_EDGE_GOAL;
    route += operation.code;
    for (uint32_t flips = operation.value; flips != 0; flips >>= FLIP_BITS)
        if (*route++ & flips & CELL_MAZE_BITS)
            return false;
    return true;
}

bool survey_route_survives(const struct survey *survey, struct script script)
{
    bool survives = survey->verdict == VERDICT_SOLVABLE;

    for (size_t turn = 0; turn < script.count && survives; turn++)
        survives = route_survives(survey->route, script_operation(script, turn));
    return survives;
}

void survey_notice(struct survey *survey, struct script script)
{
    if (!survey_route_survives(survey, script))
        survey->verdict = VERDICT_UNKNOWN;
    survey->phase = SURVEY_STALE;
}

void survey_free(struct survey *survey)
{
    scene_close(&survey->scene);
    free(survey->route);
    free(survey->next_route);
    *survey = (struct survey){0};
}

static bool is_current(const struct survey *survey, enum survey_phase since)
{
    return survey->phase >= since && survey->phase != SURVEY_STARVED;
}

bool survey_has_reached(const struct survey *survey, cell_id cell)
{
    return is_current(survey, SURVEY_SEARCHING) &&
           scene_state(&survey->scene, cell) != STATE_UNSEEN;
}

unsigned survey_path_joins(const struct survey *survey, cell_id cell)
{
    if (!is_current(survey, SURVEY_SPREADING) || survey->verdict != VERDICT_SOLVABLE)
        return 0;
    return survey->route[cell] >> JOINS_SHIFT;
}
