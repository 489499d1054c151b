#include "homework/routes.h"

#include <string.h>

#include "homework/lists.h"

enum {
    SURE_LIST = 4 /* so many steps in a row are no accident of prose */
};

struct route {
    struct answer_part part;
    struct list_label label;
    struct place first, last; /* for moves, `first` is the start */
    bool has_jump;
    bool is_scattered; /* its last list had only one step */
};

struct route_choice {
    struct answer *answer;
    const struct maze *maze;
    bool has_denial;
    size_t first_part; /* the routes that are kept begin here */
    enum route_rank rank;
    struct route kept; /* the last of them */
};

/* Follows the steps of a list, which come straight after those that the route has. */
static void extend(struct route *route, const struct answer *answer, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct place next = answer->steps[route->part.first + route->part.count].place;

        if (route->part.form == FORM_MOVES)
            next = (struct place){route->last.row + next.row, route->last.col + next.col};
        route->has_jump |= route->part.count > 0 && place_distance(route->last, next) != 1;
        route->last = next;
        route->part.count++;
    }
    route->is_scattered = count == 1;
}

static struct route route_of(const struct route_choice *choice, const struct labelled_list *list)
{
    struct route route = {.part = {list->part.form, list->part.first, 0, false},
                          .label = list->label};

    route.first = list->part.form == FORM_MOVES ? maze_place(choice->maze, choice->maze->start)
                                                : choice->answer->steps[list->part.first].place;
    route.last = route.first;
    extend(&route, choice->answer, list->part.count);
    return route;
}

/* A list of cells may leave out the start. */
static bool is_near_start(const struct maze *maze, struct place place)
{
    return place_distance(place, maze_place(maze, maze->start)) <= 1;
}

static bool is_anchored(const struct route *route, const struct maze *maze)
{
    return is_near_start(maze, route->first) || is_goal_place(maze, route->first);
}

static bool is_whole(const struct route *route, const struct maze *maze)
{
    const struct place first = route->first, last = route->last;

    if (is_near_start(maze, first) && is_goal_place(maze, last))
        return true;
    if (route->part.form == FORM_CELLS)
        return is_goal_place(maze, first) && is_near_start(maze, last);
    return is_goal_place(maze, (struct place){2 * first.row - last.row, 2 * first.col - last.col});
}

/* Whether a list goes on with a route: one printed a step to a line, or wrapped, or as edges. */
static bool continues(const struct route *route, const struct route *next, const struct maze *maze)
{
    const bool are_single = route->is_scattered && next->is_scattered;
    const bool is_same_label = next->label.hash == route->label.hash;
    const bool is_bare = next->label.topics == 0 ||
                         (next->label.is_heading && is_same_label && next->label.is_reused);
    const int64_t gap = place_distance(route->last, next->first);

    if (route->part.count == 0 || route->part.form != next->part.form)
        return false;
    if (are_single && (route->part.form == FORM_CELLS ? gap == 1 : is_bare || is_same_label))
        return true;
    if (is_whole(route, maze) || (!next->is_scattered && is_whole(next, maze)))
        return false;
    if (route->part.form == FORM_MOVES)
        return is_bare;
    if (is_start_place(maze, next->first) || (route->part.count == 1 && gap > 1))
        return false;
    return is_bare || (is_same_label && (are_single || gap <= 1));
}

/* Whether it is only a cell or a direction that a sentence mentions. */
static bool is_mention(const struct route *route, const struct maze *maze)
{
    const bool is_moves = route->part.form == FORM_MOVES;

    if (is_moves && route->part.count == DIRECTIONS &&
        place_distance(route->first, route->last) == 0)
        return true; /* the four directions, in the order in which they are tried */
    if (!(route->label.topics & TOPIC_OTHER) || route->part.count >= SURE_LIST)
        return false;
    if (!is_whole(route, maze))
        return route->is_scattered || !route->label.has_colon;
    return route->is_scattered && route->part.count <= 2 && !(is_moves && route->label.has_colon);
}

