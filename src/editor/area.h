/* Cells that are alike and lie together: floor that one can walk over, rock, or the outside. */
#ifndef MAZEWALK_EDITOR_AREA_H
#define MAZEWALK_EDITOR_AREA_H

#include "maze/spot.h"

struct area {
    enum cell_kind kind; /* CELL_FLOOR takes in goals; CELL_ROCK is by cell_is_solid */
    uint8_t *has;        /* for each cell of the maze; pages far from the area stay untouched */
    struct place first, last; /* the corners of the cells' bounds */
};

bool area_find(struct area *area, const struct maze *maze, cell_id cell, struct failure *failure);
void area_free(struct area *area);

#endif
