#include "bench/screen.h"

#include "support/pty.h"
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "bench/bench.h"
#include "bench/trial.h"

enum {
    IDLE_MILLISECONDS = 20, /* a program that uses no CPU for so long is waiting for a key */
    PATIENCE_MILLISECONDS = 60000,
    BYTES_A_PLACE = 4
};

static size_t text_size(struct window window)
{
    return (size_t)window.rows * (BYTES_A_PLACE * (size_t)window.cols + 1) + 1;
}

/* The sequence that ends a frame may be split between two reads. */
static void count_frames(struct screen *screen, const char *bytes, size_t count)
{
    static const char frame_end[] = "?2026l";

    for (size_t i = 0; i < count; i++) {
        if (bytes[i] != frame_end[screen->matched])
            screen->matched = 0;
        screen->matched += bytes[i] == frame_end[screen->matched];
        if (screen->matched == strlen(frame_end)) {
            screen->frames++;
            screen->matched = 0;
        }
    }
}

/* Returns whether any output came within this time. */
static bool take_output(struct screen *screen, int milliseconds)
{
    char bytes[1 << 16];

    if (poll(&(struct pollfd){screen->master, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;

    const ssize_t count = read(screen->master, bytes, sizeof bytes);
    screen->received = clock_now();
    if (count <= 0)
        bench_abort("the program ended with this on its screen:\n%s", screen->text);
    count_frames(screen, bytes, (size_t)count);
    vterm_input_write(screen->vterm, bytes, (size_t)count);
    return true;
}

/* Where the text is in the last rows, which hold the status line and the hints; or NULL. */
static const char *find(struct screen *screen, const char *text)
{
    const struct window window = screen->window;
    const size_t length = vterm_screen_get_text(
        vterm_obtain_screen(screen->vterm), screen->text, text_size(window) - 1,
        (VTermRect){window.rows - 2, window.rows, 0, window.cols});

    screen->text[length] = '\0';
    return strstr(screen->text, text);
}

static void await_output(struct screen *screen)
{
    if (take_output(screen, PATIENCE_MILLISECONDS))
        return;
    find(screen, ""); /* brings the text up to date */
    bench_abort("the program stood still with this on its screen:\n%s", screen->text);
}

static double await_text(struct screen *screen, const char *wanted)
{
    do
        await_output(screen);
    while (find(screen, wanted) == NULL || find(screen, "seeking") != NULL);
    return (double)(screen->received - screen->sent) / MILLISECOND;
}

static int64_t cpu_time(const struct screen *screen)
{
    struct timespec used;
    clockid_t clock;

    if (clock_getcpuclockid(screen->pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        bench_abort("cannot read the program's CPU time");
    return used.tv_sec * SECOND + used.tv_nsec;
}

double screen_cpu(const struct screen *screen)
{
    return (double)cpu_time(screen) / MILLISECOND;
}

double screen_cpu_within(struct screen *screen, int milliseconds)
{
    const int64_t before = cpu_time(screen);

    while (take_output(screen, milliseconds))
        continue;
    return (double)(cpu_time(screen) - before) / MILLISECOND;
}

void screen_settle(struct screen *screen)
{
    while (screen_cpu_within(screen, IDLE_MILLISECONDS) > 0)
        continue;
}

static double await_frame(struct screen *screen)
{
    for (const uint64_t before = screen->frames; screen->frames == before;)
        await_output(screen);
    return (double)(screen->received - screen->sent) / MILLISECOND;
}

double screen_press(struct screen *screen, const char *keys, const char *wanted)
{
    while (take_output(screen, 0))
        continue;
    screen->sent = clock_now();
    if (write(screen->master, keys, strlen(keys)) < 0)
        bench_abort("cannot type into the program");
    return wanted != NULL ? await_text(screen, wanted) : await_frame(screen);
}

double screen_press_for_step(struct screen *screen, const char *keys, uint64_t step)
{
    char status[32];

    snprintf(status, sizeof status, "step %ju ", (uintmax_t)step);
    return screen_press(screen, keys, status);
}

double screen_seek(struct screen *screen, uint64_t step)
{
    char digits[32];

    snprintf(digits, sizeof digits, "g%ju", (uintmax_t)step);
    screen_press(screen, digits, "cancel");
    return screen_press_for_step(screen, "\r", step);
}

uint64_t screen_run_to_end(struct screen *screen)
{
    const char *step;

    screen_press(screen, "\033OF", NULL);
    screen_settle(screen);
    while (find(screen, "paused") || find(screen, "seeking") || !(step = find(screen, "step "))) {
        await_output(screen);
        screen_settle(screen);
    }
    return strtoull(step + strlen("step "), NULL, 10);
}

double screen_open(struct screen *screen, struct window window, const char *command)
{
    struct winsize size = {.ws_row = window.rows, .ws_col = window.cols};
    char home[] = "home-XXXXXX"; /* a new one, or an earlier edit would be offered for recovery */
    char *const path = mkdtemp(home) != NULL ? realpath(home, NULL) : NULL;

    *screen = (struct screen){window, .vterm = vterm_new(window.rows, window.cols),
                              .text = calloc(text_size(window), 1)};
    if (path == NULL || screen->vterm == NULL || screen->text == NULL)
        bench_abort("cannot prepare a terminal");
    vterm_set_utf8(screen->vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(screen->vterm), 1);
    setenv("XDG_STATE_HOME", path, 1);
    free(path);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("NO_COLOR");
    unsetenv("LINES");
    unsetenv("COLUMNS");

    screen->sent = clock_now();
    screen->pid = forkpty(&screen->master, NULL, NULL, &size);
    if (screen->pid == 0)
        become_command(command);
    if (screen->pid < 0)
        bench_abort("cannot open a terminal");
    return await_text(screen, "step 0 ");
}

double screen_close(struct screen *screen)
{
    struct rusage usage;

    kill(screen->pid, SIGKILL);
    wait4(screen->pid, NULL, 0, &usage);
    close(screen->master);
    vterm_free(screen->vterm);
    free(screen->text);
    return peak_bytes(&usage);
}
