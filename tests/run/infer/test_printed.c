/* The programs that `mazewalk code` prints take the same steps as the solvers that they are of. */
#include <stdio.h>
#include <stdlib.h>

#include "run/infer/inferred_runs.h"
#include "run/record/recorded.h"
#include "support/suite.h"

static const struct {
    enum source_language language;
    const char *name, *file;
} languages[] = {
    {SOURCE_PYTHON, "python", "solver.py"},
    {SOURCE_C, "c", "solver.c"},
    {SOURCE_JAVA, "java", "Solver.java"},
};

static const struct {
    const char *options, *kind;
} solvers[] = {
    {"--order SNEW", "recursive solve "},
    {"--base-cases", "recursive solve "},
    {"--solver stack --order SNEW", "stack solve "},
    {"--solver bfs", "queue solve "},
};

START_TEST(a_printed_program_does_what_its_solver_does)
{
    const char *const options = solvers[_i % COUNT_OF(solvers)].options;
    const char *const file = languages[_i / COUNT_OF(solvers)].file;
    char command[256];

    if (!has_language(languages[_i / COUNT_OF(solvers)].language))
        return;
    write_file("maze.txt", "#########\n#S..#...#\n#.#.#.#.#\n#.......#\n#.###.###\n#...#..G#\n"
                           "#########\n");
    snprintf(command, sizeof command, "mazewalk solve --json %s maze.txt", options);

    char *const expected = strdup(json_values(run(command).out, "steps visited peak moves"));

    snprintf(command, sizeof command,
             "mazewalk code %s %s >%s && mazewalk run --json %s -- maze.txt",
             languages[_i / COUNT_OF(solvers)].name, options, file, file);

    const struct result result = run(command);

    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(json_values(result.out, "kind function"),
                     solvers[_i % COUNT_OF(solvers)].kind);
    ck_assert_str_eq(json_values(result.out, "rows cols wall start goal unsure"),
                     "7 9 # 1,1 5,7 null ");
    ck_assert_str_eq(json_values(result.out, "steps visited peak moves"), expected);
    free(expected);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_printed_program_does_what_its_solver_does, 0,
                        COUNT_OF(languages) * COUNT_OF(solvers));
}
