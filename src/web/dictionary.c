#include "web/dictionary.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/macros.h"

enum {
    FIRST_TABLE_SIZE = 256 /* a power of two */
};

/* Mixes in eight bytes at a time, by multiplying with 2^64 over the golden ratio. */
static uint32_t hash(const char *text)
{
    const size_t length = strlen(text);
    uint64_t value = length;

    for (size_t at = 0; at < length; at += sizeof value) {
        uint64_t word = 0;

        memcpy(&word, text + at, MIN(sizeof word, length - at));
        value = (value ^ value >> 32 ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
    return (uint32_t)(value >> 32);
}

/* The place in the table that holds this text, or the free one where it belongs. */
static uint32_t *find_place(const struct dictionary *dictionary, const char *text)
{
    const size_t mask = dictionary->table_size - 1;
    uint32_t *const table = dictionary->table;
    size_t at = hash(text) & mask;

    while (table[at] != 0 && strcmp(dictionary->texts[table[at] - 1], text) != 0)
        at = (at + 1) & mask;
    return &table[at];
}

static bool enlarge_table(struct dictionary *dictionary)
{
    const size_t size = MAX(2 * dictionary->table_size, FIRST_TABLE_SIZE);
    uint32_t *const table = calloc(size, sizeof *table);

    if (table == NULL)
        return false;
    free(dictionary->table);
    dictionary->table = table;
    dictionary->table_size = size;
    for (size_t i = 0; i < dictionary->count; i++)
        *find_place(dictionary, dictionary->texts[i]) = (uint32_t)i + 1;
    return true;
}

static bool add_text(struct dictionary *dictionary, const char *text)
{
    char **const texts = array_reserve(dictionary->texts, &dictionary->capacity,
                                       dictionary->count + 1, sizeof *texts);

    if (texts == NULL)
        return false;
    dictionary->texts = texts;
    texts[dictionary->count] = strdup(text);
    if (texts[dictionary->count] == NULL)
        return false;
    dictionary->count++;
    return true;
}

bool dictionary_number(struct dictionary *dictionary, const char *text, uint32_t *number)
{
    if (2 * dictionary->count >= dictionary->table_size && !enlarge_table(dictionary))
        return false;

    uint32_t *const place = find_place(dictionary, text);
    if (*place == 0) {
        if (!add_text(dictionary, text))
            return false;
        *place = (uint32_t)dictionary->count;
    }
    *number = *place - 1;
    return true;
}

void dictionary_free(struct dictionary *dictionary)
{
    for (size_t i = 0; i < dictionary->count; i++)
        free(dictionary->texts[i]);
    free(dictionary->texts);
    free(dictionary->table);
    *dictionary = (struct dictionary){0};
}
