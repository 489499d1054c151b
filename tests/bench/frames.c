/* The sections that time the screen. */
#include <string.h>

#include "base/random.h"
#include "bench/screen.h"
#include "bench/specimens.h"
#include "bench/table.h"
#include "bench/trial.h"
#include "solvers/solvers.h"

#define LEFT "\033OD"
#define RIGHT "\033OC"
#define HOME "\033OH"
#define END "\033OF"
#define ZOOM_FULLY_IN "zzzzzzzzzzzzzzzzzzzz"

enum {
    SAMPLES = 5,
    NEAR_STEPS = 10000000,
    MOUSE_STEPS = 40000000,
    PAUSE_MILLISECONDS = 500
};

static const struct window windows[] = {{80, 24}, {200, 50}};

static double watch(struct screen *screen, struct window window, const struct specimen *maze,
                    const char *options)
{
    return screen_open(screen, window,
                       trial_of(MAZEWALK " %s --seed 1 %s", maze->path, options).command);
}

void bench_first_frame(const struct setting *setting)
{
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        struct row times = {0};

        for (int column = 0; column < setting->side_count; column++) {
            const struct specimen maze = specimen_get(setting, column, KIND_BACKTRACKER);
            double samples[SAMPLES];

            for (int sample = 0; sample < SAMPLES; sample++) {
                struct screen screen;

                samples[sample] = watch(&screen, windows[i], &maze, "");
                screen_close(&screen);
            }
            row_note(&times, column, median(samples, SAMPLES));
        }
        table_row(setting, &times, TARGET_FIRST_CLASSROOM, "%dx%d, ms", windows[i].cols,
                  windows[i].rows);
    }
}

/* After its setup, two keys are pressed by turns; the second takes back what the first did. */
static const struct gesture {
    const char *name, *setup, *keys[2];
    bool leaves_step; /* these come last, and are timed once */
} gestures[] = {
    {"step back, step", "f", {LEFT, RIGHT}, false},
    {"zoom", "f", {"z", "Z"}, false},
    {"pan", "f" ZOOM_FULLY_IN "KH", {"J", "K"}, false},
    {"step back, step, zoomed in", ZOOM_FULLY_IN, {LEFT, RIGHT}, false},
    {"zoom, zoomed in", ZOOM_FULLY_IN, {"Z", "z"}, false},
    {"show, hide the tree", "f", {"\t", "\033[Z"}, false},
    {"step back, step, with the tree", "\t", {LEFT, RIGHT}, false},
    {"switch solver", "\033[Z", {"3", "1"}, true},
    {"open, leave the editor", "f", {"e", "e"}, true},
    {"edit, undo", "elj", {"WALL", "u"}, true},
    {"edit, undo, zoomed in", ZOOM_FULLY_IN, {"WALL", "u"}, true},
    {"round back, round, in a race", "ec\r" END, {LEFT, RIGHT}, true},
};

/* The median for the slower of the two keys. */
static double time_gesture(struct screen *screen, const struct gesture *gesture,
                           enum maze_style style)
{
    const char *const wall_key = style == STYLE_THIN ? "L" : " ";
    double samples[2][SAMPLES];

    screen_press(screen, gesture->setup, NULL);
    screen_settle(screen);
    for (int sample = 0; sample < SAMPLES; sample++)
        for (int i = 0; i < 2; i++) {
            const char *const key = gesture->keys[i];

            samples[i][sample] = screen_press(screen, strcmp(key, "WALL") ? key : wall_key, NULL);
        }
    return MAX(median(samples[0], SAMPLES), median(samples[1], SAMPLES));
}

static void time_gestures(const struct setting *setting, int column, struct window window,
                          struct row *rows)
{
    const struct specimen maze = specimen_get(setting, column, KIND_BACKTRACKER);
    struct screen screen;

    watch(&screen, window, &maze, "");

    const uint64_t length = screen_run_to_end(&screen);
    for (size_t i = 0; i < COUNT_OF(gestures) && !gestures[i].leaves_step; i++)
        row_note(&rows[i], column, time_gesture(&screen, &gestures[i], setting->style));
    screen_press(&screen, "\033[Z", NULL); /* the tree is still shown */
    screen_seek(&screen, length / 2);
    for (size_t i = 0; i < COUNT_OF(gestures); i++)
        row_note(&rows[i], column, time_gesture(&screen, &gestures[i], setting->style));
    screen_close(&screen);
}

