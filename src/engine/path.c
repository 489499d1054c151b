#include "engine/path.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    MOVE_BITS = 2,
    MOVES_PER_BYTE = 4
};

bool path_trace(struct path *path, const struct scene *scene, cell_id end, struct failure *failure)
{
    /* A path holds no cell twice, and the pages that it does not reach are never touched. */
    const size_t most_bytes = maze_bytes(&scene->maze) / MOVES_PER_BYTE;
    uint8_t *const packed = array_reserve(path->packed, &path->capacity, most_bytes, 1);
    size_t moves = 0;
    unsigned byte = 0;

    if (packed == NULL)
        return fail_memory(failure);
    for (cell_id cell = end; cell != scene->maze.start; cell = scene_parent(scene, cell)) {
        const unsigned slot = moves % MOVES_PER_BYTE;

        byte = (slot == 0 ? 0 : byte) | scene_link(scene, cell) << slot * MOVE_BITS;
        packed[moves++ / MOVES_PER_BYTE] = (uint8_t)byte;
    }
    path->packed = packed;
    path->moves = moves;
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
