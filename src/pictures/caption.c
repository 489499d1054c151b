#include "pictures/caption.h"

#include "base/text.h"
#include "engine/algorithm.h"
#include "explain/narration.h"
#include "pictures/typography.h"

#define GAP "    "

static void describe(const struct scene *scene, char *text, size_t size)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);

    snprintf(text, size, GAP "step %ju", (uintmax_t)scene->now.steps);
    if (scene->now.solutions > 0)
        text_append(text, size, GAP "%ju path%s", (uintmax_t)scene->now.solutions,
                    text_plural(scene->now.solutions));
    if (scene_is_over(scene))
        text_append(text, size, GAP "%s", outcome_words(scene->now.outcome));
    else if (algorithm->list_title != NULL)
        text_append(text, size, GAP "%s: %ju", algorithm->list_title,
                    (uintmax_t)scene_depth(scene));
}

static void draw_legend(struct surface *surface, const struct maze_drawing *drawing,
                        struct point at, double size)
{
    const struct scene *const scene = drawing->scene;
    const struct text_style style = {{.size = size}, COLOUR_TEXT, ALIGN_LEFT};
    const double swatch = size * 1.5;

    for (int state = 0; state < CELL_STATES; state++) {
        const struct meaning *const meaning = &scene_algorithm(scene)->states[state];
        const struct point middle = {at.x + swatch / 2, at.y};

        if (meaning->legend == NULL || meaning->role == ROLE_NONE ||
            (meaning->role == ROLE_DEAD && scene->plan->options.unmark))
            continue;
        if (meaning->role < ROLE_TRAIL || drawing->for_digits)
            draw_square(surface, middle, swatch, drawing_tint(drawing, meaning->role));
        if (meaning->role == ROLE_WAITING || !drawing->for_digits)
            draw_role_symbol(surface, middle, swatch, drawing->colours.lines[meaning->role],
                             meaning->role);
        at.x += swatch + size / 2;
        draw_text(surface, style, at, meaning->legend);
        at.x += measure_text(surface, style.font, meaning->legend) + size * 1.5;
    }
}

void draw_caption(struct surface *surface, const struct maze_drawing *drawing,
                  struct rectangle frame, double size)
{
    const struct scene *const scene = drawing->scene;
    const struct text_style bold = {{size, .is_bold = true}, COLOUR_TEXT, ALIGN_LEFT};
    const struct text_style plain = {{.size = size}, COLOUR_TEXT, ALIGN_LEFT};
    const double y = frame.y + size * 1.4;
    char text[SENTENCE_SIZE];

    describe(scene, text, sizeof text);

    const double name = draw_text_within(surface, bold, (struct point){frame.x, y}, frame.width,
                                         scene_algorithm(scene)->name);
    draw_text_within(surface, plain, (struct point){frame.x + name, y}, frame.width - name, text);
    draw_legend(surface, drawing, (struct point){frame.x, frame.y + size * 3.3}, size * 0.85);
}
