/* Writes a picture as a PNG, a strip of tiles at a time. */
#include <errno.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

#include "formats/image.h"
#include "pictures/raster.h"

static const struct medium medium = {
    .name = "a PNG",
    .width = 1400,
    .height = 1000,
    .legible = 8,
    .modest_area = 20000000,
    .longest = 1000000, /* what libpng lets other programs read */
    .largest_area = 2000000000,
};

struct encoder {
    png_structp png;
    png_infop info;
    struct raster *raster;
    struct canvas canvas;
};

static void give_up(png_structp png, const char *message)
{
    failure_set(png_get_error_ptr(png), 0, 0, "cannot write: %s",
                ferror(png_get_io_ptr(png)) ? strerror(errno) : message);
    png_longjmp(png, 1);
}

static void write_head(struct encoder *encoder)
{
    png_color palette[PALETTE_SIZE];

    for (int i = 0; i < encoder->raster->colours; i++) {
        const struct colour colour = encoder->raster->palette[i];
        palette[i] = (png_color){colour.red, colour.green, colour.blue};
    }
    png_set_IHDR(encoder->png, encoder->info, (uint32_t)encoder->canvas.width,
                 (uint32_t)encoder->canvas.height, 8, PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(encoder->png, encoder->info, palette, encoder->raster->colours);
    /* Most rows repeat the one above, and so become runs of zeros. */
    png_set_filter(encoder->png, PNG_FILTER_TYPE_BASE, PNG_FILTER_UP);
    png_set_compression_strategy(encoder->png, Z_RLE);
    png_set_check_for_invalid_index(encoder->png, 0);
    png_write_info(encoder->png, encoder->info);
}

static bool is_shape(const struct maze *maze)
{
    for (int row = 0; row < maze->rows; row++)
        for (int col = 0; col < maze->cols; col++)
            if (maze_kind(maze, maze_cell(maze, row, col)) == CELL_OUTSIDE)
                return true;
    return false;
}

static void write_lattice_note(struct encoder *encoder)
{
    const struct canvas *const canvas = &encoder->canvas;
    const struct maze *const maze = canvas->painting.subject.maze;
    const int noted[NOTED_NUMBERS] = {
        [NOTED_LEFT] = canvas->left,
        [NOTED_TOP] = canvas->top,
        [NOTED_COLS] = maze->cols,
        [NOTED_ROWS] = maze->rows,
        [NOTED_PITCH] = canvas->painting.cell,
        [NOTED_WALL] = painting_wall(&canvas->painting),
        [NOTED_SHAPE] = is_shape(maze),
    };
    uint8_t bytes[NOTED_NUMBERS * sizeof(uint32_t)];

    for (size_t i = 0; i < NOTED_NUMBERS; i++)
        png_save_int_32(&bytes[i * sizeof(uint32_t)], noted[i]);
    png_write_chunk(encoder->png, (png_const_bytep)LATTICE_CHUNK, bytes, sizeof bytes);
}

static bool write_strips(struct encoder *encoder, const struct progress *progress,
                         struct failure *failure)
{
    const struct canvas *const canvas = &encoder->canvas;
    const uint64_t width = (uint64_t)canvas->width;

    for (int y = 0; y < canvas->height; y += TILE) {
        const int rows = MIN(TILE, canvas->height - y);

        for (int x = 0; x < canvas->width; x += TILE) {
            if (!progress_continues(progress, y * width + (uint64_t)x * rows,
                                    canvas->height * width))
                return fail(failure, "interrupted");
            if (!raster_paint_tile(encoder->raster, canvas, x, y, 0, failure))
                return false;
        }
        for (int row = 0; row < rows; row++)
            png_write_row(encoder->png, &encoder->raster->pixels[row * width]);
    }
    png_write_end(encoder->png, NULL);
    return true;
}

static bool encode(struct encoder *encoder, FILE *out, const struct progress *progress,
                   struct failure *failure)
{
    png_init_io(encoder->png, out);
    if (setjmp(png_jmpbuf(encoder->png)))
        return false;
    png_set_error_fn(encoder->png, failure, give_up, NULL);
    write_head(encoder);
    if (encoder->canvas.margin > 0) /* without one, each pixel is a cell */
        write_lattice_note(encoder);
    return write_strips(encoder, progress, failure);
}

static bool write_still(FILE *out, const struct subject *subject, const struct progress *progress,
                        struct failure *failure)
{
    struct encoder encoder;

    if (!canvas_plan(&encoder.canvas, subject, &medium, failure))
        return false;
    encoder.raster = raster_create(&encoder.canvas, MIN(TILE, encoder.canvas.height), failure);
    if (encoder.raster == NULL)
        return false;
    encoder.png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    encoder.info = png_create_info_struct(encoder.png);

    const bool done =
        encoder.info != NULL ? encode(&encoder, out, progress, failure) : fail_memory(failure);
    png_destroy_write_struct(&encoder.png, &encoder.info);
    raster_destroy(encoder.raster);
    return done;
}

const struct picture_writer png_picture = {.write = write_still};
