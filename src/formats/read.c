#include "formats/read.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "formats/diagram.h"
#include "formats/ends.h"
#include "formats/reader.h"

/* The first that claims a file reads it. The grid takes whatever is left. */
static const struct reader *const readers[] = {
    &png_reader, &maz_reader, &native_reader, &movingai_reader,   &pyamaze_reader,
    &num_reader, &hex_reader, &drawn_reader,  &underscore_reader, &grid_reader,
};

/* One row of the widest maze, drawn with thin walls, and some room for what surrounds it. */
static const size_t longest_line = (size_t)MAZE_MOST_CELLS * DIAGRAM_CELL_WIDTH + LINE_SLACK;

const char *maze_read_format(size_t index)
{
    return index < COUNT_OF(readers) ? readers[index]->name : NULL;
}

static const struct reader *find_reader(const char *name, struct failure *failure)
{
    /* What --to writes, --format reads. */
    static const char *const synonyms[][2] = {
        {"matrix", "grid"}, {"c", "grid"}, {"csv", "grid"}, {"micromouse", "drawn"}};

    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (strcmp(name, synonyms[i][0]) == 0)
            name = synonyms[i][1];

    const int index = format_index(name, maze_read_format, "--format", failure);
    return index < 0 ? NULL : readers[index];
}

static const struct reader *choose_reader(const struct source *source)
{
    if (source->options->format != NULL)
        return find_reader(source->options->format, source->failure);
    for (size_t i = 0; i + 1 < COUNT_OF(readers); i++)
        if (!(readers[i]->yields_to_wall && source->options->wall != NULL) &&
            readers[i]->claims(source))
            return readers[i];
    return readers[COUNT_OF(readers) - 1];
}

static bool read_source(struct source *source)
{
    const struct reader *const reader = choose_reader(source);

    if (reader == NULL)
        return false;
    if (source->lines.next == source->lines.filled)
        return fail(source->failure, "the file is empty");
    source->reading->format = reader->name;
    source->lines.is_quick = reader == &native_reader;
    if (!reader->read(source) || source->lines.failed || !ends_settle(source))
        return false;
    if (source->options->wall != NULL && reader != &grid_reader && reader != &movingai_reader)
        source_assume(source, "--wall does not apply");
    if (source->has_notes && reader != &native_reader)
        source->reading->written_as = NULL;
    return true;
}

static void measure_input(struct source *source)
{
    struct stat status;
    const int descriptor = fileno(source->lines.in);

    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        return;
    source->lines.is_pipe = !S_ISREG(status.st_mode);
    if (!source->lines.is_pipe)
        source->cells.expected = (size_t)MIN((uintmax_t)status.st_size, SIZE_MAX);
}

bool maze_read(FILE *in, const char *name, const struct read_options *options, struct maze *maze,
               struct reading *reading, struct failure *failure)
{
    const char *const ending = strrchr(name, '.');
    struct failure input_failure;
    struct source source = {.ending = ending != NULL ? ending : "",
                            .options = options,
                            .maze = maze,
                            .reading = reading,
                            .failure = failure};

    *maze = (struct maze){0};
    *reading = (struct reading){0};
    if (!lines_open(&source.lines, in, longest_line, "the limit of 268435456 (2^28) cells",
                    failure))
        return false;
    source.lines.failure = &input_failure;
    measure_input(&source);

    const bool done = read_source(&source);
    if (source.lines.failed)
        *failure = input_failure;
    lines_close(&source.lines);
    cells_free(&source.cells);
    free(source.ends);
    if (!done)
        maze_free(maze);
    return done;
}

bool maze_load(const char *path, const struct read_options *options, struct maze *maze,
               struct reading *reading, struct failure *failure)
{
    FILE *const in = input_open(path, failure);

    *maze = (struct maze){0};
    if (in == NULL)
        return false;

    const bool done = maze_read(in, path, options, maze, reading, failure);
    input_close(in);
    return done;
}
