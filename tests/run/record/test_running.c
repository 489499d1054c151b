/* A recorded program behaves as it does alone, and however it ends, what it did is kept. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "run/record/recorded.h"
#include "support/program.h"
#include "support/suite.h"

#define JAVA_MAIN "public static void main(String[] words) throws Exception "

static bool record_version(const struct versions *versions, enum source_language language,
                           struct record_request request, struct recording *recording)
{
    if (!has_language(language))
        return false;
    request.sources = (const char *const[]){write_version(versions, language)};
    request.source_count = 1;
    *recording = record_with(request);
    return true;
}

static const char *line_of_event(const struct recording *recording, uint32_t event)
{
    const uint32_t file = recording_function(recording, recording->events[event].call)->file;

    return recording_source_line(recording, file, recording->events[event].line);
}

START_TEST(calls_lines_output_and_returns_come_in_order)
{
    static const char c[] = "int f(int n) {\n if (n == 0)\n return 7;\n return f(n - 1) + 1;\n}\n"
                            "int main(void) {\n printf(\"%d\", f(1));\n return 0;\n}\n";
    static const struct versions program = {
        "def f(n):\n if n == 0:\n  return 7\n return f(n - 1) + 1\nprint(f(1))\n", c, c,
        "static int f(int n) {\n if (n == 0)\n return 7;\n return f(n - 1) + 1;\n}\n" JAVA_MAIN
        "{\n System.out.print(f(1));\n}\n"};
    static const char *const events[SOURCE_LANGUAGES] = {
        "<module>( 1 5 f( 2 4 f( 2 3 )7 )8 print )", "main( 10 f( 5 7 f( 5 6 )7 )8 print 11 )0",
        "main( 10 f( 5 7 f( 5 6 )7 )8 print 11 )0", "main( 7 f( 2 4 f( 2 3 )7 )8 print 8 )"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_str_eq(events_of(&recording), events[_i]);
    recording_free(&recording);
}
END_TEST

START_TEST(what_the_compiler_wrote_is_not_stepped_through)
{
    static const struct versions program = {
        .cpp = "#include <string>\nstruct Cell {\n std::string name;\n};\n"
               "int main() {\n Cell a;\n Cell b = a;\n}\n",
        .java = "record Cell(int row) {}\n" JAVA_MAIN "{\n new Hw();\n new Cell(1).row();\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_msg(recording.call_count == 1, "%s", events_of(&recording));
    recording_free(&recording);
}
END_TEST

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

static const char doubler_in_c[] =
    "int main(void) {\n int n;\n printf(\"n? \");\n"
    " while (scanf(\"%d\", &n) == 1)\n printf(\"%d\\n\", 2 * n);\n}\n";
static const struct versions doubler = {
    "import sys\nprint(2 * int(input('n? ')))\nfor line in sys.stdin:\n print(2 * int(line))\n",
    doubler_in_c, doubler_in_c,
    JAVA_MAIN "{\n Scanner in = new Scanner(System.in);\n System.out.print(\"n? \");\n"
              " while (in.hasNextInt())\n System.out.println(2 * in.nextInt());\n}\n"};

static void check_two_runs(enum source_language language, struct program_input *input,
                           const char *output)
{
    struct recording recording;

    for (int i = 0; i < 2; i++) {
        if (!record_version(&doubler, language, (struct record_request){.input = input},
                            &recording))
            return;
        ck_assert_str_eq(recording.output, output);
        recording_free(&recording);
    }
    program_input_free(input);
}

START_TEST(each_run_reads_the_same_from_a_pipe)
{
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(write(ends[1], "4\n5\n", 4), 4);
    close(ends[1]);
    check_two_runs(_i, &(struct program_input){.descriptor = ends[0]}, "n? 8\n10\n");
}
END_TEST

START_TEST(a_single_run_takes_from_a_pipe_only_what_the_program_reads)
{
    static const struct versions program = {.python = "import os\nos.read(0, 2)\n"};
    struct recording recording;
    char rest[8] = "";
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_eq(write(ends[1], "4\n5\n", 4), 4);
    close(ends[1]);

    struct program_input input = {.descriptor = ends[0], .once = true};
    if (!record_version(&program, SOURCE_PYTHON, (struct record_request){.input = &input},
                        &recording))
        return;
    ck_assert_int_eq(read(ends[0], rest, sizeof rest - 1), 2);
    ck_assert_str_eq(rest, "5\n");
    recording_free(&recording);
}
END_TEST

START_TEST(each_run_reads_the_same_from_a_file)
{
    write_file("input", "4\n5\n");
    check_two_runs(_i, &(struct program_input){.descriptor = open("input", O_RDONLY)},
                   "n? 8\n10\n");
}
END_TEST

/* Types only once it has seen the prompt, and ends the input only once it has seen the answer. */
static ssize_t answer_prompt(void *context, const char *output, size_t output_size, char *typed,
                             size_t size)
{
    (void)context;
    if (output_size == 3 && memcmp(output, "n? ", 3) == 0)
        return snprintf(typed, size, "21\n");
    return output_size == strlen("n? 21\n42\n") ? -1 : 0;
}

