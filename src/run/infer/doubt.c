#include "run/infer/doubt.h"

#include "base/text.h"
#include "run/infer/push_outcomes.h"

enum {
    FEWEST_SEARCH_LINES = 40,
    FEWEST_HEAP_STEPS = 20,
    FEWEST_MISSES = 3
};

/* With no frontier, only a walk shows for certain which cells the search went on from. */
static bool is_walk(const struct inference *inference)
{
    for (size_t i = 1; i < inference->step_count; i++)
        if (inference->steps[i].action == SEARCH_PUSH &&
            !places_share_side(inference->steps[i].place, inference->steps[i - 1].place))
            return false;
    return true;
}

static bool breaks_rules(const struct search_on_maze *search)
{
    for (uint32_t i = 0; i < search->inference->step_count; i++)
        if (push_is_expanded(search, i) &&
            (push_is_walled(search, i) ||
             cell_in_maze(search, search->inference->steps[i].place) == NO_CELL))
            return true;
    return false;
}

/* Whether the search was done with a push, having tried all that it meant to from there. */
static bool is_exhausted(const struct search_on_maze *search, uint32_t push)
{
    const uint32_t pop = search->facts[push].pop;

    return pop != NO_STEP && push_is_expanded(search, push) &&
           search->inference->steps[pop].action == SEARCH_POP && push != last_visited_push(search);
}

/* The cells that a search came next to and never entered: those behind walls, and the others. */
struct passed_cells {
    long stops, misses;
    bool has_exhausted; /* it was done with some cell, and so could have passed others */
};

static struct passed_cells count_passed(struct search_on_maze *search)
{
    const struct inference *const inference = search->inference;
    const struct maze *const maze = &inference->maze;
    bool *const is_known = search_allocate(search, maze_bytes(maze), sizeof(bool));
    struct passed_cells passed = {0};

    for (size_t i = 0; i < inference->step_count && is_known != NULL; i++)
        is_known[cell_in_maze(search, inference->steps[i].place)] |=
            inference->steps[i].outcome != OUTCOME_WALL;
    for (uint32_t i = 0; i < inference->step_count && is_known != NULL; i++) {
        const cell_id cell = cell_in_maze(search, inference->steps[i].place);

        passed.has_exhausted |= is_exhausted(search, i);
        for (enum direction side = NORTH; side <= WEST && is_exhausted(search, i); side++) {
            const cell_id next =
                cell_in_maze(search, spot_step(inference->steps[i].place, side, 1));

            if (cell == NO_CELL || next == NO_CELL || is_known[next] ||
                !(search->candidate->tally.ways &
                  way(mapping_direction(search->fit->mapping, side))))
                continue;
            is_known[next] = true;
            passed.misses += maze_can_move(maze, cell, side);
            passed.stops += !maze_can_move(maze, cell, side);
        }
    }
    free(is_known);
    return passed;
}

/* Whether the walls leave much unexplained. With no frontier, a search need not try every way. */
static bool passes_open_cells(struct search_on_maze *search)
{
    const struct passed_cells passed = count_passed(search);

    return search->inference->kind != SEARCH_LOOP && passed.misses >= FEWEST_MISSES &&
           2 * passed.misses > passed.stops;
}

/* A search of some other maze would have been stopped by something. */
static bool is_unhindered(struct search_on_maze *search)
{
    const struct passed_cells passed = count_passed(search);

    return search->candidate->kind != SEARCH_LOOP && passed.stops + passed.misses == 0 &&
           (search->inference->succeeded || passed.has_exhausted);
}

/* Why this may not be the search at all, or its grid; else NULL. */
static const char *doubt_of_search(struct search_on_maze *search, const struct best_search *choice)
{
    const struct inference_hints *const hints = search->hints;
    const struct maze_fit *const fit = &choice->fit;
    const bool is_typed = hints->function != NULL || hints->cell != NULL;
    const bool is_maze_typed = hints->read.wall != NULL || hints->grid != NULL || fit->file != NULL;

    if (is_typed || fit->rank.quality < FIT_CROSSED)
        return NULL;
    if (best_search_may_retrace(choice))
        return "This never tried a second way, so it may only be retracing a path. Name the "
               "search with --function.";
    if (choice->candidate.is_one_of_many && !choice->is_cut_short)
        return "This loop ran many times, so it may only be a helper of the search. Its longest "
               "run is shown. Name the search with --function.";
    if (choice->has_partner)
        return "Two searches took turns, as when they meet in the middle, and only one is shown. "
               "Where it stopped may not be the goal: give that with --goal.";
    if (search->inference->kind == SEARCH_LOOP && !choice->is_cut_short && breaks_rules(search) &&
        !is_walk(search->inference))
        return "These may be the cells that the loop only looks at. Name the one that it is on "
               "with --cell.";

    /* A search that only ignores walls has no cause to keep off the floor. */
    if (fit->rank.quality == FIT_CROSSED && !is_maze_typed &&
        ((!fit->is_subscripted && !fit->wall_looks_solid && fit->rank.score <= 0 &&
          !is_unhindered(search)) ||
         passes_open_cells(search)))
        return "The search does not keep off this grid's walls. If that is not its bug, give "
               "--grid, --cell or --wall.";
    return NULL;
}

