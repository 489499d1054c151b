/* A connected component: the floor, the rock or the outside that is joined to one cell. */
#ifndef MAZEWALK_EDITOR_COMPONENT_H
#define MAZEWALK_EDITOR_COMPONENT_H

#include "maze/cell_wall_grid.h"

struct component {
    enum cell_kind kind;
    uint8_t *has;             /* for each cell of the maze, not 0 if it is in the component */
    struct place first, last; /* the corners of the least rectangle that holds it */
};

/* The start and the goals count as CELL_FLOOR or, if they are walled in, as CELL_ROCK. */
enum cell_kind component_kind(const struct maze *maze, cell_id cell);

bool component_find(struct component *component, const struct maze *maze, cell_id cell,
                    struct failure *failure);
void component_free(struct component *component);

#endif
