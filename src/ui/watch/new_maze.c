/* The dialog for a new maze, and the making of it. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "generators/generators.h"
#include "generators/shapes.h"
#include "ui/dialog.h"
#include "ui/watch/watch.h"

enum {
    MOST_CHOICES = 32,
    TEXT_SIZE = 32,
    RULER_WIDTH = 3,
    LEAST_SHAPE_COLS = 60
};

enum recipe_field {
    FIELD_ALGORITHM,
    FIELD_STYLE,
    FIELD_SIZE,
    FIELD_LOOPS,
    FIELD_SHAPE,
    FIELD_SEED,
    FIELD_WATCH
};

static bool is_too_narrow_for_shapes(struct rect pane)
{
    return pane.width < LEAST_SHAPE_COLS;
}

unsigned new_maze_panes(const struct recipe *recipe, unsigned panes)
{
    return recipe->shape != NULL && is_too_narrow_for_shapes(view_maze_pane(panes)) ? 0 : panes;
}

/* A rectangle gets the least scale that has room for symbols; a shape needs half-blocks' detail. */
void new_maze_fit(struct recipe *recipe)
{
    const struct rect pane = view_maze_pane(new_maze_panes(recipe, PANES_THAT_FIT));
    const bool is_shape = recipe->shape != NULL;
    const int rows =
        is_shape ? MAX(2 * pane.height, LEAST_SHAPE_COLS / 2) : MAX(pane.height - 1, 5);
    const int cols =
        is_shape ? MAX(pane.width, LEAST_SHAPE_COLS) : MAX((pane.width - RULER_WIDTH) / 2, 5);

    recipe->rows = recipe->style == STYLE_THIN ? (rows - 1) / 2 : rows - (rows % 2 == 0);
    recipe->cols = recipe->style == STYLE_THIN ? (cols - 1) / 2 : cols - (cols % 2 == 0);
}

bool new_maze_make(struct app *app, struct failure *failure)
{
    struct maze maze;
    struct busy busy;

    busy_begin(&busy, "Making the maze");
    if (!recipe_make(&app->recipe, &maze, &busy.progress, failure))
        return false;
    document_adopt(&app->document, &maze, NULL, NULL);
    return true;
}

/* "none", the built-in shapes, and the file that --shape named, if it did. */
static struct field shape_field(const char *names[MOST_CHOICES], const char *present)
{
    struct field field = {"Shape", names, .count = 1};

    names[0] = "none";
    for (size_t i = 0; i < shape_count; i++) {
        if (present != NULL && strcmp(present, shapes[i].name) == 0)
            field.chosen = field.count;
        names[field.count++] = shapes[i].name;
    }
    if (present != NULL && field.chosen == 0)
        names[field.chosen = field.count++] = present;
    return field;
}

/* Some round shares, and the present one among them. */
static struct field loops_field(const char *names[MOST_CHOICES],
                                char texts[MOST_CHOICES][TEXT_SIZE], int present)
{
    struct field field = {"Loops, %", names, .count = 0};

    for (int percent = 0; percent <= 100; percent++) {
        if (percent % 10 != 0 && percent != present)
            continue;
        field.chosen = percent == present ? field.count : field.chosen;
        snprintf(texts[field.count], TEXT_SIZE, "%d", percent);
        names[field.count] = texts[field.count];
        field.count++;
    }
    return field;
}

static bool read_recipe(const struct field *fields, struct recipe *recipe, struct failure *failure)
{
    const struct field *const shape = &fields[FIELD_SHAPE], *const loops = &fields[FIELD_LOOPS];
    const char *const size = fields[FIELD_SIZE].text, *const seed = fields[FIELD_SEED].text;
    const bool changes_outline = (shape->chosen > 0) != (recipe->shape != NULL);
    struct run_options seeded = {.seed = random_fresh_seed()};

    recipe->algorithm = generators[fields[FIELD_ALGORITHM].chosen];
    recipe->shape = shape->chosen > 0 ? shape->values[shape->chosen] : NULL;
    recipe_restyle(recipe, fields[FIELD_STYLE].chosen);
    if (strcasecmp(size, "fit") == 0 || (size[0] == '\0' && changes_outline))
        new_maze_fit(recipe);
    else if (size[0] != '\0' && !recipe_set(recipe, "size", size, failure))
        return false;
    if (seed[0] != '\0' && !run_options_set(&seeded, "seed", seed, failure))
        return false;
    recipe->seed = seeded.seed;
    return recipe_check_size(recipe, failure) &&
           recipe_set(recipe, "loops", loops->values[loops->chosen], failure);
}

bool new_maze_ask(struct app *app, bool *watch_it_built)
{
    static const char *const no_yes[] = {"no", "yes"};
    const struct maze *const maze = &app->document.maze;
    const char *const styles[] = {maze_style_name(STYLE_BLOCK), maze_style_name(STYLE_THIN)};
    const char *algorithms[MOST_CHOICES], *shape_names[MOST_CHOICES], *loop_names[MOST_CHOICES];
    char size[TEXT_SIZE] = "", loops[MOST_CHOICES][TEXT_SIZE], seed[TEXT_SIZE];
    struct field fields[] = {
        [FIELD_ALGORITHM] = {"Algorithm", algorithms, .count = (int)generator_count},
        [FIELD_STYLE] = {"Style", styles, COUNT_OF(styles), .chosen = maze->style},
        [FIELD_SIZE] = {"Size", .text = size, .size = sizeof size,
                        .if_empty = "like this one, or the shape's"},
        [FIELD_LOOPS] = loops_field(loop_names, loops, app->recipe.loops),
        [FIELD_SHAPE] = shape_field(shape_names, app->recipe.shape),
        [FIELD_SEED] = {"Seed", .text = seed, .size = sizeof seed},
        [FIELD_WATCH] = {"Watch it built", no_yes, COUNT_OF(no_yes), .chosen = *watch_it_built},
    };
    struct failure failure = {.cause = "Enter makes another maze like this one. For a size, type "
                                       "ROWSxCOLS, or fit for the window's."};
    struct recipe like = app->recipe, recipe;

    like.style = maze->style;
    like.rows = maze->rows;
    like.cols = maze->cols;
    if (spots_across(like.style, MIN(like.rows, like.cols)) < 5) /* hardly a maze */
        new_maze_fit(&like);
    for (size_t i = 0; i < generator_count; i++) {
        algorithms[i] = generators[i]->name;
        fields[FIELD_ALGORITHM].chosen += generators[i] == like.algorithm ? (int)i : 0;
    }
    snprintf(seed, sizeof seed, "%" PRIu64, random_fresh_seed());
    do {
        recipe = like;
        if (!dialog_form(app, "New maze", failure.cause, fields, COUNT_OF(fields)))
            return false;
    } while (!read_recipe(fields, &recipe, &failure));
    app->recipe = recipe;
    *watch_it_built = fields[FIELD_WATCH].chosen;
    return true;
}
