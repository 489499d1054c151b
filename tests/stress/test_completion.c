/* Bash completion offers what the program accepts, and all of it. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "formats/write.h"
#include "generators/generators.h"
#include "generators/shapes.h"
#include "solvers/solvers.h"
#include "support/mazes.h"
#include "support/program.h"
#include "support/suite.h"

enum {
    LIST_SIZE = 1024
};

/* Completes the last of the words, as the shell would ask; returns the offers, each with a space.
 */
static const char *offers(const char *words)
{
    char command[512];

    snprintf(command, sizeof command,
             "bash -c '. \"$MAZEWALK_SOURCE/data/completion/mazewalk\"; "
             "COMP_WORDS=(mazewalk \"$@\") COMP_CWORD=$#; "
             "_mazewalk \"$MAZEWALK\" \"${COMP_WORDS[$#]}\" \"${COMP_WORDS[$# - 1]}\"; "
             "for word in \"${COMPREPLY[@]}\"; do printf \"%%s \" \"$word\"; done' bash %s",
             words);

    const struct result result = run(command);
    ck_assert_str_eq(result.err, "");
    return result.out;
}

static const struct {
    const char *words, *offers;
} cases[] = {
    {"so", "solve some.maze "},
    {"--seed 3 tr", "trace "},
    {"--solver = bfs gen", "generate "},
    {"solve tr", ""},
    {"solve --vi", "--visited "},
    {"draw some.maze --vi", "--visit-order "},
    {"generate --vi", ""},
    {"--pl", "--play "},
    {"convert --ou", "--output "},
    {"solve --solver b", "bfs "},
    {"solve --solver = b", "bfs "},
    {"solve --hand =", "left right "},
    {"solve --limit ''", ""},
    {"generate --shape s", "star some.maze "},
    {"lesson dead", "dead-end "},
};

START_TEST(offers_what_fits)
{
    write_file("some.maze", "");
    ck_assert_str_eq(offers(cases[_i].words), cases[_i].offers);
}
END_TEST

/* Each is completed, and then run with every offer in turn. */
static const char *const commands[] = {
    "solve .maze --solver",
    "solve .maze --order",
    "solve .maze --solver wall --hand",
    "solve .maze --bug",
    "solve .maze --goal",
    ".maze --code",
    "generate --style",
    "generate --algorithm",
    "generate --shape",
    "lesson",
#ifdef HAVE_PNG
    "convert .maze --to",
#endif
#ifdef HAVE_CAIRO
    "worksheet --count 1 -o .pdf --paper",
#endif
};

START_TEST(the_program_accepts_every_offer)
{
    char command[LIST_SIZE];

    write_file(".maze", known_maze_text);
    snprintf(command, sizeof command, "%s ''", commands[_i]);

    const char *const values = offers(command);
    ck_assert_str_ne(values, "");
    snprintf(command, sizeof command,
             "for value in %s; do mazewalk %s $value >/dev/null; [ $? -lt 2 ] || exit; done",
             values, commands[_i]);

    const struct result result = run(command);
    ck_assert_msg(result.status == 0, "%s: %s", commands[_i], result.err);
}
END_TEST

static const char *solver_name(size_t index)
{
    return index < solver_count ? solvers[index]->name : NULL;
}

static const char *generator_name(size_t index)
{
    return index < generator_count ? generators[index]->name : NULL;
}

static const char *shape_name(size_t index)
{
    return index < shape_count ? shapes[index].name : NULL;
}

static const struct {
    const char *words;
    const char *(*name)(size_t index);
} tables[] = {
    {"solve --solver ''", solver_name},     {"generate --algorithm ''", generator_name},
    {"generate --shape ''", shape_name},    {"solve --format ''", maze_read_format},
    {"convert --to ''", maze_write_format},
};

START_TEST(offers_all_of_the_programs_tables)
{
    char names[LIST_SIZE] = "";

    for (size_t i = 0; tables[_i].name(i) != NULL; i++)
        text_append(names, sizeof names, "%s ", tables[_i].name(i));
    ck_assert_str_eq(offers(tables[_i].words), names);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, offers_what_fits, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, the_program_accepts_every_offer, 0, COUNT_OF(commands));
    tcase_add_loop_test(tests, offers_all_of_the_programs_tables, 0, COUNT_OF(tables));
}
