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

static const short colours[][SCHEME_NONE] = {
    [INK_DEFAULT] = {OWN, OWN},
    [INK_FLOOR] = {255, COLOR_WHITE},
    [INK_WALL] = {60, COLOR_BLUE},
    [INK_MIXED] = {146, COLOR_BLUE},
    [INK_VISITED] = {153, COLOR_CYAN},
    [INK_DEAD] = {181, COLOR_CYAN},
    [INK_WAITING] = {221, COLOR_YELLOW},
    [INK_TRAIL] = {215, COLOR_YELLOW},
    [INK_PATH] = {84, COLOR_GREEN},
    [INK_START] = {28, COLOR_GREEN},
    [INK_GOAL] = {160, COLOR_RED},
    [INK_HERE] = {202, COLOR_MAGENTA},
    [INK_LIT] = {87, COLOR_CYAN},
    [INK_CURSOR] = {201, COLOR_MAGENTA},
    [INK_PREVIEW] = {111, COLOR_CYAN},
    [INK_SHADED] = {249, COLOR_BLACK},
    [INK_HEAT] = {229, COLOR_YELLOW},
    {193, COLOR_YELLOW},
    {157, COLOR_GREEN},
    {122, COLOR_GREEN},
    {117, COLOR_CYAN},
    {111, COLOR_CYAN},
    {141, COLOR_MAGENTA},
    {177, COLOR_MAGENTA},
    [INK_BLACK] = {16, COLOR_BLACK},
    [INK_WHITE] = {231, COLOR_WHITE},
    [INK_DIM] = {244, OWN},
    [INK_ACCENT] = {32, OWN},
    [INK_GOOD] = {34, COLOR_GREEN},
    [INK_BAD] = {196, COLOR_RED},
    [INK_WARM] = {166, COLOR_MAGENTA},
};

static enum scheme scheme = SCHEME_NONE;
static bool has_unicode;

void theme_begin(void)
{
    const char *const no_colour = getenv("NO_COLOR");

    has_unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    if ((no_colour != NULL && no_colour[0] != '\0') || !has_colors() || start_color() == ERR)
        return;
    use_default_colors();
    /* A direct-colour terminal would take the palette's numbers for shades of blue. */
    scheme = COLORS == 256 ? SCHEME_256 : SCHEME_8;
}

bool theme_has_colour(void)
{
    return scheme != SCHEME_NONE;
}

bool theme_has_unicode(void)
{
    return has_unicode;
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

    if (theme_has_colour() &&
        (colours[style.ink][scheme] != OWN || colours[style.paper][scheme] != OWN))
        pair = alloc_pair(colours[style.ink][scheme], colours[style.paper][scheme]);
    wattr_set(stdscr, attributes, (short)(pair > 0 ? pair : 0), NULL);
}
