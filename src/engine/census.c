#include "engine/census.h"

#include <stdlib.h>

#include "base/clock.h"
#include "base/pages.h"

enum {
    STEPS_BETWEEN_CLOCKS = 4096
};

bool census_open(struct census *census, enum census_kind kind, const struct maze *maze,
                 const struct run_options *options, struct failure *failure)
{
    *census = (struct census){.kind = kind};
    census->numbers = pages_allocate(maze_bytes(maze) * sizeof *census->numbers);
    if (census->numbers == NULL)
        return fail_memory(failure);
    if (!scene_open(&census->scene, maze, options, failure)) {
        census_close(census);
        return false;
    }
    return true;
}

void census_close(struct census *census)
{
    scene_close(&census->scene);
    free(census->numbers);
    *census = (struct census){0};
}

static uint32_t number_for(const struct census *census, cell_id cell)
{
    const struct scene *const scene = &census->scene;

    if (census->kind == CENSUS_ORDER)
        return (uint32_t)scene->now.visited;
    return cell == scene->maze.start ? 0 : census->numbers[scene_parent(scene, cell)];
}

bool census_count(struct census *census, uint64_t visited, int64_t deadline,
                  struct failure *failure)
{
    struct scene *const scene = &census->scene;

    while (!census_has_counted(census, visited)) {
        const uint64_t before = scene->now.visited;

        if (!scene_advance(scene, scene->now.steps + 1, failure))
            return false;
        if (scene->now.visited > before) {
            const uint32_t number = number_for(census, scene->now.last.cell);

            census->numbers[scene->now.last.cell] = number + 1;
            census->highest = MAX(census->highest, number);
        }
        if (scene->now.steps % STEPS_BETWEEN_CLOCKS == 0 && clock_now() >= deadline)
            break;
    }
    return true;
}
