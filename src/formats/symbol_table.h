/* The symbols of a maze file, at a byte each: what they are, how often and where they occur. */
#ifndef MAZEWALK_FORMATS_SYMBOL_TABLE_H
#define MAZEWALK_FORMATS_SYMBOL_TABLE_H

#include "base/text.h"
#include "maze/maze.h"

/* An ASCII character is itself. Other characters, and numbers such as 200, are numbered above. */
typedef uint8_t symbol;

enum {
    NO_SYMBOL = 0, /* also what pads a short row */
    FIRST_NUMBERED_SYMBOL = 128,
    SYMBOLS = 256,
    LONGEST_SYMBOL = 8,
    SYMBOL_BLOCK = 64 /* so many are compared at once */
};

struct text_place {
    long line, column;
};

struct symbol_info {
    char name[LONGEST_SYMBOL + 1];
    size_t count;
    struct text_place first, second;
};

struct symbol_table {
    struct symbol_info of[SYMBOLS];
    int known; /* the symbols below this have names */
};

void symbols_init(struct symbol_table *symbols);
void symbols_forget_counts(struct symbol_table *symbols);

/* NO_SYMBOL if this text has not been named. */
symbol symbols_find(const struct symbol_table *symbols, const char *text, size_t length);

/* The symbol for one character or number, which is named if it is new. NO_SYMBOL on failure. */
symbol symbols_name(struct symbol_table *symbols, const char *text, size_t length,
                    struct text_place position, struct failure *failure);

static inline void symbols_count(struct symbol_table *symbols, symbol which,
                                 struct text_place position)
{
    struct symbol_info *const info = &symbols->of[which];

    if (++info->count == 1)
        info->first = position;
    else if (info->count == 2)
        info->second = position;
}

/* How many of SYMBOL_BLOCK symbols are this one. */
static inline unsigned symbols_in_block(const symbol *block, symbol which)
{
    uint8_t count = 0;

    for (int i = 0; i < SYMBOL_BLOCK; i++)
        count += block[i] == which;
    return count;
}

/* What each symbol stands for. */
struct roles {
    uint8_t kinds[SYMBOLS]; /* enum cell_kind, or UNEXPLAINED */
    symbol wall, floor;     /* the commonest CELL_ROCK and CELL_FLOOR, for speed alone */
};

enum {
    UNEXPLAINED = 0xff
};

/* A grid whose symbols have no roles yet, other than those that they suggest. */
struct symbol_grid {
    struct maze cells; /* each holds a symbol; NO_SYMBOL is a space */
    struct symbol_table symbols;
    struct roles roles;
};

/* Turns symbols into cells in place, and stops at one that is UNEXPLAINED. Returns how many. */
size_t roles_translate(const struct roles *roles, uint8_t *row, size_t count, size_t *goals);

/* The same for a maze that is all explained symbols, of which `start` may mark its start. */
void roles_apply(const struct roles *roles, symbol start, struct maze *maze);

#endif
