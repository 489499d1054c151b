/*
 * Colours, by role, for terminals of 256, 8 and no colours. Text keeps the terminal's own
 * background and uses middle tones; the maze brings its own paper. So one theme suits light and
 * dark terminals alike.
 */
#ifndef MAZEWALK_UI_THEME_H
#define MAZEWALK_UI_THEME_H

#include <stdbool.h>
#include <wchar.h>

#include "explain/palette.h"

enum ink {
    INK_DEFAULT,
    /* The maze's backgrounds */
    INK_FLOOR,
    INK_WALL,
    INK_BARE_POST, /* where the editor's grid lines cross */
    INK_MIXED,     /* wall and floor too fine to show */
    INK_VISITED,
    INK_DEAD,
    INK_WAITING,
    INK_TRAIL,
    INK_PATH,
    INK_DARK_PATH, /* under white dots */
    INK_START,
    INK_GOAL,
    INK_HERE,
    INK_LIT, /* selected, or being looked at */
    INK_REJECTED,
    INK_CURSOR,
    INK_PREVIEW, /* a stroke that is not made yet */
    INK_SHADED,  /* out of reach */
    INK_HEAT,    /* HEAT_LEVELS of them, from near to far */
    INK_LAST_HEAT = INK_HEAT + HEAT_LEVELS - 1,
    /* What is written on them */
    INK_BLACK,
    INK_WHITE,
    /* Text on the terminal's background */
    INK_DIM,
    INK_ACCENT,
    INK_GOOD,
    INK_BAD,
    INK_WARM
};

enum {
    INKS = INK_WARM + 1
};

enum emphasis {
    EMPHASIS_BOLD = 1 << 0,
    EMPHASIS_REVERSE = 1 << 1,
    EMPHASIS_STANDOUT = 1 << 2 /* reverse, but only where there is no colour */
};

struct style {
    enum ink ink, paper;
    unsigned emphasis;
};

#define STYLE_PLAIN ((struct style){INK_DEFAULT, INK_DEFAULT, 0})
#define STYLE_BOLD ((struct style){INK_DEFAULT, INK_DEFAULT, EMPHASIS_BOLD})
#define STYLE_DIM ((struct style){INK_DIM, INK_DEFAULT, 0})
#define STYLE_KEY ((struct style){INK_ACCENT, INK_DEFAULT, EMPHASIS_BOLD})
#define STYLE_GOOD ((struct style){INK_GOOD, INK_DEFAULT, EMPHASIS_BOLD})
#define STYLE_BAD ((struct style){INK_BAD, INK_DEFAULT, EMPHASIS_BOLD})
#define STYLE_WARM ((struct style){INK_WARM, INK_DEFAULT, EMPHASIS_BOLD})
#define STYLE_ON(paper) ((struct style){INK_BLACK, paper, EMPHASIS_STANDOUT})
#define STYLE_SELECTED STYLE_ON(INK_LIT)

/* Before theme_begin: draws in ASCII, whatever the locale. */
void theme_use_ascii(void);

/* Once curses has started. */
void theme_begin(void);

bool theme_has_colour(void);
bool theme_has_unicode(void);

/* Braille patterns. The consoles whose fonts lack them are those with few colours. */
bool theme_has_dots(void);

/* The background by which a role is known. */
enum ink role_ink(enum role role);

/* Sets the style of what curses draws next. */
void theme_apply(struct style style);

static inline wchar_t glyph(wchar_t unicode, char ascii)
{
    return theme_has_unicode() ? unicode : (wchar_t)ascii;
}

#endif
