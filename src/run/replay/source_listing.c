#include "run/replay/source_listing.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum {
    LINE_SIZE = 400, /* the rest of a longer line is not shown */
    TAB_WIDTH = 4
};

static int count_heading_lines(const struct recording *recording)
{
    return recording->file_count > 1 ? 1 : 0;
}

int source_listing_index(const struct recording *recording, uint32_t file, uint32_t line)
{
    int index = count_heading_lines(recording) + (int)line - 1;

    if (line == 0 || line > recording->files[file].line_count)
        return NO_LINE;
    for (uint32_t i = 0; i < file; i++)
        index += count_heading_lines(recording) + (int)recording->files[i].line_count;
    return index;
}

static int finding_index(const struct recording *recording, const struct finding *finding)
{
    for (uint32_t file = 0; file < recording->file_count; file++)
        if (recording->files[file].path == finding->file)
            return source_listing_index(recording, file, (uint32_t)finding->line);
    return NO_LINE;
}

static bool add_file(struct listing *listing, const struct recording *recording, uint32_t index,
                     struct failure *failure)
{
    const struct source_file *const file = &recording->files[index];
    char text[LINE_SIZE];

    snprintf(text, sizeof text, "── %s ──", file->path);
    text_clean(text);
    if (count_heading_lines(recording) > 0 &&
        !listing_add(listing, (struct listed_line){.text = text}, failure))
        return false;
    for (uint32_t i = 0; i < file->line_count; i++) {
        const char *at = file->lines[i];

        text_take_line(&at, at + strlen(at), TAB_WIDTH, text, sizeof text);
        if (!listing_add(listing, (struct listed_line){text, .number = (int)i + 1}, failure))
            return false;
    }
    return true;
}

bool source_listing_make(struct listing *listing, const struct program_replay *replay,
                         struct failure *failure)
{
    *listing = (struct listing){0};
    for (uint32_t file = 0; file < replay->recording->file_count; file++) {
        if (!add_file(listing, replay->recording, file, failure)) {
            listing_free(listing);
            return false;
        }
    }
    for (size_t i = 0; i < replay->inference->finding_count; i++) {
        const struct finding *const finding = &replay->inference->findings[i];
        const int index = finding_index(replay->recording, finding);
        const bool is_only_effect = i > 0 && finding->kind >= FINDING_CRASH;

        if (index != NO_LINE && !is_only_effect)
            listing->lines[index].is_faulty = true;
    }
    return true;
}
