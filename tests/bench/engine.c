/* The sections that hold the solvers to their targets, from the command line. */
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

static void race_peer(const struct setting *setting, enum kind kind, double idle_bytes)
{
    struct row ours = {0}, peers = {0}, ratio = {0}, memory = {0};

    for (int column = 0; column < setting->side_count; column++) {
        const struct specimen maze = specimen_get(setting, column, kind);
        struct trial pair[] = {solving(&maze, "bfs"), trial_of(PEER " %s", maze.path)};
        const bool has_peer = setting->sides[column] <= LARGE_SIDE; /* it would need gigabytes */

        trials_run(pair, 1 + has_peer);
        row_note(&ours, column, pair[0].milliseconds);
        if (setting->sides[column] > CLASSROOM_SIDE)
            row_note(&memory, column, (pair[0].bytes - idle_bytes) / maze.cells);
        if (has_peer) {
            check_same_moves(&pair[0], &pair[1]);
            row_note(&peers, column, pair[1].milliseconds);
            row_note(&ratio, column, pair[1].milliseconds / pair[0].milliseconds);
        }
    }

    const char *const name = kind_name(kind);
    const bool is_judged = kind != KIND_CORRIDOR;
    table_row(setting, &ours, NO_TARGET, "%s: CPU ms", name);
    table_row(setting, &peers, NO_TARGET, "%s: Boost's", name);
    table_row(setting, &ratio, is_judged ? TARGET_PEER : NO_TARGET, "%s: times as fast", name);
    table_row(setting, &memory, is_judged ? TARGET_BFS_MEMORY : NO_TARGET,
              "%s: bytes a cell over --version", name);
}

void bench_bfs(const struct setting *setting)
{
    struct trial idle = trial_of(MAZEWALK " --version");

    trials_run(&idle, 1);
    for (enum kind kind = 0; kind < KINDS; kind++)
        race_peer(setting, kind, idle.bytes);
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
