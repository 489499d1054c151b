/* Disjoint sets of numbers (union-find), at a word each. All zeros puts each in a set of its own.
 */
#ifndef MAZEWALK_GENERATORS_SETS_H
#define MAZEWALK_GENERATORS_SETS_H

#include "engine/journal.h"

struct sets {
    uint32_t *words;         /* SETS_CHILD and a parent; for a root, its rank */
    struct journal *journal; /* if the words are a scene's work; else NULL */
};

#define SETS_CHILD (UINT32_C(1) << 31)

HOT void sets_write(struct sets sets, uint32_t member, uint32_t word)
{
    journal_note(sets.journal, REGION_WORK, member * sizeof word);
    sets.words[member] = word;
}

/* The member that stands for the whole set. */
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

/* A root's rank is taken for a member here, which is harmless and needs no branch. */
HOT void sets_prefetch_parent(struct sets sets, uint32_t member)
{
    __builtin_prefetch(&sets.words[sets.words[member] & ~SETS_CHILD]);
}

/* False if the two were in one set already. */
HOT bool sets_unite(struct sets sets, uint32_t a, uint32_t b)
{
    a = sets_find(sets, a);
    b = sets_find(sets, b);
    if (a == b)
        return false;

    const uint32_t root = sets.words[a] < sets.words[b] ? b : a;
    sets_write(sets, root, sets.words[root] + (sets.words[a] == sets.words[b]));
    sets_write(sets, a + b - root, SETS_CHILD + root);
    return true;
}

#endif
