/* Which of a file's symbols mark its start and its goals. */
#ifndef MAZEWALK_FORMATS_MARKS_H
#define MAZEWALK_FORMATS_MARKS_H

#include "formats/reader.h"
#include "formats/symbols.h"

/* Whether this is one of the letters that mark an end in any file. */
bool is_mark_letter(symbol which);

/*
 * Gives a meaning to every symbol that occurs and is still UNEXPLAINED, or refuses the file.
 * `start` comes in as the mark that the dialect fixes, or NO_SYMBOL, and goes out as the one found.
 * If `lenient`, what marks no end is floor.
 */
bool marks_explain(struct source *source, const struct census *census, struct legend *legend,
                   symbol *start, bool lenient);

#endif
