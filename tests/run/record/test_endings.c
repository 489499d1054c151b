/* However a program ends, or is ended, what it did is kept. */
#include <stdlib.h>

#include "run/record/recorded.h"
#include "support/suite.h"

static const char *line_of_event(const struct recording *recording, uint32_t event)
{
    const uint32_t file = recording_function(recording, recording->events[event].call)->file;

    return recording_source_line(recording, file, recording->events[event].line);
}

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
    ck_assert(!recording.ending.would_finish);
    ck_assert_int_ge(rounds, 99);
    ck_assert_int_le(labs((long)recording.output_size - rounds), 1);
    recording_free(&recording);
}
END_TEST

START_TEST(a_program_that_is_only_long_is_known_to_finish)
{
    static const char c[] = "int main(void) {\n for (int i = 0; i < 1000000; i++)\n"
                            " i += 0;\n puts(\"late\");\n}\n";
    static const struct versions program = {
        "for i in range(100000):\n i += 0\nprint('late')\n", c, c,
        JAVA_MAIN "{\n for (int i = 0; i < 1000000; i++)\n i += 0;\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){.limit = 50}, &recording))
        return;
    ck_assert_int_eq(recording.ending.kind, ENDING_LIMIT);
    ck_assert(recording.ending.would_finish);
    ck_assert_str_eq(recording.output, "");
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_crash_is_placed_on_its_line, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_recursion_without_end_overflows, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, an_endless_loop_ends_at_the_limit_with_the_output_until_then, 0,
                        SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_program_that_is_only_long_is_known_to_finish, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_loop_with_no_body_ends_at_the_limit_too, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_stop_keeps_what_there_is, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_flood_of_output_is_cut_off, 0, SOURCE_LANGUAGES);
}