static enum route_rank rank_of(const struct route *route, const struct route_choice *choice)
{
    const struct maze *const maze = choice->maze;
    const bool is_long = route->part.count >= SURE_LIST;
    const bool has_shape = is_whole(route, maze) && !route->has_jump;

    if (is_mention(route, maze) || (choice->has_denial && !is_whole(route, maze)))
        return RANK_NONE;
    if (topics_are_aside(route->label.topics))
        return has_shape && route->part.count > 1 ? RANK_ASIDE : RANK_NONE;
    if ((route->label.topics & TOPIC_PATH) && (!route->label.is_reused || is_long || has_shape))
        return RANK_LABELLED;
    if (has_shape)
        return RANK_WHOLE;
    if (route->part.form == FORM_MOVES)
        return is_long ? RANK_FRAGMENT : RANK_STRAY;
    if (route->part.count > 1 &&
        (is_start_place(maze, route->first) || is_goal_place(maze, route->first)))
        return RANK_FRAGMENT;
    return RANK_STRAY;
}

/* Of two routes of one rank: a program that prints its path as it grows means only the last. */
static void yield_to_equal(struct route_choice *choice, const struct route *route)
{
    struct answer *const answer = choice->answer;

    if (is_whole(&choice->kept, choice->maze) && choice->rank > RANK_FRAGMENT)
        return;
    if (choice->rank == RANK_LABELLED && route->label.hash != choice->kept.label.hash)
        return;
    if (choice->rank == RANK_LABELLED && route->label.is_reused)
        answer->parts[answer->part_count - 1].is_doubtful = true;
    else
        answer->part_count--;
}

static void offer(struct route_choice *choice, struct route route)
{
    const enum route_rank rank = route.part.count > 0 ? rank_of(&route, choice) : RANK_NONE;

    /* After a whole route, a bare one that stops short may be the real answer, or debugging. */
    const bool is_rival = choice->rank == RANK_WHOLE && rank == RANK_FRAGMENT &&
                          route.label.topics == 0 && !route.has_jump;

    if (rank == RANK_NONE || (rank < choice->rank && !is_rival) ||
        (rank == RANK_STRAY && rank == choice->rank && route.part.count < choice->kept.part.count))
        return;
    if (rank > choice->rank)
        choice->answer->part_count = choice->first_part;
    else if (choice->answer->part_count > choice->first_part)
        yield_to_equal(choice, &route);
    route.part.is_doubtful =
        is_rival || (rank == choice->rank && !is_anchored(&route, choice->maze)) ||
        (rank < RANK_WHOLE && route.label.topics != 0 &&
         (rank == RANK_STRAY || route.has_jump || route.part.form == FORM_MOVES));
    answer_add_part(choice->answer, route.part);
    choice->rank = MAX(choice->rank, rank);
    choice->kept = route;
}

/* Takes either the lists that are labelled as something else, or all the others. */
static void read_lists(struct route_choice *choice, const char *text, bool takes_asides)
{
    struct answer *const answer = choice->answer;
    struct list_scanner scanner = {.cursor = text, .answer = answer};
    struct labelled_list list;
    struct route route = {0};

    while (list_scan(&scanner, &list)) {
        const struct route next = route_of(choice, &list);
        struct answer_step *const steps = &answer->steps[list.part.first];

        if (topics_are_aside(list.label.topics) != takes_asides) {
            answer->step_count = list.part.first;
        } else if (!continues(&route, &next, choice->maze)) {
            offer(choice, route);
            route = next;
        } else {
            /* Each edge begins where the last ended: "1,0 -> 1,1" and then "1,1 -> 2,1". */
            if (list.part.form == FORM_CELLS && place_distance(route.last, next.first) == 0 &&
                (!next.is_scattered || list.label.topics & TOPIC_OTHER)) {
                memmove(steps, steps + 1, --list.part.count * sizeof *steps);
                answer->step_count--;
            }
            extend(&route, answer, list.part.count);
            route.is_scattered = next.is_scattered;
        }
    }
    offer(choice, route);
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
