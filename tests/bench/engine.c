/* The sections that hold the solvers to their targets, from the command line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/specimens.h"
#include "bench/table.h"
#include "bench/trial.h"

enum {
    MOUSE_STEPS = 30000000,
    TRACED_STEPS = 4000000
};

static struct trial solving(const struct specimen *maze, const char *options)
{
    return trial_of(MAZEWALK " solve %s --json --seed 1 --solver %s", maze->path, options);
}

static void check_same_moves(const struct trial *a, const struct trial *b)
{
    if (trial_field(a, "moves") != trial_field(b, "moves"))
        bench_abort("these found paths of different lengths:\n%s\n%s", a->command, b->command);
}

static double millions_a_second(double count, double milliseconds)
{
    return count / milliseconds / 1e3;
}

/* Daedalus's own BFS, from corner to corner with no diagonal moves. */
static struct trial daedalus_solving(const char *program, const struct specimen *maze)
{
    return trial_of("%s OpenText '%s' nX 1 nY 1 nX2 %d nY2 %d fNoCornerHopping 1 Shortest", program,
                    specimen_bare(maze).path, maze->cols - 2, maze->rows - 2);
}

static void check_daedalus(const struct trial *daedalus, const struct trial *ours)
{
    const struct trial answer = ours->has_no_route
                                    ? trial_of("No solution found")
                                    : trial_of("solution: %.0f\n", trial_field(ours, "moves"));

    if (strstr(daedalus->head, answer.command) == NULL)
        bench_abort("Daedalus disagrees with: %s\n%s", ours->command, daedalus->head);
}

/* Prints a row, and returns BFS's time. */
static double race_peers(const struct setting *setting, enum kind kind, double idle_bytes)
{
    const int column = setting_large_column(setting);
    const struct specimen maze = specimen_get(setting, column, kind);
    const char *const daedalus = setting->style == STYLE_BLOCK ? getenv("DAEDALUS") : NULL;
    const char *const name = kind_name(kind);
    struct trial runs[3] = {solving(&maze, "bfs"), trial_of(PEER " %s", maze.path)};
    int count = 2;

    /* Daedalus keeps a coordinate in 16 bits, which is too few for the strips. */
    if (daedalus != NULL && maze.rows == maze.cols)
        runs[count++] = daedalus_solving(daedalus, &maze);
    runs[0].has_no_route = runs[1].has_no_route = !kind_has_route(kind);
    trials_run(runs, count);
    if (kind_has_route(kind))
        check_same_moves(&runs[0], &runs[1]);
    if (count == 3)
        check_daedalus(&runs[2], &runs[0]);

    table_quote("  %-13s%7.0f%7.0f", name, runs[0].milliseconds, runs[0].bytes / MEBIBYTE);
    table_judge(setting, column, TARGET_BFS_MEMORY, (runs[0].bytes - idle_bytes) / maze.cells,
                name);
    for (int peer = 1; peer < count; peer++) {
        const double times = runs[peer].milliseconds / runs[0].milliseconds;

        table_quote("%12.1f", times);
        table_judge(setting, column, peer == 1 ? TARGET_BOOST : TARGET_DAEDALUS, times, name);
    }
    table_quote("\n");
    return runs[0].milliseconds;
}

void bench_bfs(const struct setting *setting)
{
    const int column = setting_large_column(setting);
    struct trial idle = trial_of(MAZEWALK " --version");
    double times[KINDS];

    trials_run(&idle, 1);
    table_quote("\n  %-5s %-7d%7s%7s%12s%12s\n", maze_style_name(setting->style),
                setting->sides[column], "ms", "MiB", "x Boost", "x Daedalus");
    /* To BFS the kinds with more goals are the same as the sealed field. */
    for (enum kind kind = 0; kind <= KIND_SEALED_FIELD; kind++)
        times[kind] = race_peers(setting, kind, idle.bytes);
    table_judge(setting, column, TARGET_OPEN_GROUND, times[KIND_OPEN] / times[KIND_BRAIDED],
                "open");
}

