#include "run/replay/variable_lines.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "run/record/history.h"
#include "run/record/notation.h"

enum {
    NAME_SIZE = LIST_LINE_SIZE / 2
};

/* Whether the event before this one gave the variable its value, or changed what that holds. */
static bool has_changed(const struct replay_moment *moment, struct value scope,
                        struct object_entry variable)
{
    const struct recording *const recording = moment->recording;
    const uint32_t now = moment->index;

    if (recording_object(recording, scope)->born >= now)
        return false;
    return !value_equals(history_lookup(recording, scope, now - 1, variable.key), variable.value) ||
           history_changes_by(recording, variable.value, now) !=
               history_changes_by(recording, variable.value, now - 1);
}

static void add_variable(struct explanation *explanation, const struct replay_moment *moment,
                         struct value scope, struct object_entry variable, bool is_global)
{
    struct variable_line *const line = &explanation->variables[explanation->variable_count++];

    snprintf(line->text, NAME_SIZE, "%s = ", recording_text(moment->recording, variable.key));
    text_clean(line->text);

    const size_t length = strlen(line->text);
    notation_value(moment->recording, variable.value, moment->index, line->text + length,
                   sizeof line->text - length);
    line->has_changed = has_changed(moment, scope, variable);
    line->is_global = is_global;
}

/* A global is left out where one of the call's own variables hides it. */
static void add_scope(struct explanation *explanation, const struct replay_moment *moment,
                      struct value scope, struct value own)
{
    const bool is_global = !value_equals(scope, own);
    struct contents contents = {0};

    if (!history_contents(moment->recording, scope, moment->index, &contents))
        contents.length = 0;
    for (uint32_t i = 0; i < contents.length && explanation->variable_count < MOST_VARIABLES; i++) {
        const struct object_entry variable = contents.entries[i];

        if (!is_global ||
            history_lookup(moment->recording, own, moment->index, variable.key).kind ==
                VALUE_ABSENT)
            add_variable(explanation, moment, scope, variable, is_global);
    }
    contents_free(&contents);
}

void variable_lines_make(struct explanation *explanation, const struct replay_moment *moment,
                         uint32_t call)
{
    const struct value own = value_of_object(moment->recording->calls[call].variables);
    const struct value globals =
        value_of_object(recording_function(moment->recording, call)->globals);

    add_scope(explanation, moment, own, own);
    if (!value_equals(own, globals))
        add_scope(explanation, moment, globals, own);
}
