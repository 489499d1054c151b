#include "homework/routes.h"

#include <string.h>

#include "homework/lists.h"

enum {
    SURE_LIST = 4 /* so many steps in a row are no accident of prose */
};

/* One list, or several that go on from one another. */
struct route {
    struct answer_part part;
    struct list_label label;  /* of its first list */
    struct place first, last; /* moves are followed from the start */
    bool is_whole;
    bool has_jump;
    bool has_lone_step; /* its last list had only one step */
};

/* The best routes so far. They are the answer's parts from `first_part` on. */
struct route_choice {
    struct answer *answer;
    const struct maze *maze;
    bool has_denial;
    size_t first_part;
    enum route_rank rank;
    struct route kept; /* the last of them */
};

/* Following a route. */

/* A list of cells may leave out the start. */
static bool is_near_start(const struct maze *maze, struct place place)
{
    return place_distance(place, maze_place(maze, maze->start)) <= 1;
}

static bool is_whole(const struct route *route, const struct maze *maze)
{
    const struct place first = route->first, last = route->last;

    if (is_near_start(maze, first) && is_goal_place(maze, last))
        return true;
    if (route->part.form == FORM_CELLS)
        return is_goal_place(maze, first) && is_near_start(maze, last);
    /* Moves lead from a goal to the start if the opposite moves lead from the start to a goal. */
    return is_goal_place(maze, (struct place){2 * first.row - last.row, 2 * first.col - last.col});
}

/* Adds the `count` steps of the answer that come straight after the route's own. */
static void extend(struct route *route, size_t count, const struct route_choice *choice)
{
    for (size_t i = 0; i < count; i++) {
        struct place next = choice->answer->steps[route->part.first + route->part.count].place;

        if (route->part.form == FORM_MOVES)
            next = (struct place){route->last.row + next.row, route->last.col + next.col};
        route->has_jump |= route->part.count > 0 && place_distance(route->last, next) != 1;
        route->last = next;
        route->part.count++;
    }
    route->is_whole = is_whole(route, choice->maze);
}

static struct route route_of(const struct labelled_list *list, const struct route_choice *choice)
{
    struct route route = {.part = {.form = list->part.form, .first = list->part.first},
                          .label = list->label,
                          .has_lone_step = list->part.count == 1};

    if (list->part.form == FORM_MOVES)
        route.first = route.last = maze_place(choice->maze, choice->maze->start);
    else
        route.first = choice->answer->steps[list->part.first].place;
    extend(&route, list->part.count, choice);
    return route;
}

/* Joining lists. A route may be printed a step to a line, or wrapped, or as edges. */

static bool continues(const struct route *route, const struct route *next, const struct maze *maze)
{
    const bool is_step_by_step = route->has_lone_step && next->has_lone_step;
    const bool is_either_whole = route->is_whole || (next->is_whole && !next->has_lone_step);
    const bool repeats_label = next->label.hash == route->label.hash;
    const bool is_under_heading = repeats_label && next->label.is_heading && next->label.is_reused;
    const bool is_unlabelled = next->label.topics == 0 || is_under_heading;
    const int64_t gap = place_distance(route->last, next->first);

    if (route->part.count == 0 || route->part.form != next->part.form)
        return false;
    if (route->part.form == FORM_MOVES && is_step_by_step)
        return is_unlabelled || repeats_label;
    if (route->part.form == FORM_MOVES)
        return is_unlabelled && !is_either_whole;
    if (is_step_by_step && gap == 1)
        return true;
    if (is_either_whole || is_start_place(maze, next->first))
        return false;
    if (route->part.count == 1 && gap > 1) /* a stray pair of numbers, such as the maze's size */
        return false;
    return is_unlabelled || (repeats_label && (is_step_by_step || gap <= 1));
}

/* Each edge begins where the last ended: "1,0 -> 1,1" and then "1,1 -> 2,1". */
static bool is_edge(const struct route *route, const struct route *next)
{
    return next->part.form == FORM_CELLS && place_distance(route->last, next->first) == 0 &&
           (!next->has_lone_step || (next->label.topics & TOPIC_OTHER));
}

static void join(struct route *route, struct route next, struct route_choice *choice)
{
    struct answer_step *const steps = &choice->answer->steps[next.part.first];

    if (is_edge(route, &next)) {
        next.part.count--;
        choice->answer->step_count--;
        memmove(steps, steps + 1, next.part.count * sizeof *steps);
    }
    extend(route, next.part.count, choice);
    route->has_lone_step = next.has_lone_step;
}

/* Ranking routes. */

