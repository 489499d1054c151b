#include "engine/path.h"

#include <stdlib.h>

#include "base/array.h"
#include "engine/algorithm.h"

enum {
    MOVE_BITS = 2,
    MOVES_PER_BYTE = 4
};

static void add_move_before(struct path *path, enum direction move)
{
    const unsigned shift = path->moves % MOVES_PER_BYTE * MOVE_BITS;
    uint8_t *const byte = &path->packed[path->moves++ / MOVES_PER_BYTE];

    *byte = (uint8_t)((shift == 0 ? 0 : *byte) | move << shift);
}

/* If so, the moves can be read off the list, which is ten times as fast as following links. */
static bool list_is_path(const struct scene *scene, cell_id end)
{
    return algorithm_has_trail(scene_algorithm(scene)) && scene_size(scene) > 0 &&
           entry_cell(scene_entry(scene, 0)) == scene->maze.start &&
           entry_cell(scene_newest(scene)) == end && !scene->now.has_repeat;
}

/* A straight stretch is one turn of the outer loop: there the processor can run ahead. */
HOT void follow_links(struct path *path, const struct scene *shared, cell_id cell)
{
    const struct scene scene = *shared; /* a local copy can be kept in registers */

    while (cell != scene.maze.start) {
        const enum direction link = scene_link(&scene, cell);
        const cell_id offset = cell - scene_parent(&scene, cell);

        do {
            add_move_before(path, link);
            cell -= offset;
        } while (cell != scene.maze.start && scene_link(&scene, cell) == link);
    }
}

bool path_trace(struct path *path, const struct scene *scene, cell_id end, struct failure *failure)
{
    /* A path holds no cell twice, and the pages that it does not reach are never touched. */
    const size_t most_bytes = maze_bytes(&scene->maze) / MOVES_PER_BYTE;
    struct path traced = {.capacity = path->capacity};

    traced.packed = array_reserve(path->packed, &traced.capacity, most_bytes, 1);
    if (traced.packed == NULL)
        return fail_memory(failure);
    if (list_is_path(scene, end))
        for (size_t i = scene_size(scene) - 1; i > 0; i--)
            add_move_before(&traced, entry_direction(scene_entry(scene, i)));
    else
        follow_links(&traced, scene, end);
    *path = traced;
    return true;
}

enum direction path_move(const struct path *path, size_t index)
{
    const size_t from_end = path->moves - 1 - index;

    return (path->packed[from_end / MOVES_PER_BYTE] >> from_end % MOVES_PER_BYTE * MOVE_BITS) %
           DIRECTIONS;
}

void path_print(FILE *out, const struct path *path)
{
    char letters[BUFSIZ];

    for (size_t done = 0; done < path->moves; done += sizeof letters) {
        const size_t count = MIN(sizeof letters, path->moves - done);

        for (size_t i = 0; i < count; i++)
            letters[i] = direction_letter(path_move(path, done + i));
        fwrite(letters, 1, count, out);
    }
}

void path_free(struct path *path)
{
    free(path->packed);
    *path = (struct path){0};
}
