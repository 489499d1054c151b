/* What the tests of the editor's screen share. */
#ifndef MAZEWALK_TESTS_EDITOR_SCREEN_H
#define MAZEWALK_TESTS_EDITOR_SCREEN_H

#include "support/program.h"
#include "support/suite.h"
#include "support/terminal.h"

#define assert_saved(picture) ck_assert_str_eq(saved_picture(), picture)

extern const char room[];

/* These open a.maze: the 6x9 `room`, or an empty thin room of 3x4. */
void open_room(void);
void open_thin_room(void);

/* Notes where the start and the goal are on the screen, and how many spots apart, for at(). */
void find_ends(int rows_apart, int cols_apart);

/* A block, or a place on a thin maze's lattice. The start is at 1,1 in either. */
struct spot at(int row, int col);

void drag(struct spot from, struct spot to);
void right_drag(struct spot from, struct spot to);

/* Saves a.maze, and returns it without its headers. */
const char *saved_picture(void);

void quit(void);

#endif
