#include "stress/monkey.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/clock.h"
#include "support/program.h"
#include "support/suite.h"

#define PATIENCE (30 * SECOND)

/* A sequence of no known key. A dialog is drawn before it reads one, so it shows by then. */
#define FENCE "\033[0n"
#define CLEAR_FIELD "\025"

#define PICK(monkey, array) ((array)[roll(monkey, COUNT_OF(array))])

enum {
    LEAST_ROWS = 12, /* in a smaller window, dialogs take keys unseen */
    LEAST_COLS = 40,
    NAP_MICROSECONDS = 100
};

enum program_state {
    PROGRAM_READY,  /* it has read all that was sent */
    PROGRAM_BEHIND, /* it has not */
    PROGRAM_LEAVING /* it has given the terminal back */
};

/* There is no '/', '~' or '.' to spell a path with, and no Ctrl-C, -Z or -\. */
static const char letters[] =
    "abcdefghijklmnoprstuvwxyzBCEFHJKLMOPRVWZ  +++-=_!?\t\t\177\014\022\025"
    "cemnpuwzzZfFQ[]]%\"\001" CTRL_O CTRL_S;

static const char *const special_keys[] = {
    UP,       DOWN,        DOWN,        LEFT,        LEFT,        RIGHT,       RIGHT,
    RIGHT,    HOME,        END,         PAGE_UP,     PAGE_DOWN,   PAGE_DOWN,   ESCAPE,
    ESCAPE,   "\033[Z",    "\033[1;2A", "\033[1;2B", "\033[1;2C", "\033[1;2D", "\033[3~",
    "\033OP", "\033[9;9x", "é",         "迷",        "\xff"};

/* Each replaces a field's text, so no number or name can grow. */
static const char *const phrases[] = {
    "1x1",     "1x9",  "9x1",     "5x5",   "6x8",   "15x41",  "61x90", "0x0", "50",        "100",
    "3000000", "WSEN", "heading", "a.svg", "a.pdf", "a.html", "x,y",   "1,1", "block.maze"};

static int roll(struct monkey *monkey, int bound)
{
    return (int)random_below(&monkey->random, (uint32_t)bound);
}

static void note(struct monkey *monkey, const char *event)
{
    char *const diary = monkey->diary;
    const size_t half = sizeof monkey->diary / 2;

    if (strlen(diary) + 2 * strlen(event) + 2 > sizeof monkey->diary)
        memmove(diary, diary + half, strlen(diary + half) + 1);

    char *end = diary + strlen(diary);
    for (; *event != '\0'; event++)
        end += (unsigned char)*event < ' ' ? sprintf(end, "^%c", *event + '@')
                                           : sprintf(end, "%c", *event);
    memcpy(end, " ", sizeof " ");
}

/* Held open for long, it would hide the program's end. */
static int open_device(const struct monkey *monkey)
{
    return open(monkey->device, O_RDONLY | O_NOCTTY);
}

static enum program_state look_at_input(const struct monkey *monkey)
{
    struct pollfd input = {open_device(monkey), POLLIN, 0};
    const bool has_unread = poll(&input, 1, 0) > 0 && (input.revents & POLLIN);
    struct termios modes;
    const bool is_raw = tcgetattr(input.fd, &modes) == 0 && !(modes.c_lflag & ICANON);

    close(input.fd);
    return !is_raw ? PROGRAM_LEAVING : has_unread ? PROGRAM_BEHIND : PROGRAM_READY;
}

static bool catch_up(struct monkey *monkey)
{
    const int64_t deadline = clock_now() + PATIENCE;
    enum program_state state = PROGRAM_LEAVING;

    term_type(FENCE);
    while (term_drain() && (state = look_at_input(monkey)) == PROGRAM_BEHIND) {
        if (clock_now() > deadline)
            ck_abort_msg("hung after: %s", monkey->diary);
        usleep(NAP_MICROSECONDS);
    }

    const bool is_running = term_drain() && state == PROGRAM_READY;
    term_glance(); /* brings monkey->screen up to date, without waiting for quiet */
    return is_running;
}

bool monkey_type(struct monkey *monkey, const char *keys)
{
    note(monkey, keys);
    term_type(keys);
    return catch_up(monkey);
}

static void choose_window(struct monkey *monkey, bool may_be_tiny)
{
    static const struct spot usual[] = {{24, 80}, {24, 80}, {LEAST_ROWS, LEAST_COLS}, {50, 200}};
    struct spot size = PICK(monkey, usual);

    if (roll(monkey, 2) == 0)
        size = (struct spot){LEAST_ROWS + roll(monkey, 30), LEAST_COLS + roll(monkey, 100)};
    if (may_be_tiny && roll(monkey, 4) == 0)
        size = roll(monkey, 3) == 0
                   ? (struct spot){1, 1}
                   : (struct spot){1 + roll(monkey, 2 * LEAST_ROWS), 1 + roll(monkey, LEAST_COLS)};
    monkey->rows = size.y;
    monkey->cols = size.x;
}

