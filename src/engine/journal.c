#include "engine/journal.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum {
    PREFETCH_BLOCKS = 8
};

bool journal_watch(struct journal *journal, enum region region, void *bytes, size_t size)
{
    struct watched *const watched = &journal->regions[region];
    const size_t blocks = size / JOURNAL_BLOCK;

    watched->bytes = bytes;
    if (blocks > watched->blocks) {
        bool *const saved = calloc(blocks, sizeof *saved);
        if (saved == NULL)
            return false;
        if (watched->saved != NULL)
            memcpy(saved, watched->saved, watched->blocks * sizeof *saved);
        free(watched->saved);
        watched->saved = saved;
        watched->blocks = blocks;
    }
    return true;
}

static uint8_t *live_bytes(const struct journal *journal, const struct saved_block *saved)
{
    return journal->regions[saved->region].bytes + (size_t)saved->block * JOURNAL_BLOCK;
}

static bool *saved_flag(const struct journal *journal, const struct saved_block *saved)
{
    return &journal->regions[saved->region].saved[saved->block];
}

static void set_saved_flags(struct journal *journal, const struct patch *patch, bool value)
{
    for (size_t i = 0; i < patch->count; i++)
        *saved_flag(journal, &patch->blocks[i]) = value;
}

static bool reserve(struct patch *patch, size_t count)
{
    struct saved_block *const blocks =
        array_reserve(patch->blocks, &patch->capacity, MAX(count, 1), sizeof *blocks);

    if (blocks != NULL)
        patch->blocks = blocks;
    return blocks != NULL;
}

static void trim(struct patch *patch)
{
    const size_t capacity = MAX(patch->count, 1);
    struct saved_block *const blocks = realloc(patch->blocks, capacity * sizeof *blocks);

    if (blocks != NULL)
        *patch = (struct patch){blocks, patch->count, capacity};
}

void journal_save(struct journal *journal, enum region region, size_t block)
{
    struct patch *const patch = &journal->open;

    if (journal->incomplete || !reserve(patch, patch->count + 1)) {
        journal->incomplete = true;
        return;
    }
    struct saved_block *const saved = &patch->blocks[patch->count++];
    saved->region = region;
    saved->block = (uint32_t)block;
    memcpy(saved->bytes, live_bytes(journal, saved), JOURNAL_BLOCK);
    *saved_flag(journal, saved) = true;
}

struct patch journal_cut(struct journal *journal)
{
    struct patch patch = journal->open;

    set_saved_flags(journal, &patch, false);
    trim(&patch);
    journal->open = (struct patch){0};
    journal->incomplete = false;
    return patch;
}

void journal_swap(struct journal *journal, struct patch *patch)
{
    for (size_t i = 0; i < patch->count; i++) {
        struct saved_block *const saved = &patch->blocks[i];
        uint8_t *const live = live_bytes(journal, saved);
        uint8_t held[JOURNAL_BLOCK];

        if (i + PREFETCH_BLOCKS < patch->count)
            __builtin_prefetch(live_bytes(journal, saved + PREFETCH_BLOCKS));
        memcpy(held, live, JOURNAL_BLOCK);
        memcpy(live, saved->bytes, JOURNAL_BLOCK);
        memcpy(saved->bytes, held, JOURNAL_BLOCK);
    }
}

void journal_roll_back(struct journal *journal)
{
    journal_swap(journal, &journal->open);
    set_saved_flags(journal, &journal->open, false);
    journal->open.count = 0;
}

bool journal_merge(struct journal *journal, struct patch *far, struct patch *near)
{
    if (!reserve(far, far->count + near->count))
        return false;
    set_saved_flags(journal, far, true);
    for (size_t i = 0; i < near->count; i++)
        if (!*saved_flag(journal, &near->blocks[i]))
            far->blocks[far->count++] = near->blocks[i];
    set_saved_flags(journal, far, false);
    trim(far);
    patch_free(near);
    return true;
}

void patch_free(struct patch *patch)
{
    free(patch->blocks);
    *patch = (struct patch){0};
}

void journal_free(struct journal *journal)
{
    for (int region = 0; region < REGIONS; region++)
        free(journal->regions[region].saved);
    patch_free(&journal->open);
    *journal = (struct journal){0};
}
