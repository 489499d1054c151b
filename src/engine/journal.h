/*
 * Undo for plain memory. A journal saves each block of a watched array just before its first
 * change. The saved blocks are a patch; swapping a patch with the memory undoes the changes and
 * turns the patch into their redo. The cost follows what was changed, never the size of the maze.
 */
#ifndef MAZEWALK_ENGINE_JOURNAL_H
#define MAZEWALK_ENGINE_JOURNAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

enum region {
    REGION_MARKS,
    REGION_PATH,
    REGION_LIST,
    REGION_WORK,
    REGION_STATE
};

enum {
    REGIONS = REGION_STATE + 1,
    JOURNAL_BLOCK = 64 /* bytes: a cache line */
};

struct saved_block {
    uint32_t region : 3, block : 29;
    uint8_t bytes[JOURNAL_BLOCK];
};

struct patch {
    struct saved_block *blocks;
    size_t count, capacity;
};

/* All zeros is an empty journal. */
struct journal {
    struct watched {
        uint8_t *bytes;
        bool *saved; /* for each block: is it in the open patch? */
        size_t blocks;
    } regions[REGIONS];
    struct patch open;
    bool incomplete; /* memory ran out, so the open patch cannot be trusted */
};

/* Says where an array is now. `size` is in whole blocks, and never shrinks. */
bool journal_watch(struct journal *journal, enum region region, void *bytes, size_t size);

__attribute__((cold)) void journal_save(struct journal *journal, enum region region, size_t block);

/* Call before writing the byte at `offset`. `journal` may be NULL. */
HOT void journal_note(struct journal *journal, enum region region, size_t offset)
{
    if (journal != NULL && !journal->regions[region].saved[offset / JOURNAL_BLOCK])
        journal_save(journal, region, offset / JOURNAL_BLOCK);
}

/* Hands over the open patch, and begins another. */
struct patch journal_cut(struct journal *journal);

void journal_swap(struct journal *journal, struct patch *patch);

/* Undoes the changes since the last cut. */
void journal_roll_back(struct journal *journal);

/*
 * Joins two patches that are swapped one after the other, `near` first, into `far`, and frees
 * `near`. Only straight after a cut. Changes nothing if memory runs out.
 */
bool journal_merge(struct journal *journal, struct patch *far, struct patch *near);

void patch_free(struct patch *patch);
void journal_free(struct journal *journal);

#endif
