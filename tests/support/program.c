#include "support/program.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/suite.h"

static const char script[] = "mazewalk() { \"$MAZEWALK\" \"$@\"; }; "
                             "exec </dev/null >\"$HOME.out\" 2>\"$HOME.err\"; eval \"$0\"";

/* The captured streams lie beside the test's folder, so that they never show up in it. */
static void read_captured(char **text, const char *ending)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s%s", getenv("HOME"), ending);
    free(*text);
    *text = read_file(path, NULL);
}

struct result run(const char *command)
{
    static char *out, *err;
    int status;

    ck_assert_msg(getenv("MAZEWALK") != NULL, "run the tests through make check");
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_msg(WIFEXITED(status), "killed: %s", command);
    read_captured(&out, ".out");
    read_captured(&err, ".err");
    ck_assert_msg(!strstr(err, "Sanitizer") && !strstr(err, "runtime error"), "%.3000s", err);
    return (struct result){WEXITSTATUS(status), out, err};
}

bool has_tool(const char *program)
{
    const char *const ci = getenv("CI");
    char command[80];

    snprintf(command, sizeof command, "command -v %s", program);
    if (run(command).status == 0)
        return true;
    ck_assert_msg(ci == NULL || strcmp(ci, "true") != 0, "%s is not installed", program);
    printf("skipped: %s is not installed\n", program);
    return false;
}

void write_file(const char *path, const char *text)
{
    FILE *const out = fopen(path, "wb");

    ck_assert_ptr_nonnull(out);
    fputs(text, out);
    ck_assert_int_eq(fclose(out), 0);
}

char *read_file(const char *path, size_t *size)
{
    struct stat status;
    FILE *const in = fopen(path, "rb");

    ck_assert_msg(in != NULL, "cannot open %s", path);
    ck_assert_int_eq(fstat(fileno(in), &status), 0);
    char *const text = calloc((size_t)status.st_size + 1, 1);
    ck_assert_ptr_nonnull(text);
    const size_t length = fread(text, 1, (size_t)status.st_size, in);
    fclose(in);
    if (size != NULL)
        *size = length;
    return text;
}

const char *source_path(const char *relative)
{
    static char path[PATH_MAX];

    ck_assert_msg(getenv("MAZEWALK_SOURCE") != NULL, "run the tests through make check");
    snprintf(path, sizeof path, "%s/%s", getenv("MAZEWALK_SOURCE"), relative);
    return path;
}
