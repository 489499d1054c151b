/* What a line of an answer says in words about how the search ended. */
#ifndef MAZEWALK_HOMEWORK_REMARKS_H
#define MAZEWALK_HOMEWORK_REMARKS_H

#include <stdbool.h>

enum denial {
    DENIAL_NONE,
    DENIAL_FAINT, /* "None", "no path from 1,3": it counts only where no path is given */
    DENIAL_PLAIN  /* "No path" */
};

struct remark {
    enum denial denial;
    bool gives_up;
    bool is_label; /* a line of `solve` that quotes a name or a title, and says nothing itself */
};

struct remark remark_read(const char *line);

#endif
