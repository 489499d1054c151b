/* The status line, with the timeline in it. */
#include <inttypes.h>
#include <stdio.h>

#include "base/text.h"
#include "engine/algorithm.h"
#include "ui/watch/panes.h"

enum {
    SHORTEST_TIMELINE = 7,
    ROOMY_STATUS = 120,
    STATE_WIDTH = 8,
    STATUS_WITHOUT_COUNTERS = 38,
    COUNTERS_WIDTH = 20
};

struct phrase run_name(const struct scene *scene)
{
    struct phrase name, options;

    run_options_describe(&scene->plan->options, options.text, sizeof options.text);
    snprintf(name.text, sizeof name.text, options.text[0] != '\0' ? "%s (%s)" : "%s%s",
             scene_algorithm(scene)->name, options.text);
    return name;
}

struct style outcome_style(enum outcome outcome)
{
    return outcome == OUTCOME_SOLVED || outcome == OUTCOME_BUILT ? STYLE_GOOD : STYLE_BAD;
}

static void draw_state(const struct view *view, struct rect *line)
{
    static const char *const motions[] = {"reverse", "paused", "playing"};
    const struct player *const player = &view->player;
    const enum outcome outcome = player_scene(player, 0)->now.outcome;

    if (player_is_over(player) && player->count == 1)
        canvas_print(line, outcome_style(outcome), "%-*s ", STATE_WIDTH, outcome_words(outcome));
    else if (player_is_over(player))
        canvas_print(line, STYLE_BOLD, "%-*s ", STATE_WIDTH, "done");
    else if (player_is_busy(player) && player->motion == MOTION_PAUSED)
        canvas_print(line, STYLE_WARM, "%-*s ", STATE_WIDTH, "seeking");
    else if (!view->is_steered)
        canvas_print(line, STYLE_PLAIN, "%-*s ", STATE_WIDTH,
                     motions[player->motion - MOTION_BACKWARD]);
}

static struct phrase speed_phrase(const struct player *player)
{
    static const char *const units[STRIDES] = {"step", "line", "junction", "backtrack", "path"};
    const uint64_t rate = player_rate(player);
    struct phrase speed = {""};

    if (rate == 0)
        text_append(speed.text, sizeof speed.text, "max");
    else if (rate >= 1000)
        text_append(speed.text, sizeof speed.text, "%" PRIu64 "%c",
                    rate / (rate >= 1000000 ? 1000000 : 1000), rate >= 1000000 ? 'M' : 'k');
    else
        text_append(speed.text, sizeof speed.text, "%" PRIu64, rate);
    text_append(speed.text, sizeof speed.text, " %s%s/s", units[player->stride], text_plural(rate));
    return speed;
}

static struct phrase counters_phrase(const struct view *view, bool is_roomy)
{
    const struct scene *const scene = player_scene(&view->player, 0);
    const struct run_state *const now = &scene->now;
    const int64_t moves = scene_moves(scene);
    struct phrase counters = {""};

    if (view->player.count > 1)
        return counters;
    if (is_roomy)
        text_append(counters.text, sizeof counters.text, "%" PRIu64 " pushed  %" PRIu64 " popped  ",
                    now->pushes, scene_pops(scene));
    if (scene->plan->options.all)
        text_append(counters.text, sizeof counters.text, "%" PRIu64 " path%s", now->solutions,
                    text_plural(now->solutions));
    else
        text_append(counters.text, sizeof counters.text, "%" PRIu64 " visited", now->visited);
    if (moves >= 0)
        text_append(counters.text, sizeof counters.text, "  %" PRId64 " move%s", moves,
                    text_plural((uint64_t)moves));
    return counters;
}

/* Draws a phrase at the right of the line, if that leaves room for the timeline. */
static void draw_at_right(struct rect *line, const struct phrase *phrase, int least_width)
{
    const int width = MAX(canvas_width(phrase->text), least_width) + 2;

    if (phrase->text[0] != '\0' && line->width - width >= SHORTEST_TIMELINE) {
        struct rect place = rect_cut_right(line, width);
        canvas_print(&place, STYLE_PLAIN, "%*s", width, phrase->text);
    }
}

static void draw_timeline(struct rect bar, uint64_t step, uint64_t length)
{
    const int knob = (int)((double)step / (double)MAX(length, 1) * (bar.width - 1) + 0.5);

    for (int i = 0; i < bar.width; i++)
        canvas_put(bar.y, bar.x + i,
                   i < knob    ? L'━'
                   : i == knob ? L'●'
                               : L'─',
                   i <= knob ? STYLE_KEY : STYLE_DIM);
}

/* With their options, if that leaves room for the rest of the line. */
static void draw_names(const struct player *player, struct rect *line)
{
    char full[SENTENCE_SIZE] = "", brief[SENTENCE_SIZE] = "";
    struct rect names = {line->y, line->x, 1, MAX(line->width - STATUS_WITHOUT_COUNTERS, 10)};
    const int room = player->count > 1 ? names.width : names.width - COUNTERS_WIDTH;

    for (int i = 0; i < player->count; i++) {
        const struct scene *const scene = player_scene(player, i);

        text_append(full, sizeof full, "%s%s", i > 0 ? ", " : "", run_name(scene).text);
        text_append(brief, sizeof brief, "%s%s", i > 0 ? ", " : "", scene_algorithm(scene)->name);
    }
    canvas_print(&names, STYLE_BOLD, "%s", canvas_width(full) <= room ? full : brief);
    rect_cut_left(line, names.x - line->x + 2);
}

void status_draw(struct view *view, struct rect line)
{
    const struct player *const player = &view->player;
    const uint64_t step = player_step(player);
    const struct phrase counters = counters_phrase(view, line.width >= ROOMY_STATUS);
    const struct phrase speed = speed_phrase(player);
    bool known;
    const uint64_t length = player_length(player, &known);
    const int spare_digits =
        snprintf(NULL, 0, "%" PRIu64, length) - snprintf(NULL, 0, "%" PRIu64, step);

    draw_names(player, &line);
    draw_state(view, &line);
    canvas_print(&line, STYLE_BOLD, "step %" PRIu64, step);
    if (view->is_steered) {
        canvas_print(&line, STYLE_PLAIN, "  %s", counters.text);
        return;
    }
    if (known && line.width > 3 * SHORTEST_TIMELINE)
        canvas_print(&line, STYLE_PLAIN, " of %" PRIu64, length);
    rect_cut_left(&line, MAX(spare_digits, 0) + 2);
    if (!player_is_over(player))
        draw_at_right(&line, &speed, 0);
    draw_at_right(&line, &counters, sizeof "99 visited" - 1);
    draw_timeline(line, step, length);
    if (!view->is_scrubbing) /* the bar's ends move with the text, but not under the mouse */
        view->drawn.timeline = line;
}
