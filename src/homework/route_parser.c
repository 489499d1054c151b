#include "homework/route_parser.h"

#include "homework/tokens.h"

enum {
    NO_MOVE = DIRECTIONS,
    SURE_LIST = 4, /* so many steps in a row are no accident of prose */
    HASH_FACTOR = 31
};

/* A label has the highest topic of its words: "Path using stack" is a path, "Current path" not. */
enum topic {
    TOPIC_NONE, /* words that may stand before each step of a path */
    TOPIC_OTHER,
    TOPIC_FRONTIER,
    TOPIC_PATH,
    TOPIC_PROGRESS
};

static const struct word_class topics[] = {
    {TOPIC_NONE, " step move moved moving go going to at then and the cell node point pos position "
                 "location coord direction array tuple "},
    {TOPIC_FRONTIER, " stack queue frontier open closed order "},
    {TOPIC_PATH, " path paths route routes solution solutions solved moves steps directions "
                 "actions answer result "},
    {TOPIC_PROGRESS, " visit visited visiting explored exploring expanded expanding seen traversed "
                     "traversal current partial far trying tried checking dead backtrack "
                     "backtracking blocked wall walls neighbor neighbors neighbour neighbours "
                     "parent parents debug "},
    {TOPIC_OTHER, NULL}};

static const enum route_rank topic_ranks[] = {RANK_WHOLE, RANK_WHOLE, RANK_ASIDE, RANK_LABELLED,
                                              RANK_ASIDE};

static const struct word_class moves[] = {{NORTH, " n north u up ^ ↑ "},
                                          {EAST, " e east r right > → "},
                                          {SOUTH, " s south d down v ↓ "},
                                          {WEST, " w west l left < ← "},
                                          {NO_MOVE, NULL}};

struct list_label {
    enum topic topic;
    uint32_t hash;  /* of its words that have a topic */
    bool is_prose;  /* one of them is TOPIC_OTHER */
    bool has_colon; /* since the last word, number or list */
    bool is_closed; /* by a colon or a list: the next word with a topic begins a new label */
    bool is_heading;
    bool is_reused; /* it has labelled a list already */
};

struct route {
    struct answer_part part;
    struct list_label label;  /* of its first list */
    struct place first, last; /* moves are followed from the start */
    size_t jumps;
    bool is_whole;
    bool is_stepwise; /* its last list had only one step */
};

struct route_reader {
    struct answer *answer;
    const char *cursor;
    struct list_label label;
    bool is_after_cell; /* on this line, since the last colon */
    size_t first_part;  /* the best routes so far are the answer's parts from this one on */
    enum route_rank rank, least;
    struct route kept; /* the last of them */
};

/* Labels. */

enum route_rank rank_of_label(const char *line)
{
    enum topic topic = TOPIC_NONE;

    for (struct token token; (token = token_next(&line)).kind != TOKEN_END;)
        topic = MAX(topic, token_meaning(&token, topics));
    return topic_ranks[topic];
}

static void take_label_token(struct route_reader *reader)
{
    const struct token token = token_next(&reader->cursor);
    const enum topic topic = token.kind == TOKEN_WORD ? token_meaning(&token, topics) : TOPIC_NONE;
    struct list_label *const label = &reader->label;

    label->is_heading |= token.kind == TOKEN_NEWLINE && label->has_colon;
    if ((token.kind == TOKEN_NEWLINE && !label->is_heading) ||
        (topic != TOPIC_NONE && label->is_closed))
        *label = (struct list_label){0};
    label->topic = MAX(label->topic, topic);
    label->is_prose |= topic == TOPIC_OTHER;
    for (size_t i = 0; topic != TOPIC_NONE && i < token.length; i++)
        label->hash = label->hash * HASH_FACTOR + (uint8_t)token.text[i];
    label->is_closed |= token.kind == TOKEN_COLON;
    label->has_colon = token.kind == TOKEN_COLON || (label->has_colon && token.kind < TOKEN_WORD);
    reader->is_after_cell &= token.kind != TOKEN_COLON && token.kind != TOKEN_NEWLINE;
}

/* Lists. Each production adds the steps that it finds, and else leaves the cursor alone. */

static void skip_signs(const char **cursor)
{
    for (const char *at = *cursor; token_next(&at).kind == TOKEN_SIGN;)
        *cursor = at;
}

static void take_cells(struct route_reader *reader)
{
    int numbers = 0;

    for (const char *at = reader->cursor; numbers < 4 && token_next(&at).kind == TOKEN_NUMBER;)
        numbers++;
    if (numbers == 3) /* the first counts the steps: "7 2,3" */
        token_next(&reader->cursor);
    for (struct place cell; token_take_cell(&reader->cursor, &cell); skip_signs(&reader->cursor)) {
        answer_add_step(reader->answer, STEP_CELL, cell);
        reader->is_after_cell = true;
    }
}

