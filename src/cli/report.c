#include "cli/report.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/output_file.h"
#include "base/text.h"

#define QUIET_TIME (400 * MILLISECOND) /* a shorter job shows no progress */
#define UPDATE_TIME (100 * MILLISECOND)

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments)
{
    char line[FAILURE_TEXT_SIZE];

    vsnprintf(line, sizeof line, format, arguments);
    text_clean(line);
    fprintf(stderr, "mazewalk: %s\n", line);
}

enum status report_error(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
    return STATUS_ERROR;
}

void report_note(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    say(format, arguments);
    va_end(arguments);
}

enum status report_failure(const char *file, const struct failure *failure)
{
    char line[FAILURE_TEXT_SIZE];

    failure_describe(failure, file, line, sizeof line);
    return report_error("%s", line);
}

static bool show_progress(void *context, uint64_t done, uint64_t total)
{
    struct meter *const meter = context;
    const int64_t now = clock_now();

    if (now >= meter->due) {
        fprintf(stderr, "\r%s %3.0f%% %4d s", meter->task,
                100.0 * (double)done / (double)MAX(total, 1), (int)((now - meter->began) / SECOND));
        meter->due = now + UPDATE_TIME;
        meter->shown = true;
    }
    return !output_is_interrupted();
}

void meter_begin(struct meter *meter, const char *task)
{
    *meter = (struct meter){
        .progress = {show_progress, meter},
        .task = task,
        .began = clock_now(),
        .due = isatty(STDERR_FILENO) ? clock_now() + QUIET_TIME : NEVER,
    };
}

void meter_end(struct meter *meter)
{
    if (meter->shown)
        fprintf(stderr, "\r%*s\r", (int)(strlen(meter->task) + strlen(" 100% 9999 s")), "");
}
