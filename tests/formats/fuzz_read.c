/* The target of `make fuzz`: any bytes are refused with a cause, or give a sound maze. */
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_PNG
#include <png.h>
#endif

#include "formats/write.h"

enum {
    PAINTED_SIDE = 96
};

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
static void check(const uint8_t *bytes, size_t size)
{
    static const struct place goal = {1, 1};
    const struct read_options choices[] = {{0},
                                           {.wall = "0#"},
                                           {.nth = 2},
                                           {.has_start = true, .goals = &goal, .goal_count = 1},
                                           {.format = maze_read_format(size / 4 % 10)}};
    struct maze maze;

    for (int pass = 0; pass < 2 && size > 0; pass++)
        if (read_bytes(bytes, size, &choices[pass == 0 ? 0 : 1 + size % 4], &maze)) {
            require(maze_is_open(&maze, maze.start));
            check_round_trip(&maze);
            maze_free(&maze);
        }
}

#ifdef HAVE_PNG
/* Checksums keep changed PNG files from the search for a lattice, so text is painted as one too. */
static void check_painted(const uint8_t *text, size_t size)
{
    static const uint8_t colours[] = {255, 255, 255, 0, 0, 0, 0, 200, 0, 220, 0, 0};
    static uint8_t pixels[PAINTED_SIDE][PAINTED_SIDE], file[sizeof pixels * 2];
    const size_t scale = 1 + size / 16 % 7;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .format = PNG_FORMAT_RGB_COLORMAP,
                       .flags = PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = 4};
    png_alloc_size_t length = sizeof file;

    memset(pixels, 0, sizeof pixels);
    for (size_t at = 0, x = 0, y = 0; at < size && y + scale <= PAINTED_SIDE; at++) {
        if (text[at] == '\n') {
            x = 0;
            y += scale;
        } else if (x + scale <= PAINTED_SIDE) {
            for (size_t i = 0; i < scale; i++)
                memset(&pixels[y + i][x],
                       text[at] == 'S'   ? 2
                       : text[at] == 'G' ? 3
                                         : text[at] != ' ',
                       scale);
            x += scale;
            image.width = (png_uint_32)MAX(image.width, x);
            image.height = (png_uint_32)(y + scale);
        }
    }
    if (png_image_write_to_memory(&image, file, &length, 0, pixels, PAINTED_SIDE, colours))
        check(file, length);
}
#endif

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    check(bytes, size);
#ifdef HAVE_PNG
    if (size % 5 == 0)
        check_painted(bytes, size);
#endif
    return 0;
}
