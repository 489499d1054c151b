/* Chooses the mazes of a worksheet and works out their answers. handout.h puts them on paper. */
#ifndef MAZEWALK_PICTURES_WORKSHEET_H
#define MAZEWALK_PICTURES_WORKSHEET_H

#include "engine/numbering.h"
#include "engine/path.h"
#include "explain/narration.h"
#include "generators/recipe.h"
#include "pictures/rules.h"

enum {
    WORKSHEET_MOST_MAZES = 100,
    WORKSHEET_MOST_ROWS = 31, /* under the first page's rules, cells are then 5 mm across */
    WORKSHEET_MOST_COLS = 35,
    LIST_BOXES = 12 /* the same for every maze, so that they give nothing away */
};

struct exercise {
    struct maze maze;
    struct numbering numbering; /* the order of the visits; its scene is the solved run */
    struct path path;
    cell_id star;
    cell_id list[LIST_BOXES]; /* the stack or queue when the star is visited */
    int list_size;
};

struct worksheet {
    struct recipe recipe; /* its seed decides all the mazes */
    struct run_options run;
    const struct rule *rule;
    struct exercise *exercises;
    int count;
};

/* Thin walls, which leave room to write, at a size for a pencil. */
struct recipe worksheet_default_recipe(uint64_t seed);

/* Sets the size that suits the style and the shape. */
void worksheet_choose_size(struct recipe *recipe);

/*
 * Makes `count` different exercises; a longer worksheet begins with those of a shorter one. Call
 * worksheet_free afterwards, whatever it returns.
 */
bool worksheet_make(struct worksheet *worksheet, const struct recipe *recipe,
                    const struct run_options *run, int count, struct failure *failure);
void worksheet_free(struct worksheet *worksheet);

#endif