/* The one set of four letters in which a word of moves is spelt, or NULL. */
static const char *alphabet_of(const struct token *word)
{
    static const char *const alphabets[] = {"NESW", "nesw", "URDL", "urdl"};

    for (size_t i = 0; i < COUNT_OF(alphabets) && word->length > 1; i++)
        if (strspn(word->text, alphabets[i]) == word->length)
            return token_is(word, "seen") && word->text[0] == 's' ? NULL : alphabets[i];
    return NULL;
}

/* Whether the moves before the cursor are only prose: "right to 2,3", "new path", "a > b". */
static bool is_prose(const struct route_reader *reader, size_t count, bool is_arrows)
{
    const char *after = reader->cursor, *rest = after;
    const struct token next = token_next(&after);
    struct place cell;

    if (is_arrows)
        return reader->is_after_cell || strchr("\n])", next.text[0]) == NULL;
    if (count == 1 && (reader->is_after_cell || token_take_cell(&rest, &cell)))
        return true;
    return count < SURE_LIST &&
           (next.kind == TOKEN_COLON ||
            (next.kind == TOKEN_WORD && next.text == rest + 1 && !alphabet_of(&next)));
}

static void take_moves(struct route_reader *reader)
{
    struct answer *const answer = reader->answer;
    const size_t first = answer->step_count;
    const char *at = reader->cursor;
    struct token token = token_next(&at);
    const enum token_kind kind = token.kind;
    const char *const alphabet = alphabet_of(&token);

    for (size_t i = 0; alphabet != NULL && i < token.length; i++, reader->cursor = at)
        answer_add_move(answer, (int)(strchr(alphabet, token.text[i]) - alphabet));
    for (unsigned move; token.kind == kind && (move = token_meaning(&token, moves)) != NO_MOVE;) {
        answer_add_move(answer, move);
        if (kind == TOKEN_WORD) /* between words, an arrow is a link */
            skip_signs(&at);
        reader->cursor = at;
        token = token_next(&at);
    }
    if (answer->step_count > first &&
        is_prose(reader, answer->step_count - first, kind == TOKEN_SIGN))
        answer->step_count = first;
}

/* Routes. */

/* A list of cells may leave out the start. */
static bool is_whole(const struct route *route, const struct maze *maze)
{
    const struct place first = route->first, last = route->last;

    if (distance_from_start(maze, first) <= 1 && is_goal_place(maze, last))
        return true;
    if (route->part.form == FORM_CELLS)
        return is_goal_place(maze, first) && distance_from_start(maze, last) <= 1;
    /* Moves lead from a goal to the start if the opposite moves lead from the start to a goal. */
    return is_goal_place(maze, (struct place){2 * first.row - last.row, 2 * first.col - last.col});
}

/* Follows a route on to the answer's last step. */
static void extend(struct route *route, const struct answer *answer)
{
    for (; route->part.first + route->part.count < answer->step_count; route->part.count++) {
        struct place next = answer->steps[route->part.first + route->part.count].place;

        if (route->part.form == FORM_MOVES)
            next = (struct place){route->last.row + next.row, route->last.col + next.col};
        route->jumps += route->part.count > 0 && place_distance(route->last, next) != 1;
        route->last = next;
    }
    route->is_whole = is_whole(route, answer->maze);
}

/* Takes the next list, as a route of its own. False at the end of the text. */
static bool take_list(struct route_reader *reader, struct route *list)
{
    struct answer *const answer = reader->answer;
    const size_t first = answer->step_count;

    while (answer->step_count == first) {
        const char *const before = reader->cursor, *after = before;
        const enum token_kind kind = token_next(&after).kind;

        if (kind == TOKEN_END)
            return false;
        if (kind == TOKEN_WORD || kind == TOKEN_SIGN)
            take_moves(reader);
        else if (kind == TOKEN_OPEN || kind >= TOKEN_NUMBER)
            take_cells(reader);
        if (reader->cursor == before)
            take_label_token(reader);
    }

    *list = (struct route){{FORM_MOVES, .first = first}, .label = reader->label};
    list->first = list->last = maze_place(answer->maze, answer->maze->start);
    if (answer->steps[first].kind == STEP_CELL) {
        list->part.form = FORM_CELLS;
        list->first = answer->steps[first].place;
    }
    extend(list, answer);
    list->is_stepwise = list->part.count == 1;
    reader->label.is_reused = true;
    reader->label.is_closed |= !list->is_stepwise;
    reader->label.has_colon = false;
    return true;
}

/* A route may be printed a step to a line, or wrapped, or as edges. */
static bool continues(const struct route *route, const struct route *list, const struct maze *maze)
{
    const bool is_moves = route->part.form == FORM_MOVES;
    const bool keeps_label =
        list->label.topic == TOPIC_NONE || list->label.hash == route->label.hash;
    const int64_t gap = place_distance(route->last, list->first);

    if (route->part.count == 0 || route->part.form != list->part.form)
        return false;
    if (route->is_stepwise && list->is_stepwise && (is_moves ? keeps_label : gap == 1))
        return true;
    if (!keeps_label || route->is_whole || (list->is_whole && !list->is_stepwise && gap > 0))
        return false;
    if (is_moves)
        return list->label.topic == TOPIC_NONE || list->label.is_reused;
    /* A lone pair of numbers before a gap is something else, such as the maze's size. */
    return distance_from_start(maze, list->first) > 0 && (route->part.count > 1 || gap <= 1);
}

