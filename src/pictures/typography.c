#include "pictures/typography.h"

#include <string.h>

#include "base/text.h"

#define CAPITAL_HEIGHT 0.73 /* of the font's size */
#define ELLIPSIS "…"
#define TOLERANCE 0.01 /* for lengths that should be equal, but have been rounded */

enum {
    LONGEST_TEXT = 4096
};

struct clean_text {
    char bytes[LONGEST_TEXT + sizeof ELLIPSIS];
};

static void clean(struct clean_text *copy, const char *text)
{
    const size_t length = strnlen(text, LONGEST_TEXT);

    memcpy(copy->bytes, text, length);
    copy->bytes[length] = '\0';
    text_clean(copy->bytes);
}

static struct font scaled(const struct surface *surface, struct font font)
{
    font.size *= surface->transform.scale;
    return font;
}

double measure_text(struct surface *surface, struct font font, const char *text)
{
    struct clean_text copy;

    if (!surface_can_render(surface))
        return 0;
    clean(&copy, text);
    return surface->api->text_width(surface->renderer, scaled(surface, font), copy.bytes) /
           surface->transform.scale;
}

/* How many bytes of a clean text fit in `width`. */
static size_t fit(struct surface *surface, struct font font, const char *text, double width,
                  bool keeps_words)
{
    if (!surface_can_render(surface))
        return strlen(text);
    return surface->api->text_fit(surface->renderer, scaled(surface, font), text,
                                  width * surface->transform.scale + TOLERANCE, keeps_words);
}

/* An image is drawn a tile at a time, and most lines of text miss most tiles. */
static bool may_show(const struct surface *surface, struct font font, double y)
{
    const struct rectangle visible = surface_visible(surface);

    return y + 2 * font.size > visible.y && y - 2 * font.size < visible.y + visible.height;
}

void draw_text(struct surface *surface, struct text_style style, struct point at, const char *text)
{
    struct clean_text copy;

    if (text[0] == '\0' || !may_show(surface, style.font, at.y) || !surface_can_render(surface))
        return;
    clean(&copy, text);
    at.y += style.font.size * CAPITAL_HEIGHT / 2;
    style.font = scaled(surface, style.font);
    surface->backend->draw_text(surface->target, &style, surface_position(surface, at), copy.bytes);
}

void draw_number(struct surface *surface, struct text_style style, struct point at, int64_t number)
{
    char text[sizeof "-9223372036854775808"];

    snprintf(text, sizeof text, "%jd", (intmax_t)number);
    draw_text(surface, style, at, text);
}

double draw_text_within(struct surface *surface, struct text_style style, struct point at,
                        double width, const char *text)
{
    const double whole = measure_text(surface, style.font, text);
    struct clean_text copy;

    clean(&copy, text);
    if (whole > width + TOLERANCE) {
        const double rest = width - measure_text(surface, style.font, ELLIPSIS);

        memcpy(copy.bytes + fit(surface, style.font, copy.bytes, rest, false), ELLIPSIS,
               sizeof ELLIPSIS);
    }
    draw_text(surface, style, at, copy.bytes);
    return MIN(whole, width);
}

int count_lines(struct surface *surface, struct font font, double width, const char *text)
{
    struct clean_text copy;
    int lines = 0;

    clean(&copy, text);
    for (const char *rest = copy.bytes; *rest != '\0'; lines++)
        rest += fit(surface, font, rest, width, true);
    return lines;
}

double draw_paragraph(struct surface *surface, struct text_style style, struct rectangle frame,
                      const char *text)
{
    const double spacing = style.font.size * LINE_SPACING;
    const double x = frame.x + frame.width * style.alignment / ALIGN_RIGHT;
    struct clean_text copy, line;
    double height = 0;

    clean(&copy, text);
    for (const char *rest = copy.bytes; *rest != '\0';) {
        const struct point at = {x, frame.y + height + spacing / 2};

        height += spacing;
        if (height + spacing > frame.height + TOLERANCE) {
            draw_text_within(surface, style, at, frame.width, rest);
            break;
        }

        const size_t length = fit(surface, style.font, rest, frame.width, true);
        const bool ends_in_space = rest[length - 1] == ' ';

        snprintf(line.bytes, sizeof line.bytes, "%.*s", (int)length - ends_in_space, rest);
        draw_text(surface, style, at, line.bytes);
        rest += length;
    }
    return height;
}
