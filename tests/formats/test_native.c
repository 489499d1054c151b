/* The program's own format. The version-1 samples must open in every release: never change them. */
#include <stdlib.h>

#include "base/text.h"
#include "formats/reading.h"
#include "support/mazes.h"
#include "support/suite.h"

START_TEST(a_block_maze_of_version_1_opens)
{
    static const struct header headers[] = {
        {"title", "Île", 5}, {"", "a bare comment", 6}, {"note", "one", 7}, {"note", "two", 8}};
    char *const text = read_sample("version-1-block.maze", NULL);
    struct maze maze = maze_from_text(text);
    const struct outcome outcome = read_text(text, NULL);

    ck_assert_str_eq(outcome.picture, "      /~#S ##/~#  G /~~### /G     ");
    ck_assert(maze_is_goal(&maze, maze.start) && maze.goals == 3 && !maze.edge_goal);
    ck_assert_uint_eq(maze.header_count, COUNT_OF(headers));
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        ck_assert_str_eq(maze.headers[i].key, headers[i].key);
        ck_assert_str_eq(maze.headers[i].value, headers[i].value);
        ck_assert_int_eq(maze.headers[i].line, headers[i].line);
    }
    maze_free(&maze);
    free(text);
}
END_TEST

START_TEST(a_thin_maze_of_version_1_opens)
{
    char *const text = read_sample("version-1-thin.maze", NULL);
    struct maze maze = maze_from_text(text);
    const struct outcome outcome = read_text(text, NULL);

    ck_assert_str_eq(outcome.picture,
                     "+---+   +~~~~/| S | G |~~~~/+   +   +---+/|         G  /+---+---+---+");
    ck_assert(maze.edge_goal && maze.goals == 2);
    maze_free(&maze);
    free(text);
}
END_TEST

static const struct {
    const char *text, *picture;
} typed[] = {
    {"; mazewalk 1\nS", "S"},
    {"\xef\xbb\xbf;Mazewalk 1 \r\n\r\n s\r\n\r\n#  g  \r\n\r\n", " S  /    /#  G"},
    {"; mazewalk 1\n; size: 3x3\n\n S\n\n", "   / S /   "},
    {"; mazewalk 1\n; size: 1x3\n\nS G\n\n", "S G"},
    {"; mazewalk 1\n; start: 0,2\n; goal: 0,0\n...\n", "G S"},
    {"; mazewalk 1\n+   +\n\n+   +\n  S\n+---+\n; note: below\n", "+   +/     /+   +/  S  /+---+"},
};

START_TEST(a_typed_file_needs_only_its_first_line)
{
    const struct outcome outcome = read_text(typed[_i].text, NULL);

    ck_assert_str_eq(outcome.refusal, "");
    ck_assert_str_eq(outcome.picture, typed[_i].picture);
    ck_assert_str_eq(outcome.reading.assumed, "");
}
END_TEST

START_TEST(goals_are_counted_in_rows_that_repeat)
{
    char text[4096] = "; mazewalk 1\nS\n";

    for (int row = 0; row < 1000; row++)
        text_append(text, sizeof text, "G\n");

    struct maze maze = maze_from_text(text);
    ck_assert(maze.rows == 1001 && maze.goals == 1000);
    maze_free(&maze);
}
END_TEST

START_TEST(headers_are_written_back_and_stay_text)
{
    struct maze maze = maze_from_text("; mazewalk 1\n;Title :  A: b\n;\n; see http://x\nSG\n");
    struct failure failure;
    struct writing writing;
    size_t size;

    ck_assert(maze_add_header(&maze, "note", "two\nlines\033[2J", 0, &failure));

    char *const text = write_bytes(&maze, "mazewalk", &size, &writing);
    ck_assert_str_eq(text, "; mazewalk 1\n; style: block\n; size: 1x2\n; title: A: b\n;\n; see "
                           "http://x\n; note: two lines?[2J\nSG\n");
    free(text);
    maze_free(&maze);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_block_maze_of_version_1_opens);
    tcase_add_test(tests, a_thin_maze_of_version_1_opens);
    tcase_add_loop_test(tests, a_typed_file_needs_only_its_first_line, 0, COUNT_OF(typed));
    tcase_add_test(tests, goals_are_counted_in_rows_that_repeat);
    tcase_add_test(tests, headers_are_written_back_and_stay_text);
}
