/* Tells a stack from a queue or a heap, where the order of a short search may mislead. */
#ifndef MAZEWALK_RUN_INFER_CONTAINER_KIND_H
#define MAZEWALK_RUN_INFER_CONTAINER_KIND_H

#include "run/infer/container_log.h"

/* The candidate has the frontier's name, and the kind that its order shows. */
enum search_kind container_kind(const struct used_container *container,
                                const struct candidate *candidate, bool has_moves);

#endif
