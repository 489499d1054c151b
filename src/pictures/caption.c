#include "pictures/caption.h"

#include "base/text.h"
#include "engine/algorithm.h"
#include "explain/narration.h"
#include "pictures/lettering.h"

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

static void paint_legend(cairo_t *cr, const struct painting *painting, struct point at, double size)
{
    const struct scene *const scene = painting->subject.scene;
    const struct type type = {size, false, ALIGN_LEFT};
    const double swatch = size * 1.5;

    for (int state = 0; state < CELL_STATES; state++) {
        const struct meaning *const meaning = &scene_algorithm(scene)->states[state];
        const struct point middle = {at.x + swatch / 2, at.y};

        if (meaning->legend == NULL || meaning->role == ROLE_NONE ||
            (meaning->role == ROLE_DEAD && scene->plan->options.unmark))
            continue;
        ink_use(cr, painting->inks[painting_tint(painting, meaning->role)]);
        if (meaning->role < ROLE_TRAIL || painting->for_digits)
            symbol_of_square(cr, middle, swatch);
        if (meaning->role == ROLE_WAITING || !painting->for_digits)
            symbol_of_role(cr, painting->inks, middle, swatch, meaning->role);
        ink_use(cr, painting->inks[INK_TEXT]);
        at.x += swatch + size / 2;
        at.x += lettering_show(cr, type, at.x, at.y, meaning->legend) + size * 1.5;
    }
}

void caption_paint(cairo_t *cr, const struct painting *painting, struct point corner, double width,
                   double size)
{
    const struct scene *const scene = painting->subject.scene;
    const double y = corner.y + size * 1.4;
    char text[SENTENCE_SIZE];

    describe(scene, text, sizeof text);
    ink_use(cr, painting->inks[INK_TEXT]);

    const double name = lettering_show(cr, (struct type){size, true, ALIGN_LEFT}, corner.x, y,
                                       scene_algorithm(scene)->name);
    lettering_show_within(cr, (struct type){size, false, ALIGN_LEFT}, corner.x + name, y,
                          width - name, text);
    paint_legend(cr, painting, (struct point){corner.x, corner.y + size * 3.3}, size * 0.85);
}
