/* The rules that find a maze's start and goals, whatever its format. */
#ifndef MAZEWALK_FORMATS_ENDS_H
#define MAZEWALK_FORMATS_ENDS_H

#include "formats/reader.h"
#include "formats/symbol_table.h"

/* Whether this is one of the letters that mark an end in any file. */
bool is_mark_letter(symbol which);

/*
 * Gives a meaning to every symbol that occurs and is still UNEXPLAINED, or refuses the file.
 * `start` comes in as the mark that the dialect fixes, or NO_SYMBOL, and goes out as the one found.
 * If `lenient`, what marks no end is floor.
 */
bool marks_explain(struct source *source, const struct symbol_table *symbols, struct roles *roles,
                   symbol *start, bool lenient);

/* Notes an end for ends_settle to place. */
bool ends_state(struct source *source, struct stated_end end);

/* Places the stated ends, finds those that are still open, then lets the options overrule all. */
bool ends_settle(struct source *source);

/* The same, and says what is unsure of the ends and the walls; in doubts.c. */
bool ends_settle_or_doubt(struct source *source);

bool ends_goal_is_given(const struct read_options *options);

/* The next cell of the outer rows and columns in reading order, or NO_CELL after the last. */
cell_id border_next(const struct maze *maze, cell_id cell);

#endif
