/*
 * What a solver, a generator or a replay must provide. Each is one file with one const descriptor.
 *
 * An algorithm has no state of its own: it reads a scene, and changes it through engine/step.h.
 * That is all it takes for it to be paused, rewound, compared and drawn.
 */
#ifndef MAZEWALK_ENGINE_ALGORITHM_H
#define MAZEWALK_ENGINE_ALGORITHM_H

#include "engine/scene.h"
#include "explain/listing.h"
#include "explain/narration.h"

/* How the scene's list is used. */
enum list_kind {
    LIST_CALLS,   /* a call stack */
    LIST_TRAIL,   /* a way from the start to the walker */
    LIST_STACK,   /* cells that wait their turn, the newest first... */
    LIST_QUEUE,   /* ...or the oldest... */
    LIST_PRIORITY /* ...or the one with the lowest key */
};

enum trait {
    TRAIT_WALKS = 1 << 0,    /* counts its moves in `walked` */
    TRAIT_RANDOM = 1 << 1,   /* --seed matters */
    TRAIT_HANDED = 1 << 2,   /* --hand matters */
    TRAIT_VARIANTS = 1 << 3, /* takes --unmark, --all and --bug */
    TRAIT_ENDLESS = 1 << 4   /* needs a step limit */
};

/* What a cell's state means to this algorithm. */
struct meaning {
    enum role role;
    const char *legend; /* NULL keeps it out of the legend */
};

struct algorithm {
    const char *name;  /* for the command line */
    const char *title; /* "breadth-first search" */
    const char *rule;  /* one sentence: how it chooses what comes next */
    const char *order; /* the default for --order, or NULL if it takes none */
    unsigned traits;

    enum list_kind list;
    const char *list_title; /* "Queue" */
    const char *own_event;  /* the name of its EVENT_OWN steps, if it makes any */
    size_t work_per_entry;  /* words of scene.work to keep for each place in the list */
    size_t state_size;      /* of its own variables, scene.state */
    struct meaning states[CELL_STATES];

    const struct code_line *code[LANGUAGES]; /* pseudocode at least */
    int waiting_label;                       /* LIST_CALLS: the line that a caller waits on */

    /* Optional: prepares step 0. */
    bool (*begin)(struct scene *scene, struct failure *failure);

    /* Makes many steps in one call; see scene_run_steps. */
    void (*advance)(struct scene *scene);

    /* Tells what the last step did, then the lines that run before the next. */
    void (*narrate)(const struct scene *scene, struct narration *narration);

    /* Optional: the text for the list's entry at `index`, as it stands at `substep`. */
    void (*describe)(const struct scene *scene, size_t index, const struct substep *substep,
                     char *text, size_t size);

    /* Optional: the indices of the `count` entries that will leave the list first, in order. */
    void (*rank)(const struct scene *scene, size_t *indices, size_t count);
};

static inline bool algorithm_has_trail(const struct algorithm *algorithm)
{
    return algorithm->list == LIST_CALLS || algorithm->list == LIST_TRAIL;
}

#endif
