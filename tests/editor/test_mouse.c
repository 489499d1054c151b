/* Drawing with the mouse, as unsteadily as people do. */
#include <stdio.h>

#include "base/random.h"
#include "editor/blank_maze.h"
#include "editor/editor_screen.h"
#include "formats/read.h"
#include "maze/cell_wall_grid.h"

enum {
    SIDE = 6
};

static struct maze puzzle, expected;
static struct spot corner; /* the top left post */
static int pitch;          /* columns to a cell */
static struct random unsteady;

static struct maze load(const char *path)
{
    struct maze maze;
    struct failure failure;

    ck_assert(maze_load(path, &(struct read_options){0}, &maze, &(struct reading){0}, &failure));
    return maze;
}

/* Up to a character away from a post. At the smallest scale, a row away is the middle of a cell. */
static struct spot near_post(struct place post)
{
    const int down = pitch > 4 ? (int)random_below(&unsteady, 3) - 1 : 0;
    const int right = (int)random_below(&unsteady, 3) - 1;

    return (struct spot){corner.y + post.row * pitch / 4 + down,
                         corner.x + post.col * pitch / 2 + right};
}

static bool is_missing(struct place post, enum direction direction)
{
    const struct place side = spot_step(post, direction, 1);

    return box_contains(box_of_maze(&puzzle), side) && spot_kind(&puzzle, side) == CELL_ROCK &&
           spot_kind(&expected, side) != CELL_ROCK;
}

/* Follows the puzzle's walls from a post, round corners, for as long as any is missing. */
static bool copy_stroke(struct place post)
{
    int sides = 0;

    for (enum direction direction = NORTH; direction <= WEST;) {
        if (!is_missing(post, direction)) {
            direction++;
            continue;
        }

        const struct place side = spot_step(post, direction, 1);
        if (sides++ == 0)
            term_mouse(MOUSE_PRESS, near_post(post));
        maze_set_wall(&expected, spot_cell(&expected, side), spot_side(side), true);
        post = spot_step(post, direction, 2);
        term_mouse(MOUSE_DRAG, near_post(side));
        term_mouse(MOUSE_DRAG, near_post(post));
        direction = NORTH;
    }
    if (sides > 0)
        term_mouse(MOUSE_RELEASE, near_post(post));
    return sides > 0;
}

static void assert_drawn_as_expected(void)
{
    const char *const picture = saved_picture();
    struct maze drawn = load("a.maze");

    ck_assert_msg(maze_equal(&drawn, &expected), "a stroke went wrong:\n%s", picture);
    maze_free(&drawn);
}

/* Every stroke begins on a wall that is there already, and must draw just the walls it follows. */
START_TEST(a_thin_puzzle_is_copied_with_no_dead_stroke)
{
    static const struct spot windows[] = {{24, 80}, {20, 80}, {32, 100}, {48, 160}};
    const struct spot window = windows[_i % COUNT_OF(windows)];
    char command[100];
    int strokes = 0;

    snprintf(command, sizeof command,
             "mazewalk generate --style thin --size 6x6 --seed %d -o p.maze", _i);
    run(command);
    puzzle = load("p.maze");
    unsteady = (struct random){(uint64_t)_i};
    ck_assert(
        blank_maze_create(&expected, STYLE_THIN, SIDE, SIDE, CELL_FLOOR, &(struct failure){0}));
    term_start("mazewalk edit a.maze --style thin --size 6x6", window.y, window.x);
    term_expect("solvable in");

    const struct spot start = term_expect(" S ");
    pitch = (term_expect(" G ").x - start.x) / (SIDE - 1);
    corner = (struct spot){start.y - pitch / 4, start.x + 1 - pitch / 2};
    for (int turn = 0; turn < SIDE * (SIDE + 1) * (SIDE + 1); turn++) {
        const struct place post = {2 * (turn / (SIDE + 1) % (SIDE + 1)), 2 * (turn % (SIDE + 1))};

        if (spot_kind(&expected, post) == CELL_ROCK && copy_stroke(post)) {
            assert_drawn_as_expected();
            strokes++;
        }
    }
    ck_assert_int_ge(strokes, 4);
    term_expect("perfect");
    maze_free(&puzzle);
    maze_free(&expected);
    quit();
}
END_TEST

START_TEST(the_left_button_draws_from_a_wall_and_a_click_toggles)
{
    open_room();
    drag(at(0, 3), at(3, 3));
    term_click(at(2, 3));
    term_click(at(2, 6));
    assert_saved("#########\n#S #    #\n#     # #\n#  #    #\n#      G#\n#########\n");
    right_drag(at(2, 7), at(2, 5));
    term_click(at(3, 1));
    term_mouse(MOUSE_RIGHT_PRESS, at(4, 1));
    term_mouse(MOUSE_RELEASE, at(4, 1));
    assert_saved("#########\n#S #    #\n#       #\n## #    #\n#      G#\n#########\n");
    quit();
}
END_TEST

START_TEST(carving_swaps_the_buttons_and_may_begin_at_the_start)
{
    open_room();
    term_type("Cr");
    term_expect("no path");
    drag(at(1, 1), at(1, 5));
    right_drag(at(1, 4), at(1, 3));
    term_click(at(1, 5));
    assert_saved("#########\n#S ######\n#########\n#########\n#######G#\n#########\n");
    quit();
}
END_TEST

