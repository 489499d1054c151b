#include "run/infer/best_search.h"

#include <stdio.h>

#include "run/infer/find_by_container.h"
#include "run/infer/find_by_variables.h"
#include "run/infer/marks.h"
#include "run/infer/maze_in_memory.h"
#include "run/infer/recursion.h"

enum {
    TRIAL_EVENTS = 20000, /* of a loop: enough to choose by */
    LEAST_LOOP_SCORE = 6,
    LONGEST_LAG = 2, /* in cells, between two copies of one */
    FEWEST_UNPAIRED_CELLS = 10,
    FEWEST_LOOP_CELLS = 5 /* any two counters make fewer by chance */
};

static bool has_walls(const struct best_search *choice)
{
    return choice->fit.rank.quality >= FIT_CROSSED;
}

/* Calls or a frontier show a search better than cells stored in no set order, or a mere walk. */
static bool is_direct(const struct candidate *candidate)
{
    if (candidate->origin != ORIGIN_VARIABLES)
        return candidate->origin != ORIGIN_MARKS;
    return candidate->kind == SEARCH_QUEUE ||
           (candidate->kind == SEARCH_STACK && !candidate->visits_on_push);
}

/* An outer loop's counter runs straight, while the inner one's changes only as the loop ends. */
static bool is_straight_until_end(const struct touched_cells *touched)
{
    const struct place first = touched->cells[0].place;
    bool keeps_row = true, keeps_col = true;

    for (size_t i = 1; i + 1 < touched->pushed_count; i++) {
        keeps_row &= touched->cells[i].place.row == first.row;
        keeps_col &= touched->cells[i].place.col == first.col;
    }
    return keeps_row || keeps_col;
}

/* Counters that rise side by side move as a cell does, so a loop's variables need more proof. */
static bool is_believable_loop(const struct best_search *offered)
{
    const struct candidate *const candidate = &offered->candidate;
    const struct maze_fit *const fit = &offered->fit;
    const bool is_convincing = move_tally_is_convincing(&candidate->tally);
    const bool is_clean = fit->rank.quality == FIT_CLEAN && !fit->is_overstepped &&
                          fit->rank.score >= LEAST_LOOP_SCORE;
    const bool turns_back = ways_count(candidate->tally.ways) > 2;

    if (!candidate->is_paired && (offered->touched.pushed_count < FEWEST_UNPAIRED_CELLS ||
                                  (fit->rank.quality == FIT_CROSSED && !is_direct(candidate))))
        return false;
    if (fit->starts_on_wall && !is_direct(candidate) && !fit->is_subscripted)
        return false;
    if (offered->is_cut_short && has_walls(offered) && (fit->is_subscripted || is_clean))
        return true;
    if (candidate->kind == SEARCH_LOOP)
        return is_convincing && offered->touched.pushed_count >= FEWEST_LOOP_CELLS &&
               !is_straight_until_end(&offered->touched) &&
               (is_clean || (has_walls(offered) && fit->is_subscripted && turns_back));
    if (!is_convincing || offered->touched.pushed_count < FEWEST_LOOP_CELLS)
        return is_clean && offered->explores && (is_convincing || candidate->tally.diagonals != 0);
    return is_clean ||
           (offered->explores && (turns_back || fit->is_subscripted || !candidate->visits_on_push));
}

/* The less direct the evidence of a search, the better a maze must explain it. */
static bool is_believable(const struct best_search *offered, const struct inference_hints *hints)
{
    const struct candidate *const candidate = &offered->candidate;
    const enum fit_quality quality = offered->fit.rank.quality;
    const bool is_convincing = move_tally_is_convincing(&candidate->tally);

    if (hints->cell != NULL)
        return true;
    if (candidate->width > 0)
        return has_walls(offered) && offered->explores && is_convincing;
    if (candidate->origin == ORIGIN_MARKS)
        return quality == FIT_CLEAN && is_convincing && !offered->fit.follows_distances;
    if (candidate->origin == ORIGIN_VARIABLES)
        return is_believable_loop(offered);
    if (is_convincing)
        return has_walls(offered) || offered->explores || hints->function != NULL;
    return quality > FIT_NONE &&
           (offered->fit.is_subscripted || offered->is_cut_short ||
            (candidate->tally.count == 0 && candidate->is_paired && offered->explores &&
             has_walls(offered)) ||
            ((quality == FIT_CLEAN || (has_walls(offered) && candidate->is_subscript)) &&
             offered->explores && candidate->tally.ways != 0));
}

