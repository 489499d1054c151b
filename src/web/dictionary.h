/* Numbers texts from 0 in the order in which they are first seen. */
#ifndef MAZEWALK_WEB_DICTIONARY_H
#define MAZEWALK_WEB_DICTIONARY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty dictionary. */
struct dictionary {
    char **texts; /* by their numbers */
    size_t count, capacity;
    uint32_t *table; /* a hash table of their numbers plus 1; 0 is a free place */
    size_t table_size;
};

/* Finds a text's number, and adds a copy of the text if it is new. False for lack of memory. */
bool dictionary_number(struct dictionary *dictionary, const char *text, uint32_t *number);

void dictionary_free(struct dictionary *dictionary);

#endif
