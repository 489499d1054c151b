/* A text as a shape. */
#include <stdio.h>

#include "generators/generators.h"
#include "generators/measure.h"
#include "support/program.h"
#include "support/suite.h"

static struct recipe recipe_with_text(const char *text, enum maze_style style, int rows, int cols)
{
    struct recipe recipe = {generators[0], style, rows, cols, .seed = 1};
    struct failure failure;

    if (!recipe_set(&recipe, "text", text, &failure))
        ck_abort_msg("%s: %s", text, failure.cause);
    return recipe;
}

/* The cells inside the shape as '#', and the rest as '.'. */
static const char *outline_of(const char *text, int rows, int cols)
{
    static char outline[4096];
    struct maze maze = maze_from_recipe(recipe_with_text(text, STYLE_THIN, rows, cols));
    char *at = outline;

    for (int row = 0; row < maze.rows; row++) {
        for (int col = 0; col < maze.cols; col++)
            *at++ = maze_is_open(&maze, maze_cell(&maze, row, col)) ? '#' : '.';
        *at++ = '\n';
    }
    *at = '\0';
    maze_free(&maze);
    return outline;
}

START_TEST(letters_have_even_strokes_and_one_bridge)
{
    ck_assert_str_eq(outline_of("hi", 10, 14), "##...##..#####\n"
                                               "##...#########\n"
                                               "##...##...##..\n"
                                               "##...##...##..\n"
                                               "#######...##..\n"
                                               "#######...##..\n"
                                               "##...##...##..\n"
                                               "##...##...##..\n"
                                               "##...##..#####\n"
                                               "##...##..#####\n");
}
END_TEST

static const char *const texts[] = {
    "ABCDEFGHIJKLM nopqrstuvwxyz",
    "0123456789",
    "Zoë O’Neil-Núñez, Jr.!?",
    "I",
    ".",
    "'.'",
    "ÆŁØ + Çà Îİ Åš Q",
};

START_TEST(any_text_at_any_size_is_one_closed_tree)
{
    struct random random = {(uint64_t)_i};

    for (int turn = 0; turn < 40; turn++) {
        struct recipe recipe = recipe_with_text(texts[_i], turn % 2 ? STYLE_THIN : STYLE_BLOCK,
                                                3 + (int)random_below(&random, 150),
                                                3 + (int)random_below(&random, 400));

        recipe.algorithm = generators[(size_t)turn % generator_count];
        recipe_make_room_for_text(&recipe);

        struct maze maze = maze_from_recipe(recipe);
        const struct measures found = measure(&maze);
        ck_assert(maze.rows == recipe.rows && maze.cols == recipe.cols);
        ck_assert(found.parts == 1 && found.loops == 0 && found.leaks == 0 && maze.goals == 1);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(case_spaces_and_the_encoding_of_accents_do_not_matter)
{
    char composed[4096];

    snprintf(composed, sizeof composed, "%s", outline_of("JOSÉ Z", 20, 60));
    ck_assert_str_eq(outline_of("  jose\u0301   z ", 20, 60), composed);
    ck_assert_str_ne(outline_of("JOSE Z", 20, 60), composed);
}
END_TEST

START_TEST(the_command_records_the_text_and_names_the_size_it_needs)
{
    assert_contains(run("mazewalk generate --text Mia --style thin").out, "; text: Mia\n");
    assert_contains(run("mazewalk generate --text Mia --size 15x31").err, "a size of 21x57");
    ck_assert_int_eq(run("mazewalk generate --text Mia --size 21x57 | mazewalk solve -").status, 0);
    ck_assert_int_eq(run("mazewalk generate --text Mia --size 21x56").status, 2);
    assert_contains(run("mazewalk generate --text 'Mia 美'").err, "no letter '美'");
    assert_contains(run("mazewalk generate --text '  '").err, "blank");
    assert_contains(run("mazewalk generate --text $(printf %041d 0)").err, "40 characters");
    assert_contains(run("mazewalk generate --text Mia --shape cat").err, "not both");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, letters_have_even_strokes_and_one_bridge);
    tcase_add_loop_test(tests, any_text_at_any_size_is_one_closed_tree, 0, COUNT_OF(texts));
    tcase_add_test(tests, case_spaces_and_the_encoding_of_accents_do_not_matter);
    tcase_add_test(tests, the_command_records_the_text_and_names_the_size_it_needs);
}
