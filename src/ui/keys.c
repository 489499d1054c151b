#include "ui/keys.h"

#include "base/text.h"
#include "ui/canvas.h"

enum {
    MOST_HINTS = 48,
    HINT_GAP = 2
};

struct match {
    const struct layer *layer;
    const struct binding *binding;
    int which;
};

static struct match find(const struct layer *layers, int key)
{
    for (const struct layer *layer = layers; layer->keymap != NULL; layer++)
        for (const struct binding *row = layer->keymap->bindings; row->help != NULL; row++)
            for (int which = 0; which < BINDING_KEYS && row->keys[which] != 0; which++)
                if (row->keys[which] == key)
                    return (struct match){layer, row, which};
    return (struct match){0};
}

bool keys_dispatch(const struct layer *layers, int key)
{
    const struct match match = find(layers, key);

    if (match.layer != NULL)
        match.layer->keymap->act(match.layer->self, match.binding->action, match.which);
    return match.layer != NULL;
}

bool keys_are_hidden(const struct layer *layers, const struct binding *binding)
{
    for (int which = 0; which < BINDING_KEYS && binding->keys[which] != 0; which++)
        if (find(layers, binding->keys[which]).binding == binding)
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

/* The bar has room for one key of each row. */
static struct key_label hint_label(const struct binding *binding)
{
    struct key_label label = {""};

    if (binding->label != NULL)
        return keys_label(binding);
    append_key(&label, binding->keys[0]);
    return label;
}

static int hint_width(const struct binding *binding)
{
    return canvas_width(hint_label(binding).text) + 1 + canvas_width(binding->hint) + HINT_GAP;
}

struct hint {
    const struct binding *binding;
    bool is_drawn, is_dropped;
};

/* Drops the hints of highest rank until the rest fit. */
static void drop_hints(struct hint *hints, int count, int room)
{
    int excess = -HINT_GAP - room;

    for (int i = 0; i < count; i++) {
        hints[i].is_dropped = hints[i].is_drawn;
        excess += hints[i].is_dropped ? 0 : hint_width(hints[i].binding);
    }
    while (excess > 0) {
        struct hint *worst = NULL;

        for (struct hint *hint = hints; hint < hints + count; hint++)
            if (!hint->is_dropped && (worst == NULL || hint->binding->rank >= worst->binding->rank))
                worst = hint;
        if (worst == NULL)
            return;
        excess -= hint_width(worst->binding);
        worst->is_dropped = true;
    }
}

static void draw_hints(struct hint *hints, int count, struct rect line)
{
    drop_hints(hints, count, line.width - 2);
    for (struct hint *hint = hints; hint < hints + count; hint++) {
        if (hint->is_dropped)
            continue;
        struct rect place = rect_cut_left(&line, hint_width(hint->binding));

        canvas_hotspot(place, hint->binding->keys[0]);
        canvas_print(&place, STYLE_KEY, " %s ", hint_label(hint->binding).text);
        canvas_print(&place, STYLE_PLAIN, "%s ", hint->binding->hint);
        hint->is_drawn = true;
    }
}

void keys_draw_hints(const struct layer *layers, struct rect bar, struct rect spare)
{
    struct hint hints[MOST_HINTS];
    int count = 0;

    for (const struct layer *layer = layers; layer->keymap != NULL; layer++)
        for (const struct binding *row = layer->keymap->bindings; row->help != NULL; row++)
            if (row->hint != NULL && count < MOST_HINTS && !keys_are_hidden(layers, row))
                hints[count++] = (struct hint){.binding = row};
    draw_hints(hints, count, bar);
    draw_hints(hints, count, spare);
}
