/* The programs that `mazewalk code` prints are run, and held against the engine. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "engine/path.h"
#include "run/infer/inference.h"
#include "run/record/recorded.h"
#include "support/mazes.h"
#include "support/program.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    TEXT_SIZE = 4096
};

static const struct {
    const char *name, *file, *build, *command;
    enum source_language recorded_as;
} languages[] = {
    {"python", "maze.py", "true", "python3 -S maze.py", SOURCE_PYTHON},
    {"c", "maze.c", "cc -Wall -Wextra -Werror maze.c -o maze", "./maze", SOURCE_C},
    {"java", "Maze.java", "javac -J-XX:TieredStopAtLevel=1 -Xlint:all -Werror Maze.java",
     "java -XX:TieredStopAtLevel=1 -cp . Maze", SOURCE_JAVA},
};

/* The first PLAIN_SOLVERS of these are also recorded. */
static const struct {
    const char *options, *words;
} solvers[] = {
    {"", "recursive"},
    {"--base-cases --order WSEN", "recursive base-cases order=WSEN"},
    {"--solver stack", "stack"},
    {"--solver bfs --order SWNE", "bfs order=SWNE"},
    {"--order heading", "recursive order=heading"},
    {"--unmark --base-cases", "recursive unmark base-cases"},
    {"--bug ignore-result", "recursive bug=ignore-result"},
    {"--bug no-goal-check", "recursive bug=no-goal-check"},
};

enum {
    PLAIN_SOLVERS = 4
};

/* Open borders, loops, two goals, and no way out. */
static const char *const mazes[] = {
    "..#..\n.S...\n.#.#.\n...#G\n",
    "G..#.\n##.#.\nS....\n.##.G\n",
    "S..#G\n...#.\n",
    known_maze_text,
};

static void print_program(int language, const char *options)
{
    char command[TEXT_SIZE];

    snprintf(command, sizeof command, "mazewalk code %s %s -o %s && %s", languages[language].name,
             options, languages[language].file, languages[language].build);

    const struct result result = run(command);
    ck_assert_msg(result.status == 0, "%s\n%.2000s", command, result.err);
}

static const char *run_program(int language, const char *maze_text)
{
    char command[TEXT_SIZE];

    write_file("maze.txt", maze_text);
    snprintf(command, sizeof command, "%s maze.txt", languages[language].command);
    return run(command).out;
}

/* What the program should print. */
static void describe_answer(const struct scene *scene, char *text)
{
    struct path path = {0};
    struct failure failure;
    cell_id cell = scene->maze.start;

    text[0] = '\0';
    if (scene->now.outcome != OUTCOME_SOLVED) {
        text_append(text, TEXT_SIZE, "no path\n");
        return;
    }
    ck_assert(path_trace(&path, scene, scene->now.goal, &failure));
    for (size_t i = 0; i <= path.moves; i++) {
        const struct place place = maze_place(&scene->maze, cell);

        text_append(text, TEXT_SIZE, "(%d, %d)%s", place.row, place.col,
                    i < path.moves ? " " : "\n");
        if (i < path.moves)
            cell = scene_next(scene, cell, path_move(&path, i));
    }
    path_free(&path);
}

START_TEST(a_program_prints_the_engines_path)
{
    const int language = _i / (int)COUNT_OF(solvers), solver = _i % (int)COUNT_OF(solvers);

    if (!has_language(languages[language].recorded_as))
        return;
    print_program(language, solvers[solver].options);
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        struct maze maze = maze_from_text(mazes[i]);
        struct scene scene = finish_run(&maze, solvers[solver].words);
        char expected[TEXT_SIZE];

        describe_answer(&scene, expected);
        ck_assert_str_eq(run_program(language, mazes[i]), expected);
        scene_close(&scene);
        maze_free(&maze);
    }
}
END_TEST

START_TEST(a_program_prints_all_paths_and_takes_any_line_ends)
{
    if (!has_language(languages[_i].recorded_as))
        return;
    print_program(_i, "--all");
    ck_assert_str_eq(run_program(_i, "S \r\n G\r\n\r\n"),
                     "(0, 0) (0, 1) (1, 1)\n(0, 0) (1, 0) (1, 1)\n");
}
END_TEST

static void assert_same_steps(int language, int solver)
{
    static const enum event_kind kinds[] = {
        [SEARCH_PUSH] = EVENT_PUSH, [SEARCH_POP] = EVENT_POP, [SEARCH_RETURN] = EVENT_RETURN};
    static char file[] = "maze.txt";
    char *const arguments[] = {file, NULL};
    struct inference inference;
    struct failure failure;

    if (!has_language(languages[language].recorded_as))
        return;
    print_program(language, solvers[solver].options);
    write_file(file, mazes[0]);

    struct maze maze = maze_from_text(mazes[0]);
    struct scene scene = open_run(&maze, solvers[solver].words);
    struct recording recording = record_with(
        (struct record_request){SOURCES(languages[language].file),
                                .arguments = (const char *const *)arguments, .argument_count = 1});
    ck_assert(
        inference_make(&inference, &recording, arguments, &(struct inference_hints){0}, &failure));
    ck_assert_uint_eq(inference.finding_count, 0);
    for (size_t i = 0; i < inference.step_count; i++) {
        ck_assert(take_step(&scene));
        ck_assert_int_eq(kinds[inference.steps[i].action], scene.now.last.kind);
        ck_assert_int_eq(inference.steps[i].place.row, scene_event_place(&scene).row);
        ck_assert_int_eq(inference.steps[i].place.col, scene_event_place(&scene).col);
    }
    ck_assert(scene_is_over(&scene));
    inference_free(&inference);
    recording_free(&recording);
    scene_close(&scene);
    maze_free(&maze);
}

START_TEST(run_of_a_program_makes_the_engines_steps)
{
    assert_same_steps(_i / PLAIN_SOLVERS, _i % PLAIN_SOLVERS);
}
END_TEST

START_TEST(what_has_no_program_is_refused)
{
    assert_contains(run("mazewalk code rust").err, "c, python or java");
    assert_contains(run("mazewalk code c --solver mouse").err, "there are recursive, stack, bfs");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_program_prints_the_engines_path, 0,
                        COUNT_OF(languages) * COUNT_OF(solvers));
    tcase_add_loop_test(tests, a_program_prints_all_paths_and_takes_any_line_ends, 0,
                        COUNT_OF(languages));
    tcase_add_loop_test(tests, run_of_a_program_makes_the_engines_steps, 0,
                        COUNT_OF(languages) * PLAIN_SOLVERS);
    tcase_add_test(tests, what_has_no_program_is_refused);
}
