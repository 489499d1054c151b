#include "pictures/picture.h"

#include <string.h>
#include <strings.h>

#include "base/output.h"
#include "pictures/writer.h"

static const struct {
    const char *ending;
    const struct picture_writer *writer;
} formats[] = {
    {".png", &png_picture},
    {".svg", &svg_picture},
    {".pdf", &pdf_picture},
    {".gif", &gif_picture},
};

static const struct picture_writer *writer_for(const char *path)
{
    const char *const ending = strrchr(path, '.');

    for (size_t i = 0; ending != NULL && i < COUNT_OF(formats); i++)
        if (strcasecmp(ending, formats[i].ending) == 0)
            return formats[i].writer;
    return NULL;
}

bool picture_check_path(const char *path, struct failure *failure)
{
    const struct picture_writer *const writer = writer_for(path);

    if (writer == NULL)
        return fail(failure, "a picture's name must end in .png, .svg, .pdf or .gif");
    return writer->lacks == NULL ||
           fail(failure, "this mazewalk was built without %s, so it cannot draw %s files",
                writer->lacks, strrchr(path, '.'));
}

bool picture_is_animated(const char *path)
{
    return writer_for(path) == &gif_picture;
}

static bool save(const char *path, const struct subject *subject, const struct progress *progress,
                 struct failure *failure)
{
    struct output output;

    if (!picture_check_path(path, failure) || !output_open(&output, path, failure))
        return false;
    if (writer_for(path)->write(output.stream, subject, progress, failure))
        return output_commit(&output, failure);
    output_discard(&output);
    return false;
}

bool picture_save(const char *path, const struct scene *scene,
                  const struct picture_options *options, const struct progress *progress,
                  struct failure *failure)
{
    return save(path, &(struct subject){&scene->maze, scene, *options}, progress, failure);
}

bool picture_save_maze(const char *path, const struct maze *maze,
                       const struct picture_options *options, const struct progress *progress,
                       struct failure *failure)
{
    return save(path, &(struct subject){maze, NULL, *options}, progress, failure);
}