START_TEST(someone_at_the_console_sees_the_prompt_and_answers)
{
    const struct program_console console = {answer_prompt, NULL};

    check_two_runs(_i, &(struct program_input){.console = &console}, "n? 21\n42\n");
}
END_TEST

START_TEST(a_crash_is_placed_on_its_line)
{
    static const struct versions program = {
        "def f(cells, n):\n return cells[n]\nprint('before')\nf([1], 5)\n",
        "int f(int *cells, int n) {\n return cells[n];\n}\n"
        "int main(void) {\n puts(\"before\");\n return f(NULL, 5);\n}\n",
        "#include <vector>\nint f(std::vector<int> cells, int n) {\n return cells.at(n);\n}\n"
        "int main() {\n puts(\"before\");\n return f({1}, 5);\n}\n",
        "static int f(int[] cells, int n) {\n return cells[n];\n}\n" JAVA_MAIN
        "{\n System.out.println(\"before\");\n f(new int[1], 5);\n}\n"};
    static const char *const messages[SOURCE_LANGUAGES] = {
        "IndexError: list index out of range", "SIGSEGV",
        "std::out_of_range: ", "ArrayIndexOutOfBoundsException: Index 5"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_int_eq(recording.ending.kind, _i == SOURCE_C ? ENDING_SIGNAL : ENDING_EXCEPTION);
    assert_contains(recording.ending.message, messages[_i]);
    ck_assert_int_eq(recording.events[recording.ending.event].kind, RUN_EXCEPTION);
    assert_contains(line_of_event(&recording, recording.ending.event), "return cells");
    ck_assert_str_eq(variable_at(&recording, recording.ending.event, "n"), "5");
    ck_assert_int_eq(strncmp(recording.output, "before\n", strlen("before\n")), 0);
    ck_assert_ptr_null(strstr(recording.output, "recorder"));
    recording_free(&recording);
}
END_TEST

START_TEST(a_caught_exception_unwinds_calls_and_the_run_goes_on)
{
    static const struct versions program = {
        "def f(n):\n if n == 0:\n  raise KeyError()\n f(n - 1)\ndef g():\n return 4\n"
        "try:\n f(1)\nexcept KeyError:\n g()\n",
        "#include <setjmp.h>\njmp_buf out;\nvoid f(int n) {\n if (n == 0)\n longjmp(out, 1);\n"
        " f(n - 1);\n}\nint g(void) {\n return 4;\n}\n"
        "int main(void) {\n if (!setjmp(out))\n f(1);\n g();\n}\n",
        "void f(int n) {\n if (n == 0)\n throw 1;\n f(n - 1);\n}\nint g() {\n return 4;\n}\n"
        "int main() {\n try {\n f(1);\n } catch (int) {\n g();\n }\n}\n",
        "static void f(int n) {\n if (n == 0)\n throw new Error();\n f(n - 1);\n}\n"
        "static int g() {\n return 4;\n}\n" JAVA_MAIN
        "{\n try {\n f(1);\n } catch (Error e) {\n g();\n }\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    assert_contains(events_of(&recording), ")! )!");
    ck_assert_int_eq(recording.calls[last_call_of(&recording, "g")].depth, 1);
    ck_assert_int_eq(recording.ending.kind, ENDING_FINISHED);
    recording_free(&recording);
}
END_TEST

