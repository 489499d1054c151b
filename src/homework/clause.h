/* A stretch of a line up to a colon or a key: its cells or moves, and what its words are about. */
#ifndef MAZEWALK_HOMEWORK_CLAUSE_H
#define MAZEWALK_HOMEWORK_CLAUSE_H

#include "homework/answer.h"

/* Words that may stand between the steps of a path have no topic. */
enum topic {
    TOPIC_PATH = 1 << 0,
    TOPIC_ENDS = 1 << 1,  /* "start", "goal" */
    TOPIC_ASIDE = 1 << 2, /* "visited": what follows is a list, but not the path */
    TOPIC_OTHER = 1 << 3
};

struct clause {
    size_t cells, moves;    /* they are added to the answer's steps; with cells, no moves are */
    unsigned before, after; /* the topics before the first cell, and since */
    bool moves_follow_talk; /* the word before them was not about a path */
    bool is_blank;
    bool is_label;      /* a colon ends it */
    unsigned key_topic; /* if a key ends it */
    bool is_last;
};

bool clause_read(struct clause *clause, const char **cursor, struct answer *answer,
                 struct failure *failure);

/* Whether a line holds only moves, or only a pair of numbers, and so is no row of a picture. */
bool line_is_route(const char *line);

#endif
