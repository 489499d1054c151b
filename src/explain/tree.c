#include "explain/tree.h"

enum {
    MOST_CLIMBED = 4000,   /* cells from the present one up to the root... */
    MOST_FORKS = 60,       /* ...and forks among them */
    MOST_FOLLOWED = 40000, /* cells on all the side branches */
    MOST_SIDE_NODES = TREE_NODES - 2 * DIRECTIONS * (MOST_FORKS + 2),
    MOST_SIDE_DEPTH = 2 * MOST_FORKS,
    OFF_BRANCH = -1
};

struct builder {
    struct tree *tree;
    const struct scene *scene;
    cell_id branch[MOST_CLIMBED]; /* the present cell, its parent, and so on up */
    int followed;
};

static unsigned child_ways(const struct scene *scene, cell_id cell)
{
    unsigned ways = 0;

    for (enum direction side = NORTH; side <= WEST; side++)
        if (scene_is_child(scene, cell, side))
            ways |= way(side);
    return ways;
}

/* Returns the root's index in the branch. */
static int climb(struct builder *builder, cell_id cell)
{
    const struct scene *const scene = builder->scene;
    int height = 0;

    builder->branch[0] = cell;
    for (int forks = 0;
         height + 1 < MOST_CLIMBED && forks < MOST_FORKS && cell != scene->maze.start;) {
        cell = scene_parent(scene, cell);
        if (scene_state(scene, cell) == STATE_UNSEEN)
            break;
        builder->branch[++height] = cell;
        forks += ways_count(child_ways(scene, cell)) > 1;
    }
    return height;
}

/* A cell, and its index in the branch or OFF_BRANCH. */
struct position {
    cell_id cell;
    int height;
};

static struct position child_of(struct builder *builder, struct position at, enum direction side)
{
    const cell_id next = scene_next(builder->scene, at.cell, side);
    const bool on_branch = at.height > 0 && builder->branch[at.height - 1] == next;

    builder->followed += !on_branch;
    return (struct position){next, on_branch ? at.height - 1 : OFF_BRANCH};
}

static bool is_out_of_room(const struct builder *builder, struct position at, int depth)
{
    return at.height == OFF_BRANCH &&
           (builder->followed >= MOST_FOLLOWED || builder->tree->count >= MOST_SIDE_NODES ||
            depth >= MOST_SIDE_DEPTH);
}

static void add_subtree(struct builder *builder, struct position at, int parent)
{
    struct tree *const tree = builder->tree;
    const struct scene *const scene = builder->scene;
    const int depth = parent < 0 ? 0 : tree->nodes[parent].depth + 1;
    unsigned ways = child_ways(scene, at.cell);
    int length = parent >= 0;

    /* The root and the present cell are nodes even in the middle of a corridor. */
    for (; parent >= 0 && at.height != 0 && ways_count(ways) == 1 &&
           !is_out_of_room(builder, at, depth);
         length++) {
        at = child_of(builder, at, ways_first(ways));
        ways = child_ways(scene, at.cell);
    }

    const int index = tree->count++;
    struct tree_node *const node = &tree->nodes[index];
    *node = (struct tree_node){at.cell,
                               parent,
                               depth,
                               length,
                               .first_leaf = tree->leaves,
                               .on_branch = at.height != OFF_BRANCH,
                               .is_cut = ways != 0 && is_out_of_room(builder, at, depth)};
    tree->height = MAX(tree->height, depth + 1);
    if (at.height == 0)
        tree->present = index;
    for (int rank = 0; rank < DIRECTIONS && !node->is_cut; rank++) {
        const enum direction side = scene->plan->order.sequence[scene_link(scene, at.cell)][rank];

        if ((ways & way(side)) && tree->count < TREE_NODES)
            add_subtree(builder, child_of(builder, at, side), index);
    }
    tree->leaves += tree->count == index + 1;
    node->last_leaf = tree->leaves - 1;
}

void tree_build(struct tree *tree, const struct scene *scene)
{
    struct builder builder = {.tree = tree, .scene = scene};
    const bool has_path = scene_moves(scene) >= 0 || scene->now.returned > 0;
    const cell_id present = has_path ? scene->now.goal : scene->now.here;

    tree->count = tree->leaves = tree->height = tree->present = 0;
    if (scene_state(scene, present) == STATE_UNSEEN)
        return;

    const int height = climb(&builder, present);
    add_subtree(&builder, (struct position){builder.branch[height], height}, -1);
}