static uint32_t last_event(const struct candidate *candidate)
{
    return candidate->steps[candidate->step_count - 1].event;
}

/* Of two searches, the first is shown. But one that meets few walls may be making them. */
static bool prefers_later(const struct best_search *first, const struct best_search *second)
{
    return !has_walls(first) || second->fit.rank.score > 3 * MAX(first->fit.rank.score, 0);
}

bool best_search_may_retrace(const struct best_search *choice)
{
    return !choice->explores && !choice->is_cut_short &&
           (!choice->fit.is_subscripted || choice->fit.follows_distances);
}

/* Each of these is worth more than all that come after it. */
static long merit(const struct best_search *choice)
{
    const int marks[] = {
        has_walls(choice) && !best_search_may_retrace(choice),
        choice->explores || choice->is_cut_short,
        choice->is_cut_short,
        has_walls(choice),
        is_direct(&choice->candidate),
        choice->candidate.origin > ORIGIN_VARIABLES || choice->candidate.is_paired,
        choice->candidate.is_stored && choice->fit.rank.quality == FIT_CLEAN,
        move_tally_is_convincing(&choice->candidate.tally),
        has_walls(choice) ? (int)choice->fit.rank.quality : 0,
        choice->candidate.is_stored,
    };
    long total = 0;

    for (size_t i = 0; i < COUNT_OF(marks); i++)
        total = total * (FIT_CLEAN + 1) + marks[i];
    return total;
}

static bool are_partners(const struct best_search *a, const struct best_search *b)
{
    return a->candidate.origin == ORIGIN_CONTAINER && b->candidate.origin == ORIGIN_CONTAINER &&
           a->candidate.kind == b->candidate.kind && has_walls(a) && has_walls(b) &&
           a->candidate.began < last_event(&b->candidate) &&
           b->candidate.began < last_event(&a->candidate) &&
           !same_place(a->candidate.steps[0].place, b->candidate.steps[0].place) &&
           !places_touch(a->candidate.steps[0].place, b->candidate.steps[0].place);
}

/* Of functions that call each other, the one that is called first has the start. */
static bool encloses(const struct best_search *a, const struct best_search *b)
{
    return a->candidate.origin == ORIGIN_RECURSION && b->candidate.origin == ORIGIN_RECURSION &&
           a->candidate.began < b->candidate.began &&
           last_event(&a->candidate) > b->candidate.began &&
           a->fit.rank.quality >= b->fit.rank.quality &&
           move_tally_is_convincing(&a->candidate.tally);
}

static bool comes_to(const struct best_search *choice, struct place place)
{
    for (size_t i = 0; i < choice->touched.pushed_count; i++)
        if (same_place(choice->touched.cells[i].place, place))
            return true;
    return false;
}

