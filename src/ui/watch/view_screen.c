#include "ui/watch/view_screen.h"

#include "ui/watch/layout.h"

struct screen view_screen(struct view *view)
{
    return (struct screen){view, .draw = view_draw, .point = view_point, .work = view_work,
                           .idle = view_idle};
}

struct layer *view_add_keys(struct view *view, struct layer *layers)
{
    const struct keymap *const keymaps[] = {&playback_keys, &stepping_keys, &selecting_keys,
                                            &looking_keys};

    for (size_t i = 0; i < COUNT_OF(keymaps); i++)
        layers[i] = (struct layer){keymaps[i], view};
    return layers + COUNT_OF(keymaps);
}
