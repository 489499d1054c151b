/* The section that times every command, and shows how its cost grows. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "bench/specimens.h"
#include "bench/table.h"
#include "bench/trial.h"
#include "formats/write.h"
#include "generators/generators.h"
#include "solvers/solvers.h"

enum {
    PAGE_SIDE = 201
};

/* A side is left out if it promises to take longer than this many milliseconds. */
enum {
    USUAL_PATIENCE = 400,
    PATIENCE_FOR_GROWTH = 12000 /* without the large side there would be no growth to judge */
};

/* In a pattern, MAZE is the backtracker maze, and SIZE is the options that make one like it. */
static struct trial expand(const char *pattern, const struct setting *setting, int column)
{
    const int side = specimen_side(setting, column);
    struct trial trial = trial_of(MAZEWALK), words = trial_of("%s", pattern);
    char *rest;

    for (char *word = words.command; (word = strtok_r(word, " ", &rest)) != NULL; word = NULL)
        if (strcmp(word, "SIZE") == 0)
            text_append(trial.command, COMMAND_SIZE, " --size %dx%d --style %s --seed %ju", side,
                        side, maze_style_name(setting->style), (uintmax_t)setting->seed);
        else if (strcmp(word, "MAZE") == 0)
            text_append(trial.command, COMMAND_SIZE, " %s",
                        specimen_get(setting, column, KIND_BACKTRACKER).path);
        else
            text_append(trial.command, COMMAND_SIZE, " %s", word);
    return trial;
}

static bool is_worth_waiting(const struct setting *setting, const struct row *times, int column,
                             bool is_judged)
{
    if (column < 2) /* a classroom maze's time says nothing of a larger one's */
        return true;

    const double scale = (double)setting->sides[column] / setting->sides[column - 1];
    return times->figures[column - 1] * scale * scale <=
           (is_judged && setting->sides[column] <= LARGE_SIDE ? PATIENCE_FOR_GROWTH
                                                              : USUAL_PATIENCE);
}

/* The figures of solve end with the steps, as JSON or as text; trace prints a line for each. */
static double steps_of(const struct trial *trial, const char *pattern)
{
    const char *const figure = strstr(trial->tail, "steps");

    if (strncmp(pattern, "trace", strlen("trace")) == 0)
        return (double)trial->lines;
    return figure != NULL ? MAX(strtod(figure + strspn(figure, "steps\": "), NULL), 1) : 1;
}

/* `before` is a pattern that makes the command's input, or NULL. */
static struct costs time_after(const struct setting *setting, const char *before,
                               const char *pattern)
{
    const bool is_judged = strstr(pattern, " mouse") == NULL && strstr(pattern, "wilson") == NULL;
    struct costs costs = {0};

    for (int column = 0; column < setting->side_count; column++) {
        if (!is_worth_waiting(setting, &costs.times, column, is_judged))
            break;
        if (before != NULL)
            trial_once(expand(before, setting, column));

        struct trial trial = expand(pattern, setting, column);
        trials_run(&trial, 1);
        row_note(&costs.times, column, trial.milliseconds);
        row_note(&costs.memory, column, trial.bytes / MEBIBYTE);
        row_note(&costs.steps, column, steps_of(&trial, pattern));
    }
    table_costs(setting, &costs, is_judged, pattern);
    return costs;
}

static void time_command(const struct setting *setting, const char *pattern)
{
    time_after(setting, NULL, pattern);
}

static void time_check_of_trace(const struct setting *setting)
{
    const struct row times =
        time_after(setting, "trace MAZE -o trace.txt", "check MAZE trace.txt").times;
    const int column = setting_large_column(setting);

    if (!times.is_measured[column])
        return;

    const struct trial solve = trial_once(expand("solve MAZE --json", setting, column));
    table_judge(setting, column, TARGET_CHECK,
                trial_field(&solve, "steps") / times.figures[column] / 1e3, "backtracker");
}

static void time_solvers(const struct setting *setting)
{
    for (size_t i = 0; i < solver_count; i++)
        time_command(setting, trial_of("solve MAZE --json --solver %s%s", solvers[i]->name,
                                       solvers[i]->traits & TRAIT_ENDLESS ? " --limit 5000000" : "")
                                  .command);
    time_command(setting, "solve MAZE --json --base-cases");
    time_command(setting, "solve MAZE --solver bfs --visited");
}

