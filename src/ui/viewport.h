/*
 * Which part of a maze a pane shows, and how large.
 *
 * Both styles are drawn as a grid of tiles. A block maze's tiles are its cells; a thin maze has
 * 2n + 1 a side, with its cells at odd rows and columns, and walls and posts between them. Tiles
 * are made of pixels, which are square: a column wide and half a row high.
 */
#ifndef MAZEWALK_UI_VIEWPORT_H
#define MAZEWALK_UI_VIEWPORT_H

#include "maze/maze.h"
#include "ui/input.h"
#include "ui/rect.h"

struct tile {
    int row, col;
};

/* All zeros fits the maze to the pane. */
struct viewport {
    bool is_zoomed;    /* by the user; otherwise `level` is the largest that fits */
    bool is_panned;    /* by the user, so that it follows nothing until this is cleared */
    int level;         /* 0 is the largest */
    int64_t top, left; /* the first pixel shown */

    /* As of the last viewport_place. */
    enum maze_style style;
    int rows, cols;   /* of the maze */
    int pitch;        /* pixels from one cell to the next... */
    int shrink;       /* ...or, when this is over 1, tiles to a pixel */
    int row_pixels;   /* 2, or 1 on a terminal that cannot show half-blocks */
    struct rect pane; /* all the room there is */
    struct rect area; /* the part that the maze covers */
    int ruler_width;  /* the columns to its left that number the rows; 0 for no rulers */

    bool is_dragging;
    int drag_y, drag_x;
};

/* Lays the maze out in a pane. Call it for every frame, before anything below. */
void viewport_place(struct viewport *viewport, const struct maze *maze, struct rect pane);

/* Scrolls as little as it can to keep a tile well inside the pane. */
void viewport_follow(struct viewport *viewport, struct tile tile);

/* Scrolls to a spot that depends on the tile alone, and is the same for tiles near it. */
void viewport_settle(struct viewport *viewport, struct tile tile);

/* Zooms in (1) or out (-1), keeping `about` where it is on the screen if it can. */
void viewport_zoom(struct viewport *viewport, int change, struct tile about);

/* Back to the largest scale that fits, and to following. */
void viewport_reset(struct viewport *viewport);

/* By a quarter of the pane. */
void viewport_pan(struct viewport *viewport, enum direction direction);

/* The wheel zooms, and a drag with `button` pans. Returns whether the input was one of those. */
bool viewport_point(struct viewport *viewport, const struct pointer *pointer, enum button button);

/* The tile at a spot on the screen, or the nearest. Test viewport.area to see if it is on one. */
struct tile viewport_tile_at(const struct viewport *viewport, int y, int x);

/* The tile that a pixel lies in, along either axis; the first of several, when shrunk. */
int viewport_tile_of_pixel(const struct viewport *viewport, int64_t pixel);

/* The pixel at the middle of a tile, along either axis. */
int64_t viewport_pixel_of_tile(const struct viewport *viewport, int tile);

/* Whether each cell has a character or more to itself. */
static inline bool viewport_is_roomy(const struct viewport *viewport)
{
    return viewport->shrink == 1 && viewport->pitch > (viewport->style == STYLE_THIN ? 2 : 1);
}

static inline int tiles_across(enum maze_style style, int cells)
{
    return style == STYLE_THIN ? 2 * cells + 1 : cells;
}

static inline struct tile tile_of_cell(const struct maze *maze, cell_id cell)
{
    const struct place place = maze_place(maze, cell);

    return maze->style == STYLE_THIN ? (struct tile){2 * place.row + 1, 2 * place.col + 1}
                                     : (struct tile){place.row, place.col};
}

/* For a wall or post, the cell to its south-east, or the nearest. */
static inline cell_id cell_of_tile(const struct maze *maze, struct tile tile)
{
    const int per_cell = maze->style == STYLE_THIN ? 2 : 1;

    return maze_cell(maze, MIN(tile.row / per_cell, maze->rows - 1),
                     MIN(tile.col / per_cell, maze->cols - 1));
}

#endif