/* Whether it is only a cell or a direction that a sentence mentions. */
static bool is_mention(const struct route *route)
{
    const bool is_moves = route->part.form == FORM_MOVES;

    if (is_moves && route->part.count == DIRECTIONS &&
        place_distance(route->first, route->last) == 0)
        return true; /* the four directions, in the order in which they are tried */
    if (!(route->label.topics & TOPIC_OTHER) || route->part.count >= SURE_LIST)
        return false;
    if (!route->is_whole)
        return route->has_lone_step || !route->label.has_colon;
    if (is_moves && route->label.has_colon) /* "BFS: E" */
        return false;
    return route->has_lone_step && route->part.count <= 2; /* "from (0, 0) to (0, 1)" */
}

static enum route_rank rank_of(const struct route *route, const struct route_choice *choice)
{
    const bool is_long = route->part.count >= SURE_LIST;
    const bool is_path = route->is_whole && !route->has_jump;
    const bool begins_at_end =
        is_start_place(choice->maze, route->first) || is_goal_place(choice->maze, route->first);

    if (route->part.count == 0 || is_mention(route) || (choice->has_denial && !route->is_whole))
        return RANK_NONE;
    if (topics_are_aside(route->label.topics))
        return is_path && route->part.count > 1 ? RANK_ASIDE : RANK_NONE;
    if ((route->label.topics & TOPIC_PATH) && (!route->label.is_reused || is_long || is_path))
        return RANK_LABELLED;
    if (is_path)
        return RANK_WHOLE;
    if (route->part.form == FORM_MOVES)
        return is_long ? RANK_FRAGMENT : RANK_STRAY;
    return begins_at_end && route->part.count > 1 ? RANK_FRAGMENT : RANK_STRAY;
}

/* Choosing routes. */

/* "Rocks: (0,0) (0,1)": an unknown label, on what does not look like a path. */
static bool may_list_other_things(const struct route *route, enum route_rank rank)
{
    return rank < RANK_WHOLE && route->label.topics != 0 &&
           (rank == RANK_STRAY || route->has_jump || route->part.form == FORM_MOVES);
}

/* A program that prints its path as it grows means only the last. */
static void drop_kept_if_outgrown(struct route_choice *choice, const struct route *route)
{
    const bool is_labelled = choice->rank == RANK_LABELLED;

    if (choice->answer->part_count == choice->first_part ||
        (choice->kept.is_whole && choice->rank >= RANK_WHOLE) ||
        (is_labelled && route->label.hash != choice->kept.label.hash))
        return;
    if (is_labelled && route->label.is_reused) /* under one heading, both may be meant */
        answer_doubt_last_part(choice->answer);
    else
        choice->answer->part_count--;
}

static void consider(struct route_choice *choice, struct route route)
{
    const enum route_rank rank = rank_of(&route, choice);
    const bool is_shorter_stray = rank == RANK_STRAY && route.part.count < choice->kept.part.count;

    route.part.is_doubtful = may_list_other_things(&route, rank);
    if (rank > choice->rank) {
        choice->answer->part_count = choice->first_part;
        choice->rank = rank;
    } else if (rank == choice->rank && rank != RANK_NONE && !is_shorter_stray) {
        drop_kept_if_outgrown(choice, &route);
        if (!is_near_start(choice->maze, route.first) && !is_goal_place(choice->maze, route.first))
            route.part.is_doubtful = true;
    } else if (choice->rank == RANK_WHOLE && rank == RANK_FRAGMENT && route.label.topics == 0 &&
               !route.has_jump) {
        /* After a whole route, a bare one that stops short may be the real answer. */
        drop_kept_if_outgrown(choice, &route);
        route.part.is_doubtful = true;
    } else {
        return;
    }
    answer_add_part(choice->answer, route.part);
    choice->kept = route;
}

/* Reads either the lists that are labelled as something else, or all the others. */
static void read_lists(struct route_choice *choice, const char *text, bool reads_asides)
{
    struct list_scanner scanner = {.cursor = text, .answer = choice->answer};
    struct labelled_list list;
    struct route route = {0};

    while (list_scan(&scanner, &list)) {
        const struct route next = route_of(&list, choice);

        if (topics_are_aside(list.label.topics) != reads_asides) {
            choice->answer->step_count = list.part.first;
        } else if (continues(&route, &next, choice->maze)) {
            join(&route, next, choice);
        } else {
            consider(choice, route);
            route = next;
        }
    }
    consider(choice, route);
}

enum route_rank routes_read(struct answer *answer, const struct maze *maze, const char *text,
                            bool has_denial)
{
    struct route_choice choice = {answer, maze, has_denial, .first_part = answer->part_count};

    read_lists(&choice, text, false);
    if (choice.rank == RANK_NONE)
        read_lists(&choice, text, true);
    return choice.rank;
}
