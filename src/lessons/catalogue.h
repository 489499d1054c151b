/* The lessons in a folder: its files NN-name.maze, in the order of their names. */
#ifndef MAZEWALK_LESSONS_CATALOGUE_H
#define MAZEWALK_LESSONS_CATALOGUE_H

#include <limits.h>

#include "base/failure.h"

struct catalogue_entry {
    char path[PATH_MAX];
    char name[NAME_MAX + 1]; /* "dead-end" */
    char title[128];         /* safe for a terminal; "" if the file has none or is no maze */
};

/* All zeros is an empty catalogue. */
struct catalogue {
    struct catalogue_entry *entries; /* lesson N is entries[N - 1] */
    size_t count;
};

/*
 * Finds the lessons that came with the running program: those of its build tree if it is in one,
 * or else the installed ones.
 */
bool catalogue_find_folder(char folder[PATH_MAX], struct failure *failure);

/* After a failure it is empty. */
bool catalogue_open(struct catalogue *catalogue, const char *folder, struct failure *failure);
void catalogue_close(struct catalogue *catalogue);

/* Writes an entry's line of the list: its number, name and title. */
void catalogue_describe(const struct catalogue *catalogue, size_t index, char *text, size_t size);

/* The lesson with this name or number, or NULL. */
const struct catalogue_entry *catalogue_find(const struct catalogue *catalogue, const char *name);

/* The file for what a user has typed: a lesson's name or number, a path or "-". NULL on failure. */
const char *catalogue_resolve(const struct catalogue *catalogue, const char *name,
                              struct failure *failure);

#endif
