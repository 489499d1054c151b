/* Writes a run as an animated GIF, by making the run again and drawing evenly spaced steps. */
#include <cgif.h>
#include <stdlib.h>
#include <string.h>

#include "base/pages.h"
#include "pictures/raster.h"

/* Times are in hundredths of a second. */
enum {
    MOST_FRAMES = 160,
    FEWEST_FRAMES = 10,
    PIXELS_IN_ALL_FRAMES = 300000000, /* a large maze gets fewer frames */
    PLAYING_TIME = 1600,
    LONGEST_DELAY = 50,
    FIRST_DELAY = 100,
    LAST_DELAY = 300,
    STEPS_PER_REPORT = 1 << 22
};

static const struct medium medium = {
    .name = "a GIF",
    .width = 1100,
    .height = 680,
    .legible = 1,
    .modest_area = 1000000,
    .longest = UINT16_MAX,
    .largest_area = 120000000,
    .is_animated = true,
};

struct film {
    struct canvas canvas;
    struct raster *raster;
    CGIF *gif;
    struct scene scene;
    struct maze building; /* for a generator */
    uint64_t last_step;
    uint8_t *drawn_marks; /* the scene as the raster shows it */
    cell_id drawn_here;
};

static int put_bytes(void *out, const uint8_t *bytes, const size_t size)
{
    fwrite(bytes, 1, size, out);
    return 0;
}

static bool area_has(struct area area, struct place place)
{
    return place.row >= area.first.row && place.row <= area.last.row &&
           place.col >= area.first.col && place.col <= area.last.col;
}

static bool tile_has_changed(const struct film *film, int x, int y)
{
    const struct canvas *const canvas = &film->canvas;
    const struct maze *const maze = &film->scene.maze;
    const struct point low = {x - canvas->left, y - canvas->top};
    const struct area area =
        painting_area(&canvas->painting, low, (struct point){low.x + TILE, low.y + TILE});

    if (y + TILE > canvas->caption_top || area_has(area, maze_place(maze, film->drawn_here)) ||
        area_has(area, maze_place(maze, film->scene.now.here)))
        return true;
    for (int row = area.first.row; row <= area.last.row; row++) {
        const cell_id first = maze_cell(maze, row, area.first.col);

        if (memcmp(&film->drawn_marks[first], &film->scene.marks[first],
                   (size_t)(area.last.col - area.first.col) + 1) != 0)
            return true;
    }
    return false;
}

static bool run_to(struct film *film, uint64_t step, const struct progress *progress,
                   struct failure *failure)
{
    struct scene *const scene = &film->scene;

    while (scene->now.steps < step && !scene_is_over(scene)) {
        if (!progress_continues(progress, scene->now.steps, film->last_step))
            return fail(failure, "interrupted");
        if (!scene_advance(scene, MIN(step, scene->now.steps + STEPS_PER_REPORT), failure))
            return false;
    }
    scene_show_path(scene);
    return true;
}

/* cgif does not check its allocations. This is room for one frame, and then for cgif_close. */
static bool has_room_to_encode(const struct film *film)
{
    const size_t pixels = (size_t)film->canvas.width * (size_t)film->canvas.height;

    return pages_are_spare(8 * pixels + (6 << 20));
}

static bool add_frame(struct film *film, int delay, const struct progress *progress,
                      struct failure *failure)
{
    const struct scene *const scene = &film->scene;
    const bool is_all_new = scene->now.steps == 0 || scene_is_over(scene);
    CGIF_FrameConfig frame = {
        .pImageData = film->raster->pixels,
        .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
        .delay = (uint16_t)delay,
    };

    for (int y = 0; y < film->canvas.height; y += TILE) {
        if (!progress_continues(progress, scene->now.steps, film->last_step))
            return fail(failure, "interrupted");
        for (int x = 0; x < film->canvas.width; x += TILE)
            if ((is_all_new || tile_has_changed(film, x, y)) &&
                !raster_paint_tile(film->raster, &film->canvas, x, y, y, failure))
                return false;
    }
    memcpy(film->drawn_marks, scene->marks, maze_bytes(&scene->maze));
    film->drawn_here = scene->now.here;
    return (has_room_to_encode(film) && cgif_addframe(film->gif, &frame) == CGIF_OK) ||
           fail_memory(failure);
}

static bool add_frames(struct film *film, const struct progress *progress, struct failure *failure)
{
    const int64_t affordable =
        PIXELS_IN_ALL_FRAMES / ((int64_t)film->canvas.width * film->canvas.height);
    const uint64_t last =
        MIN(film->last_step, (uint64_t)CLAMP(affordable, FEWEST_FRAMES, MOST_FRAMES));
    const int delay = (int)MIN(PLAYING_TIME / MAX(last, 1), LONGEST_DELAY);

    for (uint64_t frame = 0; frame < last; frame++)
        if (!run_to(film, film->last_step * frame / last, progress, failure) ||
            !add_frame(film, frame == 0 ? FIRST_DELAY : delay, progress, failure))
            return false;
    return run_to(film, film->last_step, progress, failure) &&
           add_frame(film, LAST_DELAY, progress, failure);
}

static bool encode(struct film *film, FILE *out, const struct progress *progress,
                   struct failure *failure)
{
    CGIF_Config config = {
        .pGlobalPalette = (uint8_t *)film->raster->palette,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = (uint16_t)film->canvas.width,
        .height = (uint16_t)film->canvas.height,
        .numGlobalPaletteEntries = (uint16_t)film->raster->colours,
        .pWriteFn = put_bytes,
        .pContext = out,
    };

    film->gif = cgif_newgif(&config);
    if (film->gif == NULL)
        return fail_memory(failure);

    const bool added = add_frames(film, progress, failure);
    const bool closed = cgif_close(film->gif) == CGIF_OK;
    return added && (closed || fail_memory(failure));
}

static bool restart(struct film *film, const struct subject *subject, struct failure *failure)
{
    film->last_step = subject->scene->now.steps;
    film->canvas.painting.subject.scene = &film->scene;
    film->canvas.painting.subject.maze = &film->scene.maze;
    if (subject->options.recipe != NULL)
        return recipe_begin(subject->options.recipe, &film->building, &film->scene, failure);
    if (subject->scene->marks == subject->maze->cells)
        return fail(failure, "this run has changed its maze, so it cannot be made into a GIF");
    return scene_open(&film->scene, subject->maze, &subject->scene->plan->options, failure);
}

static bool write_film(FILE *out, const struct subject *subject, const struct progress *progress,
                       struct failure *failure)
{
    struct film film = {0};

    if (subject->scene == NULL)
        return fail(failure, "a GIF shows a solver at work; save a bare maze as a PNG");
    if (!canvas_plan(&film.canvas, subject, &medium, failure))
        return false;
    film.raster = raster_create(&film.canvas, film.canvas.height, failure);
    if (film.raster == NULL)
        return false;
    film.drawn_marks = malloc(maze_bytes(subject->maze));

    const bool done = (film.drawn_marks != NULL || fail_memory(failure)) &&
                      restart(&film, subject, failure) && encode(&film, out, progress, failure);
    scene_close(&film.scene);
    maze_free(&film.building);
    free(film.drawn_marks);
    raster_destroy(film.raster);
    return done;
}

const struct picture_writer gif_picture = {.write = write_film};
