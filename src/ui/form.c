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
    size_t after;    /* the bytes of that text that are after the caret */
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
    form->after = 0;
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

static char *character_before(const char *text, char *at)
{
    while (at > text && is_inside_character(*--at))
        continue;
    return at;
}

static char *character_after(char *at)
{
    while (*at != '\0' && is_inside_character(*++at))
        continue;
    return at;
}

static void erase(char *from, const char *to)
{
    memmove(from, to, strlen(to) + 1);
}

static void insert(const struct field *field, char *at, int key)
{
    char bytes[MB_LEN_MAX + 1];
    const int length = snprintf(bytes, sizeof bytes, "%lc", (wint_t)key);

    if (length > 0 && strlen(field->text) + (size_t)length < field->size) {
        memmove(at + length, at, strlen(at) + 1);
        memcpy(at, bytes, (size_t)length);
    }
}

static bool type(void *self, int key)
{
    struct form *const form = self;
    const struct field *const field = &form->fields[form->selected];
    const bool is_character = key >= ' ' && key < INPUT_UP;

    if (field->values != NULL)
        return false;
    if (key == CONTROL('U') || (is_character && !form->is_editing))
        field->text[form->after = 0] = '\0';

    char *const caret = field->text + strlen(field->text) - form->after;
    if (is_character) {
        insert(field, caret, key);
    } else if (key == INPUT_BACKSPACE) {
        erase(character_before(field->text, caret), caret);
    } else if (key == INPUT_DELETE) {
        erase(caret, character_after(caret));
        form->after = strlen(caret);
    } else if (key == INPUT_LEFT || key == INPUT_RIGHT) {
        form->after = strlen(key == INPUT_LEFT ? character_before(field->text, caret)
                                               : character_after(caret));
    } else if (key == INPUT_HOME || key == INPUT_END) {
        form->after = key == INPUT_HOME ? strlen(field->text) : 0;
    } else if (key != CONTROL('U')) {
        return false;
    }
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

static void draw_text(const struct form *form, const struct field *field, bool is_selected,
                      struct rect row)
{
    char *text = field->text;
    const char *const caret = text + strlen(text) - (is_selected ? form->after : 0);

    while (text < caret && canvas_width(text) - canvas_width(caret) >= row.width - 1)
        text = character_after(text);
    canvas_print(&row, is_selected && !form->is_editing ? STYLE_SELECTED : STYLE_PLAIN, "%.*s",
                 (int)(caret - text), text);
    if (is_selected)
        canvas_print(&row, STYLE_KEY, "_");
    canvas_print(&row, STYLE_PLAIN, "%s", caret);
    if (field->text[0] == '\0' && field->if_empty != NULL)
        canvas_print(&row, STYLE_DIM, "%s", field->if_empty);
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
            draw_text(form, field, is_selected, row);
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
        /* A cause names the option, which here is a field. */
        .note = note != NULL ? note + strspn(note, "-") : "",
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
