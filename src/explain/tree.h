/*
 * The search so far as a tree, with each corridor folded into one edge. In a large search it is
 * the part round the present cell, so that the cost has a bound.
 */
#ifndef MAZEWALK_EXPLAIN_TREE_H
#define MAZEWALK_EXPLAIN_TREE_H

#include "engine/scene.h"

enum {
    TREE_NODES = 1024
};

/* The root, a fork, or the end of a branch. */
struct tree_node {
    cell_id cell;
    int parent; /* -1 for the root */
    int depth;
    int length;                /* the moves from its parent */
    int first_leaf, last_leaf; /* the leaves under it, counted from the left */
    bool on_branch;            /* between the root and the present cell */
    bool is_cut;               /* there is more below it than is shown */
};

struct tree {
    struct tree_node nodes[TREE_NODES]; /* each before its children, in the order tried */
    int count, leaves, height;
    bool is_whole;
    int present; /* the node of the cell that the search is at */
};

/* The most that can be read where a tree is to be drawn. */
struct tree_room {
    int levels, leaves;
};

void tree_build(struct tree *tree, const struct scene *scene);

/*
 * The whole tree if it fits the room, folded no more than it must be. Otherwise the
 * last few forks before the present cell, with as much of their side branches as fits.
 */
void tree_build_to_fit(struct tree *tree, const struct scene *scene, struct tree_room room);

#endif
