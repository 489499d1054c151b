/* All that talks to libpng: reading a picture, and writing a maze at a pixel a cell. */
#include "formats/image.h"

#include <stdlib.h>
#include <string.h>

#include "formats/blocks.h"

bool image_is_png(const struct lines *input)
{
    return strncmp(input->buffer, "\x89PNG", 4) == 0;
}

#ifdef HAVE_PNG

#include <png.h>

enum {
    CHANNELS = 4,
    FULL = 255,
    LIGHTEST_INK = 150, /* a hairline that falls between two pixels is mid grey in both */
    LEAST_CHROMA = 70,  /* of a colour, as against a tinted black or white */
    GREY_MARGIN = 64,
    CS50_FLOOR = 0xedf0fc,
    CS50_GOAL = 0x00ab1c,
    IS_GREY = 8, /* flags above the shades */
    IS_CS50 = 16
};

static const png_color block_colours[] = {[BLOCK_FLOOR] = {FULL, FULL, FULL},
                                          [BLOCK_WALL] = {0, 0, 0},
                                          [BLOCK_START] = {0, FULL, 0},
                                          [BLOCK_GOAL] = {FULL, 0, 0}};

/* libpng leaves by longjmp, so all that must outlive it is here. */
struct decoder {
    png_structp png;
    png_infop info;
    struct lines *input;
    uint64_t budget; /* the bytes that may still be read */
    uint8_t *row;
    bool has_palette;
    uint8_t palette[FULL + 1];
    size_t counts[IS_CS50 * 2]; /* by shade and flags */
};

