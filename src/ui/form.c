/* The dialog that has fields to fill in. */
#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "ui/dialog.h"

enum {
    VALUE_WIDTH = 34,
    UTF8_TAIL_MASK = 0xc0,
    UTF8_TAIL = 0x80
};

struct form {
    struct screen screen;
    const char *title, *note;
    struct field *fields;
    int count, selected;
    bool is_editing; /* until then, typing replaces the selected field's text */
    bool accepted;
    struct rect rows;
};

enum action {
    ACTION_MOVE,
    ACTION_CHANGE,
    ACTION_ACCEPT,
    ACTION_CANCEL
};

static int step_round(int index, int count, bool forward)
{
    return (index + (forward ? 1 : count - 1)) % count;
}

static void act(void *self, int action, int which)
{
    struct form *const form = self;
    struct field *const field = &form->fields[form->selected];

    form->is_editing = action == ACTION_CHANGE;
    if (action == ACTION_MOVE)
        form->selected = step_round(form->selected, form->count, which % 2 == 0);
    else if (action == ACTION_CHANGE && field->values != NULL)
        field->chosen = step_round(field->chosen, field->count, which % 2 == 0);
    form->accepted = action == ACTION_ACCEPT;
    form->screen.closed = action >= ACTION_ACCEPT;
}

/* A form with one field uses the table from its third row on. */
static const struct binding bindings[] = {
    {ACTION_MOVE, {INPUT_DOWN, INPUT_UP, INPUT_TAB, INPUT_BACK_TAB}, "↑↓", "field", "field", 1},
    {ACTION_CHANGE, {INPUT_RIGHT, INPUT_LEFT, ' '}, "←→", "change", "change", 1},
    {ACTION_ACCEPT, {INPUT_ENTER}, NULL, "accept", "OK", 0},
    {ACTION_CANCEL, {INPUT_ESCAPE, 'q'}, NULL, "cancel", "cancel", 0},
    {0},
};

static const struct keymap form_keys = {"Form", bindings, act};
static const struct keymap line_keys = {"Line", &bindings[ACTION_ACCEPT], act};

static bool is_inside_character(char byte)
{
    return (byte & UTF8_TAIL_MASK) == UTF8_TAIL;
}

static void erase_last(char *text)
{
    size_t length = strlen(text);

    while (length > 0 && is_inside_character(text[--length]))
        continue;
    text[length] = '\0';
}

static bool type(void *self, int key)
{
    struct form *const form = self;
    const struct field *const field = &form->fields[form->selected];
    const bool is_character = key >= ' ' && key < INPUT_UP;

    if (field->values != NULL)
        return false;
    if (key == CONTROL('U') || (is_character && !form->is_editing))
        field->text[0] = '\0';
    if (key == INPUT_BACKSPACE)
        erase_last(field->text);
    else if (is_character && strlen(field->text) + (key <= '~' ? 1 : MB_LEN_MAX) < field->size)
        text_append(field->text, field->size, "%lc", (wint_t)key);
    else if (key != CONTROL('U') && key != INPUT_END && key != INPUT_RIGHT)
        return is_character;
    return form->is_editing = true;
}

static void point(void *self, const struct pointer *pointer)
{
    struct form *const form = self;

    if (pointer->action == POINTER_PRESS && rect_contains(form->rows, pointer->y, pointer->x)) {
        form->selected = pointer->y - form->rows.y;
        act(form, ACTION_CHANGE, pointer->button == BUTTON_RIGHT);
    }
}

static void draw_text(const struct form *form, const char *text, bool is_selected, struct rect row)
{
    while (canvas_width(text) >= row.width && *text != '\0') /* the end is where typing goes */
        while (is_inside_character(*++text))
            continue;
    canvas_print(&row, is_selected && !form->is_editing ? STYLE_SELECTED : STYLE_PLAIN, "%s", text);
    if (is_selected)
        canvas_print(&row, STYLE_KEY, "_");
}

static void draw(void *self, struct rect area)
{
    struct form *const form = self;
    int label_width = 0;

    for (int i = 0; i < form->count; i++)
        label_width = MAX(label_width, canvas_width(form->fields[i].label) + 2);

    const int width = MIN(label_width + 2 + VALUE_WIDTH, area.width - 6);
    const int noted = canvas_wrap((struct rect){.width = width}, STYLE_PLAIN, form->note);
    struct rect inside = dialog_frame(area, form->title, form->count + (noted > 0) + noted, width);

    form->rows = rect_cut_top(&inside, form->count);
    canvas_wrap(rect_cut_bottom(&inside, noted), STYLE_PLAIN, form->note);
    for (int i = 0; i < form->rows.height; i++) {
        const struct field *const field = &form->fields[i];
        const bool is_selected = i == form->selected;
        struct rect row = rect_row(form->rows, i);

        canvas_print(&row, is_selected ? STYLE_KEY : STYLE_PLAIN, "%-*s", label_width,
                     field->label);
        canvas_print(&row, STYLE_KEY, is_selected && field->values != NULL ? "← " : "  ");
        if (field->values == NULL) {
            draw_text(form, field->text, is_selected, row);
            continue;
        }
        canvas_print(&row, is_selected ? STYLE_SELECTED : STYLE_PLAIN, "%s",
                     field->values[field->chosen]);
        canvas_print(&row, STYLE_KEY, is_selected ? " →" : " ");
    }
}

bool dialog_form(struct app *app, const char *title, const char *note, struct field *fields,
                 int count)
{
    const bool is_line = count == 1 && fields[0].values == NULL;
    struct form form = {
        .screen = {&form,
                   {{is_line ? &line_keys : &form_keys, &form}},
                   .is_dialog = true,
                   .draw = draw,
                   .point = point,
                   .type = type},
        .title = title,
        .note = note != NULL ? note : "",
        .fields = fields,
        .count = count,
    };

    app_run(app, &form.screen);
    return form.accepted;
}

bool dialog_text(struct app *app, const char *title, const char *label, char *text, size_t size)
{
    return dialog_form(app, title, NULL, &(struct field){label, .text = text, .size = size}, 1);
}