static void race_bfs(const struct setting *setting, enum kind kind)
{
    struct row recursive = {0}, stack = {0}, frames = {0};

    for (int column = 0; column < setting->side_count; column++) {
        if (setting->sides[column] > LARGE_SIDE)
            continue;
        const struct specimen maze = specimen_get(setting, column, kind);
        struct trial runs[] = {solving(&maze, "bfs"), solving(&maze, "recursive"),
                               solving(&maze, "stack")};

        trials_run(runs, COUNT_OF(runs));
        check_same_moves(&runs[0], &runs[1]); /* a perfect maze has one path */
        check_same_moves(&runs[0], &runs[2]);
        row_note(&recursive, column, runs[1].milliseconds / runs[0].milliseconds);
        row_note(&stack, column, runs[2].milliseconds / runs[0].milliseconds);
        if (setting->sides[column] > CLASSROOM_SIDE)
            row_note(&frames, column,
                     (runs[1].bytes - runs[0].bytes) / trial_field(&runs[1], "peak"));
    }

    const enum target target = kind != KIND_CORRIDOR ? TARGET_DEPTH_FIRST : NO_TARGET;
    table_row(setting, &recursive, target, "%s: recursive over bfs", kind_name(kind));
    table_row(setting, &stack, target, "%s: stack over bfs", kind_name(kind));
    if (kind == KIND_CORRIDOR)
        table_row(setting, &frames, TARGET_FRAME_MEMORY, "corridor: bytes a frame over bfs");
}

void bench_depth(const struct setting *setting)
{
    race_bfs(setting, KIND_BACKTRACKER);
    race_bfs(setting, KIND_KRUSKAL);
    race_bfs(setting, KIND_CORRIDOR);
}

static bool is_for_rates(const struct setting *setting, int column)
{
    return setting->sides[column] > CLASSROOM_SIDE && setting->sides[column] <= LARGE_SIDE;
}

static void time_walker(const struct setting *setting, enum kind kind, const char *walker)
{
    struct row rates = {0};

    for (int column = 0; column < setting->side_count; column++) {
        if (!is_for_rates(setting, column))
            continue;
        const struct specimen maze = specimen_get(setting, column, kind);
        struct trial pair[] = {
            trial_of("%s --limit %d", solving(&maze, walker).command, MOUSE_STEPS),
            trial_of("%s --limit 1", solving(&maze, walker).command)};

        trials_run(pair, COUNT_OF(pair));
        row_note(&rates, column,
                 millions_a_second(trial_field(&pair[0], "walked"),
                                   pair[0].milliseconds - pair[1].milliseconds));
    }
    table_row(setting, &rates, TARGET_WALKERS, "%s: %s, million moves/s", kind_name(kind), walker);
}

void bench_walkers(const struct setting *setting)
{
    for (enum kind kind = KIND_BACKTRACKER; kind <= KIND_KRUSKAL; kind++) {
        time_walker(setting, kind, "mouse");
        time_walker(setting, kind, "wall");
    }
    time_walker(setting, KIND_OPEN, "mouse");
}

static void time_trace(const struct setting *setting, const char *options)
{
    struct row rates = {0};

    for (int column = 0; column < setting->side_count; column++) {
        if (!is_for_rates(setting, column))
            continue;
        struct trial trace =
            trial_of(MAZEWALK " trace %s --limit %d --seed 1 --solver %s",
                     specimen_get(setting, column, KIND_BACKTRACKER).path, TRACED_STEPS, options);

        trials_run(&trace, 1);
        row_note(&rates, column, millions_a_second((double)trace.lines, trace.milliseconds));
    }
    table_row(setting, &rates, TARGET_TRACE, "%s, million events/s", options);
}

void bench_trace(const struct setting *setting)
{
    static const char *const options[] = {"recursive", "recursive --json", "bfs", "bfs --json",
                                          "mouse",     "mouse --json"};

    for (size_t i = 0; i < COUNT_OF(options); i++)
        time_trace(setting, options[i]);
}
