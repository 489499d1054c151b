/* Plays a run through, and logs every step and line of it. */
#ifndef MAZEWALK_WEB_LOG_RUN_H
#define MAZEWALK_WEB_LOG_RUN_H

#include "engine/scene.h"
#include "web/document.h"

/* What is logged besides the maze, the list and the sentence at each step. */
struct log_contents {
    bool has_code; /* and so steps by line */
    enum language language;
    bool has_selections; /* each call above the fold of the list can be selected */
    bool has_tree, has_quiz;
    unsigned numberings; /* a bit for each enum numbering_kind */
};

/*
 * Takes a scene from step 0 to its end, and prints a JSON object with its listing, its change log
 * and all that it printed. Progress is reported out of `steps`.
 */
bool log_run(struct web_document *document, struct scene *scene,
             const struct log_contents *contents, uint64_t steps, struct failure *failure);

#endif
