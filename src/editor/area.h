/* Cells that are alike and lie together: floor that one can walk over, rock, or the outside. */
#ifndef MAZEWALK_EDITOR_AREA_H
#define MAZEWALK_EDITOR_AREA_H

#include "maze/spot.h"

struct area {
    enum cell_kind kind;
    uint8_t *has; /* for each cell of the maze; pages far from the area stay untouched */
    struct place first, last; /* the corners of the cells' bounds */
};

/* The start and the goals are CELL_FLOOR or, with no way out of them, part of the CELL_ROCK. */
enum cell_kind area_kind(const struct maze *maze, cell_id cell);

bool area_find(struct area *area, const struct maze *maze, cell_id cell, struct failure *failure);
void area_free(struct area *area);

#endif