START_TEST(thin_walls_are_toggled_by_a_click_and_drawn_by_the_shortest_drag)
{
    open_thin_room();
    term_click(at(1, 2));
    term_click(at(2, 3));
    term_click(at(2, 5));
    term_click(at(2, 3));
    term_click(at(3, 3)); /* the middle of a cell only moves the cursor */
    drag(at(4, 3), (struct spot){at(4, 3).y, at(4, 3).x + 1});
    drag(at(2, 5), (struct spot){at(2, 5).y, at(2, 5).x + 1});
    assert_saved("+---+---+---+---+\n"
                 "| S |           |\n"
                 "+   +   +---+   +\n"
                 "|               |\n"
                 "+   +---+   +   +\n"
                 "|             G |\n"
                 "+---+---+---+---+\n");
    right_drag(at(4, 2), at(4, 6));
    assert_contains(saved_picture(), "+   +   +   +   +\n|             G |");
    quit();
}
END_TEST

/* At this scale a row beside a wall is also the middle of a side. */
START_TEST(a_stroke_from_wall_to_wall_does_not_poke_through_them)
{
    term_start("mazewalk edit a.maze --style thin --size 8x2", 24, 80);
    find_ends(14, 2);
    drag(at(4, 0), at(4, 4));
    drag(at(8, 0), at(8, 4));
    drag(at(3, 2), at(9, 2));
    assert_contains(saved_picture(), "|       |\n+---+---+\n|   |   |\n+   +   +\n|   |   |\n"
                                     "+---+---+\n|       |");
    quit();
}
END_TEST

START_TEST(the_start_and_a_goal_can_be_dragged)
{
    open_room();
    drag(at(1, 1), at(3, 2));
    drag(at(4, 7), at(1, 6));
    drag(at(1, 6), at(3, 2)); /* not onto the other end */
    term_click(at(1, 6));
    assert_saved("#########\n#     G #\n#       #\n# S     #\n#       #\n#########\n");
    term_type("uu");
    assert_saved(strchr(room, '#'));
    quit();

    run("rm a.maze");
    open_thin_room();
    drag(at(5, 7), at(1, 5));
    assert_contains(saved_picture(), "| S       G     |");
    quit();
}
END_TEST

START_TEST(a_tool_that_was_picked_stays_picked)
{
    open_room();
    term_click(term_expect("g goal"));
    term_click(at(1, 3));
    term_click(at(1, 5));
    term_click(at(4, 7));
    term_type("e");
    term_expect("step 0");
    term_type("e");
    term_expect("Click to add a goal");
    term_click(at(2, 2));
    drag(at(1, 5), at(3, 5));
    term_type(ESCAPE);
    term_expect("Drag to draw walls");
    term_click(at(4, 4));
    assert_saved("#########\n#S G    #\n# G     #\n#    G  #\n#   #   #\n#########\n");
    quit();
}
END_TEST

/* The old form of report, from a terminal that does not know the new one. */
START_TEST(x10_mouse_reports_draw)
{
    char reports[16];

    open_room();
    snprintf(reports, sizeof reports, "\033[M %c%c\033[M#%c%c", at(2, 3).x + '!', at(2, 3).y + '!',
             at(2, 3).x + '!', at(2, 3).y + '!');
    term_type(reports);
    assert_saved("#########\n#S      #\n#  #    #\n#       #\n#      G#\n#########\n");
    quit();
}
END_TEST

/* At three pixels a cell, every other line of walls is in the lower half of a row. */
START_TEST(every_line_of_a_ten_by_ten_puzzle_can_be_clicked)
{
    term_start("mazewalk edit a.maze --style thin --size 10x10", 24, 80);
    term_expect("solvable");

    const struct spot start = term_expect("█S");
    for (int line = 1; line < 10; line++)
        term_click((struct spot){start.y + 3 * line / 2, start.x + 3 * 4 + 1});
    saved_picture();

    struct maze maze = load("a.maze");
    for (int row = 0; row < 9; row++)
        ck_assert(maze_has_wall(&maze, maze_cell(&maze, row, 4), SOUTH));
    maze_free(&maze);
    quit();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_line_of_a_ten_by_ten_puzzle_can_be_clicked);
    tcase_add_loop_test(tests, a_thin_puzzle_is_copied_with_no_dead_stroke, 0, 8);
    tcase_add_test(tests, the_left_button_draws_from_a_wall_and_a_click_toggles);
    tcase_add_test(tests, carving_swaps_the_buttons_and_may_begin_at_the_start);
    tcase_add_test(tests, thin_walls_are_toggled_by_a_click_and_drawn_by_the_shortest_drag);
    tcase_add_test(tests, a_stroke_from_wall_to_wall_does_not_poke_through_them);
    tcase_add_test(tests, the_start_and_a_goal_can_be_dragged);
    tcase_add_test(tests, a_tool_that_was_picked_stays_picked);
    tcase_add_test(tests, x10_mouse_reports_draw);
}
