/* The sections that look for slow corners: a row for each kind of maze, and a column for each job.
 */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "bench/screen.h"
#include "bench/specimens.h"
#include "bench/table.h"
#include "bench/trial.h"
#include "solvers/solvers.h"

enum {
    KIND_WIDTH = 13,
    JOB_WIDTH = 12,
    COMMANDS_SIDE = 1001,
    ENDLESS_STEPS = 10000000,
    SEEK_STEPS = 10000000
};

struct cost {
    double milliseconds, bytes; /* CPU time and peak memory */
    double seek; /* on the screen: the time to go back from the end, by SEEK_STEPS at most */
};

/* These are held to a multiple of BFS's time. */
static const char *const judged_solvers[] = {"astar", "greedy", "tremaux", "fill"};

static void print_corner(const struct setting *setting, int column)
{
    printf("  CPU ms/peak MiB\n  %-*s", KIND_WIDTH,
           trial_of("%s %d", maze_style_name(setting->style), setting->sides[column]).command);
}

static void print_cost(struct cost cost)
{
    struct trial text = trial_of("%.0f/%.0f", cost.milliseconds, cost.bytes / MEBIBYTE);

    if (cost.seek > 0)
        text_append(text.command, COMMAND_SIZE, "/%.0f", cost.seek);
    printf("%*s", JOB_WIDTH, text.command);
}

static struct cost cost_of_command(struct trial trial, enum kind kind)
{
    trial.has_no_route = !kind_has_route(kind);
    trial = trial_once(trial);
    return (struct cost){trial.milliseconds, trial.bytes, 0};
}

static struct cost cost_of_solve(const struct specimen *maze, enum kind kind, const char *solver)
{
    return cost_of_command(
        trial_of(MAZEWALK " solve %s --json --seed 1 --solver %s", maze->path, solver), kind);
}

static struct cost cost_of_end(const struct specimen *maze, enum kind kind, const char *solver)
{
    struct screen screen;
    struct cost cost;

    (void)kind;
    screen_open(&screen, (struct window){80, 24},
                trial_of(MAZEWALK " %s --solver %s", maze->path, solver).command);

    const uint64_t length = screen_run_to_end(&screen);
    cost.milliseconds = screen_cpu(&screen);
    cost.seek = screen_seek(&screen, length > SEEK_STEPS ? length - SEEK_STEPS : 1);
    cost.bytes = screen_close(&screen);
    return cost;
}

/* A way to run a solver to its end, and the targets for it. */
struct interface {
    struct cost (*cost_of)(const struct specimen *maze, enum kind kind, const char *solver);
    enum target time, memory;
    double idle_bytes; /* the memory that it takes on the smallest maze */
};

static void measure_idle(struct interface *interface, const struct setting *setting)
{
    const struct setting small = {{CLASSROOM_SIDE}, 1, setting->style, setting->seed};
    const struct specimen maze = specimen_get(&small, 0, KIND_FIELD);

    interface->idle_bytes = interface->cost_of(&maze, KIND_FIELD, "bfs").bytes;
}

static void print_judged_headings(const struct setting *setting)
{
    print_corner(setting, setting_large_column(setting));
    printf("%*s", JOB_WIDTH, "bfs");
    for (size_t i = 0; i < COUNT_OF(judged_solvers); i++)
        printf("%*s", JOB_WIDTH, judged_solvers[i]);
}

/* Begins a row with BFS and the judged solvers. False if one of them misses a target. */
static bool time_judged(const struct interface *interface, const struct setting *setting,
                        enum kind kind)
{
    const int column = setting_large_column(setting);
    const struct specimen maze = specimen_get(setting, column, kind);
    const struct cost bfs = interface->cost_of(&maze, kind, "bfs");
    bool is_met = true;

