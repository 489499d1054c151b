/* The rules that find a maze's start and goals, whatever its format. */
#ifndef MAZEWALK_FORMATS_ENDS_H
#define MAZEWALK_FORMATS_ENDS_H

#include "formats/reader.h"

/* Puts an end where a file or an option says. `who` begins the message if it cannot be there. */
bool ends_place(struct maze *maze, int64_t row, int64_t col, bool is_start, const char *who,
                struct failure *failure);

/* Finds the ends that the reader left open, then lets the options overrule all. */
bool ends_settle(struct source *source);

bool ends_goal_is_given(const struct read_options *options);

#endif
