/*
 * Random input through every screen must never crash or hang the program. MONKEY_EVENTS and
 * MONKEY_SEED in the environment give a longer run, or another one.
 */
#include <signal.h>
#include <stdlib.h>

#include "base/text.h"
#include "stress/monkey.h"
#include "support/program.h"
#include "support/suite.h"

enum {
    USUAL_EVENTS = 3000,
    LONGEST_SESSION = 400,
    TRIES_TO_QUIT = 20,
    SIGNALLED = 128
};

/* `keys` lead to the screen where the monkey takes over. */
static const struct {
    const char *arguments, *keys;
} launches[] = {
    {"block.maze", ""},
    {"thin.maze --solver stack", "\t"},
    {"large.maze --solver bfs", ""},
    {"dot.maze", ""},
    {"row.maze --solver wall", ""},
    {"shape.maze --solver tremaux", ""},
    {"block.maze --goal edge --all --limit 100000", ""},
    {"large.maze --solver astar --play", "zzz"},
    {". --code java", ""},
    {"large.maze thin.maze wrong.txt dot.maze --ascii", ""},
    {"thin.maze", "c" ENTER},
    {"large.maze", "c" ENTER "c" ENTER "c" ENTER "z"},
    {"block.maze", "p"},
    {"thin.maze", "w"},
    {"--seed 1", "m" UP RIGHT ENTER},
    {"--seed 2 --style thin --algorithm kruskal", "m" UP RIGHT ENTER},
    {"block.maze --replay trace.txt", ""},
    {"thin.maze --replay wrong.txt", ""},
    {"lesson", ""},
    {"lesson race", ""},
    {"edit block.maze", ""},
    {"edit thin.maze", ""},
    {"edit shape.maze", ""},
    {"edit large.maze", ""},
    {"edit row.maze", ""},
    {"edit --size 7x9", ""},
    {"run on_entry.py", ""},
    {"run no_mark.py", "b"},
    {"run frontier_class.py -- maze.txt", "s"},
    {"run thin_walls.py -- maze.txt </dev/null", "\t"},
    {"run factorial.py", ""},
};

static const char *const looks[] = {"", "NO_COLOR=1", "LC_ALL=C", "TERM=linux", "TERM=vt100"};

/* The program and its lessons are copies, so that no save can reach the real ones. */
static const char furnish[] =
    "cp \"$MAZEWALK\" .program && cp -R \"$MAZEWALK_SOURCE/data/lessons\" .lessons && "
    "chmod -R u+w .lessons && mkdir .mazes && cd .mazes && "
    "mazewalk generate --seed 1 --size 11x15 --loops 30 -o block.maze && "
    "mazewalk generate --seed 2 --size 6x8 --style thin --loops 20 -o thin.maze && "
    "mazewalk generate --seed 3 --size 151x301 --algorithm kruskal -o large.maze && "
    "mazewalk generate --seed 4 --shape fish --style thin -o shape.maze && "
    "mazewalk trace block.maze -o trace.txt && echo SSEENNWW >wrong.txt && "
    "for f in on_entry.py frontier_class.py thin_walls.py maze.txt; do "
    "cat \"$MAZEWALK_SOURCE/tests/run/programs/$f\" >$f; done && "
    "sed '/] = 2$/d' on_entry.py >no_mark.py && "
    "printf 'f = lambda n: n * f(n - 1) // n\\nprint(f(5))\\n' >factorial.py && "
    "printf '; mazewalk 1\\nS\\n' >dot.maze && echo 'S     G' >row.maze";

static uint64_t setting(const char *name, uint64_t usual)
{
    const char *const text = getenv(name);

    ck_assert_msg(text == NULL || text_to_number(text, UINT64_MAX, &usual), "bad %s", name);
    return usual;
}

/* Returns the status that the program should end with. A signal leaves work to be recovered. */
static int end_session(struct monkey *monkey)
{
    if (random_below(&monkey->random, 4) == 0 && kill(term_pid(), SIGTERM) == 0)
        return SIGNALLED + SIGTERM;
    for (int i = 0; i < TRIES_TO_QUIT; i++)
        if (!monkey_type(monkey, ESCAPE) || !monkey_type(monkey, "q") || !monkey_type(monkey, "n"))
            break;
    return 0;
}

static bool runs_program(int launch)
{
    return strncmp(launches[launch].arguments, "run ", strlen("run ")) == 0;
}

/* Returns how many events it took. */
static uint64_t run_session(struct monkey *monkey, int launch, uint64_t most_events)
{
    char command[256];
    uint64_t events = 1;

    ck_assert_int_eq(run("cp .mazes/* .").status, 0);
    snprintf(command, sizeof command, "MAZEWALK=./.program %s mazewalk %s",
             looks[random_below(&monkey->random, COUNT_OF(looks))], launches[launch].arguments);
    monkey_start(monkey, command);
    if (runs_program(launch))
        term_expect("q quit");

    bool is_running = monkey_type(monkey, launches[launch].keys);
    for (; is_running && events < most_events; events++)
        is_running = monkey_act(monkey);

    const int expected = is_running ? end_session(monkey) : 0;
    const int status = term_finish();
    const bool has_finding = runs_program(launch) && status == 1;
    char *const errors = read_file(".errors", NULL);
    /* It may have been on its way out already when the signal came. */
    ck_assert_msg((status == expected || status == 0 || has_finding) && errors[0] == '\0',
                  "%s: status %d after: %s\n%.2600s", command, status, monkey->diary, errors);
    free(errors);
    return events;
}

START_TEST(survives_the_monkey)
{
    const uint64_t events = setting("MONKEY_EVENTS", USUAL_EVENTS) / COUNT_OF(launches);
    struct monkey monkey = {.random = {setting("MONKEY_SEED", 1) * COUNT_OF(launches) + _i}};

    if (runs_program(_i) && !has_tool("python3"))
        return;
    ck_assert_int_eq(run(furnish).status, 0);
    for (uint64_t done = 0; done < events;)
        done += run_session(&monkey, _i, MIN(events - done, LONGEST_SESSION));
}
END_TEST

void add_tests(TCase *tests)
{
    if (getenv("MONKEY_EVENTS") != NULL)
        tcase_set_timeout(tests, 0); /* the monkey knows a hang by itself */
    tcase_add_loop_test(tests, survives_the_monkey, 0, COUNT_OF(launches));
}
