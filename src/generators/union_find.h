/* Disjoint sets of numbers, at a word each. With all words zero, each is in a set of its own. */
#ifndef MAZEWALK_GENERATORS_UNION_FIND_H
#define MAZEWALK_GENERATORS_UNION_FIND_H

#include "engine/step.h"

/* Each set is a tree. A root's word is its rank; any other's is SETS_CHILD plus its parent. */
struct sets {
    uint32_t *words;
    struct scene *scene; /* the scene whose work the words are, or NULL */
};

#define SETS_CHILD (UINT32_C(1) << 31)

/* Sets kept in a scene's work, so that they are rewound with it. */
HOT struct sets sets_in_scene(struct scene *scene)
{
    return (struct sets){scene->work, scene};
}

HOT void sets_write(struct sets sets, uint32_t member, uint32_t word)
{
    if (sets.scene != NULL)
        scene_set_work(sets.scene, member, word);
    else
        sets.words[member] = word;
}

/* The root of a member's set. On the way there, each member is linked to its grandparent. */
HOT uint32_t sets_find(struct sets sets, uint32_t member)
{
    while (sets.words[member] & SETS_CHILD) {
        const uint32_t parent = sets.words[member] - SETS_CHILD;

        if (sets.words[parent] & SETS_CHILD)
            sets_write(sets, member, sets.words[parent]);
        member = parent;
    }
    return member;
}

/* For a root this fetches a word that is not needed, which costs less than testing for it. */
HOT void sets_prefetch_parent(struct sets sets, uint32_t member)
{
    __builtin_prefetch(&sets.words[sets.words[member] & ~SETS_CHILD]);
}

/* Union by rank. False if the two were in one set already. */
HOT bool sets_unite(struct sets sets, uint32_t a, uint32_t b)
{
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    if (a == b)
        return false;

    const bool ranks_tie = sets.words[a] == sets.words[b];
    const uint32_t root = sets.words[a] < sets.words[b] ? b : a;
    const uint32_t child = root == a ? b : a;

    sets_write(sets, root, sets.words[root] + ranks_tie);
    sets_write(sets, child, SETS_CHILD + root);
    return true;
}

#endif
