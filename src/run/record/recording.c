#include "run/record/recording.h"

#include <stdlib.h>

const char *recording_text(const struct recording *recording, struct value value)
{
    if (value.kind == VALUE_NUMBER || value.kind == VALUE_STRING || value.kind == VALUE_SYMBOL)
        return recording->texts + value.number;
    return "";
}

const char *recording_source_line(const struct recording *recording, uint32_t file, uint32_t line)
{
    const struct source_file *const source = &recording->files[file];

    return line >= 1 && line <= source->line_count ? source->lines[line - 1] : "";
}

struct object_entry recording_argument(const struct recording *recording, uint32_t call,
                                       uint32_t parameter)
{
    const struct object *const variables = &recording->objects[recording->calls[call].variables];

    if (parameter >= recording_function(recording, call)->parameter_count ||
        parameter >= variables->first_length)
        return (struct object_entry){0};
    return recording->entries[variables->first_entry + parameter];
}

size_t recording_printed(const struct recording *recording, uint32_t event)
{
    uint32_t low = 0;
    uint32_t high = recording->output_event_count;

    if (event + 1 >= recording->event_count)
        return recording->output_size;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;

        if (recording->output_events[middle] <= event)
            low = middle + 1;
        else
            high = middle;
    }
    return low == 0 ? 0 : (size_t)recording->events[recording->output_events[low - 1]].value.number;
}

const char *source_language_name(enum source_language language)
{
    static const char *const names[] = {
        [SOURCE_PYTHON] = "python", [SOURCE_C] = "c", [SOURCE_CPP] = "c++", [SOURCE_JAVA] = "java"};

    return names[language];
}

void recording_free(struct recording *recording)
{
    for (uint32_t i = 0; i < recording->file_count; i++) {
        free(recording->files[i].path);
        free(recording->files[i].text);
        free(recording->files[i].lines);
    }
    free(recording->files);
    free(recording->functions);
    free(recording->calls);
    free(recording->events);
    free(recording->objects);
    free(recording->changes);
    free(recording->output);
    free(recording->entries);
    free(recording->changes_by_object);
    free(recording->output_events);
    free(recording->texts);
    *recording = (struct recording){0};
}
