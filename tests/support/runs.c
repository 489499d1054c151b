#include "support/runs.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "engine/path.h"
#include "solvers/solvers.h"
#include "support/suite.h"

/* ck_assert is too slow for what runs at every step. */
static void require(bool ok, const struct failure *failure)
{
    if (!ok)
        ck_abort_msg("%s", failure->cause);
}

struct run_options options_from(const char *words)
{
    struct run_options options = {0};
    struct failure failure;
    char copy[128], *rest;

    snprintf(copy, sizeof copy, "%s", words);
    require(solver_choose(&options, strtok_r(copy, " ", &rest), &failure), &failure);
    for (char *word; (word = strtok_r(NULL, " ", &rest)) != NULL;) {
        char *value = strchr(word, '=');

        if (value != NULL)
            *value++ = '\0';
        require(run_options_set(&options, word, value, &failure), &failure);
    }
    return options;
}

struct scene open_run(const struct maze *maze, const char *words)
{
    const struct run_options options = options_from(words);
    struct failure failure;
    struct scene scene;

    require(scene_open(&scene, maze, &options, &failure), &failure);
    return scene;
}

struct scene open_run_in_place(struct maze *maze, const char *words)
{
    const struct run_options options = options_from(words);
    struct failure failure;
    struct scene scene;

    require(scene_open_in_place(&scene, maze, &options, &failure), &failure);
    return scene;
}

struct scene finish_run(const struct maze *maze, const char *words)
{
    struct scene scene = open_run(maze, words);
    struct failure failure;

    require(scene_advance(&scene, UINT64_MAX, &failure), &failure);
    return scene;
}

struct timeline *open_timeline(const struct maze *maze, const char *words)
{
    struct scene scene = open_run(maze, words);
    struct failure failure;
    struct timeline *const timeline = timeline_create(&scene, &failure);

    require(timeline != NULL, &failure);
    return timeline;
}

bool take_step(struct scene *scene)
{
    struct failure failure;

    if (scene_is_over(scene))
        return false;
    require(scene_advance(scene, scene->now.steps + 1, &failure), &failure);
    return true;
}

void seek(struct timeline *timeline, uint64_t step)
{
    struct failure failure;

    require(timeline_seek(timeline, step, NEVER, &failure), &failure);
}

int legal_moves(const struct scene *scene)
{
    const struct maze *const maze = &scene->maze;
    bool *const passed = calloc(maze_bytes(maze), sizeof *passed);
    struct path path = {0};
    struct failure failure;
    cell_id cell = maze->start;
    bool legal = passed != NULL && path_trace(&path, scene, scene->now.goal, &failure);
    const int moves = (int)path.moves;

    for (size_t i = 0; i < path.moves && legal; i++) {
        const enum direction move = path_move(&path, i);

        passed[cell] = true;
        legal = !maze_has_wall(maze, cell, move);
        cell = maze_next(maze, cell, move);
        legal &= maze_is_open(maze, cell) && !passed[cell];
    }
    path_free(&path);
    free(passed);
    return legal && maze_is_goal(maze, cell) ? moves : -1;
}

static void stir(uint64_t *digest, uint64_t value)
{
    struct random mixer = {*digest ^ value};

    *digest = random_next(&mixer);
}

static void stir_list(uint64_t *digest, const struct scene *scene)
{
    list_entry *const entries = calloc(scene_depth(scene) + 1, sizeof *entries);

    if (entries == NULL)
        abort();
    scene_list_first(scene, entries, scene_depth(scene));
    for (size_t i = 0; i < scene_depth(scene); i++)
        stir(digest, entries[i]);
    for (size_t i = scene_depth(scene); i < scene_list_length(scene); i++)
        stir(digest, scene_entry(scene, i));
    free(entries);
}

uint64_t scene_digest(const struct scene *scene)
{
    const struct run_state *const now = &scene->now;
    const uint64_t figures[] = {
        now->steps,     now->pushes,         now->visited,  now->walked,
        now->solutions, now->peak,           now->returned, now->last.kind,
        now->last.cell, now->last.direction, now->outcome,  now->goal,
        now->here,      now->heading,        now->untried,  scene_list_length(scene)};
    uint64_t digest = 0;

    for (size_t i = 0; i < COUNT_OF(figures); i++)
        stir(&digest, figures[i]);
    stir_list(&digest, scene);
    for (size_t i = 0; i < maze_bytes(&scene->maze); i += sizeof(uint64_t)) {
        uint64_t marks;

        memcpy(&marks, &scene->marks[i], sizeof marks);
        stir(&digest, marks);
    }
    return digest;
}