static void on_error(png_structp png, const char *message)
{
    failure_set(png_get_error_ptr(png), 0, 0, "the PNG is damaged: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message)
{
    (void)png;
    (void)message;
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    struct decoder *const decoder = png_get_io_ptr(png);

    if (size > decoder->budget)
        png_error(png, "it is over the limit of bytes for a picture of its size");
    decoder->budget -= size;
    if (lines_take_bytes(decoder->input, bytes, size) != size)
        png_error(png, "the file is cut off");
}

static uint8_t shade_of(const uint8_t rgba[CHANNELS])
{
    int on_white[3];

    for (int i = 0; i < 3; i++)
        on_white[i] = FULL - (FULL - rgba[i]) * rgba[3] / FULL;

    const int red = on_white[0], green = on_white[1], blue = on_white[2];
    const int light = (red * 3 + green * 6 + blue) / 10, rgb = red << 16 | green << 8 | blue;
    if (rgb == CS50_FLOOR || rgb == CS50_GOAL)
        return IS_CS50 | (rgb == CS50_GOAL ? SHADE_GREEN : SHADE_PAPER);
    if (MAX(red, MAX(green, blue)) - MIN(red, MIN(green, blue)) >= LEAST_CHROMA) {
        if (green - MAX(red, blue) >= LEAST_CHROMA / 2)
            return SHADE_GREEN;
        if (blue - MAX(red, green) >= LEAST_CHROMA)
            return SHADE_BLUE;
        return MAX(green, blue) * 5 < red * 2 ? SHADE_RED : SHADE_COLOUR;
    }

    const int grey = light > GREY_MARGIN && light < FULL - GREY_MARGIN ? IS_GREY : 0;
    if (light <= LIGHTEST_INK)
        return (uint8_t)(grey | SHADE_INK);
    return (uint8_t)(grey | (rgba[3] < FULL / 2 ? SHADE_CLEAR : SHADE_PAPER));
}

/* A palette is shaded once; every other kind of pixel is widened to RGBA. */
static void choose_conversion(struct decoder *decoder, struct image *image)
{
    png_colorp colours;
    png_bytep alphas = NULL;
    int count = 0, alpha_count = 0;

    decoder->has_palette =
        png_get_color_type(decoder->png, decoder->info) == PNG_COLOR_TYPE_PALETTE;
    if (decoder->has_palette) {
        png_get_PLTE(decoder->png, decoder->info, &colours, &count);
        png_get_tRNS(decoder->png, decoder->info, &alphas, &alpha_count, NULL);
        for (int i = 0; i < count; i++)
            decoder->palette[i] =
                shade_of((uint8_t[]){colours[i].red, colours[i].green, colours[i].blue,
                                     i < alpha_count ? alphas[i] : FULL});
        image->has_own_palette = count == COUNT_OF(block_colours) &&
                                 memcmp(colours, block_colours, sizeof block_colours) == 0;
        png_set_packing(decoder->png);
    } else {
        png_set_expand(decoder->png);
        png_set_strip_16(decoder->png);
        png_set_gray_to_rgb(decoder->png);
        png_set_add_alpha(decoder->png, FULL, PNG_FILLER_AFTER);
    }
}

/* An interlaced picture comes in seven passes, each with some of the pixels of some rows. */
static void read_pass(struct decoder *decoder, struct image *image, int pass, bool is_interlaced)
{
    const uint8_t *const row = decoder->row;
    const size_t first = is_interlaced ? PNG_PASS_START_COL(pass) : 0;
    const size_t step = is_interlaced ? PNG_PASS_COL_OFFSET(pass) : 1;
    const size_t cols = (size_t)image->pixels.cols;
    const bool has_palette = decoder->has_palette;

    for (int y = 0; y < image->pixels.rows; y++) {
        uint8_t *const pixels = image_row(image, y), shade = 0;

        png_read_row(decoder->png, decoder->row, NULL);
        if (is_interlaced && !PNG_ROW_IN_INTERLACE_PASS(y, pass))
            continue;
        for (size_t x = first; x < cols; x += step) {
            if (has_palette)
                shade = decoder->palette[row[x]];
            else if (x == first ||
                     memcmp(row + x * CHANNELS, row + (x - step) * CHANNELS, CHANNELS) != 0)
                shade = shade_of(row + x * CHANNELS);
            decoder->counts[shade]++;
            pixels[x] = shade % IS_GREY;
        }
    }
}

static void take_lattice_note(const struct decoder *decoder, struct image *image)
{
    png_unknown_chunkp chunk;

    if (png_get_unknown_chunks(decoder->png, decoder->info, &chunk) == 1 &&
        chunk->size == sizeof image->noted)
        for (size_t i = 0; i < NOTED_NUMBERS; i++)
            image->noted[i] = png_get_uint_32(chunk->data + i * sizeof *image->noted);
}

static bool decode(struct decoder *decoder, struct image *image, struct failure *failure)
{
    if (setjmp(png_jmpbuf(decoder->png)))
        return false;
    png_set_read_fn(decoder->png, decoder, take_bytes);
    png_set_user_limits(decoder->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(decoder->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(decoder->png, PNG_HANDLE_CHUNK_ALWAYS,
                                (png_const_bytep)LATTICE_CHUNK, 1);
    png_read_info(decoder->png, decoder->info);
    take_lattice_note(decoder, image);

    const uint32_t width = png_get_image_width(decoder->png, decoder->info);
    const uint32_t height = png_get_image_height(decoder->png, decoder->info);
    if (!maze_create(&image->pixels, STYLE_BLOCK, height, width, CELL_OUTSIDE, failure))
        return false;
    decoder->budget += (uint64_t)height * (png_get_rowbytes(decoder->png, decoder->info) + 2) * 2;
    choose_conversion(decoder, image);

    const int passes = png_set_interlace_handling(decoder->png);
    png_read_update_info(decoder->png, decoder->info);
    decoder->row = calloc(png_get_rowbytes(decoder->png, decoder->info), 1);
    if (decoder->row == NULL)
        return fail_memory(failure);
    for (int pass = 0; pass < passes; pass++)
        read_pass(decoder, image, pass, passes > 1);
    png_read_end(decoder->png, NULL);
    return true;
}

bool image_read(struct lines *input, struct image *image, struct failure *failure)
{
    struct decoder decoder = {.input = input, .budget = UINT64_C(1) << 26};

    *image = (struct image){0};
    decoder.png = png_create_read_struct(PNG_LIBPNG_VER_STRING, failure, on_error, on_warning);
    decoder.info = png_create_info_struct(decoder.png);

    const bool done =
        decoder.info != NULL ? decode(&decoder, image, failure) : fail_memory(failure);
    png_destroy_read_struct(&decoder.png, &decoder.info, NULL);
    free(decoder.row);
    for (size_t shade = 0; shade < COUNT_OF(decoder.counts); shade++)
        if (decoder.counts[shade] > 0) {
            image->counts[shade % IS_GREY] += decoder.counts[shade];
            image->greys += shade & IS_GREY ? decoder.counts[shade] : 0;
            image->has_cs50_colour |= (shade & IS_CS50) != 0;
        }
    return done;
}

/* Like the other writers, this leaves the stream's errors for its owner to find. */
static void put_bytes(png_structp png, png_bytep bytes, size_t size)
{
    fwrite(bytes, 1, size, png_get_io_ptr(png));
}

static bool encode(png_structp png, png_infop info, const struct maze *maze, uint8_t *row)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (uint32_t)blocks_width(maze), (uint32_t)blocks_height(maze), 2,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, block_colours, COUNT_OF(block_colours));
    png_set_compression_level(png, 2); /* a maze is noise to zlib, so more effort gains little */
    png_write_info(png, info);
    png_set_packing(png);
    for (size_t y = 0; y < blocks_height(maze); y++) {
        blocks_row(maze, y, row);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    return true;
}

bool write_png(FILE *out, const struct maze *maze, struct failure *failure)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, failure, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    uint8_t *const row = malloc(2 * blocks_width(maze));

    png_set_write_fn(png, out, put_bytes, NULL);

    const bool done = info != NULL && row != NULL && encode(png, info, maze, row);
    png_destroy_write_struct(&png, &info);
    free(row);
    return done || fail_memory(failure);
}

#else

static const char no_library[] = "this mazewalk was built without libpng, so it has no PNG mazes";

bool image_read(struct lines *input, struct image *image, struct failure *failure)
{
    (void)input;
    *image = (struct image){0};
    return fail(failure, "%s", no_library);
}

bool write_png(FILE *out, const struct maze *maze, struct failure *failure)
{
    (void)out;
    (void)maze;
    return fail(failure, "%s", no_library);
}

#endif
