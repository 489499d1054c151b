#include "bench/trial.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"
#include "bench/bench.h"

enum {
    MOST_WORDS = 32,
    MOST_ROUNDS = 5,
    STATUS_NO_ROUTE = 1,
    STATUS_NOT_RUN = 127
};

#define TIME_PER_TRIAL (200 * MILLISECOND) /* no further round begins after this */

void become_command(const char *command)
{
    char text[COMMAND_SIZE], *words[MOST_WORDS] = {0};

    snprintf(text, sizeof text, "%s", command);
    words[0] = strtok(text, " ");
    for (int i = 1; i < MOST_WORDS - 1; i++)
        words[i] = strtok(NULL, " ");
    if (words[0] != NULL)
        execvp(words[0], words);
    _exit(STATUS_NOT_RUN);
}

double peak_bytes(const struct rusage *usage)
{
    return 1024.0 * (double)usage->ru_maxrss;
}

static double milliseconds_of(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static void take_output(struct trial *trial, int from)
{
    static char bytes[1 << 16];
    ssize_t count;

    trial->lines = 0;
    trial->head[0] = trial->tail[0] = '\0';
    while ((count = read(from, bytes, sizeof bytes - 1)) > 0) {
        const size_t fresh = MIN((size_t)count, EXCERPT_SIZE - 1), old = strlen(trial->tail);
        const size_t kept = MIN(old, EXCERPT_SIZE - 1 - fresh);

        bytes[count] = '\0';
        for (const char *at = bytes; (at = strchr(at, '\n')) != NULL; at++)
            trial->lines++;
        text_append(trial->head, EXCERPT_SIZE, "%.*s", EXCERPT_SIZE, bytes);
        memmove(trial->tail, trial->tail + old - kept, kept);
        memcpy(trial->tail + kept, bytes + count - fresh, fresh + 1);
    }
}

static void run(struct trial *trial)
{
    struct rusage usage;
    int ends[2], status;

    if (pipe(ends) != 0)
        bench_abort("cannot make a pipe");

    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        close(ends[0]);
        become_command(trial->command);
    }
    close(ends[1]);
    take_output(trial, ends[0]);
    close(ends[0]);

    const bool may_end_without_route = trial->has_no_route || strstr(trial->command, "--limit");
    if (child < 0 || wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) ||
        WEXITSTATUS(status) > (may_end_without_route ? STATUS_NO_ROUTE : 0))
        bench_abort("this failed: %s\n%s", trial->command, trial->head);
    trial->milliseconds = milliseconds_of(usage.ru_utime) + milliseconds_of(usage.ru_stime);
    trial->bytes = peak_bytes(&usage);
}

struct trial trial_of(const char *format, ...)
{
    struct trial trial = {0};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(trial.command, sizeof trial.command, format, arguments);
    va_end(arguments);
    return trial;
}

struct trial trial_once(struct trial trial)
{
    run(&trial);
    return trial;
}

static int compare_samples(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;

    return (first > second) - (first < second);
}

double median(double *samples, int count)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

void trials_run(struct trial *trials, int count)
{
    /* A comparison gets two rounds whatever they cost. */
    const int least_rounds = count > 1 ? 2 : 1;
    const int64_t deadline = clock_now() + count * TIME_PER_TRIAL;

    for (int round = 0; round < least_rounds || (round < MOST_ROUNDS && clock_now() < deadline);
         round++)
        for (int i = 0; i < count; i++) {
            const struct trial again = trial_once(trials[i]);

            if (round == 0 || again.milliseconds < trials[i].milliseconds)
                trials[i] = again;
        }
}

double trial_field(const struct trial *trial, const char *name)
{
    char key[32];
    const int length = snprintf(key, sizeof key, "\"%s\":", name);
    const char *const in_tail = strstr(trial->tail, key);
    const char *const found = in_tail != NULL ? in_tail : strstr(trial->head, key);

    if (found == NULL)
        bench_abort("no %s in the output of: %s", name, trial->command);
    return strtod(found + length, NULL);
}
