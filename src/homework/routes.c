#include "homework/routes.h"

#include <string.h>

#include "homework/clause.h"

enum {
    SURE_LIST = 3 /* so many steps in a row are a list, whatever they are called */
};

struct reader {
    struct answer *answer;
    const struct maze *maze;
    struct failure *failure;
    bool in_aside;      /* under a heading such as "Visited:" */
    bool is_announced;  /* a heading such as "Path:" has come since the last steps */
    size_t last_count;  /* of the steps that were taken last */
    struct place place; /* where they lead */
};

static bool is_at(const struct place *a, struct place b)
{
    return a->row == b.row && a->col == b.col;
}

static bool is_path(const struct reader *reader, const struct clause *clause, unsigned label)
{
    const bool is_long = clause->cells + clause->moves >= SURE_LIST;
    const bool is_named = label == 0 || (label & TOPIC_PATH);

    if (((label | clause->before) & TOPIC_ASIDE) ||
        (reader->in_aside && (label | clause->before) == 0))
        return false;
    if (clause->moves > 0)
        return !clause->moves_follow_talk && (is_long || (is_named && !clause->is_label));
    if (is_long || clause->cells == 0)
        return is_long;
    return is_named && !clause->is_label && clause->before == 0 &&
           (clause->after & ~(unsigned)TOPIC_ENDS) == 0;
}

/* A path may run over many lines, and one may follow another. */
static bool begins_a_path(const struct reader *reader, enum answer_form form, size_t first)
{
    const struct answer *const answer = reader->answer;
    const struct maze *const maze = reader->maze;
    const struct place at = reader->place;

    if (reader->last_count == 0 || reader->is_announced ||
        answer->parts[answer->part_count - 1].form != form)
        return true;
    if (!maze_contains(maze, at.row, at.col) ||
        !maze_is_goal(maze, maze_cell(maze, at.row, at.col)))
        return false;
    if (form == FORM_MOVES)
        return reader->last_count > 1 || answer->step_count - first > 1;
    return is_at(&answer->steps[first].place, maze_place(maze, maze->start));
}

static void follow(struct reader *reader, size_t first)
{
    for (size_t i = first; i < reader->answer->step_count; i++) {
        const struct answer_step *const step = &reader->answer->steps[i];
        const struct place from = step->kind == STEP_MOVE ? reader->place : (struct place){0};

        /* One that has left the maze is wrong by now, and need not be followed further. */
        reader->place.row = CLAMP(from.row + step->place.row, -1, reader->maze->rows);
        reader->place.col = CLAMP(from.col + step->place.col, -1, reader->maze->cols);
    }
}

static bool keep_steps(struct reader *reader, const struct clause *clause, size_t first)
{
    struct answer *const answer = reader->answer;
    const struct maze *const maze = reader->maze;
    const enum answer_form form = clause->cells > 0 ? FORM_CELLS : FORM_MOVES;
    struct answer_step *const steps = &answer->steps[first];

    if (!begins_a_path(reader, form, first)) {
        if (clause->cells == 2 && is_at(&steps[0].place, steps[-1].place)) { /* "1,0 -> 1,1" */
            steps[0] = steps[1];
            answer->step_count--;
        }
        answer->parts[answer->part_count - 1].count += answer->step_count - first;
    } else if (clause->cells == 1 && is_at(&steps->place, (struct place){maze->rows, maze->cols})) {
        answer->step_count = first; /* the maze's size */
        return true;
    } else {
        reader->place = maze_place(maze, maze->start);
        if (!answer_add_part(answer, form, first, reader->failure))
            return false;
    }
    follow(reader, first);
    reader->last_count = clause->cells + clause->moves;
    reader->is_announced = false;
    return true;
}

/* The topics that a clause hands on to the one after it. */
static unsigned label_of(const struct clause *clause, bool was_kept)
{
    if (!clause->is_label)
        return clause->key_topic;
    if (was_kept)
        return clause->after;
    return clause->before | clause->after | (clause->moves > 0 ? TOPIC_OTHER : 0);
}

static bool read_line(struct reader *reader, const char *line)
{
    struct clause clause = {0};

    for (unsigned label = 0; !clause.is_last;) {
        const size_t first = reader->answer->step_count;

        if (!clause_read(&clause, &line, reader->answer, reader->failure))
            return false;

        const unsigned topics = label | clause.before;
        const bool is_kept = is_path(reader, &clause, label);
        if ((topics & TOPIC_PATH) && !(topics & TOPIC_ASIDE) && !clause.is_label &&
            clause.cells + clause.moves != 1) /* "path[3] = (2, 1)" announces nothing */
            reader->is_announced = true;
        if (clause.is_last && (topics != 0 || clause.is_blank))
            reader->in_aside = clause.is_blank && (label & TOPIC_ASIDE);
        if (!is_kept)
            reader->answer->step_count = first;
        else if (!keep_steps(reader, &clause, first))
            return false;
        label = label_of(&clause, is_kept);
    }
    return true;
}

bool routes_read(struct answer *answer, const struct maze *maze, const char *text, size_t size,
                 enum denial *denial, struct failure *failure)
{
    struct reader reader = {.answer = answer, .maze = maze, .failure = failure};

    *denial = DENIAL_NONE;
    for (const char *line = text; line < text + size; line += strlen(line) + 1) {
        const struct remark remark = remark_read(line);

        *denial = MAX(*denial, remark.denial);
        answer->gives_up |= remark.gives_up;
        if (remark.denial == DENIAL_NONE && !remark.is_label && !read_line(&reader, line))
            return false;
    }
    /* A path of no moves is right where the start is a goal. */
    if (answer->part_count == 0 && reader.is_announced && *denial == DENIAL_NONE &&
        maze_is_goal(maze, maze->start))
        return answer_add_part(answer, FORM_MOVES, answer->step_count, failure);
    return true;
}
