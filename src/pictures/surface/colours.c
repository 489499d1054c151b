#include "pictures/surface/colours.h"

struct maze_colours colours_of_palette(void)
{
    struct maze_colours colours = {COLOUR_WALL, COLOUR_GRID, COLOUR_TEXT, .start = PALETTE_START,
                                   .goal = PALETTE_GOAL};

    for (int role = 0; role < ROLES; role++) {
        colours.tints[role] = palette_tint(role);
        colours.lines[role] = palette_line(role);
    }
    return colours;
}

struct maze_colours colours_for_printing(enum maze_style style)
{
    return (struct maze_colours){
        .wall = style == STYLE_BLOCK ? 0x787878 : COLOUR_BLACK, /* grey blocks save toner */
        .grid = 0xbebebe,
        .tints[ROLE_PATH] = 0xcdcdcd,
        .lines[ROLE_PATH] = style == STYLE_BLOCK ? 0x404040 : 0x969696,
    };
}
