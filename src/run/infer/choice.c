#include "run/infer/choice.h"

#include "run/infer/container.h"
#include "run/infer/maze_in_memory.h"
#include "run/infer/recursion.h"
#include "run/infer/variables.h"

enum {
    FEWEST_LOOP_CELLS = 5 /* any two counters make fewer by chance */
};

static bool has_walls(const struct search_choice *choice)
{
    return choice->fit.rank.quality >= FIT_CROSSED;
}

/* The less direct the evidence of a search, the better a maze must explain it. */
static bool is_believable(const struct search_choice *offered, const struct inference_hints *hints)
{
    const struct candidate *const candidate = &offered->candidate;
    const enum fit_quality quality = offered->fit.rank.quality;
    const bool is_convincing = move_tally_is_convincing(&candidate->tally);

    if (hints->cell != NULL || (hints->function != NULL && is_convincing))
        return true;
    if (candidate->kind == SEARCH_LOOP && offered->footprint.pushed_count < FEWEST_LOOP_CELLS &&
        !(offered->is_cut_short && offered->fit.is_subscripted))
        return false;
    if (candidate->width > 0)
        return quality >= FIT_CROSSED && offered->explores && is_convincing;
    if (candidate->kind == SEARCH_LOOP ||
        (candidate->origin == ORIGIN_VARIABLES && !(is_convincing && offered->explores)))
        return quality == FIT_CLEAN || (quality > FIT_OPEN && offered->is_cut_short) ||
               (quality == FIT_CROSSED && offered->fit.rank.score > 0 && offered->explores);
    if (is_convincing)
        return has_walls(offered) || offered->explores;
    return quality > FIT_NONE &&
           (offered->fit.is_subscripted || offered->is_cut_short ||
            (quality == FIT_CLEAN && offered->explores && candidate->tally.ways != 0));
}

static uint32_t last_event(const struct candidate *candidate)
{
    return candidate->steps[candidate->step_count - 1].event;
}

static bool explains_far_more(const struct search_choice *a, const struct search_choice *b)
{
    return a->fit.rank.score > 3 * MAX(b->fit.rank.score, 0);
}

/* Of two searches, the first is shown. But one that meets few walls may be making them. */
static bool prefers_later(const struct search_choice *first, const struct search_choice *second)
{
    return !has_walls(first) || explains_far_more(second, first);
}

static bool is_better(const struct search_choice *a, const struct search_choice *b)
{
    const bool a_counts = a->explores || a->is_cut_short, b_counts = b->explores || b->is_cut_short;

    if (has_walls(a) != has_walls(b))
        return has_walls(a);
    if (a_counts != b_counts)
        return a_counts;
    if (a->is_cut_short != b->is_cut_short)
        return a->is_cut_short;
    if (a->fit.rank.quality != b->fit.rank.quality && has_walls(a))
        return a->fit.rank.quality > b->fit.rank.quality;

    if (a->candidate.kind == SEARCH_LOOP && b->candidate.kind != SEARCH_LOOP)
        return explains_far_more(a, b);
    if (b->candidate.kind == SEARCH_LOOP && a->candidate.kind != SEARCH_LOOP)
        return !explains_far_more(b, a);
    if (a->candidate.began > last_event(&b->candidate))
        return prefers_later(b, a);
    if (b->candidate.began > last_event(&a->candidate))
        return !prefers_later(a, b);
    if (a->candidate.origin != b->candidate.origin)
        return a->candidate.origin > b->candidate.origin;
    return fit_rank_exceeds(a->fit.rank, b->fit.rank);
}

static bool fit_maze(struct search_choice *offered, const struct candidate_finder *finder)
{
    const struct inference_hints *const hints = finder->hints;

    if (!footprint_make(&offered->footprint, &offered->candidate))
        return false;
    if (hints->maze_file == NULL &&
        !maze_in_memory(&offered->fit, finder, &offered->candidate, &offered->footprint))
        return false;

    const bool is_settled =
        (offered->fit.rank.quality > FIT_CROSSED && !offered->fit.is_unoriented) ||
        (has_walls(offered) && offered->fit.is_subscripted);

    return offered->file->path == NULL || hints->grid != NULL || is_settled ||
           maze_in_file(&offered->fit, offered->file, hints, &offered->candidate,
                        &offered->footprint);
}

static bool is_certain(const struct search_choice *choice)
{
    return choice->fit.rank.quality == FIT_CLEAN && choice->explores &&
           choice->candidate.origin != ORIGIN_VARIABLES &&
           move_tally_is_convincing(&choice->candidate.tally);
}

static bool take_offer(struct candidate_finder *finder, struct candidate *candidate)
{
    const struct recording *const recording = finder->recording;
    struct search_choice *const best = finder->context;
    struct search_choice offered = {
        .file = best->file,
        .candidate = *candidate,
        .explores = candidate_branches(candidate) || candidate->could_branch,
        .is_cut_short = call_was_cut_short(recording, candidate->call),
    };

    *candidate = (struct candidate){0};
    finder->out_of_memory |= offered.candidate.out_of_memory;
    if (!finder->out_of_memory && offered.candidate.step_count > 0)
        finder->out_of_memory = !fit_maze(&offered, finder);
    if (finder->out_of_memory || offered.candidate.step_count == 0 ||
        !is_believable(&offered, finder->hints)) {
        choice_free(&offered);
        return false;
    }

    const uint32_t function = offered.candidate.function;

    finder->settled[function] = is_certain(&offered);
    choices_add(&best->functions, recording_text(recording, recording->functions[function].name));
    if (best->candidate.step_count == 0 || is_better(&offered, best)) {
        offered.functions = best->functions;
        choice_free(best);
        *best = offered;
    } else {
        choice_free(&offered);
    }
    return finder->settled[function];
}

bool choice_make(struct search_choice *choice, const struct recording *recording,
                 const struct inference_hints *hints)
{
    struct candidate_finder finder = {recording, hints, take_offer, choice, NULL, false};

    finder.settled = finder_allocate(&finder, recording->function_count, sizeof *finder.settled);
    if (finder.settled == NULL)
        return false;
    recursion_find(&finder);
    container_find(&finder);
    variables_find(&finder);
    free(finder.settled);
    return !finder.out_of_memory;
}

void choice_free(struct search_choice *choice)
{
    candidate_free(&choice->candidate);
    footprint_free(&choice->footprint);
    maze_free(&choice->fit.maze);
}
