#include "web/log_run.h"

#include <stdlib.h>

#include "base/array.h"
#include "engine/landmark.h"
#include "web/log_cells.h"
#include "web/log_panes.h"
#include "web/log_slots.h"

enum {
    RANKS_ABOVE_FOLD = WEB_LIST_ROWS - 4
};

struct run_logger {
    struct scene *scene;
    const struct log_contents *contents;
    struct listing listing;
    struct change_log log;
    struct cell_logger cells;
    struct quiz quiz;
    struct explanation explanation; /* of the latest frame */

    /* A program's output is stored in pieces, one for each frame in which it grew. */
    size_t *piece_ends;
    size_t piece_count, piece_capacity;
};

static unsigned landmarks_reached(const struct scene *scene, const struct run_state *before)
{
    unsigned reached = 0;

    for (enum landmark landmark = LANDMARK_JUNCTION; landmark <= LANDMARK_POP; landmark++)
        if (before != NULL && landmark_is_reached(landmark, 0, scene, before))
            reached |= 1U << landmark;
    return reached;
}

static void log_output(struct run_logger *logger)
{
    const size_t size = logger->explanation.output_size, count = logger->piece_count;

    if (size <= (count > 0 ? logger->piece_ends[count - 1] : 0))
        return;

    size_t *const ends =
        array_reserve(logger->piece_ends, &logger->piece_capacity, count + 1, sizeof *ends);
    if (ends == NULL) {
        logger->log.is_out_of_memory = true;
        return;
    }
    logger->piece_ends = ends;
    ends[logger->piece_count++] = size;
    slots_set_text(&logger->log, FIELD_OUTPUT,
                   change_log_item(&logger->log, "", "%zu", logger->piece_count));
}

static void log_frame(struct run_logger *logger, int substep, int64_t selected)
{
    const struct viewpoint viewpoint = {
        substep, {WEB_LIST_ROWS, WEB_LIST_WIDTH, selected}, .frontier_rows = WEB_LIST_ROWS};

    explanation_make(&logger->explanation, logger->scene, &logger->listing, &viewpoint);
    log_explanation(&logger->log, &logger->explanation, logger->scene);
    log_summary(&logger->log, &logger->explanation.summary);
    log_output(logger);
}

/* A solver's waiting calls stay the same through a step, so its first line serves for all. */
static void log_selections(struct run_logger *logger, int substep)
{
    const int64_t calls = explanation_count_ranks(logger->scene, substep);
    const int64_t ranks = calls < WEB_LIST_ROWS ? calls : RANKS_ABOVE_FOLD;
    const bool has_calls = logger->explanation.is_program ||
                           (scene_algorithm(logger->scene)->list == LIST_CALLS && substep == 0);

    if (!logger->contents->has_selections || !has_calls)
        return;
    for (int64_t rank = 0; rank < ranks; rank++) {
        change_log_begin_frame(&logger->log, FRAME_SELECTION);
        log_frame(logger, substep, rank);
    }
}

/* For step 0, `before` is NULL. */
static bool log_step(struct run_logger *logger, const struct run_state *before,
                     struct failure *failure)
{
    struct scene *const scene = logger->scene;
    const int substeps =
        logger->contents->has_code ? explanation_count_substeps(scene, &logger->listing) : 1;

    if (scene_is_over(scene))
        scene_show_path(scene);
    change_log_begin_step(&logger->log, landmarks_reached(scene, before), scene_depth(scene));
    if (!cell_logger_update(&logger->cells, before, failure))
        return false;
    if (logger->contents->has_tree)
        log_tree(&logger->log, scene);
    if (logger->contents->has_quiz) {
        struct question question;

        if (!quiz_ask(&logger->quiz, scene, &question, failure))
            return false;
        log_question(&logger->log, &question);
    }
    for (int substep = 0; substep < substeps; substep++) {
        if (substep > 0)
            change_log_begin_frame(&logger->log, FRAME_LINE);
        log_frame(logger, substep, NO_SELECTION);
        log_selections(logger, substep);
    }
    return !logger->log.is_out_of_memory || fail_memory(failure);
}

static bool log_steps(struct run_logger *logger, const struct progress *progress, uint64_t steps,
                      struct failure *failure)
{
    struct scene *const scene = logger->scene;

    if (!log_step(logger, NULL, failure))
        return false;
    while (!scene_is_over(scene)) {
        const struct run_state before = scene->now;

        if (!progress_continues(progress, before.steps, steps))
            return fail(failure, "stopped before the page was made");
        if (!scene_advance(scene, before.steps + 1, failure) || !log_step(logger, &before, failure))
            return false;
    }
    return true;
}

static void print_listing(FILE *out, const struct listing *listing)
{
    putc('[', out);
    for (int i = 0; i < listing->count; i++) {
        const struct listed_line *const line = &listing->lines[i];

        fputs(i > 0 ? ",[" : "[", out);
        web_print_text(out, line->text);
        fprintf(out, ",%d,%d]", line->number, line->is_faulty);
    }
    putc(']', out);
}

static void print_output(FILE *out, const struct run_logger *logger)
{
    putc('[', out);
    for (size_t i = 0, from = 0; i < logger->piece_count; from = logger->piece_ends[i++]) {
        fputs(i > 0 ? "," : "", out);
        web_print_bytes(out, logger->explanation.output + from, logger->piece_ends[i] - from);
    }
    putc(']', out);
}

static bool print_log(FILE *out, struct run_logger *logger, const struct progress *progress,
                      uint64_t steps, struct failure *failure)
{
    fprintf(out, "{\"language\":%d,\"listing\":", logger->contents->language);
    print_listing(out, &logger->listing);
    fputs(",\"changes\":\"", out);
    if (!log_steps(logger, progress, steps, failure))
        return false;
    fputs("\",\"output\":", out);
    print_output(out, logger);
    putc('}', out);
    return true;
}

bool log_run(struct web_document *document, struct scene *scene,
             const struct log_contents *contents, uint64_t steps, struct failure *failure)
{
    FILE *const out = document->data;
    struct run_logger *const logger = calloc(1, sizeof *logger); /* too large for the stack */

    if (logger == NULL)
        return fail_memory(failure);
    logger->scene = scene;
    logger->contents = contents;

    const bool ok =
        (slots_open_log(&logger->log, out, &document->patterns, &scene->maze) ||
         fail_memory(failure)) &&
        cell_logger_open(&logger->cells, &logger->log, scene, contents->numberings, failure) &&
        (!contents->has_code ||
         explanation_list_code(&logger->listing, scene, contents->language, failure)) &&
        (!contents->has_quiz ||
         quiz_open(&logger->quiz, &scene->maze, &scene->plan->options, failure)) &&
        print_log(out, logger, document->progress, steps, failure);
    quiz_close(&logger->quiz);
    cell_logger_close(&logger->cells);
    change_log_close(&logger->log);
    listing_free(&logger->listing);
    free(logger->piece_ends);
    free(logger);
    return ok;
}
