#include "explain/narration.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "engine/algorithm.h"

void narration_make(struct narration *narration, const struct scene *scene)
{
    narration->count = 0;
    scene_algorithm(scene)->narrate(scene, narration);
    if (scene_is_over(scene))
        narration->count = 1;
    if (scene->now.outcome == OUTCOME_GAVE_UP)
        snprintf(narration->substeps[0].sentence, SENTENCE_SIZE,
                 "Gave up at the limit of %" PRIu64 " steps. %s; --limit allows more.",
                 scene->now.steps,
                 scene->now.solutions > 0 ? "There may be more paths" : "A route may still exist");
}

struct substep *narration_add(struct narration *narration, int label, const char *format, ...)
{
    struct substep *const substep = &narration->substeps[MIN(narration->count, MOST_SUBSTEPS - 1)];
    va_list arguments;

    *substep =
        (struct substep){.label = label, .untried = narration->count > 0 ? substep[-1].untried : 0};
    narration->count = MIN(narration->count + 1, MOST_SUBSTEPS);
    va_start(arguments, format);
    vsnprintf(substep->sentence, sizeof substep->sentence, format, arguments);
    va_end(arguments);
    if (substep->sentence[strcspn(substep->sentence, " (")] != '(')
        substep->sentence[0] = (char)toupper((unsigned char)substep->sentence[0]);
    return substep;
}

bool narration_add_looks(struct narration *narration, const struct scene *scene, int label,
                         unsigned untried, unsigned usable)
{
    const list_entry at = entry_make(scene->now.here, scene->now.heading);
    const struct phrase here = cell_name(&scene->maze, scene->now.here);

    while (untried != 0) {
        const enum direction side = scene->plan->order.first[scene->now.heading][untried];
        struct substep *substep;

        if (usable & way(side)) {
            substep = narration_add(narration, label, "from %s, %s is open.", here.text,
                                    direction_name(side));
        } else {
            substep = narration_add(narration, label, "from %s, %s.", here.text,
                                    obstacles_phrase(scene, at, way(side)).text);
            untried &= ~way(side);
        }
        substep->looks = way(side);
        substep->untried = untried;
        if (usable & way(side))
            return true;
    }
    return false;
}

struct phrase cell_name(const struct maze *maze, cell_id cell)
{
    const struct place place = maze_place(maze, cell);
    struct phrase name;

    snprintf(name.text, sizeof name.text, "%d,%d", place.row, place.col);
    return name;
}

/* What goes before an item of a list in prose, given how many are still to come after it. */
static const char *separator(const struct phrase *so_far, int to_come)
{
    return so_far->text[0] == '\0' ? "" : to_come == 0 ? " and " : ", ";
}

struct phrase ways_phrase(const struct scene *scene, enum direction heading, unsigned ways)
{
    struct phrase phrase = {""};

    while (ways != 0) {
        const enum direction direction = scene->plan->order.first[heading][ways];

        ways &= ~way(direction);
        text_append(phrase.text, sizeof phrase.text, "%s%s", separator(&phrase, ways_count(ways)),
                    direction_name(direction));
    }
    return phrase;
}

enum obstacle obstacle_toward(const struct scene *scene, cell_id cell, enum direction direction)
{
    const struct maze *const maze = &scene->maze;

    if (maze_can_move(maze, cell, direction))
        return scene_role(scene, scene_next(scene, cell, direction)) == ROLE_WAITING
                   ? OBSTACLE_QUEUED
                   : OBSTACLE_MARK;
    return maze_kind(maze, maze_next(maze, cell, direction)) == CELL_OUTSIDE &&
                   !maze_has_wall(maze, cell, direction)
               ? OBSTACLE_EDGE
               : OBSTACLE_WALL;
}

struct phrase obstacles_phrase(const struct scene *scene, list_entry at, unsigned ways)
{
    static const char *const verdicts[][2] = {
        [OBSTACLE_WALL] = {"is a wall", "are walls"},
        [OBSTACLE_EDGE] = {"is the edge", "are the edge"},
        [OBSTACLE_MARK] = {"is visited", "are visited"},
        [OBSTACLE_QUEUED] = {"is in the queue", "are in the queue"},
    };
    const enum direction heading = entry_direction(at);
    struct phrase phrase = {""};

    while (ways != 0) {
        const enum obstacle obstacle =
            obstacle_toward(scene, entry_cell(at), scene->plan->order.first[heading][ways]);
        unsigned alike = 0;

        for (enum direction side = NORTH; side <= WEST; side++)
            if (obstacle_toward(scene, entry_cell(at), side) == obstacle)
                alike |= ways & way(side);
        ways &= ~alike;
        text_append(phrase.text, sizeof phrase.text, "%s%s %s", phrase.text[0] != '\0' ? "; " : "",
                    ways_phrase(scene, heading, alike).text,
                    verdicts[obstacle][ways_count(alike) > 1]);
    }
    return phrase;
}

unsigned ways_just_before(const struct scene *scene, enum direction heading,
                          enum direction direction, unsigned stops)
{
    unsigned ways = 0;

    for (const uint8_t *side = scene->plan->order.sequence[heading]; *side != direction; side++)
        ways = stops & way(*side) ? 0 : ways | way(*side);
    return ways;
}

struct phrase entry_phrase(const struct maze *maze, list_entry entry)
{
    const cell_id cell = entry_cell(entry);
    const enum direction direction = entry_direction(entry);
    struct phrase phrase;

    snprintf(phrase.text, sizeof phrase.text, "%-5s  ", cell_name(maze, cell).text);
    if (cell == maze->start)
        text_append(phrase.text, sizeof phrase.text, "the start");
    else
        text_append(phrase.text, sizeof phrase.text, "%s from %s", direction_name(direction),
                    cell_name(maze, maze_next(maze, cell, opposite(direction))).text);
    return phrase;
}

void narration_describe_entry(const struct scene *scene, size_t index,
                              const struct substep *substep, char *text, size_t size)
{
    if (scene_algorithm(scene)->describe != NULL)
        scene_algorithm(scene)->describe(scene, index, substep, text, size);
    else
        snprintf(text, size, "%s", entry_phrase(&scene->maze, scene_entry(scene, index)).text);
}
