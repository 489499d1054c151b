/* The symbols of a maze file, at a byte each: what they are, how often and where they occur. */
#ifndef MAZEWALK_FORMATS_SYMBOLS_H
#define MAZEWALK_FORMATS_SYMBOLS_H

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

struct spot {
    long line, column;
};

struct tally {
    char name[LONGEST_SYMBOL + 1];
    size_t count;
    struct spot first, second;
};

struct census {
    struct tally of[SYMBOLS];
    uint64_t keys[SYMBOLS - FIRST_NUMBERED_SYMBOL]; /* the names, as numbers to compare */
    int known;                                      /* the symbols below this have names */
};

void census_init(struct census *census);

/* NO_SYMBOL if this text has not been named. */
symbol census_find(const struct census *census, const char *text, size_t length);

/* The symbol for one character or number, which is named if it is new. NO_SYMBOL on failure. */
symbol census_name(struct census *census, const char *text, size_t length, struct spot spot,
                   struct failure *failure);

static inline void census_count(struct census *census, symbol which, struct spot spot)
{
    struct tally *const tally = &census->of[which];

    if (++tally->count <= 2)
        *(tally->count == 1 ? &tally->first : &tally->second) = spot;
}

/* Whether a symbol is one of the characters of `set`, or the number that `set` spells. */
bool census_is_among(const struct census *census, symbol which, const char *set);

/* The length in bytes of the character that begins `size` > 0 bytes, be it valid or not. */
static inline size_t character_length(const char *text, size_t size)
{
    size_t length = 1;

    while ((text[0] & 0x80) && length < MIN(size, 4) && (text[length] & 0xc0) == 0x80)
        length++;
    return length;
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
struct legend {
    uint8_t kinds[SYMBOLS]; /* enum cell_kind, or UNEXPLAINED */
    symbol wall, floor;     /* the commonest CELL_ROCK and CELL_FLOOR, for speed alone */
};

enum {
    UNEXPLAINED = 0xff
};

/* Turns symbols into cells in place, and stops at one that is UNEXPLAINED. Returns how many. */
size_t legend_translate(const struct legend *legend, uint8_t *row, size_t count, size_t *goals);

/* The same for a maze that is all explained symbols, of which `start` may mark its start. */
void legend_apply(const struct legend *legend, symbol start, struct maze *maze);

#endif
