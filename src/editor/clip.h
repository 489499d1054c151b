/* A piece of a maze, lifted out to be pasted, mirrored or turned. */
#ifndef MAZEWALK_EDITOR_CLIP_H
#define MAZEWALK_EDITOR_CLIP_H

#include "editor/draft.h"

/* All zeros is an empty clip. */
struct clip {
    enum maze_style style;
    int height, width; /* in spots */
    uint8_t *spots;    /* each an enum cell_kind, plus CLIP_START */
};

enum {
    CLIP_START = 0x4
};

enum transform {
    TRANSFORM_MIRROR, /* left for right */
    TRANSFORM_FLIP,   /* top for bottom */
    TRANSFORM_ROTATE  /* a quarter turn clockwise */
};

/* Replaces what the clip held, unless it fails. */
bool clip_copy(struct clip *clip, const struct maze *maze, struct box box, struct failure *failure);
bool clip_transform(struct clip *clip, enum transform transform, struct failure *failure);

/* Where the clip lies with its first cell on this one. It may reach past the maze. */
struct box clip_box(const struct clip *clip, struct place cell_spot);

/* Adds to the draft as much as falls on the maze, which is of the clip's style. */
void clip_paste(const struct clip *clip, struct document *document, struct box box,
                bool moves_start);

/* Makes the clip the whole maze, of whatever size and style. It holds the start. */
void clip_replace_maze(const struct clip *clip, struct document *document);

/* Mirrors or turns a box of the maze where it lies, and updates it. */
bool box_transform(struct document *document, struct box *box, enum transform transform,
                   struct failure *failure);

void clip_free(struct clip *clip);

static inline uint8_t *clip_spot(const struct clip *clip, struct place spot)
{
    return &clip->spots[(size_t)spot.row * (size_t)clip->width + (size_t)spot.col];
}

#endif
