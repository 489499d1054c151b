/* The dialogs that pick one of several things. */
#include "ui/dialog.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

enum {
    QUESTION_WIDTH = 56,
    LEAST_LIST_WIDTH = 30
};

struct picker {
    struct screen screen;
    const char *title, *question;
    const struct choice *choices; /* either these... */
    const char *const *items;     /* ...or these */
    int count, selected, answer;
    char typed[QUESTION_WIDTH];
    struct rect rows; /* where they were last drawn */
    int first;        /* the one in the top row */
};

enum action {
    ACTION_MOVE,
    ACTION_PAGE,
    ACTION_ENDS,
    ACTION_TAKE,
    ACTION_CANCEL
};

struct rect dialog_frame(struct rect area, const char *title, int height, int width)
{
    const struct rect box = rect_centred(area, height + 4, MAX(width, canvas_width(title)) + 6);

    canvas_fill(box, L' ', STYLE_PLAIN);
    return rect_inset(canvas_box(box, title), box.height == height + 4, 2);
}

static void close_with(struct picker *picker, int answer)
{
    picker->answer = answer;
    picker->screen.closed = true;
}

static void move_by(struct picker *picker, int rows)
{
    picker->selected = CLAMP(picker->selected + rows, 0, picker->count - 1);
}

static void act(void *self, int action, int which)
{
    struct picker *const picker = self;
    const int distances[] = {1, picker->rows.height, picker->count};

    if (action <= ACTION_ENDS)
        move_by(picker, which % 2 == 0 ? distances[action] : -distances[action]);
    else
        close_with(picker, action == ACTION_TAKE && picker->count > 0 ? picker->selected
                                                                      : DIALOG_CANCELLED);
}

static const struct binding bindings[] = {
    {ACTION_MOVE, {INPUT_DOWN, INPUT_UP, INPUT_TAB}, "↑↓", "move", "choose", 1},
    {ACTION_PAGE, {INPUT_PAGE_DOWN, INPUT_PAGE_UP}, NULL, "turn the page", NULL, 0},
    {ACTION_ENDS, {INPUT_END, INPUT_HOME}, NULL, "last, first", NULL, 0},
    {ACTION_TAKE, {INPUT_ENTER}, NULL, "take it", "OK", 0},
    {ACTION_CANCEL, {INPUT_ESCAPE, 'q'}, NULL, "cancel", "cancel", 0},
    {0},
};

static const struct keymap keymap = {"Choosing", bindings, act};

/* In a list, typing goes to the first item that begins so. A lone q still cancels. */
static bool find_typed(struct picker *picker, int key)
{
    if (key <= ' ' || key > '~') {
        picker->typed[0] = '\0';
        return false;
    }
    text_append(picker->typed, sizeof picker->typed, "%c", key);
    for (int i = 0; i < picker->count; i++)
        if (strncasecmp(picker->items[i] + strspn(picker->items[i], " "), picker->typed,
                        strlen(picker->typed)) == 0) {
            picker->selected = i;
            return true;
        }
    picker->selected = 0; /* not the item that a part of the word happened to fit */
    return strcmp(picker->typed, "q") != 0;
}

static bool type(void *self, int key)
{
    struct picker *const picker = self;

    if (picker->items != NULL)
        return find_typed(picker, key);
    for (int i = 0; picker->choices != NULL && i < picker->count; i++)
        if (key == picker->choices[i].key || key == toupper(picker->choices[i].key))
            close_with(picker, i);
    return picker->screen.closed;
}

static void point(void *self, const struct pointer *pointer)
{
    struct picker *const picker = self;
    const int index = picker->first + pointer->y - picker->rows.y;

    if (pointer->action >= POINTER_WHEEL_UP)
        move_by(picker, pointer->action == POINTER_WHEEL_UP ? -1 : 1);
    else if (pointer->action == POINTER_PRESS && index < picker->count &&
             rect_contains(picker->rows, pointer->y, pointer->x))
        close_with(picker, index);
}

static void draw_item(const struct picker *picker, int index, struct rect row)
{
    const bool is_selected = index == picker->selected;
    const struct style style = is_selected ? STYLE_SELECTED : STYLE_PLAIN;

    canvas_fill(row, L' ', style);
    canvas_print(&row, style, "%s ", is_selected ? "▸" : " ");
    if (picker->choices != NULL) {
        canvas_print(&row, is_selected ? style : STYLE_KEY, "%c  ", picker->choices[index].key);
        canvas_print(&row, style, "%s", picker->choices[index].label);
    } else if (picker->items != NULL) {
        canvas_print(&row, style, "%s", picker->items[index]);
    }
}

static void draw(void *self, struct rect area)
{
    struct picker *const picker = self;
    int width = picker->choices != NULL ? MIN(QUESTION_WIDTH, area.width - 6) : LEAST_LIST_WIDTH;
    const int asked = canvas_wrap((struct rect){.width = width}, STYLE_PLAIN, picker->question);

    for (int i = 0; picker->items != NULL && i < picker->count; i++)
        width = MAX(width, canvas_width(picker->items[i]) + 3);

    struct rect inside =
        dialog_frame(area, picker->title, asked + (asked > 0) + picker->count, width);
    picker->rows = rect_cut_bottom(&inside, picker->count);
    canvas_wrap(inside, STYLE_PLAIN, picker->question);
    picker->first =
        CLAMP(picker->first, picker->selected - picker->rows.height + 1, picker->selected);
    picker->first = CLAMP(picker->first, 0, picker->count - picker->rows.height);
    for (int row = 0; row < picker->rows.height; row++)
        draw_item(picker, picker->first + row, rect_row(picker->rows, row));
}

static int pick(struct app *app, struct picker *picker)
{
    picker->screen = (struct screen){
        picker, {{&keymap, picker}}, .is_dialog = true, .draw = draw, .point = point, .type = type,
    };
    picker->answer = DIALOG_CANCELLED;
    app_run(app, &picker->screen);
    return picker->answer;
}

int dialog_choose(struct app *app, const char *title, const char *question,
                  const struct choice *choices, int count)
{
    return pick(app, &(struct picker){
                         .title = title, .question = question, .choices = choices, .count = count});
}

int dialog_list(struct app *app, const char *title, const char *const *items, int count,
                int selected)
{
    return pick(
        app,
        &(struct picker){
            .title = title, .question = "", .items = items, .count = count, .selected = selected});
}
