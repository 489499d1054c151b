/* A recorded program behaves as it does alone, and leaves nothing behind. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "run/record/recorded.h"
#include "support/suite.h"

START_TEST(it_has_our_folder_environment_and_arguments_and_leaves_nothing)
{
    static const char c[] = "int main(int count, char **words) {\n"
                            " for (int i = 1; i < count; i++) printf(\"[%s]\", words[i]);\n"
                            " fprintf(stderr, \"%s %s\", getenv(\"COURSE\"), getenv(\"SHELL\"));\n"
                            " fclose(fopen(\"made\", \"w\"));\n exit(3);\n}\n";
    static const struct versions program = {
        "import os, sys\nfor word in sys.argv[1:]: print(f'[{word}]', end='')\n"
        "print(os.environ['COURSE'], os.environ['SHELL'], end='', file=sys.stderr)\n"
        "open('made', 'w').close()\nsys.exit(3)\n",
        c, c,
        JAVA_MAIN "{\n for (String word : words) System.out.print('[' + word + ']');\n"
                  " System.err.print(System.getenv(\"COURSE\") + ' ' + System.getenv(\"SHELL\"));\n"
                  " new File(\"made\").createNewFile();\n System.exit(3);\n}\n"};
    static const char *const words[] = {"a b", "", "$HOME;*", "-x", "'\"\\", "@made", "1\n2"};
    const struct record_request request = {.arguments = words, .argument_count = COUNT_OF(words)};
    struct recording recording;
    char folder[1024];

    ck_assert_int_eq(mkdir("temporary", S_IRWXU), 0);
    snprintf(folder, sizeof folder, "%s/temporary", getenv("HOME"));
    setenv("TMPDIR", folder, 1);
    unsetenv("CC"); /* a compiler's cache would be left in HOME */
    unsetenv("CXX");
    setenv("COURSE", "33", 1);
    setenv("SHELL", "/no/such/shell", 1);
    if (!record_version(&program, _i, request, &recording))
        return;
    ck_assert_str_eq(recording.output, "[a b][][$HOME;*][-x]['\"\\][@made][1\n2]33 /no/such/shell");
    ck_assert_int_eq(recording.ending.kind, ENDING_FINISHED);
    ck_assert_int_eq(recording.ending.status, 3);
    ck_assert_int_eq(remove(recording.files[0].path), 0);
    ck_assert_int_eq(rmdir("temporary"), 0);
    ck_assert_str_eq(run("ls -A").out, "made\n");
    recording_free(&recording);
}
END_TEST

/* They add up to longer than a test may take. */
START_TEST(short_pauses_are_skipped)
{
    static const struct versions program = {
        "from time import sleep\nfor i in range(300):\n sleep(1)\n",
        "int main(void) {\n for (int i = 0; i < 300; i++)\n sleep(1), usleep(900000);\n}\n",
        "#include <thread>\nint main() {\n for (int i = 0; i < 300; i++)\n"
        " std::this_thread::sleep_for(std::chrono::seconds(1));\n}\n",
        JAVA_MAIN "{\n for (int i = 0; i < 300; i++)\n Thread.sleep(1000);\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_int_eq(recording.ending.kind, ENDING_FINISHED);
    ck_assert_int_ge(recording.line_count, 600);
    recording_free(&recording);
}
END_TEST

/* The program holds a named pipe open, so reading finds the end only when the program has gone. */
START_TEST(the_program_does_not_outlive_us)
{
    static const char c[] = "int main(void) {\n FILE *f = fopen(\"alive\", \"w\");\n"
                            " fputc('x', f);\n fflush(f);\n sleep(600);\n}\n";
    static const struct versions program = {
        "import time\nf = open('alive', 'wb', 0)\nf.write(b'x')\ntime.sleep(600)\n", c, c,
        JAVA_MAIN "{\n OutputStream f = new FileOutputStream(\"alive\");\n f.write('x');\n"
                  " Thread.sleep(600000);\n}\n"};
    const enum source_language language = _i / 2;
    char byte;

    if (!has_language(language))
        return;
    ck_assert_int_eq(mkfifo("alive", S_IRWXU), 0);

    const pid_t recorder = fork();
    ck_assert_int_ge(recorder, 0);
    if (recorder == 0) {
        signal(SIGHUP, SIG_DFL);
        record_source(write_version(&program, language));
        _exit(EXIT_FAILURE);
    }

    const int alive = open("alive", O_RDONLY);
    ck_assert_int_eq(read(alive, &byte, 1), 1);
    ck_assert_int_eq(kill(recorder, _i % 2 == 0 ? SIGKILL : SIGHUP), 0);
    ck_assert_int_eq(read(alive, &byte, 1), 0);
}
END_TEST

START_TEST(a_forked_child_runs_on_unrecorded)
{
    static const char c[] = "#include <sys/wait.h>\nint main(void) {\n int status = 0;\n"
                            " if (fork() == 0) {\n status = 7;\n exit(status);\n }\n"
                            " wait(&status);\n printf(\"%d\", WEXITSTATUS(status));\n}\n";
    static const struct versions program = {.c = c, .cpp = c};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_str_eq(recording.output, "7");
    ck_assert_int_eq(recording.line_count, 4);
    recording_free(&recording);
}
END_TEST

/* On x86-64 it has the prefix `lock`, from which breakpoint_nops.h must not part it. */
START_TEST(an_atomic_addition_works)
{
    static const struct versions program = {
        .c = "int n;\nint main(void) {\n __sync_fetch_and_add(&n, 2);\n printf(\"%d\", n);\n}\n"};
    struct recording recording;

    if (!record_version(&program, SOURCE_C, (struct record_request){0}, &recording))
        return;
    ck_assert_str_eq(recording.output, "2");
    ck_assert_int_eq(recording.line_count, 2);
    recording_free(&recording);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_has_our_folder_environment_and_arguments_and_leaves_nothing, 0,
                        SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, short_pauses_are_skipped, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, the_program_does_not_outlive_us, 0, 2 * SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_forked_child_runs_on_unrecorded, SOURCE_C, SOURCE_CPP + 1);
    tcase_add_test(tests, an_atomic_addition_works);
}
