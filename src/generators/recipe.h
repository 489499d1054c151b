/* A recipe is the settings for a new maze. These functions make the maze from them. */
#ifndef MAZEWALK_GENERATORS_RECIPE_H
#define MAZEWALK_GENERATORS_RECIPE_H

#include "base/progress.h"
#include "engine/algorithm.h"
#include "engine/scene.h"

enum {
    RECIPE_TEXT_SIZE = 128
};

struct recipe {
    const struct algorithm *algorithm;
    enum maze_style style;
    int rows, cols;    /* in the style's own cells; both 0 leave it to the shape */
    int loops;         /* the percentage of the dead ends to open */
    const char *shape; /* a built-in name or a file, or NULL */
    uint64_t seed;
    char text[RECIPE_TEXT_SIZE]; /* a word to use as the shape, or "" */
    bool is_showcase;            /* the seed is yet to be chosen, by showcase_choose_seed */
};

static inline bool recipe_has_shape(const struct recipe *recipe)
{
    return recipe->shape != NULL || recipe->text[0] != '\0';
}

/* A backtracker maze of blocks, of a size for the classroom. */
struct recipe recipe_default(uint64_t seed);

/*
 * Sets "algorithm", "style", "size", "loops", "shape" or "text". A shape's name is borrowed; "" is
 * none. Whether the size suits the style, and whether the shape exists, shows when the maze is
 * made.
 */
bool recipe_set(struct recipe *recipe, const char *name, const char *value,
                struct failure *failure);

/* Changes the style, and the size with it, so that the maze has as many passages as before. */
void recipe_restyle(struct recipe *recipe, enum maze_style style);

/* With a text: makes the size just that of the largest letters that fit, or of the smallest. */
void recipe_fit_to_text(struct recipe *recipe);

/* Enlarges a size that the user did not give, if that is needed for the text to be read. */
void recipe_make_room_for_text(struct recipe *recipe);

/* Fails, naming the limit, if the size is too small or too large. */
bool recipe_check_size(const struct recipe *recipe, struct failure *failure);

/* Makes the maze as it is before the generator's first step. A failure leaves nothing to free. */
bool recipe_make_uncarved(const struct recipe *recipe, struct maze *maze, struct failure *failure);

/*
 * Makes the whole maze, with its start and goal, and headers that record the recipe. `progress` may
 * be NULL; a stop is a failure. After a failure there is nothing to free.
 */
bool recipe_make(const struct recipe *recipe, struct maze *maze, const struct progress *progress,
                 struct failure *failure);

/*
 * To watch the same maze being built: makes it uncarved in `maze`, and opens the generator's scene
 * on it in place. It has its headers, start and goal from step 0 on. The scene ends with
 * OUTCOME_BUILT; scene_wipe_marks then leaves just what recipe_make gives. Close the scene before
 * freeing the maze. The recipe need not outlive this call.
 */
bool recipe_begin(const struct recipe *recipe, struct maze *maze, struct scene *scene,
                  struct failure *failure);

/*
 * Moves the headers that record a recipe, if there are any, to just past the maze's header_count.
 * Returns how many: adding that to the count brings them back, as must be done before maze_free.
 */
size_t recipe_hide_headers(struct maze *maze);

#endif
