/*
 * A recorded program as one more algorithm, so that it can be rewound, drawn and exported as a
 * solver is.
 *
 * Its steps are those of the search, or every call and return if none was found, and then a last
 * one in which the program ends. A step's substeps are the recorded events up to the next step.
 */
#ifndef MAZEWALK_RUN_REPLAY_PROGRAM_REPLAY_H
#define MAZEWALK_RUN_REPLAY_PROGRAM_REPLAY_H

#include "engine/scene.h"
#include "run/infer/inference.h"
#include "run/record/recording.h"

/* What comes later for a push of the search. Each is an index of inference.steps, or NO_STEP. */
struct push_links {
    uint32_t pop;
    uint32_t first_child, next_sibling; /* among the pushes from one cell */
};

/* It must not be moved while it is open. */
struct program_replay {
    const struct recording *recording;
    const struct inference *inference;

    struct algorithm algorithm;
    struct run_options options; /* to open a scene with... */
    const struct maze *maze;    /* ...on this: the inference's, or else `placeholder` */
    struct maze placeholder;
    bool has_tree; /* every move of the search is to a cell that shares a side */
    bool leaves_grid;

    uint32_t last_step;
    uint32_t *step_events;    /* the event of each step, from 0 to last_step */
    struct push_links *links; /* for each step of the search */
    uint32_t *call_pushes;    /* for each call: the recursive search's push, or NO_STEP */
};

struct replay_position {
    uint64_t step;
    int substep;
};

/*
 * Borrows the recording and the inference, and copies their program_algorithm. After a failure
 * there is nothing to close.
 */
bool program_replay_open(struct program_replay *replay, const struct recording *recording,
                         const struct inference *inference, struct algorithm algorithm,
                         struct failure *failure);

/* Harmless on a replay that is all zeros, which is also what it leaves. */
void program_replay_close(struct program_replay *replay);

int program_replay_count_substeps(const struct program_replay *replay, uint64_t step);

/* A substep past the step's last is the last. */
uint32_t program_replay_event(const struct program_replay *replay, struct replay_position position);

/* How many bytes of the output are out by then. At the end they all are, a traceback too. */
size_t program_replay_printed(const struct program_replay *replay, struct replay_position position);

/* Fails if there is no maze to make a picture of. */
bool program_replay_check_maze(const struct program_replay *replay, struct failure *failure);

/* The moment that shows a finding. */
struct replay_position program_replay_locate(const struct program_replay *replay,
                                             const struct finding *finding);

/* The finding that this moment shows, or NULL. */
const struct finding *program_replay_finding(const struct program_replay *replay,
                                             struct replay_position position);

static inline const struct program_replay *program_replay_of(const struct scene *scene)
{
    return scene->plan->options.input;
}

static inline bool program_replay_has_search(const struct program_replay *replay)
{
    return replay->inference->kind != SEARCH_NONE;
}

/* The search's step that a scene's step shows, or NULL. */
static inline const struct search_step *
program_replay_search_step(const struct program_replay *replay, uint64_t step)
{
    return step > 0 && step <= replay->inference->step_count ? &replay->inference->steps[step - 1]
                                                             : NULL;
}

#endif
