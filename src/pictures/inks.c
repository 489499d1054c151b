#include "pictures/inks.h"

/*
 * So that a picture reads back as its maze, only the walls are dark and colourless, only the start
 * is green and only the goals are red. That is why the text is blue.
 */
const struct colour colour_inks[INKS] = {
    [INK_PAPER] = {255, 255, 255},        [INK_WALL] = {28, 30, 36},
    [INK_GRID] = {208, 210, 214},         [INK_TEXT] = {25, 62, 168},
    [INK_START] = {0, 160, 60},           [INK_GOAL] = {222, 28, 28},
    [INK_HERE] = {150, 40, 220},          [INK_VISITED] = {120, 165, 225},
    [INK_VISITED_TINT] = {222, 235, 252}, [INK_DEAD] = {160, 162, 168},
    [INK_DEAD_TINT] = {230, 231, 234},    [INK_WAITING] = {215, 150, 0},
    [INK_WAITING_TINT] = {255, 236, 160}, [INK_TRAIL] = {245, 162, 10},
    [INK_TRAIL_TINT] = {255, 214, 140},   [INK_PATH] = {20, 100, 240},
    [INK_PATH_TINT] = {160, 200, 255},
};

const struct colour print_inks[INKS] = {
    [INK_PAPER] = {255, 255, 255},
    [INK_GRID] = {190, 190, 190},
    [INK_PATH] = {150, 150, 150},
    [INK_PATH_TINT] = {205, 205, 205},
};

void ink_use(cairo_t *cr, struct colour colour)
{
    cairo_set_source_rgb(cr, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}