/* Of two pairs of variables that one loop has. */
static bool has_better_variables(const struct best_search *a, const struct best_search *b)
{
    const struct candidate *const first = &a->candidate, *const second = &b->candidate;

    if (first->depth != second->depth &&
        same_place(first->steps[0].place, second->steps[0].place)) {
        /* An inner loop's run may be only a part of the search. */
        if (labs((long)a->touched.pushed_count - (long)b->touched.pushed_count) > LONGEST_LAG &&
            first->began != second->began)
            return a->touched.pushed_count > b->touched.pushed_count;

        /* Of two that make one path, the earlier changes on the line that adds to it. */
        if (first->visits_on_push && second->visits_on_push &&
            first->step_count == second->step_count)
            return last_event(first) < last_event(second);

        /* A copy of the cell that is kept inside something else may lag behind it, or run ahead. */
        return first->depth < second->depth;
    }

    /* The variables for the next cell make the same moves, but for the first. */
    if (comes_to(a, second->steps[0].place) != comes_to(b, first->steps[0].place))
        return comes_to(a, second->steps[0].place);
    if (a->fit.rank.score / 2 == b->fit.rank.score / 2 &&
        first->steps[0].event != second->steps[0].event)
        return first->steps[0].event < second->steps[0].event;
    return fit_rank_exceeds(a->fit.rank, b->fit.rank);
}

/* Counters keep off a few walls by chance. A cell that indexes the grid keeps off far more. */
static bool fits_far_better(const struct best_search *a, const struct best_search *b)
{
    return a->fit.rank.quality == FIT_CLEAN && a->fit.is_subscripted && !a->fit.follows_distances &&
           move_tally_is_convincing(&a->candidate.tally) && !a->candidate.is_one_of_many &&
           b->fit.rank.quality > FIT_CROSSED && !is_direct(&b->candidate) && !b->is_cut_short &&
           !(b->candidate.is_stored && b->fit.is_subscripted) &&
           a->fit.rank.score >= 2 * MAX(b->fit.rank.score, LEAST_LOOP_SCORE);
}

static bool is_better(const struct best_search *a, const struct best_search *b)
{
    if (encloses(a, b) || encloses(b, a) || are_partners(a, b))
        return a->candidate.began < b->candidate.began;
    if (fits_far_better(a, b) || fits_far_better(b, a))
        return a->fit.rank.score > b->fit.rank.score;
    if (merit(a) != merit(b))
        return merit(a) > merit(b);
    if (a->candidate.began > last_event(&b->candidate))
        return prefers_later(b, a);
    if (b->candidate.began > last_event(&a->candidate))
        return !prefers_later(a, b);
    if (a->candidate.origin != b->candidate.origin)
        return a->candidate.origin > b->candidate.origin;

    if (a->candidate.origin == ORIGIN_VARIABLES)
        return has_better_variables(a, b);
    return fit_rank_exceeds(a->fit.rank, b->fit.rank);
}

static bool fit_maze(struct best_search *offered, const struct candidate_finder *finder)
{
    const struct inference_hints *const hints = finder->hints;

    if (!touched_cells_list(&offered->touched, &offered->candidate))
        return false;
    cell_aliases_list(&offered->names, finder->recording, &offered->candidate);
    if (hints->maze_file == NULL && !maze_in_memory(&offered->fit, finder, &offered->candidate,
                                                    &offered->touched, &offered->names))
        return false;

    const bool is_settled =
        (offered->fit.rank.quality > FIT_CROSSED && !offered->fit.is_unoriented) ||
        (has_walls(offered) && offered->fit.is_subscripted);

    return offered->file->path == NULL || hints->grid != NULL || is_settled ||
           maze_in_file(&offered->fit, offered->file, hints, &offered->candidate,
                        &offered->touched);
}

static bool is_certain(const struct best_search *choice)
{
    return choice->fit.rank.quality == FIT_CLEAN && choice->explores &&
           choice->candidate.origin > ORIGIN_VARIABLES &&
           move_tally_is_convincing(&choice->candidate.tally);
}