START_TEST(a_recursion_without_end_overflows)
{
    static const char c[] = "int f(int n) {\n return f(1 - n) + 1;\n}\n"
                            "int main(void) {\n return f(0);\n}\n";
    static const struct versions program = {
        "def f(n):\n return f(1 - n) + 1\nf(0)\n", c, c,
        "static int f(int n) {\n return f(1 - n) + 1;\n}\n" JAVA_MAIN "{\n f(0);\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_msg(recording.ending.kind == ENDING_OVERFLOW, "%s", recording.ending.message);
    ck_assert_int_ge(recording.calls[recording.events[recording.ending.event].call].depth, 300);
    recording_free(&recording);
}
END_TEST

static const char endless_in_c[] = "int main(void) {\n int n = 0;\n for (;;) {\n"
                                   " printf(\".\");\n n++;\n }\n}\n";
static const struct versions endless = {
    "n = 0\nwhile True:\n print(end='.')\n n += 1\n", endless_in_c, endless_in_c,
    JAVA_MAIN "{\n int n = 0;\n for (;;) {\n System.out.print('.');\n n++;\n }\n}\n"};

START_TEST(an_endless_loop_ends_at_the_limit_with_the_output_until_then)
{
    struct recording recording;

    if (!record_version(&endless, _i, (struct record_request){.limit = 300}, &recording))
        return;

    const long rounds = strtol(variable_at(&recording, recording.ending.event, "n"), NULL, 10);
    ck_assert_int_eq(recording.ending.kind, ENDING_LIMIT);
    ck_assert_str_eq(recording.ending.message, "the limit of 300 lines");
    ck_assert_int_eq(recording.line_count, 300);
    ck_assert_int_ge(rounds, 99);
    ck_assert_int_le(labs((long)recording.output_size - rounds), 1);
    recording_free(&recording);
}
END_TEST

START_TEST(a_loop_with_no_body_ends_at_the_limit_too)
{
    static const char c[] = "int main(void) {\n int n = 1;\n while (n);\n}\n";
    static const struct versions program = {"n = 1\nwhile n: pass\n", c, c,
                                            JAVA_MAIN "{\n int n = 1;\n while (n > 0);\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){.limit = 50}, &recording))
        return;
    ck_assert_str_eq(recording.ending.message, "the limit of 50 lines");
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

static bool until_line_100(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    ck_assert_int_ge(total, 10000);
    return done < 100;
}

START_TEST(a_stop_keeps_what_there_is)
{
    const struct progress progress = {until_line_100, NULL};
    struct recording recording;

    if (!record_version(&endless, _i, (struct record_request){.progress = &progress}, &recording))
        return;
    ck_assert_int_eq(recording.ending.kind, ENDING_STOPPED);
    ck_assert_int_ge(recording.line_count, 100);
    recording_free(&recording);
}
END_TEST

START_TEST(a_flood_of_output_is_cut_off)
{
    static const char c[] = "int main(void) {\n for (;;)\n printf(\"%999999d\", 1);\n}\n";
    static const struct versions program = {
        "while True:\n print('x' * 999999)\n", c, c,
        JAVA_MAIN "{\n for (;;)\n System.out.print(\"x\".repeat(999999));\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_str_eq(recording.ending.message, "the limit of 16 MiB of output");
    ck_assert_int_eq(recording.output_size, 16 << 20);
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

START_TEST(a_thread_has_a_stack_of_its_own)
{
    static const char c[] = "#include <pthread.h>\nvoid *f(void *none) {\n puts(\"in\");\n"
                            " return none;\n}\nint main(void) {\n pthread_t t;\n"
                            " pthread_create(&t, NULL, f, NULL);\n pthread_join(t, NULL);\n}\n";
    static const struct versions program = {
        "import threading\ndef f():\n print('in')\nt = threading.Thread(target=f)\n"
        "t.start()\nt.join()\n",
        c, c,
        "static void f() {\n System.out.println(\"in\");\n}\n" JAVA_MAIN
        "{\n Thread t = new Thread(Hw::f);\n t.start();\n t.join();\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;
    ck_assert_str_eq(recording.output, "in\n");
    ck_assert_int_eq(recording.calls[last_call_of(&recording, "f")].depth, 0);
    ck_assert_int_eq(recording.calls[last_call_of(&recording, "f")].end, CALL_RETURNED);
    recording_free(&recording);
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

/* On x86-64 it has the prefix `lock`, from which padding.h must not part it. */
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
    tcase_add_loop_test(tests, calls_lines_output_and_returns_come_in_order, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, what_the_compiler_wrote_is_not_stepped_through, SOURCE_CPP,
                        SOURCE_JAVA + 1);
    tcase_add_loop_test(tests, it_has_our_folder_environment_and_arguments_and_leaves_nothing, 0,
                        SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, each_run_reads_the_same_from_a_pipe, 0, SOURCE_LANGUAGES);
    tcase_add_test(tests, a_single_run_takes_from_a_pipe_only_what_the_program_reads);
    tcase_add_loop_test(tests, each_run_reads_the_same_from_a_file, 0, SOURCE_C + 1);
    tcase_add_loop_test(tests, someone_at_the_console_sees_the_prompt_and_answers, 0,
                        SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_crash_is_placed_on_its_line, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_caught_exception_unwinds_calls_and_the_run_goes_on, 0,
                        SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_recursion_without_end_overflows, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, an_endless_loop_ends_at_the_limit_with_the_output_until_then, 0,
                        SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_loop_with_no_body_ends_at_the_limit_too, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, short_pauses_are_skipped, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_stop_keeps_what_there_is, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_flood_of_output_is_cut_off, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, the_program_does_not_outlive_us, 0, 2 * SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_thread_has_a_stack_of_its_own, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_forked_child_runs_on_unrecorded, SOURCE_C, SOURCE_CPP + 1);
    tcase_add_test(tests, an_atomic_addition_works);
}
