/* A walker that a person steers. It is not in the table of solvers, and cannot be rewound. */
#ifndef MAZEWALK_SOLVERS_STEERED_WALKER_H
#define MAZEWALK_SOLVERS_STEERED_WALKER_H

#include "engine/algorithm.h"

/* Its `input` points to the enum direction of its next move, which must be open. */
extern const struct algorithm steered_walker;

#endif
