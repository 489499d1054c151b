#include "pictures/lettering.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define CAPITAL_HEIGHT 0.73
#define ELLIPSIS "…"

enum {
    LONGEST_TEXT = 400
};

static void choose_type(cairo_t *cr, struct type type)
{
    cairo_font_options_t *const options = cairo_font_options_create();

    /* The same shapes in every format, whatever the desktop's settings. */
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr, options);
    cairo_font_options_destroy(options);
    cairo_select_font_face(cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL,
                           type.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, type.size);
}

double lettering_width(cairo_t *cr, struct type type, const char *text)
{
    cairo_text_extents_t extents;

    choose_type(cr, type);
    cairo_text_extents(cr, text, &extents);
    return extents.x_advance;
}

double lettering_show(cairo_t *cr, struct type type, double x, double y, const char *text)
{
    const double width = lettering_width(cr, type, text);

    cairo_move_to(cr, x - width * type.alignment / ALIGN_RIGHT, y + type.size * CAPITAL_HEIGHT / 2);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
    return width;
}

void lettering_show_number(cairo_t *cr, struct type type, double x, double y, int64_t number)
{
    char text[sizeof "-9223372036854775808"];

    snprintf(text, sizeof text, "%jd", (intmax_t)number);
    lettering_show(cr, type, x, y, text);
}

static bool has_every_letter(cairo_t *cr, const char *text)
{
    cairo_glyph_t *glyphs = NULL;
    int count = 0;
    bool has = cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(cr), 0, 0, text, -1, &glyphs,
                                                &count, NULL, NULL, NULL) == CAIRO_STATUS_SUCCESS;

    for (int i = 0; has && i < count; i++)
        has = glyphs[i].index != 0;
    cairo_glyph_free(glyphs);
    return has;
}

void lettering_show_within(cairo_t *cr, struct type type, double x, double y, double width,
                           const char *text)
{
    char shown[LONGEST_TEXT + sizeof ELLIPSIS];

    snprintf(shown, LONGEST_TEXT, "%s", text);
    text_clean(shown);
    choose_type(cr, type);
    if (!has_every_letter(cr, shown))
        return;
    for (size_t end = strlen(shown); end > 0 && lettering_width(cr, type, shown) > width;) {
        wchar_t letter;

        do
            end--;
        while (text_decode(shown + end, strlen(shown + end), &letter) == 0);
        memcpy(shown + end, ELLIPSIS, sizeof ELLIPSIS);
    }
    lettering_show(cr, type, x, y, shown);
}