/* A heap is ordered by distances, which only open cells have. */
static bool holds_closed_cell(const struct search_on_maze *search)
{
    const struct inference *const inference = search->inference;

    for (size_t i = 0; i < inference->step_count; i++)
        if (!maze_is_open(&inference->maze, cell_in_maze(search, inference->steps[i].place)))
            return true;
    return false;
}

/* What else is unsure, or "". */
static const char *doubt_of_details(struct search_on_maze *search, const struct best_search *choice)
{
    const struct candidate *const candidate = &choice->candidate;
    const struct maze_fit *const fit = &choice->fit;

    if (fit->rank.quality == FIT_NONE)
        return "No grid was found, so only the cells that were visited are shown. Name it with "
               "--grid, or give the maze's file with --maze.";
    if (fit->rank.quality == FIT_OPEN)
        return "Nothing in the grid stopped the search, so no walls are shown. Give their value "
               "with --wall, or the maze's file with --maze.";
    if (fit->rank.quality == FIT_GUESSED && !fit->wall_looks_solid)
        return "The search did not show for certain which value is the wall. Give it with --wall.";
    if (fit->is_unoriented && search->hints->cell == NULL)
        return "The maze is a collection of cells, so either half could be the row. If it is shown "
               "on its side, swap them with --cell.";
    if (!fit->wall_looks_solid && search->hints->read.wall == NULL && fit->file == NULL &&
        passes_open_cells(search)) {
        /* A loop's variables may have missed cells that the search did go to. */
        search->may_be_wrong = candidate->origin == ORIGIN_VARIABLES;
        return "The search passed by many cells that are shown as open. If that is not its own "
               "doing, give --cell, --grid or --wall.";
    }
    if (candidate->origin == ORIGIN_VARIABLES && candidate->kind == SEARCH_PRIORITY &&
        (candidate->unseen_pushes > 0 || holds_closed_cell(search) ||
         candidate->step_count < FEWEST_HEAP_STEPS))
        return "The cells left the frontier in no clear order, as when there are several starts, "
               "so its kind may be wrong.";
    if (candidate->has_siblings && !search->hints->read.has_start)
        return "The function was also called on other cells, and the largest search is shown. "
               "Choose another with --start.";
    return "";
}

static const char *doubt_of_no_search(const struct recording *recording)
{
    if (recording->ending.kind == ENDING_STOPPED)
        return "It was stopped before any maze search was seen.";
    if (recording->line_count < FEWEST_SEARCH_LINES)
        return "The program ended before any maze search began. Check that it calls its search; "
               "if it needs arguments, they go after --.";
    return "No maze search was found: no two integers move as a cell does. If there is one, name "
           "it with --function and --cell.";
}

static bool saw_whole_search(const struct search_on_maze *search)
{
    return search->inference->kind != SEARCH_NONE && search->inference->succeeded;
}

void doubt_make(struct search_on_maze *search, const struct best_search *choice)
{
    const struct run_ending *const ending = &search->recording->ending;
    char *const doubt = search->inference->doubt;
    const char *text = doubt_of_no_search(search->recording);

    if (search->inference->kind != SEARCH_NONE) {
        text = doubt_of_search(search, choice);
        search->may_be_wrong = text != NULL;
    }
    if (ending->kind == ENDING_STOPPED && ending->message[0] != '\0')
        text_append(doubt, INFERRED_TEXT_SIZE, "The recording broke off: %s", ending->message);
    else if (ending->would_finish && !saw_whole_search(search))
        text_append(doubt, INFERRED_TEXT_SIZE,
                    "The program ends, but the recording stopped early, at %s. To see it all, "
                    "raise --limit or use a smaller maze.",
                    ending->message);
    else
        text_append(doubt, INFERRED_TEXT_SIZE, "%s",
                    text != NULL ? text : doubt_of_details(search, choice));
    text_clean(doubt);
}
