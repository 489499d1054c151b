/* A write that fails is never status 0, and leaves no half-written file. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "support/program.h"
#include "support/suite.h"
#include "support/terminal.h"

enum {
    PIPE_DESCRIPTOR = 9,
    SIGNALLED = 128
};

/* Those that can write to a file have its ending, and write more than one block to it. */
static const struct writer {
    const char *arguments, *ending;
    bool needs_file;
} writers[] = {
    {"--help", NULL, false},
    {"--version", NULL, false},
    {"lesson", NULL, false},
    {"lesson dead-end", NULL, false},
    {"check a.maze answer.txt", NULL, false},
    {"check a.maze answer.txt --json", NULL, false},
    {"a.maze", "txt", false},
    {"--size 61x61", "txt", false},
    {"solve a.maze a.maze", "txt", false},
    {"solve a.maze a.maze a.maze --json", "txt", false},
    {"solve a.maze a.maze a.maze a.maze a.maze a.maze --quiet", "txt", false},
    {"solve room.maze --all --list --limit 1000000000000", "txt", false},
    {"trace a.maze", "txt", false},
    {"trace room.maze --json --all --limit 1000000000000", "txt", false},
    {"generate --size 61x61", "maze", false},
    {"convert a.maze --to mazewalk", "maze", false},
    {"convert a.maze --to grid", "txt", false},
    {"convert a.maze --to matrix", "txt", false},
    {"convert a.maze --to c", "c", false},
    {"convert a.maze --to csv", "csv", false},
    {"convert a.maze --to micromouse", "txt", false},
#ifdef HAVE_PNG
    {"convert a.maze --to png", "png", false},
#endif
#ifdef HAVE_CAIRO
    {"draw a.maze", "svg", true},
    {"draw a.maze", "pdf", true},
    {"worksheet --count 1", "pdf", true},
#ifdef HAVE_PNG
    {"draw a.maze", "png", true},
#endif
#ifdef HAVE_CGIF
    {"draw a.maze --step 5", "gif", true},
#endif
#endif
};

/* The room has so many paths that a command which ignored the failure would never end. */
static void make_inputs(void)
{
    write_file("room.maze", "S..................................................#\n"
                            "..................................................G#\n");
    ck_assert_int_eq(run("mazewalk generate --seed 1 --size 101x101 -o a.maze && "
                         "mazewalk solve a.maze --json -o answer.txt")
                         .status,
                     0);
}

static struct result run_writer(const char *before, const struct writer *writer, const char *after)
{
    char command[256];

    snprintf(command, sizeof command, "%s mazewalk %s %s", before, writer->arguments, after);
    return run(command);
}

static void assert_refused(const char *before, const struct writer *writer, const char *after,
                           const char *cause)
{
    const struct result result = run_writer(before, writer, after);
    const char *const line_end = strchr(result.err, '\n');

    ck_assert_msg(result.status == 2 && strstr(result.err, cause) && line_end && !line_end[1],
                  "%s mazewalk %s %s: status %d: %.300s", before, writer->arguments, after,
                  result.status, result.err);
}

START_TEST(standard_output_fails)
{
    const struct writer *const writer = &writers[_i];
    int ends[2];

    if (writer->needs_file)
        return;
    make_inputs();
    assert_refused("", writer, ">/dev/full", "No space left");
    assert_refused("", writer, ">&-", "cannot write");

    ck_assert_int_eq(pipe(ends), 0);
    close(ends[0]);
    ck_assert_int_eq(dup2(ends[1], PIPE_DESCRIPTOR), PIPE_DESCRIPTOR);
    signal(SIGPIPE, SIG_DFL);
    ck_assert_int_eq(run_writer("", writer, ">&9; exit $?").status, SIGNALLED + SIGPIPE);
    assert_refused("trap '' PIPE;", writer, ">&9", "Broken pipe");
}
END_TEST

START_TEST(a_file_fails)
{
    const struct writer *const writer = &writers[_i];
    char name[32], option[64];

    if (writer->ending == NULL)
        return;
    make_inputs();
    ck_assert_int_eq(run("mkdir out").status, 0);
    snprintf(name, sizeof name, "out/file.%s", writer->ending);
    snprintf(option, sizeof option, "-o %s", name);

    assert_refused("ulimit -f 1;", writer, option, "File too large");
    ck_assert_str_eq(run("ls -A out").out, "");

    write_file(name, "as it was\n");
    assert_refused("ulimit -f 1;", writer, option, "File too large");
    ck_assert_str_eq(run("cat out/*; ls -A out | grep -v '^file'").out, "as it was\n");

    ck_assert_int_eq(unlink(name), 0);
    ck_assert_int_eq(symlink("/dev/full", name), 0);
    assert_refused("", writer, option, "No space left");
}
END_TEST

START_TEST(a_failed_save_keeps_the_file_and_the_drawing)
{
    make_inputs();
    ck_assert_int_eq(run("cp a.maze before.maze").status, 0);
    term_start("ulimit -f 1; mazewalk edit a.maze", 24, 80);
    term_expect("solvable");
    term_type("lg" CTRL_S);
    term_expect("File too large");
    term_type("q");
    term_expect("unsaved changes");
    term_type("n");
    ck_assert_int_eq(term_finish(), 0);
    ck_assert_str_eq(run("cmp a.maze before.maze 2>&1; ls -A | grep '^.mazewalk-'").out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, standard_output_fails, 0, COUNT_OF(writers));
    tcase_add_loop_test(tests, a_file_fails, 0, COUNT_OF(writers));
    tcase_add_test(tests, a_failed_save_keeps_the_file_and_the_drawing);
}
