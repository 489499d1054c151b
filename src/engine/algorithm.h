/*
 * What a solver, a generator or a replay must provide. Each has one const descriptor, and the rest
 * of the program knows nothing else about it.
 *
 * An algorithm keeps all its state in a scene (engine/scene.h). That is all it takes for it to be
 * paused, rewound, compared and drawn.
 */
#ifndef MAZEWALK_ENGINE_ALGORITHM_H
#define MAZEWALK_ENGINE_ALGORITHM_H

#include "maze/maze.h"

struct code_line;
struct explainer;
struct narration;
struct scene;
struct substep;

/* How the scene's list is used. */
enum list_kind {
    LIST_CALLS,   /* a call stack */
    LIST_TRAIL,   /* a way from the start to the walker */
    LIST_STACK,   /* cells that wait their turn: the newest leaves first */
    LIST_QUEUE,   /* the oldest leaves first */
    LIST_PRIORITY /* the one with the lowest key leaves first; see engine/priority_queue.h */
};

enum trait {
    TRAIT_WALKS = 1 << 0,    /* counts its moves in `walked` */
    TRAIT_RANDOM = 1 << 1,   /* --seed matters */
    TRAIT_HANDED = 1 << 2,   /* --hand matters */
    TRAIT_VARIANTS = 1 << 3, /* takes --base-cases, --unmark, --all and --bug */
    TRAIT_ENDLESS = 1 << 4,  /* needs a step limit */
    TRAIT_SHORTEST = 1 << 5  /* its path is a shortest one */
};

/* What an algorithm knows of a cell. */
enum cell_state {
    STATE_UNSEEN,
    STATE_WAITING, /* in the stack or queue */
    STATE_VISITED, /* with a trail: on it */
    STATE_CLOSED   /* taken off the trail */
};

/* How a cell is shown, from the faintest to the most important. */
enum role {
    ROLE_NONE,
    ROLE_VISITED,
    ROLE_DEAD,
    ROLE_WAITING,
    ROLE_TRAIL,
    ROLE_PATH
};

enum language {
    LANGUAGE_PSEUDOCODE,
    LANGUAGE_C,
    LANGUAGE_PYTHON,
    LANGUAGE_JAVA
};

enum {
    CELL_STATES = STATE_CLOSED + 1,
    ROLES = ROLE_PATH + 1,
    LANGUAGES = LANGUAGE_JAVA + 1
};

/* What a cell's state means to one algorithm. */
struct meaning {
    enum role role;
    const char *legend; /* NULL keeps it out of the legend */
};

/*
 * A solver told so fully that a student with a pencil can reach only one answer. The worksheet puts
 * a star on one cell, and asks: "Write the LIST, FIRST_END first, when WHEN."
 */
struct worksheet_rule {
    const char *method;
    const char *base_cases_method; /* in its place under --base-cases, if the solver takes that */
    const char *list;              /* "stack" */
    const char *when;              /* "the star has just been popped" */
    const char *first_end;         /* "bottom" */
};

struct algorithm {
    const char *name;  /* for the command line */
    const char *title; /* "breadth-first search" */
    const char *rule;  /* one sentence: how it chooses what comes next */
    const char *order; /* the default for --order, or NULL if it takes none */
    char key;          /* a solver's, on the screen */
    unsigned traits;

    /* How it runs. */
    enum list_kind list;
    size_t state_size;     /* of its own variables, scene.state */
    size_t work_per_entry; /* words of scene.work to keep for each place in the list */
    bool (*begin)(struct scene *scene, struct failure *failure); /* optional: prepares step 0 */
    void (*advance)(struct scene *scene); /* makes many steps; see scene_run_steps */

    /* What it is called and how it looks. */
    const char *list_title; /* "Queue" */
    const char *own_event;  /* the name of its EVENT_OWN steps, if it makes any */
    struct meaning states[CELL_STATES];
    const struct code_line *code[LANGUAGES]; /* pseudocode at least */
    int waiting_label;                       /* LIST_CALLS: the line that a caller waits on */
    bool shows_variables; /* its code has a cell called `here` and a loop over the directions */

    /* Tells what the last step did, then the lines that run before the next. */
    void (*narrate)(const struct scene *scene, struct narration *narration);

    /* All that follows is optional. */

    /* The text for the list's entry at `index`, as it stands at `substep`. */
    void (*describe)(const struct scene *scene, size_t index, const struct substep *substep,
                     char *text, size_t size);

    /* LIST_CALLS: the text for the call that has just returned. */
    void (*describe_return)(const struct scene *scene, char *text, size_t size);

    /* LIST_PRIORITY: what a cell's key is made of. */
    void (*describe_key)(const struct scene *scene, cell_id cell, uint32_t key, char *text,
                         size_t size);

    /* A number to write on an open cell, or -1; and what the legend calls such numbers. */
    int64_t (*cell_value)(const struct scene *scene, cell_id cell);
    const char *value_legend;

    /* The ways from `here` that it may yet take, by which a quiz explains a wrong guess. */
    unsigned (*ways_left)(const struct scene *scene);

    /* For a worksheet; NULL if it cannot be followed on paper. */
    const struct worksheet_rule *worksheet_rule;

    /* For a recorded program, in place of `code`, `narrate` and `describe`. */
    const struct explainer *explainer;
};

static inline bool algorithm_has_trail(const struct algorithm *algorithm)
{
    return algorithm->list == LIST_CALLS || algorithm->list == LIST_TRAIL;
}

#endif
