#include "ui/theme.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>

enum scheme {
    SCHEME_256,
    SCHEME_8,
    SCHEME_NONE
};

enum {
    OWN = -1 /* the terminal's own colour */
};

/* What stands for each ink on a terminal of eight colours. */
static const short basic_colours[INKS] = {
    [INK_DEFAULT] = OWN,
    [INK_FLOOR] = COLOR_WHITE,
    [INK_WALL] = COLOR_BLUE,
    [INK_BARE_POST] = COLOR_BLUE,
    [INK_MIXED] = COLOR_BLUE,
    [INK_VISITED] = COLOR_CYAN,
    [INK_DEAD] = COLOR_CYAN,
    [INK_WAITING] = COLOR_YELLOW,
    [INK_TRAIL] = COLOR_YELLOW,
    [INK_PATH] = COLOR_GREEN,
    [INK_DARK_PATH] = COLOR_GREEN,
    [INK_START] = COLOR_GREEN,
    [INK_GOAL] = COLOR_RED,
    [INK_HERE] = COLOR_MAGENTA,
    [INK_LIT] = COLOR_CYAN,
    [INK_REJECTED] = COLOR_RED,
    [INK_CURSOR] = COLOR_MAGENTA,
    [INK_PREVIEW] = COLOR_CYAN,
    [INK_SHADED] = COLOR_BLACK,
    [INK_HEAT] = COLOR_YELLOW,
    COLOR_YELLOW,
    COLOR_YELLOW,
    COLOR_CYAN,
    COLOR_CYAN,
    COLOR_CYAN,
    COLOR_MAGENTA,
    COLOR_MAGENTA,
    [INK_BLACK] = COLOR_BLACK,
    [INK_WHITE] = COLOR_WHITE,
    [INK_DIM] = OWN,
    [INK_ACCENT] = OWN,
    [INK_GOOD] = COLOR_GREEN,
    [INK_BAD] = COLOR_RED,
    [INK_WARM] = COLOR_MAGENTA,
};

/* The screen's own colours, as 0xRRGGBB. Walls are not black, as the terminal itself may be. */
static const uint32_t screen_colours[INKS] = {
    [INK_WALL] = 0x5f5f87,        [INK_BARE_POST] = 0xafafd7,
    [INK_MIXED] = 0x8787af,       [INK_START] = PALETTE_START,
    [INK_GOAL] = PALETTE_GOAL,    [INK_HERE] = PALETTE_HERE,
    [INK_LIT] = PALETTE_SELECTED, [INK_REJECTED] = PALETTE_REJECTED,
    [INK_CURSOR] = 0xff00ff,      [INK_PREVIEW] = 0x87afff,
    [INK_SHADED] = 0xb2b2b2,      [INK_BLACK] = 0x000000,
    [INK_WHITE] = 0xffffff,       [INK_DIM] = 0x808080,
    [INK_ACCENT] = 0x0087d7,      [INK_GOOD] = 0x00af00,
    [INK_BAD] = 0xff0000,         [INK_WARM] = 0xd75f00,
};

static enum scheme scheme = SCHEME_NONE;
static short colours[INKS]; /* in the terminal's own numbers */
static bool has_unicode, wants_ascii;

/* Colours 16 to 231 mix six levels of red, green and blue: 0, 95, 135 and so on up by 40. */
static int level_of(uint32_t rgb, int shift)
{
    const int value = rgb >> shift & 0xff;

    return value < 95 ? 0 : (value - 55) / 40;
}

/* Colours 232 to 255 are greys: 8, 18 and so on up by 10. */
static short terminal_colour(uint32_t rgb)
{
    const uint32_t blue = rgb & 0xff;

    if (rgb == blue * 0x010101 && blue % 10 == 8)
        return (short)(232 + blue / 10);
    return (short)(16 + 36 * level_of(rgb, 16) + 6 * level_of(rgb, 8) + level_of(rgb, 0));
}

static void choose_256_colours(void)
{
    for (enum ink ink = INK_DEFAULT; ink <= INK_WARM; ink++)
        colours[ink] = terminal_colour(screen_colours[ink]);
    for (enum role role = ROLE_NONE; role <= ROLE_PATH; role++)
        colours[role_ink(role)] = terminal_colour(palette_tint(role));
    for (int level = 0; level < HEAT_LEVELS; level++)
        colours[INK_HEAT + level] = terminal_colour(palette_heat(level));
    colours[INK_DARK_PATH] = terminal_colour(palette_line(ROLE_PATH));
    colours[INK_DEFAULT] = OWN;
}

enum ink role_ink(enum role role)
{
    static const enum ink inks[ROLES] = {
        [ROLE_NONE] = INK_FLOOR,      [ROLE_VISITED] = INK_VISITED, [ROLE_DEAD] = INK_DEAD,
        [ROLE_WAITING] = INK_WAITING, [ROLE_TRAIL] = INK_TRAIL,     [ROLE_PATH] = INK_PATH,
    };
    return inks[role];
}

void theme_use_ascii(void)
{
    wants_ascii = true;
}

void theme_begin(void)
{
    const char *const no_colour = getenv("NO_COLOR");

    has_unicode = !wants_ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if ((no_colour != NULL && no_colour[0] != '\0') || !has_colors() || start_color() == ERR)
        return;
    use_default_colors();
    /* A direct-colour terminal would take the palette's numbers for shades of blue. */
    scheme = COLORS == 256 ? SCHEME_256 : SCHEME_8;
    if (scheme == SCHEME_256)
        choose_256_colours();
    else
        memcpy(colours, basic_colours, sizeof colours);
}

bool theme_has_colour(void)
{
    return scheme != SCHEME_NONE;
}

bool theme_has_unicode(void)
{
    return has_unicode;
}

bool theme_has_dots(void)
{
    return has_unicode && scheme == SCHEME_256;
}

void theme_apply(struct style style)
{
    const unsigned reversed = EMPHASIS_REVERSE | (theme_has_colour() ? 0 : EMPHASIS_STANDOUT);
    /* With eight colours, bold black comes out grey. */
    const bool is_bold =
        (style.emphasis & EMPHASIS_BOLD) && !(scheme == SCHEME_8 && style.ink == INK_BLACK);
    const attr_t attributes =
        (is_bold ? A_BOLD : A_NORMAL) | (style.emphasis & reversed ? A_REVERSE : A_NORMAL);
    int pair = 0;

    if (theme_has_colour() && (colours[style.ink] != OWN || colours[style.paper] != OWN))
        pair = alloc_pair(colours[style.ink], colours[style.paper]);
    wattr_set(stdscr, attributes, (short)(pair > 0 ? pair : 0), NULL);
}
