#include "ui/input.h"

#include <curses.h>
#include <stdlib.h>

#include "base/macros.h"

enum {
    ESCAPE_MILLISECONDS = 25,
    SEQUENCE_MILLISECONDS = 200, /* for the rest of a sequence that has surely begun */
    MOUSE_REPORT = KEY_MAX + 1,
    DELETE_CHARACTER = 0x7f,
    FAR_AWAY = 1 << 15
};

/* The bits of a mouse report's first number. */
enum {
    REPORT_BUTTON = 3,
    REPORT_MOTION = 32,
    REPORT_WHEEL = 64
};

static const struct {
    int code, key;
    const char *sequences[4];
} keys[] = {
    {KEY_UP, INPUT_UP, {"\033[A", "\033OA"}},
    {KEY_DOWN, INPUT_DOWN, {"\033[B", "\033OB"}},
    {KEY_RIGHT, INPUT_RIGHT, {"\033[C", "\033OC"}},
    {KEY_LEFT, INPUT_LEFT, {"\033[D", "\033OD"}},
    {KEY_SR, INPUT_SHIFT_UP, {"\033[1;2A"}},
    {KEY_SF, INPUT_SHIFT_DOWN, {"\033[1;2B"}},
    {KEY_SRIGHT, INPUT_SHIFT_RIGHT, {"\033[1;2C"}},
    {KEY_SLEFT, INPUT_SHIFT_LEFT, {"\033[1;2D"}},
    {KEY_HOME, INPUT_HOME, {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {KEY_END, INPUT_END, {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {KEY_PPAGE, INPUT_PAGE_UP, {"\033[5~"}},
    {KEY_NPAGE, INPUT_PAGE_DOWN, {"\033[6~"}},
    {KEY_BTAB, INPUT_BACK_TAB, {"\033[Z"}},
    {KEY_DC, INPUT_DELETE, {"\033[3~"}},
    {KEY_BACKSPACE, INPUT_BACKSPACE, {NULL}},
    {KEY_ENTER, INPUT_ENTER, {NULL}},
    /* Read here: getmouse drops presses in a burst, and stops at column 222 under tmux. */
    {MOUSE_REPORT, INPUT_MOUSE, {"\033[<"}},
};

void input_begin(void)
{
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_MILLISECONDS);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        for (size_t j = 0; j < COUNT_OF(keys[i].sequences) && keys[i].sequences[j] != NULL; j++)
            define_key(keys[i].sequences[j], keys[i].code);
}

/* Reads a control sequence's numbers, and returns the letter that ends it. */
static int read_sequence(int numbers[3])
{
    int count = 0, byte;

    timeout(SEQUENCE_MILLISECONDS);
    while ((byte = getch()) >= ' ' && byte < '@') {
        if (byte == ';')
            count++;
        else if (byte >= '0' && byte <= '9' && count < 3)
            numbers[count] = MIN(numbers[count] * 10 + byte - '0', FAR_AWAY);
    }
    return byte;
}

static bool read_pointer(struct pointer *pointer)
{
    int numbers[3] = {0};
    const int last = read_sequence(numbers);
    const int button = numbers[0] & REPORT_BUTTON;

    *pointer = (struct pointer){POINTER_PRESS, button, numbers[2] - 1, numbers[1] - 1};
    if (numbers[0] & REPORT_WHEEL) {
        pointer->action = button == 0 ? POINTER_WHEEL_UP : POINTER_WHEEL_DOWN;
        return last == 'M' && button <= 1;
    }
    if (last == 'm' || button > BUTTON_RIGHT) /* motion with no button means a release was lost */
        pointer->action = POINTER_RELEASE;
    else if (numbers[0] & REPORT_MOTION)
        pointer->action = POINTER_DRAG;
    return last == 'M' || last == 'm';
}

/* The sequence of an unknown key must not be taken for Esc and a few letters. */
static int after_escape(void)
{
    const int next = getch();

    if (next == '[') {
        read_sequence((int[3]){0});
        return INPUT_NOTHING;
    }
    if (next != ERR)
        ungetch(next);
    return INPUT_ESCAPE;
}

static int key_of_character(int character)
{
    if (character == INPUT_ESCAPE)
        return after_escape();
    if (character == DELETE_CHARACTER || character == CONTROL('H'))
        return INPUT_BACKSPACE;
    return character == '\r' ? INPUT_ENTER : character != 0 ? character : INPUT_NOTHING;
}

bool input_read(struct input *input)
{
    wint_t code;

    timeout(0);
    const int kind = get_wch(&code);
    if (kind == ERR)
        return false;
    input->key = kind == OK ? key_of_character((int)code) : INPUT_NOTHING;
    for (size_t i = 0; i < COUNT_OF(keys) && kind == KEY_CODE_YES; i++)
        if (keys[i].code == (int)code)
            input->key = keys[i].key;
    if (input->key == INPUT_MOUSE && !read_pointer(&input->pointer))
        input->key = INPUT_NOTHING;
    return true;
}
