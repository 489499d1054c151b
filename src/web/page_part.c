#include "web/page_part.h"

#include "base/clock.h"
#include "explain/comparison.h"
#include "explain/explanation.h"
#include "explain/pane_words.h"
#include "explain/quiz.h"
#include "explain/race.h"
#include "web/log_cells.h"
#include "web/log_run.h"

enum {
    STEPS_BETWEEN_CHECKPOINTS = 128,
    SAFE_PROGRAM_LIMIT = 20000 /* its --limit counts lines, and a line may make several steps */
};

/* A scene, and the maze that it is building if it is a generator's. */
struct opened_run {
    struct scene scene;
    struct maze built;
};

static bool open_run(struct opened_run *opened, const struct web_part *part, int run,
                     struct failure *failure)
{
    *opened = (struct opened_run){0};
    if (part->recipe != NULL)
        return recipe_begin(part->recipe, &opened->built, &opened->scene, failure);
    return scene_open(&opened->scene, part->maze, &part->runs[run], failure);
}

static void close_run(struct opened_run *opened)
{
    scene_close(&opened->scene);
    maze_free(&opened->built);
}

static bool fail_too_long(struct failure *failure, const struct web_part *part, int most,
                          const char *units)
{
    if (part->recipe != NULL)
        return fail(failure, "a page holds %d %s, and this run has more; make a smaller maze", most,
                    units);
    return fail(failure,
                "a page holds %d %s, and this run has more; keep its beginning with --limit %d",
                most, units,
                part->runs[0].algorithm->explainer != NULL ? SAFE_PROGRAM_LIMIT : WEB_MOST_STEPS);
}

/* Leaves the run open at its end. */
static bool run_to_end(struct opened_run *opened, const struct web_part *part, int run,
                       struct failure *failure)
{
    struct scene *const scene = &opened->scene;

    if (!open_run(opened, part, run, failure))
        return false;
    if ((int64_t)scene->maze.rows * scene->maze.cols > WEB_MOST_CELLS)
        return fail(failure, "a page holds a maze of %d cells, and this one is %dx%d; draw a .png",
                    WEB_MOST_CELLS, scene->maze.rows, scene->maze.cols);
    if (!scene_advance(scene, WEB_MOST_STEPS, failure))
        return false;
    scene_show_path(scene);
    return scene_is_over(scene) || fail_too_long(failure, part, WEB_MOST_STEPS, "steps");
}

/* Counts the lines of the first run, until they are more than `most`. */
static bool count_lines(const struct web_part *part, int64_t most, int64_t *lines,
                        struct failure *failure)
{
    struct opened_run opened;
    struct scene *const scene = &opened.scene;
    struct listing listing = {0};
    bool ok = open_run(&opened, part, 0, failure) &&
              explanation_list_code(&listing, scene, part->language, failure);

    for (*lines = 0; ok; ok = scene_advance(scene, scene->now.steps + 1, failure)) {
        *lines += explanation_count_substeps(scene, &listing);
        if (scene_is_over(scene) || *lines > most)
            break;
    }
    listing_free(&listing);
    close_run(&opened);
    return ok;
}

static bool print_log(struct web_document *document, const struct web_part *part, int run,
                      const struct log_contents *contents, uint64_t steps, struct failure *failure)
{
    struct opened_run opened;
    const bool ok = open_run(&opened, part, run, failure) &&
                    log_run(document, &opened.scene, contents, steps, failure);

    close_run(&opened);
    return ok;
}

/* Prints the step at which each round of a race ends, for one of the runs. */
static bool print_rounds(FILE *out, const struct web_part *part, int run, struct failure *failure)
{
    struct scene scene;
    struct timeline *const timeline = scene_open(&scene, part->maze, &part->runs[run], failure)
                                          ? timeline_create(&scene, failure)
                                          : NULL;
    bool ok = timeline != NULL;

    /* Each round takes one step back, which is a replay from the last checkpoint. */
    if (ok)
        timeline->interval = STEPS_BETWEEN_CHECKPOINTS;
    putc('0', out);
    for (uint64_t round = 1; ok && !scene_is_over(&timeline->scene); round++) {
        ok = race_seek(timeline, round, NEVER, failure) != RACE_FAILED;
        fprintf(out, ",%ju", (uintmax_t)timeline->scene.now.steps);
    }
    timeline_destroy(timeline);
    return ok;
}

static struct log_contents choose_contents(const struct web_part *part, const struct scene *end,
                                           bool is_short)
{
    const bool is_alone = part->run_count == 1, is_generator = part->recipe != NULL;
    const bool is_solver = !is_generator && scene_algorithm(end)->explainer == NULL;
    struct log_contents contents = {
        .has_code = is_alone,
        .has_selections = is_alone && is_short,
        .has_tree = is_alone && is_short && !is_generator && part->has_tree,
        .has_quiz = is_alone && is_short && is_solver && quiz_suits(&end->plan->options),
    };

    if (!is_generator && (is_short || (part->overlays & 1U << LESSON_OVERLAY_ORDER)))
        contents.numberings |= 1U << NUMBERING_ORDER;
    if (!is_generator && (is_short || (part->overlays & 1U << LESSON_OVERLAY_DISTANCE)))
        contents.numberings |= 1U << NUMBERING_DISTANCE;
    return contents;
}

