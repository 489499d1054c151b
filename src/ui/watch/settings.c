/* The dialogs that choose solvers and their options. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "solvers/solvers.h"
#include "ui/dialog.h"
#include "ui/watch/watch.h"

enum {
    MOST_SOLVERS = 16,
    NUMBER_SIZE = 24
};

static const char *const off_on[] = {"off", "on"};

/* names[0] is "none"; solver i follows at i + 1. Returns the place of `algorithm`. */
static int name_solvers(const char *names[MOST_SOLVERS], const struct algorithm *algorithm)
{
    int place = 0;

    names[0] = "none";
    for (int i = 0; i < (int)solver_count; i++) {
        names[i + 1] = solvers[i]->name;
        place = solvers[i] == algorithm ? i + 1 : place;
    }
    return place;
}

enum option_field {
    FIELD_SOLVER,
    FIELD_ORDER,
    FIELD_BASE_CASES,
    FIELD_UNMARK,
    FIELD_ALL,
    FIELD_BUG,
    FIELD_HAND,
    FIELD_SEED
};

static bool read_options(const struct field *fields, struct run_options *options,
                         struct failure *failure)
{
    options->algorithm = solvers[fields[FIELD_SOLVER].chosen];
    options->base_cases = fields[FIELD_BASE_CASES].chosen;
    options->unmark = fields[FIELD_UNMARK].chosen;
    options->all = fields[FIELD_ALL].chosen;
    options->bug = fields[FIELD_BUG].chosen;
    options->hand = fields[FIELD_HAND].chosen;
    options->order[0] = '\0';
    return (fields[FIELD_ORDER].text[0] == '\0' ||
            run_options_set(options, "order", fields[FIELD_ORDER].text, failure)) &&
           run_options_set(options, "seed", fields[FIELD_SEED].text, failure);
}

bool options_ask(struct app *app)
{
    struct run_options options = app->options;
    const char *names[MOST_SOLVERS], *bugs[BUGS];
    const char *const hands[] = {hand_name(HAND_LEFT), hand_name(HAND_RIGHT)};
    char order[NUMBER_SIZE], seed[NUMBER_SIZE];
    struct field fields[] = {
        [FIELD_SOLVER] = {"Solver", names + 1, (int)solver_count,
                          .chosen = name_solvers(names, options.algorithm) - 1},
        [FIELD_ORDER] = {"Order", .text = order, .size = sizeof order,
                         .if_empty = "each solver's own"},
        [FIELD_BASE_CASES] = {"Base cases (recursive)", off_on, 2, .chosen = options.base_cases},
        [FIELD_UNMARK] = {"Unmark (recursive)", off_on, 2, .chosen = options.unmark},
        [FIELD_ALL] = {"All paths (recursive)", off_on, 2, .chosen = options.all},
        [FIELD_BUG] = {"Bug (recursive)", bugs, BUGS, .chosen = options.bug},
        [FIELD_HAND] = {"Hand (wall)", hands, 2, .chosen = options.hand},
        [FIELD_SEED] = {"Seed (mouse)", .text = seed, .size = sizeof seed},
    };
    struct failure failure = {
        .cause = "For the order, type N, E, S and W in any arrangement, or heading."};

    for (enum bug bug = BUG_NONE; bug <= BUG_IGNORE_RESULT; bug++)
        bugs[bug] = bug_name(bug);
    snprintf(order, sizeof order, "%s", options.order);
    snprintf(seed, sizeof seed, "%" PRIu64, options.seed);
    do {
        if (!dialog_form(app, "Options", failure.cause, fields, COUNT_OF(fields)))
            return false;
    } while (!read_options(fields, &options, &failure));
    app->options = options;
    return true;
}

/* Ways to set one run apart from the options of the main screen. */
static const struct {
    const char *label, *option, *value;
} variations[] = {
    {"the same options", NULL, NULL},   {"order NESW", "order", "NESW"},
    {"order WSEN", "order", "WSEN"},    {"order ESWN", "order", "ESWN"},
    {"order SWNE", "order", "SWNE"},    {"order heading", "order", ORDER_HEADING},
    {"base cases", "base-cases", NULL}, {"unmark", "unmark", NULL},
    {"all paths", "all", NULL},         {"left hand", "hand", "left"},
    {"right hand", "hand", "right"},    {"no bug", "bug", "none"},
    {"another seed", "seed", NULL},
};

static struct run_options varied(const struct app *app, const struct field *fields, int track)
{
    struct run_options options = app->options;
    const char *const option = variations[fields[1].chosen].option;
    struct failure never;

    options.algorithm = solvers[fields[0].chosen - 1];
    if (option != NULL && strcmp(option, "seed") == 0)
        options.seed += (uint64_t)track + 1;
    else if (option != NULL)
        run_options_set(&options, option, variations[fields[1].chosen].value, &never);
    return options;
}

bool rivals_ask(struct app *app, struct run_options runs[MOST_TRACKS], int *count)
{
    static const char *const ordinals[MOST_TRACKS] = {"First", "Second", "Third", "Fourth",
                                                      "Fifth"};
    const struct algorithm *const own = app->options.algorithm;
    const struct algorithm *const pair[MOST_TRACKS] = {own == &bfs_solver ? &stack_solver : own,
                                                       &bfs_solver};
    const char *names[MOST_SOLVERS], *labels[COUNT_OF(variations)];
    struct field fields[MOST_TRACKS][2];

    for (size_t i = 0; i < COUNT_OF(variations); i++)
        labels[i] = variations[i].label;
    for (int i = 0; i < MOST_TRACKS; i++) {
        const struct algorithm *const chosen = *count == 1  ? pair[i]
                                               : i < *count ? runs[i].algorithm
                                                            : NULL;

        fields[i][0] = (struct field){ordinals[i], names, (int)solver_count + 1,
                                      .chosen = name_solvers(names, chosen)};
        fields[i][1] = (struct field){"  with", labels, COUNT_OF(labels), .chosen = 0};
    }
    for (const char *note = NULL;; note = "Choose two solvers or more.") {
        struct run_options chosen[MOST_TRACKS];
        int found = 0;

        if (!dialog_form(app, "Compare", note, (struct field *)fields, 2 * MOST_TRACKS))
            return false;
        for (int i = 0; i < MOST_TRACKS; i++)
            if (fields[i][0].chosen > 0)
                chosen[found++] = varied(app, fields[i], i);
        if (found >= 2) {
            memcpy(runs, chosen, (size_t)found * sizeof *chosen);
            *count = found;
            return true;
        }
    }
}
