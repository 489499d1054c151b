/* What holds after any sequence of edits. */
#include <stdlib.h>

#include "base/clock.h"
#include "editor/drawing.h"
#include "editor/edits.h"
#include "editor/pen.h"
#include "editor/restyle.h"
#include "formats/write.h"
#include "maze/cell_wall_grid.h"
#include "support/mazes.h"
#include "support/suite.h"

enum {
    MAZES = 200,
    STROKES = 40
};

/* ck_assert is too slow for these loops. */
#define require(condition) ((condition) ? (void)0 : fail_requirement(#condition, __LINE__))

static uint64_t seed;

static void fail_requirement(const char *condition, int line)
{
    ck_abort_msg("line %d, seed %d: %s\n%.1500s", line, (int)seed, condition, picture());
}

static bool same(const struct maze *a, const struct maze *b)
{
    return maze_equal(a, b) && a->goals == b->goals && a->edge_goal == b->edge_goal;
}

static struct maze copy_of_maze(void)
{
    struct maze copy;

    require(maze_copy(&copy, &document.maze, &failure));
    return copy;
}

/* Runs the check after each random stroke on each random maze. */
static void after_each_stroke(void (*check)(void))
{
    for (seed = 0; seed < MAZES; seed++) {
        struct random random = {seed};

        edit_maze(random_maze(seed));
        for (int i = 0; i < STROKES; i++) {
            random_stroke(&random);
            check();
        }
    }
    close_document();
}

START_TEST(undo_and_redo_pass_through_every_revision)
{
    for (seed = 0; seed < MAZES; seed++) {
        struct random random = {seed};
        struct maze *const revisions = calloc(STROKES + 1, sizeof *revisions);
        int last = 0;

        edit_maze(random_maze(seed));
        revisions[0] = copy_of_maze();
        for (int i = 0; i < STROKES; i++) {
            if (i % 7 == 6 && editor_undo(&editor, &failure))
                maze_free(&revisions[last--]);

            const size_t before = document.history.done;
            random_stroke(&random);
            if (document.history.done != before)
                revisions[++last] = copy_of_maze();
        }
        for (int i = last; i-- > 0;)
            require(editor_undo(&editor, &failure) && same(&document.maze, &revisions[i]));
        require(!editor_undo(&editor, &failure) && !document_is_modified(&document));
        for (int i = 1; i <= last; i++)
            require(editor_redo(&editor, &failure) && same(&document.maze, &revisions[i]));
        for (int i = 0; i <= last; i++)
            maze_free(&revisions[i]);
        free(revisions);
    }
    close_document();
}
END_TEST

static void check_reopening(void)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);

    require(maze_write(out, &document.maze, "mazewalk", &(struct writing){0}, &failure));
    fclose(out);

    FILE *const in = fmemopen(text, size, "r");
    struct maze again;
    require(maze_read(in, "", &(struct read_options){0}, &again, &(struct reading){0}, &failure));
    require(same(&document.maze, &again));
    maze_free(&again);
    fclose(in);
    free(text);
}

START_TEST(any_drawing_reopens_the_same)
{
    after_each_stroke(check_reopening);
}
END_TEST

static void check_ends(void)
{
    struct maze marked = copy_of_maze();

    require(maze_is_open(&marked, marked.start));
    if (marked.edge_goal)
        maze_mark_edge_goals(&marked);
    require(same(&document.maze, &marked));
    maze_free(&marked);
}

START_TEST(the_start_stays_open_and_edge_goals_follow_the_border)
{
    after_each_stroke(check_ends);
}
END_TEST

static int moves_along_shown_path(void)
{
    const struct maze *const maze = &document.maze;
    cell_id cell = maze->start;
    unsigned back = 0;
    int moves = 0;

    for (unsigned on; (on = analysis_path_joins(&editor.analysis, cell) & ~back) != 0; moves++) {
        require(ways_count(on) == 1 && maze_can_move(maze, cell, ways_first(on)));
        cell = maze_next(maze, cell, ways_first(on));
        back = way(opposite(ways_first(on)));
    }
    return maze_is_goal(maze, cell) ? moves : -1;
}