/* What the player needs to know of a run besides its logs. */
static void print_traits(FILE *out, const struct scene *end, const struct log_contents *contents)
{
    const struct algorithm *const algorithm = scene_algorithm(end);
    struct run_summary summary;

    run_summary_make(&summary, end);
    fputs("\"name\":", out);
    web_print_text(out, summary.name.text);
    fprintf(out, ",\"isProgram\":%d,\"hasCalls\":%d,\"hasTrail\":%d,\"hasTree\":%d,\"hasQuiz\":%d",
            algorithm->explainer != NULL, algorithm->list == LIST_CALLS,
            algorithm_has_trail(algorithm), contents->has_tree, contents->has_quiz);
    for (enum numbering_kind kind = NUMBERING_ORDER; kind <= NUMBERING_DISTANCE; kind++) {
        fputs(kind == NUMBERING_ORDER ? ",\"overlays\":[" : ",", out);
        web_print_text(out, contents->numberings & 1U << kind ? numbering_legend(kind) : "");
    }
    putc(']', out);
}

/* `end` is the run at its end. It gets a log in the language asked for, and then in any others. */
static bool print_run(struct web_document *document, const struct web_part *part, int run,
                      const struct scene *end, bool is_short, struct failure *failure)
{
    struct log_contents contents = choose_contents(part, end, is_short);
    const bool has_languages = contents.has_code && scene_algorithm(end)->code[LANGUAGE_C] != NULL;
    FILE *const out = document->data;

    putc('{', out);
    print_traits(out, end, &contents);
    fputs(",\"rounds\":[", out);
    if (part->is_race && !print_rounds(out, part, run, failure))
        return false;
    fputs("],\"logs\":[", out);
    for (int i = 0; i < (has_languages ? LANGUAGES : 1); i++) {
        contents.language = (part->language + i) % LANGUAGES;
        if (i > 0 && !is_short && !(part->languages & 1U << contents.language))
            continue;
        fputs(i > 0 ? "," : "", out);
        if (!print_log(document, part, run, &contents, end->now.steps, failure))
            return false;
    }
    fputs("]}", out);
    return true;
}

/* Prints the rows of the table that ends a comparison. Each of its cells is [style, text]. */
static void print_results(FILE *out, const struct scene *const *ends, int count)
{
    fputs("[[[\"\",\"" LABEL_SOLVER "\"],[\"\",\"" LABEL_OUTCOME "\"]", out);
    for (enum comparison_column column = COMPARE_VISITED; column <= COMPARE_STEPS; column++)
        fprintf(out, ",[\"\",\"%s\"]", comparison_heading(column));
    for (int run = 0; run < count; run++) {
        struct run_summary summary;

        run_summary_make(&summary, ends[run]);
        fputs("],[[\"\",", out);
        web_print_text(out, summary.name.text);
        fprintf(out, "],[\"%s\",\"%s\"]", summary.has_succeeded ? "good" : "bad", summary.outcome);
        for (enum comparison_column column = COMPARE_VISITED; column <= COMPARE_STEPS; column++) {
            const struct comparison_figure figure = comparison_figure(ends, count, run, column);

            fprintf(out, ",[\"%s\",\"%s\"]", figure.is_best ? "good" : "", figure.text);
        }
    }
    fputs("]]", out);
}

static bool print_first_maze(FILE *out, const struct web_part *part, struct failure *failure)
{
    struct opened_run opened;

    if (!open_run(&opened, part, 0, failure))
        return false;
    print_maze_json(out, &opened.scene.maze);
    close_run(&opened);
    return true;
}

static bool print_part(struct web_document *document, const struct web_part *part,
                       const struct scene *const *ends, struct failure *failure)
{
    FILE *const out = document->data;
    const bool is_program = scene_algorithm(ends[0])->explainer != NULL;
    int64_t lines;

    /* A solver's step has few lines, but a program's may have any number. */
    if (!count_lines(part, is_program ? WEB_MOST_LINES : WEB_SHORT_RUN, &lines, failure))
        return false;
    if (lines > WEB_MOST_LINES)
        return fail_too_long(failure, part, WEB_MOST_LINES, "lines");
    fputs("{\"maze\":", out);
    if (!print_first_maze(out, part, failure))
        return false;
    fputs(",\"runs\":[", out);
    for (int run = 0; run < part->run_count; run++) {
        fputs(run > 0 ? "," : "", out);
        if (!print_run(document, part, run, ends[run], lines <= WEB_SHORT_RUN, failure))
            return false;
    }
    fputs("],\"results\":", out);
    if (part->run_count > 1)
        print_results(out, ends, part->run_count);
    else
        fputs("[]", out);
    putc('}', out);
    return true;
}

bool web_part_print(struct web_document *document, const struct web_part *part,
                    struct failure *failure)
{
    struct opened_run opened[LESSON_MOST_RUNS] = {0};
    const struct scene *ends[LESSON_MOST_RUNS];
    bool ok = true;

    for (int run = 0; run < LESSON_MOST_RUNS; run++) {
        ends[run] = &opened[run].scene;
        if (ok && run < part->run_count)
            ok = run_to_end(&opened[run], part, run, failure);
    }
    ok = ok && print_part(document, part, ends, failure);
    for (int run = 0; run < part->run_count; run++)
        close_run(&opened[run]);
    return ok;
}
