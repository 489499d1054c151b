#include "editor/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

static bool make_room(struct history *history, size_t more)
{
    struct operation *const operations = array_reserve(history->operations, &history->capacity,
                                                       history->count + more, sizeof *operations);
    if (operations != NULL)
        history->operations = operations;
    return operations != NULL;
}

void history_apply(struct history *history, struct maze *maze, struct operation operation)
{
    history->starved =
        history->starved || !make_room(history, 2) || !operation_play(maze, operation);
    if (history->starved)
        return;
    if (history->count == history->kept)
        history->operations[history->count++] = (struct operation){OPERATION_STROKE, 0};
    history->operations[history->count++] = operation;
}

void history_write(struct history *history, struct maze *maze, cell_id cell, unsigned bits)
{
    if (history->starved || maze->cells[cell] == bits)
        return;

    const struct operation flip = {cell, maze->cells[cell] ^ bits};
    const size_t last = history->count - 1;
    if (history->count > history->kept && cell - history->operations[last].code < FLIP_CELLS) {
        history->operations[last].value ^= flip.value
                                           << (cell - history->operations[last].code) * FLIP_BITS;
        operation_play(maze, flip);
    } else {
        history_apply(history, maze, flip);
    }
}

static struct script script_between(const struct history *history, size_t from, size_t to)
{
    return (struct script){from < to ? &history->operations[from] : NULL, to - from, false};
}

struct script history_draft(const struct history *history)
{
    return script_between(history, history->kept, history->count);
}

void history_cancel(struct history *history, struct maze *maze)
{
    struct script draft = history_draft(history);

    draft.backward = true;
    script_play(maze, draft);
    history->count = history->kept;
    history->starved = false;
}

struct script history_commit(struct history *history, bool continues)
{
    const size_t from = history->done, first = history->kept + continues;

    if (history->count == history->kept)
        return history_draft(history);
    if (history->saved > from)
        history->saved = NO_REVISION;
    memmove(&history->operations[from], &history->operations[first],
            (history->count - first) * sizeof *history->operations);
    history->done = history->kept = history->count = from + history->count - first;
    return script_between(history, from, history->done);
}

struct script history_last(const struct history *history)
{
    size_t from = history->done;

    while (from > 0 && history->operations[--from].code != OPERATION_STROKE)
        continue;

    struct script stroke = script_between(history, from, history->done);
    stroke.backward = true;
    return stroke;
}

struct script history_next(const struct history *history)
{
    size_t to = history->done;

    while (to < history->kept && ++to < history->kept &&
           history->operations[to].code != OPERATION_STROKE)
        continue;
    return script_between(history, history->done, to);
}

bool history_travel(struct history *history, struct maze *maze, struct script stroke)
{
    if (!script_play(maze, stroke))
        return false;
    history->done = stroke.backward ? history->done - stroke.count : history->done + stroke.count;
    return true;
}

void history_free(struct history *history)
{
    free(history->operations);
    *history = (struct history){0};
}
