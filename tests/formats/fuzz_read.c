/* A libFuzzer target: any bytes are refused with a cause, or give a sound maze. `make fuzz` runs
 * it. */
#include <stdlib.h>
#include <string.h>

#include "formats/write.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

static bool read_bytes(const void *bytes, size_t size, const struct read_options *options,
                       struct maze *maze)
{
    FILE *const in = fmemopen((void *)bytes, size, "r");
    struct reading reading;
    struct failure failure = {0};

    require(in != NULL);

    const bool done = maze_read(in, "fuzz", options, maze, &reading, &failure);
    fclose(in);
    require(done || failure.cause[0] != '\0');
    return done;
}

/* The own format cannot spell a stray bit or a wrong count, so a round trip shows both up. */
static void check_round_trip(const struct maze *maze)
{
    char *text;
    size_t size;
    FILE *const out = open_memstream(&text, &size);
    struct writing writing;
    struct failure failure;
    struct maze again;

    require(out != NULL && maze_write(out, maze, "mazewalk", &writing, &failure) &&
            fclose(out) == 0);
    require(read_bytes(text, size, &(struct read_options){0}, &again));
    require(maze_equal(maze, &again) && maze->goals == again.goals &&
            maze->edge_goal == again.edge_goal && maze->header_count == again.header_count);
    maze_free(&again);
    free(text);
}

/* The length picks the options, so that the samples need no byte for them. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct place goal = {1, 1};
    const struct read_options choices[] = {{0},
                                           {.wall = "0#"},
                                           {.has_start = true, .goals = &goal, .goal_count = 1},
                                           {.format = maze_read_format(size / 4 % 10)}};
    struct maze maze;

    for (int pass = 0; pass < 2 && size > 0; pass++)
        if (read_bytes(bytes, size, &choices[pass == 0 ? 0 : 1 + size % 3], &maze)) {
            require(maze_is_open(&maze, maze.start));
            check_round_trip(&maze);
            maze_free(&maze);
        }
    return 0;
}
