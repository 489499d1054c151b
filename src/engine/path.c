#include "engine/path.h"

#include <stdlib.h>

#include "base/array.h"
#include "engine/algorithm.h"

enum {
    MOVE_BITS = 2,
    MOVES_PER_WORD = 32
};

/* The newest word is also kept in `last_word`, so that adding a move need not read memory. */
HOT void add_move_before(struct path *path, enum direction move)
{
    path->last_word = path->last_word << MOVE_BITS | move;
    path->words[path->moves++ / MOVES_PER_WORD] = path->last_word;
}

/* If so, the moves can be read off the list, which is ten times as fast as following links. */
static bool list_is_path(const struct scene *scene, cell_id end)
{
    return algorithm_has_trail(scene_algorithm(scene)) && scene_list_length(scene) > 0 &&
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
    const size_t most_words = maze_bytes(&scene->maze) / MOVES_PER_WORD;
    struct path traced = {.capacity = path->capacity};

    traced.words = array_reserve(path->words, &traced.capacity, most_words, sizeof *traced.words);
    if (traced.words == NULL)
        return fail_memory(failure);
    if (list_is_path(scene, end))
        for (size_t i = scene_list_length(scene) - 1; i > 0; i--)
            add_move_before(&traced, entry_direction(scene_entry(scene, i)));
    else
        follow_links(&traced, scene, end);
    *path = traced;
    return true;
}

/* The last word holds the path's first moves, and is the only one that may not be full. */
static size_t moves_in_word(const struct path *path, size_t word)
{
    return MIN(path->moves - word * MOVES_PER_WORD, MOVES_PER_WORD);
}

enum direction path_move(const struct path *path, size_t index)
{
    const size_t from_end = path->moves - 1 - index, word = from_end / MOVES_PER_WORD;
    const size_t place = moves_in_word(path, word) - 1 - from_end % MOVES_PER_WORD;

    return (path->words[word] >> place * MOVE_BITS) % DIRECTIONS;
}

void path_print(FILE *out, const struct path *path)
{
    char letters[BUFSIZ];
    size_t length = 0;

    for (size_t word = (path->moves + MOVES_PER_WORD - 1) / MOVES_PER_WORD; word-- > 0;) {
        uint64_t moves = path->words[word];

        for (size_t left = moves_in_word(path, word); left > 0; left--, moves >>= MOVE_BITS)
            letters[length++] = direction_letter(moves % DIRECTIONS);
        if (word == 0 || length + MOVES_PER_WORD > sizeof letters) {
            fwrite(letters, 1, length, out);
            length = 0;
        }
    }
}

void path_free(struct path *path)
{
    free(path->words);
    *path = (struct path){0};
}
