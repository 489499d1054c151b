/* The files and folders of the command line, to be watched one at a time. */
#ifndef MAZEWALK_UI_FILES_FILE_SERIES_H
#define MAZEWALK_UI_FILES_FILE_SERIES_H

#include "ui/files/open_dialog.h"

struct series_file {
    char *path;
    bool was_named; /* by the user, and not just found in a folder */
};

/* All zeros is an empty series. */
struct file_series {
    struct series_file *files;
    size_t count, capacity;
    size_t place; /* of the file that was opened last, from 1; or 0 */
    struct read_options options;
};

/* Adds a file, or the files that lie directly in a folder. */
bool file_series_add(struct file_series *series, const char *path, struct failure *failure);

void file_series_free(struct file_series *series);

/*
 * Reads the next (1) or the previous (-1) file that holds a maze, for open_dialog_finish. It leaves
 * a notice if it passes over any, or finds none.
 */
bool file_series_open(struct file_series *series, int direction, struct app *app,
                      struct opened_file *file);

#endif
