#include "ui/keys.h"

#include <string.h>

#include "base/text.h"
#include "ui/canvas.h"

enum {
    MOST_HINTS = 48,
    HINT_GAP = 2
};

struct key_match {
    const struct layer *layer;
    const struct binding *binding;
    int which;
};

static struct key_match find_key(const struct layer *layers, int key)
{
    for (const struct layer *layer = layers; layer->keymap != NULL; layer++)
        for (const struct binding *row = layer->keymap->bindings; row->help != NULL; row++)
            for (int which = 0; which < BINDING_KEYS && row->keys[which] != 0; which++)
                if (row->keys[which] == key)
                    return (struct key_match){layer, row, which};
    return (struct key_match){0};
}

bool keys_dispatch(const struct layer *layers, int key)
{
    const struct key_match match = find_key(layers, key);

    if (match.layer != NULL)
        match.layer->keymap->act(match.layer->self, match.binding->action, match.which);
    return match.layer != NULL;
}

bool keys_are_hidden(const struct layer *layers, const struct binding *binding)
{
    for (int which = 0; which < BINDING_KEYS && binding->keys[which] != 0; which++)
        if (find_key(layers, binding->keys[which]).binding == binding)
            return false;
    return binding->keys[0] != 0;
}

static const char *special_name(int key)
{
    static const char *const names[] = {
        "↑",    "→",   "↓",    "←",    "Shift-↑",   "Shift-→",   "Shift-↓", "Shift-←",
        "Home", "End", "PgUp", "PgDn", "Shift-Tab", "Backspace", "Del",
    };

    switch (key) {
    case ' ':
        return "Space";
    case INPUT_TAB:
        return "Tab";
    case INPUT_ENTER:
        return "Enter";
    case INPUT_ESCAPE:
        return "Esc";
    default:
        return key >= INPUT_UP && key <= INPUT_DELETE ? names[key - INPUT_UP] : NULL;
    }
}

static void append_key(struct key_label *label, int key)
{
    if (label->text[0] != '\0')
        text_append(label->text, sizeof label->text, " ");
    if (special_name(key) != NULL)
        text_append(label->text, sizeof label->text, "%s", special_name(key));
    else if (key < ' ')
        text_append(label->text, sizeof label->text, "Ctrl-%c", key + '@');
    else
        text_append(label->text, sizeof label->text, "%c", key);
}

struct key_label keys_label(const struct binding *binding)
{
    struct key_label label = {""};

    if (binding->label != NULL)
        text_append(label.text, sizeof label.text, "%s", binding->label);
    for (int i = 0; binding->label == NULL && i < BINDING_KEYS && binding->keys[i] != 0; i++)
        append_key(&label, binding->keys[i]);
    return label;
}

/* The hint bar shows only a row's first key. */
static struct key_label hint_label(const struct binding *binding)
{
    struct key_label label = {""};

    if (binding->label != NULL)
        return keys_label(binding);
    append_key(&label, binding->keys[0]);
    return label;
}

struct key_hint {
    const struct binding *binding;
    const char *text;
};

static int hint_width(const struct key_hint *hint)
{
    return canvas_width(hint_label(hint->binding).text) + 1 + canvas_width(hint->text) + HINT_GAP;
}

/* Removes the hints of highest rank until the rest fit. Returns how many are left. */
static int fit_hints(struct key_hint *hints, int count, int room)
{
    int width = -HINT_GAP;

    for (int i = 0; i < count; i++)
        width += hint_width(&hints[i]);
    while (width > room && count > 0) {
        int worst = 0;

        for (int i = 1; i < count; i++)
            if (hints[i].binding->rank >= hints[worst].binding->rank)
                worst = i;
        width -= hint_width(&hints[worst]);
        count--;
        memmove(&hints[worst], &hints[worst + 1], (size_t)(count - worst) * sizeof *hints);
    }
    return count;
}

void keys_draw_hints(const struct layer *layers, hint_function *choose, void *self, struct rect bar)
{
    struct key_hint hints[MOST_HINTS];
    int count = 0;

    for (const struct layer *layer = layers; layer->keymap != NULL; layer++) {
        for (const struct binding *row = layer->keymap->bindings; row->help != NULL; row++) {
            const char *const text = choose != NULL ? choose(self, row) : row->hint;

            if (text != NULL && count < MOST_HINTS && !keys_are_hidden(layers, row))
                hints[count++] = (struct key_hint){row, text};
        }
    }
    count = fit_hints(hints, count, bar.width - 2);
    for (int i = 0; i < count; i++) {
        struct rect place = rect_cut_left(&bar, hint_width(&hints[i]));

        canvas_hotspot(place, hints[i].binding->keys[0]);
        canvas_print(&place, STYLE_KEY, " %s ", hint_label(hints[i].binding).text);
        canvas_print(&place, STYLE_PLAIN, "%s ", hints[i].text);
    }
}
