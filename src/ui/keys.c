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

/* Drops the hints of highest rank until the rest fit. */
static void drop_hints(const struct binding **hints, int count, int excess)
{
    while (excess > 0) {
        int worst = -1;

        for (int i = 0; i < count; i++)
            if (hints[i] != NULL && (worst < 0 || hints[i]->rank >= hints[worst]->rank))
                worst = i;
        if (worst < 0)
            return;
        excess -= hint_width(hints[worst]);
        hints[worst] = NULL;
    }
}

void keys_draw_hints(const struct layer *layers, struct rect line)
{
    const struct binding *hints[MOST_HINTS];
    int count = 0, width = -HINT_GAP;

    for (const struct layer *layer = layers; layer->keymap != NULL; layer++)
        for (const struct binding *row = layer->keymap->bindings; row->help != NULL; row++)
            if (row->hint != NULL && count < MOST_HINTS && !keys_are_hidden(layers, row)) {
                hints[count++] = row;
                width += hint_width(row);
            }
    drop_hints(hints, count, width - line.width);
    for (int i = 0; i < count; i++) {
        if (hints[i] == NULL)
            continue;
        struct rect hint = rect_cut_left(&line, hint_width(hints[i]));

        canvas_hotspot(hint, hints[i]->keys[0]);
        canvas_print(&hint, STYLE_KEY, "%s ", hint_label(hints[i]).text);
        canvas_print(&hint, STYLE_PLAIN, "%s", hints[i]->hint);
    }
}