    printf("  %-*s", KIND_WIDTH, kind_name(kind));
    print_cost(bfs);
    for (size_t i = 0; i < COUNT_OF(judged_solvers); i++) {
        const struct cost cost = interface->cost_of(&maze, kind, judged_solvers[i]);
        const struct trial label = trial_of("%s: %s", kind_name(kind), judged_solvers[i]);

        print_cost(cost);
        is_met &= table_judge(setting, column, interface->time,
                              cost.milliseconds / bfs.milliseconds, label.command);
        is_met &= table_judge(setting, column, interface->memory,
                              (cost.bytes - interface->idle_bytes) / maze.cells, label.command);
        if (cost.seek > 0)
            is_met &= table_judge(setting, column, TARGET_END_SEEK, cost.seek, label.command);
    }
    return is_met;
}

static bool is_judged(const struct algorithm *solver)
{
    for (size_t i = 0; i < COUNT_OF(judged_solvers); i++)
        if (strcmp(solver->name, judged_solvers[i]) == 0)
            return true;
    return solver == &bfs_solver;
}

/* A wall follower may go round in a loop; the limit tells the trial that this is no failure. */
static struct trial options_of(const struct algorithm *solver)
{
    return trial_of("%s --limit %d", solver->name,
                    solver->traits & TRAIT_ENDLESS ? ENDLESS_STEPS : INT32_MAX);
}

void bench_solvers(const struct setting *setting)
{
    struct interface command = {cost_of_solve, TARGET_OVER_BFS, TARGET_SOLVER_MEMORY, 0};

    measure_idle(&command, setting);
    print_judged_headings(setting);
    for (size_t i = 0; i < solver_count; i++)
        if (!is_judged(solvers[i]))
            printf("%*s", JOB_WIDTH, solvers[i]->name);
    printf("%*s\n", JOB_WIDTH, "base-cases");

    for (enum kind kind = 0; kind < KINDS; kind++) {
        const bool is_met = time_judged(&command, setting, kind);
        const struct specimen maze = specimen_get(setting, setting_large_column(setting), kind);

        for (size_t i = 0; i < solver_count; i++)
            if (!is_judged(solvers[i]))
                print_cost(cost_of_solve(&maze, kind, options_of(solvers[i]).command));
        print_cost(cost_of_solve(&maze, kind, "recursive --base-cases"));
        puts(is_met ? "" : "  MISSED");
    }
}

void bench_end(const struct setting *setting)
{
    struct interface screen = {cost_of_end, TARGET_END_OVER_BFS, TARGET_END_MEMORY, 0};

    measure_idle(&screen, setting);
    print_judged_headings(setting);
    putchar('\n');
    for (enum kind kind = 0; kind < KINDS; kind++)
        puts(time_judged(&screen, setting, kind) ? "" : "  MISSED");
}

/* In this order, as `check` reads what the two before it have written. */
static const struct {
    const char *heading, *command, *options;
} jobs[] = {
    {"solve", "solve", "--solver bfs --visited -o drawing.txt"},
    {"trace", "trace", "--solver bfs -o trace.txt"},
    {"check", "check", "drawing.txt"},
    {"of trace", "check", "trace.txt"},
    {"to c", "convert", "--to c"},
#if defined HAVE_CAIRO && defined HAVE_PNG
    {"draw png", "draw", "--solver bfs -o out.png"},
#endif
#ifdef HAVE_CAIRO
    {"draw svg", "draw", "--solver bfs -o out.svg"},
    {"draw pdf", "draw", "--solver bfs -o out.pdf"},
#endif
};

void bench_kinds(const struct setting *setting)
{
    const struct setting smaller = {
        {MIN(setting->sides[setting_large_column(setting)], COMMANDS_SIDE)},
        1,
        setting->style,
        setting->seed};

    print_corner(&smaller, 0);
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        printf("%*s", JOB_WIDTH, jobs[i].heading);
    putchar('\n');
    for (enum kind kind = 0; kind < KINDS; kind++) {
        const struct specimen maze = specimen_get(&smaller, 0, kind);

        printf("  %-*s", KIND_WIDTH, kind_name(kind));
        for (size_t i = 0; i < COUNT_OF(jobs); i++)
            print_cost(cost_of_command(
                trial_of(MAZEWALK " %s %s %s", jobs[i].command, maze.path, jobs[i].options), kind));
        putchar('\n');
    }
}