static void check_analysis(void)
{
    const struct maze *const maze = &document.maze;
    const int moves = shortest_moves(maze);
    const enum solvability truth = moves >= 0 ? SOLVABLE : UNSOLVABLE;

    require(editor.analysis.solvability == SOLVABILITY_UNKNOWN ||
            editor.analysis.solvability == truth);
    editor_work(&editor, 0);
    require(editor.analysis.phase == ANALYSIS_DONE && editor.analysis.solvability == truth);
    require(moves < 0 || editor.analysis.moves == (uint64_t)moves);
    require(moves_along_shown_path() == moves);
    for (cell_id cell = 0; cell < maze_bytes(maze); cell++)
        for (enum direction side = NORTH; side <= WEST; side++)
            if (analysis_has_reached(&editor.analysis, cell) && maze_can_move(maze, cell, side))
                require(analysis_has_reached(&editor.analysis, maze_next(maze, cell, side)));
}

START_TEST(the_analysis_agrees_with_a_plain_search)
{
    after_each_stroke(check_analysis);
}
END_TEST

START_TEST(keep_it_solvable_refuses_exactly_what_would_cut_the_start_off)
{
    int refusals = 0;

    for (seed = 0; seed < MAZES; seed++) {
        struct random random = {seed};

        edit_maze(random_maze(seed));
        document.keep_solvable = true;
        for (int i = 0; i < STROKES && shortest_moves(&document.maze) >= 0; i++) {
            const struct box box = box_of_maze(&document.maze);
            const int row = (int)random_below(&random, (uint32_t)box.bottom + 1);
            struct pen pen = pen_down(&document, (struct place){row, i}, CELL_ROCK);

            pen_move(&pen, (struct place){row, i / 2});
            edit_update_edge_goals(&document);

            const bool is_solvable = shortest_moves(&document.maze) >= 0;
            require(finish_stroke() == is_solvable);
            refusals += !is_solvable;
            random_stroke(&random);
            require(shortest_moves(&document.maze) >= 0);
            if (seed % 2 == 0)
                editor_work(&editor, NEVER);
        }
    }
    ck_assert_int_gt(refusals, MAZES);
    close_document();
}
END_TEST

static void check_restyling(void)
{
    struct maze before = copy_of_maze();
    struct place obstacle;

    if (restyle(&document, &obstacle, &failure)) {
        edit_update_edge_goals(&document);
        require(document.maze.style != before.style);
        require((shortest_moves(&document.maze) >= 0) == (shortest_moves(&before) >= 0));
        require(restyle(&document, &obstacle, &failure));
    }
    editor_cancel(&editor);
    require(same(&document.maze, &before));
    maze_free(&before);
}

START_TEST(a_change_of_style_keeps_the_verdict_and_can_be_reversed)
{
    after_each_stroke(check_restyling);
}
END_TEST

START_TEST(a_carved_line_can_be_walked)
{
    struct random random = {1};

    for (seed = 0; seed < 2 * (uint64_t)MAZES; seed++) {
        const struct maze *const maze = &document.maze;
        const int row = (int)random_below(&random, 20), col = (int)random_below(&random, 30);

        edit_maze(empty_room(seed % 2 ? STYLE_THIN : STYLE_BLOCK, 20, 30));
        edit_toggle_goal(&document, maze_cell(maze, 19, 29));
        edit_toggle_goal(&document, maze_cell(maze, row, col));
        edit_move_start(&document, maze_cell(maze, 9, 14));
        edit_clear_box(&document, box_of_maze(maze), CELL_ROCK);

        struct pen pen = pen_down(&document, spot_of_cell(maze, maze->start), CELL_FLOOR);
        pen_finish(&pen, spot_of_cell(maze, maze_cell(maze, row, col)));
        require(shortest_moves(maze) == abs(row - 9) + abs(col - 14));
    }
    close_document();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, undo_and_redo_pass_through_every_revision);
    tcase_add_test(tests, any_drawing_reopens_the_same);
    tcase_add_test(tests, the_start_stays_open_and_edge_goals_follow_the_border);
    tcase_add_test(tests, the_analysis_agrees_with_a_plain_search);
    tcase_add_test(tests, keep_it_solvable_refuses_exactly_what_would_cut_the_start_off);
    tcase_add_test(tests, a_change_of_style_keeps_the_verdict_and_can_be_reversed);
    tcase_add_test(tests, a_carved_line_can_be_walked);
}
