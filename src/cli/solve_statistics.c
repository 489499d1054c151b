#include "cli/solve_statistics.h"

#include <inttypes.h>

#include "base/text.h"
#include "engine/algorithm.h"
#include "explain/narration.h"

struct counter {
    const char *name;
    uint64_t value;
    bool applies;
};

static void print_counters(FILE *out, const struct statistics *statistics, bool as_json)
{
    const struct scene *const scene = statistics->scene;
    const struct counter counters[] = {
        {"visited", scene->now.visited, true},
        {"pushes", scene->now.pushes, true},
        {"pops", scene_pops(scene), true},
        {"peak", scene->now.peak, true},
        {"steps", scene->now.steps, true},
        {"solutions", scene->now.solutions, scene->plan->options.all},
        {"walked", scene->now.walked, scene_algorithm(scene)->traits & TRAIT_WALKS},
        {"seed", scene->plan->options.seed, statistics->shows_seed},
    };

    for (size_t i = 0; i < COUNT_OF(counters); i++)
        if (counters[i].applies)
            fprintf(out, as_json ? ",\"%s\":%" PRIu64 : "%-10s%" PRIu64 "\n", counters[i].name,
                    counters[i].value);
}

static void print_text_row(FILE *out, const char *name, const char *text)
{
    if (text == NULL || text[0] == '\0')
        return;
    fprintf(out, "%-10s", name);
    text_print(out, text);
    putc('\n', out);
}

void statistics_print_text(FILE *out, const struct statistics *statistics)
{
    const struct scene *const scene = statistics->scene;
    const struct maze *const maze = &scene->maze;

    print_text_row(out, "file", statistics->file);
    print_text_row(out, "title", maze_header(maze, "title"));
    fprintf(out, "maze      %dx%d %s, start %s\n", maze->rows, maze->cols,
            maze_style_name(maze->style), cell_name(maze, maze->start).text);
    print_text_row(out, "assumed", statistics->assumed);
    print_text_row(out, "solver", scene_algorithm(scene)->name);
    print_text_row(out, "outcome", outcome_words(scene->now.outcome));
    print_text_row(out, "why", statistics->why);
    if (scene->now.outcome == OUTCOME_SOLVED)
        fprintf(out, "moves     %zu\n", statistics->path->moves);
    print_counters(out, statistics, false);
}

static void print_json_text(FILE *out, const char *name, const char *text)
{
    if (text[0] == '\0')
        return;
    fprintf(out, ",\"%s\":", name);
    text_print_json(out, text);
}

void statistics_print_json(FILE *out, const struct statistics *statistics)
{
    const struct scene *const scene = statistics->scene;
    const struct maze *const maze = &scene->maze;

    fputs("\"file\":", out);
    if (statistics->file != NULL)
        text_print_json(out, statistics->file);
    else
        fputs("null", out);
    fprintf(out,
            ",\"solver\":\"%s\",\"outcome\":\"%s\",\"style\":\"%s\",\"rows\":%d,\"cols\":%d,"
            "\"start\":[%s]",
            scene_algorithm(scene)->name, outcome_name(scene->now.outcome),
            maze_style_name(maze->style), maze->rows, maze->cols,
            cell_name(maze, maze->start).text);
    if (scene->now.outcome == OUTCOME_SOLVED) {
        fprintf(out, ",\"moves\":%zu,\"path\":\"", statistics->path->moves);
        path_print(out, statistics->path);
        putc('"', out);
    } else {
        fputs(",\"moves\":null,\"path\":null", out);
    }
    print_counters(out, statistics, true);
    print_json_text(out, "assumed", statistics->assumed);
    print_json_text(out, "why", statistics->why);
}