void bench_keys(const struct setting *setting)
{
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        struct row rows[COUNT_OF(gestures)] = {0};

        for (int column = 0; column < setting->side_count; column++)
            time_gestures(setting, column, windows[i], rows);
        for (size_t j = 0; j < COUNT_OF(gestures); j++)
            table_row(setting, &rows[j], TARGET_KEY, "%dx%d: %s", windows[i].cols, windows[i].rows,
                      gestures[j].name);
    }
}

struct seeks {
    struct row back, near, far;
};

/* What the same steps cost with no screen, and with nothing kept for going back. */
static double time_to_run(const struct specimen *maze, const char *solver, uint64_t steps)
{
    const struct trial solve = trial_of(MAZEWALK " solve %s -q --seed 1 %s", maze->path, solver);

    return trial_once(trial_of("%s --limit %ju", solve.command, (uintmax_t)steps)).milliseconds;
}

/* Each step back follows a jump, when the program has least to go on. */
static void time_seeks(const struct setting *setting, int column, const char *solver,
                       struct seeks *seeks)
{
    const struct specimen maze = specimen_get(setting, column, KIND_BACKTRACKER);
    struct random random = {setting->seed};
    struct screen screen;

    watch(&screen, windows[0], &maze, solver);

    const uint64_t length = screen_run_to_end(&screen), far = length / 10 * 9;
    row_note(&seeks->back, column, screen_press_for_step(&screen, LEFT, length - 1));
    screen_seek(&screen, length / 2);
    row_note(&seeks->back, column, screen_press_for_step(&screen, LEFT, length / 2 - 1));

    /* Across the whole range, then from each part of it to another, in both directions. */
    const uint32_t part = (uint32_t)MIN(length, NEAR_STEPS) / SAMPLES;
    screen_seek(&screen, MIN(length, NEAR_STEPS));
    row_note(&seeks->near, column, screen_seek(&screen, 1));
    for (uint64_t i = 0; i < SAMPLES; i++) {
        const uint64_t step = (i * 2 + 4) % SAMPLES * part + random_below(&random, part);

        row_note(&seeks->near, column, screen_seek(&screen, step));
    }
    if (far > NEAR_STEPS) {
        screen_press_for_step(&screen, HOME, 0);

        const double seek = screen_seek(&screen, far);
        row_note(&seeks->far, column, seek / time_to_run(&maze, solver, far));
    }
    screen_close(&screen);
}

void bench_seek(const struct setting *setting)
{
    for (size_t i = 0; i < solver_count; i++) {
        const char *const name = solvers[i]->name;
        const struct trial options = strcmp(name, "mouse") == 0
                                         ? trial_of("--solver mouse --limit %d", MOUSE_STEPS)
                                         : trial_of("--solver %s", name);
        struct seeks seeks = {0};

        for (int column = 0; column < setting->side_count; column++)
            time_seeks(setting, column, options.command, &seeks);
        table_row(setting, &seeks.back, TARGET_KEY, "%s: step back, worst ms", name);
        table_row(setting, &seeks.near, TARGET_SEEK, "%s: up to 10^7, worst ms", name);
        table_row(setting, &seeks.far, TARGET_FAR_SEEK, "%s: beyond, over solve --limit", name);
    }
}

void bench_rest(const struct setting *setting)
{
    struct row busy = {0}, paused = {0}, mouse = {0};

    for (int column = 0; column < setting->side_count; column++) {
        const struct specimen maze = specimen_get(setting, column, KIND_BACKTRACKER);
        struct screen screen;

        watch(&screen, windows[0], &maze, "");
        screen_settle(&screen);
        row_note(&busy, column, screen_cpu_within(&screen, PAUSE_MILLISECONDS));
        row_note(&paused, column, screen_close(&screen) / MEBIBYTE);

        watch(&screen, windows[0], &maze, "--solver mouse");
        screen_run_to_end(&screen);
        row_note(&mouse, column, screen_close(&screen) / MEBIBYTE);
    }
    table_row(setting, &busy, NO_TARGET, "CPU ms in %d ms of pause", PAUSE_MILLISECONDS);
    table_row(setting, &paused, NO_TARGET, "MiB when paused at step 0");
    table_row(setting, &mouse, NO_TARGET, "MiB after the mouse's whole run");
}