static void time_formats(const struct setting *setting)
{
    const char *format;

    for (size_t i = 0; (format = maze_write_format(i)) != NULL; i++) {
#ifndef HAVE_PNG
        if (strcmp(format, "png") == 0)
            continue;
#endif
        const struct trial writing = trial_of("convert MAZE --to %s", format);

        time_command(setting, writing.command);
        time_after(setting, trial_of("%s -o in.%s", writing.command, format).command,
                   trial_of("solve in.%s -q --limit 1", format).command);
    }
}

static void time_once(const char *arguments)
{
    struct trial trial = trial_of(MAZEWALK " %s", arguments);

    trials_run(&trial, 1);
    printf("  %s: %.1f/%.0f\n", arguments, trial.milliseconds, trial.bytes / MEBIBYTE);
}

#ifdef HAVE_CAIRO
static void time_for_target(const struct setting *setting, enum target target, const char *pattern)
{
    const struct row times = time_after(setting, NULL, pattern).times;
    const int column = setting_large_column(setting);

    if (times.is_measured[column])
        table_judge(setting, column, target, times.figures[column], "backtracker");
}
#endif

static void time_pictures(const struct setting *setting)
{
#if defined HAVE_CAIRO && defined HAVE_PNG
    time_command(setting, "draw MAZE -o out.png");
    time_for_target(setting, TARGET_DRAW_PNG, "draw MAZE -o out.png --solver bfs");
#endif
#if defined HAVE_CAIRO && defined HAVE_CGIF
    time_command(setting, "draw MAZE -o out.gif");
#endif
#ifdef HAVE_CAIRO
    time_for_target(setting, TARGET_DRAW_SVG, "draw MAZE -o out.svg --solver bfs");
    time_for_target(setting, TARGET_DRAW_PDF, "draw MAZE -o out.pdf --solver bfs");
    time_once(trial_of("worksheet -o out.pdf --count 30 --seed %ju --style %s",
                       (uintmax_t)setting->seed, maze_style_name(setting->style))
                  .command);
#else
    (void)setting;
#endif
}

/* A page holds a limited number of cells and steps, so it is timed near those limits. */
static void time_page(const struct setting *setting)
{
    const struct setting near_limit = {{PAGE_SIDE}, 1, setting->style, setting->seed};

    time_once(trial_of("draw %s --solver bfs -o out.html",
                       specimen_get(&near_limit, 0, KIND_BRAIDED).path)
                  .command);
}

static void time_commands_without_maze(void)
{
    struct stat page;

    time_once("lesson");
    time_once("lesson -o out.html");
    if (stat("out.html", &page) == 0)
        table_quote("\n  the lecture as a web page: %.2f MiB\n", (double)page.st_size / MEBIBYTE);
    table_quote(
        "  Wilson's algorithm at 21x20001: %.1f s\n",
        trial_once(trial_of(MAZEWALK " generate --algorithm wilson --size 21x20001 --seed 1"))
                .milliseconds /
            1e3);
#ifdef HAVE_CAIRO
    time_once("lesson -o out.pdf");
#endif
    time_once("code c --base-cases");
    time_once("test -- " MAZEWALK " solve {} --json");
}

void bench_commands(const struct setting *setting)
{
    time_solvers(setting);
    time_command(setting, "trace MAZE --solver bfs");
    time_command(setting, "trace MAZE --solver bfs --json");
    for (size_t i = 0; i < generator_count; i++)
        time_command(setting,
                     trial_of("generate SIZE --algorithm %s", generators[i]->name).command);
    time_command(setting, "generate SIZE --loops 50");
    time_command(setting, "generate SIZE --shape heart");
    time_formats(setting);
    time_after(setting, "solve MAZE --json -o path.json", "check MAZE path.json");
    time_after(setting, "solve MAZE -o drawing.txt", "check MAZE drawing.txt");
    time_check_of_trace(setting);
    time_pictures(setting);
    time_page(setting);
    if (setting->style == STYLE_BLOCK)
        time_commands_without_maze();
}
