#include "ui/terminal.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "ui/input.h"
#include "ui/theme.h"

/* Presses and drags, reported in a form that has no limit on the column. */
#define MOUSE_ON "\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l"

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};

/* Handlers only take note; the main loop acts. A byte in the pipe wakes it with no race. */
static volatile sig_atomic_t ending_signal, wants_suspend, was_resized;
static int wake_pipe[2];

static SCREEN *screen;
static FILE *keyboard;

static void note_signal(int number)
{
    const int saved_errno = errno;

    if (number == SIGTSTP)
        wants_suspend = true;
    else if (number == SIGWINCH)
        was_resized = true;
    else
        ending_signal = number;
    (void)!write(wake_pipe[1], "", 1);
    errno = saved_errno;
}

static void handle_signal(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};

    sigaction(number, &action, NULL);
}

void terminal_send(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static void leave_screen(void)
{
    terminal_send(MOUSE_OFF);
    endwin();
}

static void let_go(void)
{
    if (screen != NULL)
        delscreen(screen);
    if (keyboard != stdin)
        fclose(keyboard);
    for (size_t i = 0; i < COUNT_OF(caught_signals); i++)
        handle_signal(caught_signals[i], SIG_DFL);
}

bool terminal_open(struct failure *failure)
{
    const char *const name = getenv("TERM");

    if (!isatty(STDOUT_FILENO))
        return fail(failure, "this needs a terminal, and standard output is not one");
    keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (keyboard == NULL || pipe(wake_pipe) != 0)
        return fail(failure, "cannot read keys from the terminal: %s", strerror(errno));
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    /* Before curses starts, or it would install handlers of its own. */
    for (size_t i = 0; i < COUNT_OF(caught_signals); i++)
        handle_signal(caught_signals[i], note_signal);

    setlocale(LC_CTYPE, "");
    screen = newterm(NULL, stdout, keyboard);
    if (screen == NULL || tigetstr("cup") == NULL) {
        if (screen != NULL)
            endwin();
        let_go();
        return fail(failure,
                    "TERM=%s is not a terminal that can show the screen; try TERM=xterm, or "
                    "mazewalk solve",
                    name != NULL ? name : "");
    }
    cbreak();
    noecho();
    curs_set(0);
    typeahead(-1);
    input_begin();
    theme_begin();
    terminal_send(MOUSE_ON);
    return true;
}

void terminal_close(void)
{
    leave_screen();
    flushinp(); /* or the shell would get the mouse reports that are still on their way */
    let_go();
}

static void suspend(void)
{
    wants_suspend = false;
    leave_screen();
    handle_signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle_signal(SIGTSTP, note_signal);
    if (ending_signal != 0)
        return;
    refresh();
    terminal_send(MOUSE_ON);
    was_resized = true;
}

static void fit_to_window(void)
{
    struct winsize size;

    was_resized = false;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

static bool poll_for_news(int milliseconds)
{
    struct pollfd sources[] = {{fileno(keyboard), POLLIN, 0}, {wake_pipe[0], POLLIN, 0}};
    const int ready = poll(sources, COUNT_OF(sources), milliseconds);

    if (sources[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        ending_signal = SIGHUP;
    return ready != 0;
}

bool terminal_has_news(void)
{
    return poll_for_news(0);
}

void terminal_wait(int64_t until)
{
    const int64_t left = MAX(until - clock_now(), 0);
    char byte;

    poll_for_news(until == NEVER ? -1 : (int)MIN((left + MILLISECOND - 1) / MILLISECOND, INT_MAX));
    while (read(wake_pipe[0], &byte, 1) == 1)
        continue;
    if (wants_suspend)
        suspend();
    if (was_resized)
        fit_to_window();
}

int terminal_ending_signal(void)
{
    return ending_signal;
}
