/* Users' text, and files written whole or not at all. */
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/output_file.h"
#include "base/text.h"
#include "support/program.h"
#include "support/suite.h"

START_TEST(controls_and_broken_bytes_become_question_marks)
{
    char text[] = "caf\xc3\xa9 \033[2J \xc2\x9b \xff \xed\xa0\x80\n";

    text_clean(text);
    ck_assert_str_eq(text, "caf\xc3\xa9 ?[2J ?? ? ????");
}
END_TEST

START_TEST(json_strings_are_valid_whatever_the_bytes)
{
    char text[80] = "";
    FILE *const out = fmemopen(text, sizeof text, "w");

    text_print_json(out, "a\"b\\\n\x7f\xc3\xa9\xff");
    fclose(out);
    ck_assert_str_eq(text, "\"a\\\"b\\\\\\u000a\\u007f\xc3\xa9\\ufffd\"");
}
END_TEST

START_TEST(numbers_are_whole_and_in_range)
{
    static const char *const bad[] = {"", "-1", "+1", " 1", "1x", "101", "99999999999999999999"};
    uint64_t number;

    ck_assert(text_to_number("100", 100, &number) && number == 100);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!text_to_number(bad[i], 100, &number), "took '%s'", bad[i]);
}
END_TEST

START_TEST(a_number_is_taken_whole_and_held_at_its_limit)
{
    const char *at = "18446744073709551615 18446744073709551616 7x";
    uint64_t number;

    ck_assert(text_take_number(&at, UINT64_MAX, &number) && number == UINT64_MAX);
    ck_assert(!text_take_number(&at, UINT64_MAX, &number) && number == 0 && *at++ == ' ');
    ck_assert(!text_take_number(&at, UINT64_MAX, &number) && number == UINT64_MAX && *at++ == ' ');
    ck_assert(!text_take_number(&at, 5, &number) && number == 5 && *at == 'x');
}
END_TEST

START_TEST(characters_are_stepped_through_both_ways)
{
    const char *const text = "a█\xe9", *const end = text + strlen(text);
    const char *at = text;

    ck_assert(text_next(&at, end) == 'a' && text_next(&at, end) == L'█');
    ck_assert_ptr_eq(text_previous(text, at), text + 1);
    ck_assert(text_next(&at, end) == TEXT_REPLACEMENT && at == end);
    ck_assert_uint_eq(text_count(text, strlen(text)), 3);
}
END_TEST

static void begin_writing(struct output *output, const char *path)
{
    struct failure failure;

    ck_assert_msg(output_open(output, path, &failure), "%s", failure.cause);
    fputs("new", output->stream);
}

START_TEST(a_save_keeps_the_link_and_the_permissions)
{
    struct output output;
    struct failure failure;

    run("mkdir d && printf old >d/a && chmod 640 d/a && ln -s a d/link && ln -s later d/dangling");
    begin_writing(&output, _i ? "d/link" : "d/dangling");
    ck_assert_str_eq(run("cat d/a").out, "old");
    ck_assert(output_commit(&output, &failure));
    ck_assert_str_eq(
        run("cat d/a d/later; test -L d/link && test -L d/dangling && stat -c ' %a' d/a").out,
        _i ? "new 640\n" : "oldnew 640\n");
}
END_TEST

static volatile sig_atomic_t was_interrupted;

static void note_interrupt(int number)
{
    was_interrupted = number;
}

START_TEST(a_signal_waits_until_the_temporary_file_is_gone)
{
    struct output output;

    signal(SIGINT, note_interrupt);
    begin_writing(&output, "a");
    raise(SIGINT);
    ck_assert(output_is_interrupted() && !was_interrupted);
    output_discard(&output);
    ck_assert(was_interrupted);
    ck_assert_str_eq(run("ls -A").out, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, controls_and_broken_bytes_become_question_marks);
    tcase_add_test(tests, json_strings_are_valid_whatever_the_bytes);
    tcase_add_test(tests, numbers_are_whole_and_in_range);
    tcase_add_test(tests, a_number_is_taken_whole_and_held_at_its_limit);
    tcase_add_test(tests, characters_are_stepped_through_both_ways);
    tcase_add_loop_test(tests, a_save_keeps_the_link_and_the_permissions, 0, 2);
    tcase_add_test(tests, a_signal_waits_until_the_temporary_file_is_gone);
}