/* An edge repeats the cell at which the last one ended: "1,0 -> 1,1" and then "1,1 -> 2,1". */
static void join(struct route *route, const struct route *list, struct answer *answer)
{
    struct answer_step *const steps = &answer->steps[list->part.first];

    if (list->part.form == FORM_CELLS && place_distance(route->last, list->first) == 0) {
        memmove(steps, steps + 1, (list->part.count - 1) * sizeof *steps);
        answer->step_count--;
    }
    extend(route, answer);
    route->is_stepwise = list->is_stepwise;
}

/* Whether a sentence only mentions it: "from (0, 0) to (0, 1)", or the four directions. */
static bool is_mention(const struct route *route)
{
    const bool is_moves = route->part.form == FORM_MOVES;

    if (is_moves && route->part.count == DIRECTIONS)
        return place_distance(route->first, route->last) == 0;
    if (!route->label.is_prose || route->part.count > 2)
        return false;
    return !route->label.is_closed || (route->is_stepwise && !(is_moves && route->is_whole));
}

static enum route_rank rank_of(const struct route *route, const struct answer *answer)
{
    const enum route_rank by_label = topic_ranks[route->label.topic];
    const bool is_path = route->is_whole && route->jumps == 0;
    const bool begins_at_end = distance_from_start(answer->maze, route->first) == 0 ||
                               is_goal_place(answer->maze, route->first);

    /* Beside a denial, a route that is not whole only shows how far the search got. */
    if (route->part.count == 0 || is_mention(route) ||
        (answer->ending == ENDING_DENIAL && !route->is_whole))
        return RANK_NONE;
    if (is_path ||
        (by_label == RANK_LABELLED && (!route->label.is_reused || route->part.count >= SURE_LIST)))
        return by_label;
    if (by_label == RANK_ASIDE)
        return RANK_NONE;
    return begins_at_end && route->part.count >= (route->part.form == FORM_MOVES ? SURE_LIST : 2)
               ? RANK_FRAGMENT
               : RANK_STRAY;
}

/* "Rocks: (0,0) (0,1)": an unknown label, on a list that is short or jumps often. */
static bool may_list_other_things(const struct route *route, enum route_rank rank)
{
    const bool is_short = rank == RANK_STRAY && route->part.count < 2 * (size_t)SURE_LIST;

    return route->label.is_prose && (is_short || route->jumps * SURE_LIST >= route->part.count);
}

/* All routes of the best rank count, but of strays and fragments only the longest. */
static void consider(struct route_reader *reader, struct route route)
{
    struct answer *const answer = reader->answer;
    const struct route *const kept = &reader->kept;
    const enum route_rank rank = rank_of(&route, answer), best = reader->rank;
    const bool keeps_all = best == RANK_ASIDE || best >= RANK_WHOLE;
    const bool is_longest = !keeps_all && rank == best && route.part.count >= kept->part.count;
    /* After a whole route, a bare one that stops short may be the real answer. */
    const bool is_rival =
        best == RANK_WHOLE && rank == RANK_FRAGMENT && !route.label.is_prose && route.jumps == 0;

    if (rank >= reader->least && (rank > best || is_longest)) {
        answer->part_count = reader->first_part;
        reader->rank = rank;
        route.part.is_doubtful = rank < RANK_WHOLE && may_list_other_things(&route, rank);
    } else if (!keeps_all || (rank < best && !is_rival)) {
        return;
    } else if (route.label.hash == kept->label.hash) {
        /* A path may be printed again as it grows. But under one heading, both may be meant. */
        if (!kept->is_whole && rank == RANK_LABELLED && route.label.is_reused)
            answer->parts[answer->part_count - 1].is_doubtful = true;
        else if (!kept->is_whole)
            answer->part_count--;
        route.part.is_doubtful =
            !route.is_whole && distance_from_start(answer->maze, route.first) > 1;
    }
    route.part.is_doubtful |= is_rival;
    answer_add_part(answer, route.part);
    reader->kept = route;
}

/* Asides are read apart from the other lists, since they may stand between a route's steps. */
enum route_rank routes_read(struct answer *answer, const char *text, enum route_rank least)
{
    struct route_reader reader = {answer, text, .first_part = answer->part_count, .least = least};
    struct route route = {0}, list;

    while (!answer->is_out_of_memory && take_list(&reader, &list))
        if ((topic_ranks[list.label.topic] == RANK_ASIDE) != (least == RANK_ASIDE)) {
            answer->step_count = list.part.first;
        } else if (continues(&route, &list, answer->maze)) {
            join(&route, &list, answer);
        } else {
            consider(&reader, route);
            route = list;
        }
    consider(&reader, route);
    return reader.rank;
}
