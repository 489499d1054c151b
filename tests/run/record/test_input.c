/* A recorded program's standard input: a pipe, a file, or someone at a console. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "run/record/recorded.h"
#include "support/suite.h"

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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_run_reads_the_same_from_a_pipe, 0, SOURCE_LANGUAGES);
    tcase_add_test(tests, a_single_run_takes_from_a_pipe_only_what_the_program_reads);
    tcase_add_loop_test(tests, each_run_reads_the_same_from_a_file, 0, SOURCE_C + 1);
    tcase_add_loop_test(tests, someone_at_the_console_sees_the_prompt_and_answers, 0,
                        SOURCE_LANGUAGES);
}
