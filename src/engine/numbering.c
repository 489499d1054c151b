#include "engine/numbering.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/pages.h"

enum {
    STEPS_BETWEEN_CLOCKS = 4096
};

bool numbering_open(struct numbering *numbering, enum numbering_kind kind, const struct maze *maze,
                    const struct run_options *options, struct failure *failure)
{
    *numbering = (struct numbering){.kind = kind};
    numbering->numbers = pages_allocate(maze_bytes(maze) * sizeof *numbering->numbers);
    if (numbering->numbers == NULL)
        return fail_memory(failure);
    if (!scene_open(&numbering->scene, maze, options, failure)) {
        numbering_close(numbering);
        return false;
    }
    return true;
}

void numbering_close(struct numbering *numbering)
{
    scene_close(&numbering->scene);
    free(numbering->numbers);
    *numbering = (struct numbering){0};
}

static uint32_t number_for(const struct numbering *numbering, cell_id cell)
{
    const struct scene *const scene = &numbering->scene;

    if (numbering->kind == NUMBERING_ORDER)
        return (uint32_t)scene->now.visited;
    return cell == scene->maze.start ? 0 : numbering->numbers[scene_parent(scene, cell)];
}

bool numbering_count(struct numbering *numbering, uint64_t visited, int64_t deadline,
                     struct failure *failure)
{
    struct scene *const scene = &numbering->scene;

    while (!numbering_has_counted(numbering, visited)) {
        const uint64_t before = scene->now.visited;

        if (!scene_advance(scene, scene->now.steps + 1, failure))
            return false;
        if (scene->now.visited > before) {
            const uint32_t number = number_for(numbering, scene->now.last.cell);

            numbering->numbers[scene->now.last.cell] = number + 1;
            numbering->highest = MAX(numbering->highest, number);
        }
        if (scene->now.steps % STEPS_BETWEEN_CLOCKS == 0 && clock_now() >= deadline)
            break;
    }
    return true;
}