/* A wide character crashes a libvterm of one column, so it shrinks only after the program has. */
static bool resize(struct monkey *monkey)
{
    const struct spot old = {monkey->rows, monkey->cols};
    const int device = open_device(monkey);
    char event[32];

    choose_window(monkey, true);
    snprintf(event, sizeof event, "<%dx%d>", monkey->cols, monkey->rows);
    note(monkey, event);
    term_resize(MAX(old.y, monkey->rows), MAX(old.x, monkey->cols));
    ioctl(device, TIOCSWINSZ, &(struct winsize){.ws_row = monkey->rows, .ws_col = monkey->cols});
    close(device);
    if (!catch_up(monkey))
        return false;
    term_resize(monkey->rows, monkey->cols);
    return catch_up(monkey);
}

static bool use_mouse(struct monkey *monkey, enum mouse_event event)
{
    static const int codes[] = {0, 32, 0, 64, 65};
    struct spot *const at = &monkey->pointer;
    const int button = event <= MOUSE_RELEASE && roll(monkey, 5) == 0 ? 1 + roll(monkey, 2) : 0;
    char report[48];

    if (event == MOUSE_DRAG && roll(monkey, 4) > 0)
        *at = (struct spot){at->y + roll(monkey, 5) - 2, at->x + roll(monkey, 9) - 4};
    else if (event != MOUSE_RELEASE) /* a little past the window too */
        *at = (struct spot){roll(monkey, monkey->rows + 1), roll(monkey, monkey->cols + 2)};
    monkey->is_dragging = event == MOUSE_PRESS || event == MOUSE_DRAG;
    snprintf(report, sizeof report, "\033[<%d;%d;%d%c", codes[event] + button, MAX(at->x + 1, 0),
             MAX(at->y + 1, 0), event == MOUSE_RELEASE ? 'm' : 'M');
    return monkey_type(monkey, report);
}

static bool type_letter(struct monkey *monkey)
{
    return monkey_type(monkey, (char[]){letters[roll(monkey, sizeof letters - 1)], '\0'});
}

static bool type_phrase(struct monkey *monkey)
{
    char keys[32];

    snprintf(keys, sizeof keys, CLEAR_FIELD "%s", PICK(monkey, phrases));
    return monkey_type(monkey, keys);
}

/* The first row of the file browser asks for a name, and the last is a file or a sample. */
static bool browse(struct monkey *monkey)
{
    static const char *const keys[] = {HOME ENTER, END ENTER, DOWN, UP, PAGE_DOWN, ESCAPE};

    return roll(monkey, 4) == 0 ? type_phrase(monkey) : monkey_type(monkey, PICK(monkey, keys));
}

/* With no dialog to be seen, nothing may be picked, and no digit typed. */
static bool grope(struct monkey *monkey)
{
    switch (roll(monkey, 4)) {
    case 0:
        return type_letter(monkey);
    case 1:
        return monkey_type(monkey, PICK(monkey, special_keys));
    case 2:
        return use_mouse(monkey, MOUSE_DRAG + roll(monkey, MOUSE_WHEEL_DOWN));
    default:
        return resize(monkey);
    }
}

static bool shows(const struct monkey *monkey, const char *text)
{
    return strstr(monkey->screen, text) != NULL;
}

bool monkey_act(struct monkey *monkey)
{
    /* Every screen ends in a line of hints; without one, a frame is only half there. */
    const bool is_blind =
        monkey->rows < LEAST_ROWS || monkey->cols < LEAST_COLS ||
        !(shows(monkey, " help") || shows(monkey, " cancel") || shows(monkey, " close"));
    const int dice = roll(monkey, 200);

    if (is_blind)
        return grope(monkey);
    if (shows(monkey, " Open "))
        return browse(monkey);
    if (monkey->is_dragging && dice < 170)
        return use_mouse(monkey, dice < 100 ? MOUSE_DRAG : MOUSE_RELEASE);
    if (dice < 20 || (dice < 40 && shows(monkey, " cancel")))
        return monkey_type(monkey, ENTER);
    if (dice < 90)
        return type_letter(monkey);
    if (dice < 155)
        return monkey_type(monkey, PICK(monkey, special_keys));
    if (dice < 170)
        return use_mouse(monkey, MOUSE_PRESS);
    if (dice < 178)
        return use_mouse(monkey, MOUSE_DRAG + roll(monkey, MOUSE_WHEEL_DOWN));
    if (dice < 186 && !shows(monkey, "Size"))
        return monkey_type(monkey, (char[]){'0' + roll(monkey, 10), '\0'});
    if (dice < 192)
        return type_phrase(monkey);
    return dice < 199 ? resize(monkey) : monkey_type(monkey, "q");
}

void monkey_start(struct monkey *monkey, const char *command)
{
    char script[512];

    snprintf(script, sizeof script, "tty >.device; exec 2>.errors; %s", command);
    choose_window(monkey, false);
    monkey->is_dragging = false;
    snprintf(monkey->diary, sizeof monkey->diary, "<%dx%d> ", monkey->cols, monkey->rows);
    term_start(script, monkey->rows, monkey->cols);
    term_expect_mouse(true);
    monkey->screen = term_glance(); /* a run that plays is never quiet */

    char *const device = read_file(".device", NULL);
    snprintf(monkey->device, sizeof monkey->device, "%.*s", (int)strcspn(device, "\n"), device);
    free(device);
    ck_assert_int_eq(access(monkey->device, R_OK), 0);
}