static bool take_offer(struct candidate_finder *finder, struct candidate *candidate)
{
    const struct recording *const recording = finder->recording;
    struct best_search *const best = finder->context;
    struct best_search offered = {
        .file = best->file,
        .candidate = *candidate,
        .explores = candidate_branches(candidate) || candidate->could_branch,
        .is_cut_short =
            call_was_cut_short(recording, candidate->call) && !recording->ending.would_finish,
    };

    *candidate = (struct candidate){0};
    finder->out_of_memory |= offered.candidate.out_of_memory;
    if (!finder->out_of_memory && offered.candidate.step_count > 0)
        finder->out_of_memory = !fit_maze(&offered, finder);
    if (offered.fit.follows_distances && !candidate_branches(&offered.candidate))
        offered.explores = false;
    if (finder->out_of_memory || offered.candidate.step_count == 0 ||
        !is_believable(&offered, finder->hints)) {
        best_search_free(&offered);
        return false;
    }

    const uint32_t function = offered.candidate.function;

    const bool is_search = is_certain(&offered);

    finder->settled[function] |= is_search;
    choices_add(&best->functions, recording_text(recording, recording->functions[function].name));
    if (best->candidate.step_count > 0 && are_partners(&offered, best))
        offered.has_partner = best->has_partner = true;
    if (best->candidate.step_count == 0 || is_better(&offered, best)) {
        offered.functions = best->functions;
        best_search_free(best);
        *best = offered;
    } else {
        best_search_free(&offered);
    }
    return is_search;
}

/* Whether no loop's variables could do better, so that they need not be studied. */
static bool is_beyond_doubt(const struct best_search *choice, const struct recording *recording)
{
    if (choice->candidate.step_count == 0 || !move_tally_is_convincing(&choice->candidate.tally))
        return false;
    return choice->is_cut_short ||
           (is_certain(choice) && choice->fit.rank.score >= LEAST_LOOP_SCORE &&
            recording->ending.kind == ENDING_FINISHED);
}

/* Whether calls or a frontier show a search in a maze, so that lesser signs need not be sought. */
static bool is_plain(const struct best_search *choice)
{
    return has_walls(choice) && choice->explores && is_direct(&choice->candidate) &&
           !choice->candidate.is_one_of_many && move_tally_is_convincing(&choice->candidate.tally);
}

/* Follows the loop that was chosen by its first turns to its end. */
static void complete_choice(struct best_search *choice, struct candidate_finder *finder)
{
    const struct candidate partial = choice->candidate;
    const int row = choice->fit.mapping.is_transposed;
    const struct inference_hints *const typed = finder->hints;
    struct inference_hints hints = *typed;
    char cell[sizeof partial.cells.texts[0]];

    snprintf(cell, sizeof cell, "%s,%s", partial.names[row], partial.names[!row]);
    hints.cell = cell;
    for (uint32_t function = 0; function < finder->recording->function_count; function++)
        finder->settled[function] = function != partial.function;
    best_search_free(choice);
    finder->hints = &hints;
    variables_find(finder, UINT32_MAX);
    if (choice->candidate.step_count == 0 || !is_direct(&choice->candidate))
        variables_find_in_calls(finder, UINT32_MAX);
    finder->hints = typed;
    choice->candidate.cells = partial.cells;
}

bool best_search_find(struct best_search *choice, const struct recording *recording,
                      const struct inference_hints *hints)
{
    struct candidate_finder finder = {recording, hints, take_offer, choice, NULL, false};

    finder.settled = finder_allocate(&finder, recording->function_count, sizeof *finder.settled);
    if (finder.settled == NULL)
        return false;
    recursion_find(&finder);
    container_find(&finder);
    if (!is_beyond_doubt(choice, recording))
        variables_find(&finder, TRIAL_EVENTS);
    if (!is_plain(choice))
        variables_find_in_calls(&finder, TRIAL_EVENTS);
    if (!is_plain(choice) && !(choice->candidate.is_stored && choice->explores))
        marks_find(&finder);
    if (choice->candidate.is_partial)
        complete_choice(choice, &finder);
    free(finder.settled);
    return !finder.out_of_memory;
}

void best_search_free(struct best_search *choice)
{
    candidate_free(&choice->candidate);
    touched_cells_free(&choice->touched);
    maze_free(&choice->fit.maze);
}
