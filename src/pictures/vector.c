#include "pictures/vector.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include "pictures/canvas.h"

enum {
    MOST_CELLS = 1 << 24,
    LONGEST_PAGE = 14400, /* points; some readers of PDF cut off the rest */
    BYTES_PER_REPORT = 1 << 16
};

static const struct medium medium = {
    .name = "an SVG or PDF",
    .width = 800,
    .height = 800,
    .legible = 8,
    .modest_area = INT64_MAX,
    .longest = 1000000,
    .largest_area = INT64_C(100000000000),
};

static cairo_status_t put_bytes(void *context, const unsigned char *bytes, unsigned size)
{
    struct vector_sink *const sink = context;

    sink->unreported += size;
    if (sink->unreported >= BYTES_PER_REPORT) {
        sink->unreported = 0;
        if (!progress_continues(sink->progress, 1, 1))
            sink->out = NULL;
    }
    if (sink->out == NULL)
        return CAIRO_STATUS_WRITE_ERROR;
    fwrite(bytes, 1, size, sink->out);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_t *take_surface(cairo_surface_t *surface)
{
    cairo_t *const cr = cairo_create(surface);

    cairo_surface_destroy(surface);
    return cr;
}

cairo_t *vector_begin_pdf(struct vector_sink *sink, double width, double height)
{
    cairo_surface_t *const surface =
        cairo_pdf_surface_create_for_stream(put_bytes, sink, width, height);

    /* With no date, the same command always gives the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "mazewalk");
    return take_surface(surface);
}

bool vector_finish(cairo_t *cr, struct vector_sink *sink, bool drawn, struct failure *failure)
{
    cairo_surface_t *const surface = cairo_get_target(cr);

    drawn = drawn && paint_check_room(failure); /* a page is held until now, so this is the peak */
    if (!drawn) {
        sink->out = NULL;
        cairo_set_operator(cr, CAIRO_OPERATOR_CLEAR); /* or cairo would go through it all first */
        cairo_paint(cr);
    }
    cairo_surface_finish(surface);
    if (!progress_continues(sink->progress, 1, 1))
        sink->out = NULL;

    const bool done = drawn && (sink->out != NULL || fail(failure, "interrupted")) &&
                      paint_check(cairo_status(cr), failure) &&
                      paint_check(cairo_surface_status(surface), failure);
    cairo_destroy(cr);
    return done;
}

static bool plan(struct canvas *canvas, const struct subject *subject, struct failure *failure)
{
    if ((int64_t)subject->maze->rows * subject->maze->cols > MOST_CELLS)
        return fail(failure, "the limit for %s is %d cells; draw this maze as a PNG", medium.name,
                    MOST_CELLS);
    return canvas_plan(canvas, subject, &medium, failure);
}

static bool write_svg(FILE *out, const struct subject *subject, const struct progress *progress,
                      struct failure *failure)
{
    struct vector_sink sink = {out, progress, 0};
    struct canvas canvas;

    if (!plan(&canvas, subject, failure))
        return false;

    cairo_surface_t *const surface =
        cairo_svg_surface_create_for_stream(put_bytes, &sink, canvas.width, canvas.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);

    cairo_t *const cr = take_surface(surface);
    return vector_finish(cr, &sink, canvas_paint(cr, &canvas, progress, failure), failure);
}

static bool write_pdf(FILE *out, const struct subject *subject, const struct progress *progress,
                      struct failure *failure)
{
    struct vector_sink sink = {out, progress, 0};
    struct canvas canvas;
    double points = 1; /* to a pixel */

    if (!plan(&canvas, subject, failure))
        return false;
    while (MAX(canvas.width, canvas.height) * points > LONGEST_PAGE)
        points /= 2;

    cairo_t *const cr = vector_begin_pdf(&sink, canvas.width * points, canvas.height * points);
    cairo_scale(cr, points, points);
    return vector_finish(cr, &sink, canvas_paint(cr, &canvas, progress, failure), failure);
}

const struct picture_writer svg_picture = {.write = write_svg}, pdf_picture = {.write = write_pdf};
