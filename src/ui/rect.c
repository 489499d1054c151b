#include "ui/rect.h"

struct rect rect_cut_top(struct rect *rect, int height)
{
    const struct rect strip = {rect->y, rect->x, CLAMP(height, 0, rect->height), rect->width};

    rect->y += strip.height;
    rect->height -= strip.height;
    return strip;
}

struct rect rect_cut_bottom(struct rect *rect, int height)
{
    height = CLAMP(height, 0, rect->height);
    rect->height -= height;
    return (struct rect){rect->y + rect->height, rect->x, height, rect->width};
}

struct rect rect_cut_left(struct rect *rect, int width)
{
    const struct rect strip = {rect->y, rect->x, rect->height, CLAMP(width, 0, rect->width)};

    rect->x += strip.width;
    rect->width -= strip.width;
    return strip;
}

struct rect rect_cut_right(struct rect *rect, int width)
{
    width = CLAMP(width, 0, rect->width);
    rect->width -= width;
    return (struct rect){rect->y, rect->x + rect->width, rect->height, width};
}

struct rect rect_centred(struct rect outer, int height, int width)
{
    height = MIN(height, outer.height);
    width = MIN(width, outer.width);
    return (struct rect){outer.y + (outer.height - height) / 2, outer.x + (outer.width - width) / 2,
                         height, width};
}
