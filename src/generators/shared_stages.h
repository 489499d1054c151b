/*
 * The stages that all generators share. Each starts from an uncarved maze, whose rooms are all
 * walled in, and joins the rooms into a tree in its own way. Then loops.c opens some dead ends.
 */
#ifndef MAZEWALK_GENERATORS_SHARED_STAGES_H
#define MAZEWALK_GENERATORS_SHARED_STAGES_H

#include "explain/listing.h"
#include "explain/narration.h"
#include "generators/carve.h"
#include "generators/loops.h"

enum build_stage {
    BUILD_TREE,
    BUILD_TREE_DONE, /* the last step completed the tree */
    BUILD_LOOPS
};

/* The first member of every generator's state. */
struct build_state {
    enum build_stage stage;
    struct loops loops;
};

/* The labels of a generator's own lines of pseudocode begin at FIRST_OWN_LINE. */
enum {
    LINE_LOOPS = 1,
    FIRST_OWN_LINE
};

#define BUILD_LOOPS_LINE                                                                           \
    {                                                                                              \
        LINE_LOOPS, "for loops, open some dead ends", 0, 0                                         \
    }

#define BUILD_EVENT "wall" /* the name of a step that only changes walls */

HOT struct build_state *build_state(const struct scene *scene)
{
    return scene->state;
}

/* Called by the step that completes the tree. It also ends that call of `advance`. */
HOT void build_finish_tree(struct scene *scene)
{
    build_state(scene)->stage = BUILD_TREE_DONE;
    scene_pause(scene);
}

/* The two halves of the last stage, for build_run_steps. */
void build_plan_loops(struct scene *scene);
void build_add_loops(struct scene *scene);

/* The body of a generator's `advance`. `step` makes one step of the tree. */
HOT void build_run_steps(struct scene *scene, void (*step)(struct scene *))
{
    if (build_state(scene)->stage != BUILD_TREE) {
        build_add_loops(scene);
        return;
    }
    scene_run_steps(scene, step);
    if (build_state(scene)->stage == BUILD_TREE_DONE)
        build_plan_loops(scene);
}

/* The body of a generator's `narrate`. `narrate_tree` describes the steps that make the tree. */
void build_narrate(const struct scene *scene, struct narration *narration,
                   void (*narrate_tree)(const struct scene *, struct narration *));

/* The name of the room from which `room` was entered. */
struct phrase build_name_behind(const struct scene *scene, cell_id room, enum direction heading);

#endif
