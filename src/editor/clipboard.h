/* Copy and paste. A clip is a copy of a rectangle of a maze, which can be mirrored or rotated. */
#ifndef MAZEWALK_EDITOR_CLIPBOARD_H
#define MAZEWALK_EDITOR_CLIPBOARD_H

#include "editor/edits.h"

/* All zeros is an empty clip. */
struct clip {
    enum maze_style style;
    int height, width; /* in spots */
    uint8_t *spots;    /* each an enum cell_kind, plus CLIP_START */
};

enum {
    CLIP_START = 0x4
};

enum symmetry {
    SYMMETRY_MIRROR, /* swaps left and right */
    SYMMETRY_FLIP,   /* swaps top and bottom */
    SYMMETRY_ROTATE  /* a quarter turn clockwise */
};

/* Replaces what the clip held, unless it fails. */
bool clip_copy(struct clip *clip, const struct maze *maze, struct box box, struct failure *failure);
bool clip_transform(struct clip *clip, enum symmetry symmetry, struct failure *failure);

bool clip_has_start(const struct clip *clip);

/* The box that the clip covers with its top left cell on this spot. It may reach past the maze. */
struct box clip_box(const struct clip *clip, struct place cell_spot);

/* Pastes the part of the clip that falls on the maze. The two must be of one style. */
void clip_paste(const struct clip *clip, struct document *document, struct box box,
                bool moves_start);

/* Replaces the whole maze, its size and style included, by a clip that has a start. */
void clip_replace_maze(const struct clip *clip, struct document *document);

/* Mirrors or rotates a box of the maze in place, and sets `box` to where the result lies. */
bool box_transform(struct document *document, struct box *box, enum symmetry symmetry,
                   struct failure *failure);

void clip_free(struct clip *clip);

static inline uint8_t *clip_spot(const struct clip *clip, struct place spot)
{
    return &clip->spots[(size_t)spot.row * (size_t)clip->width + (size_t)spot.col];
}

#endif
