/* The calls, lines and returns that are recorded, in each language. */
#include "run/record/recorded.h"
#include "support/suite.h"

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

START_TEST(a_call_begins_on_the_line_that_has_its_name)
{
    static const char c[] = "int f(int a,\n int b)\n{\n return a + b;\n}\n"
                            "int main(void)\n{\n return f(0, 0);\n}\n";
    static const struct versions program = {
        "def f(a,\n b):\n return a + b\nf(0, 0)\n", c, c,
        "\nstatic int f(int a,\n int b)\n{\n return a + b;\n}\n" JAVA_MAIN "{\n f(0, 0);\n}\n"};
    struct recording recording;

    if (!record_version(&program, _i, (struct record_request){0}, &recording))
        return;

    const uint32_t first = recording.calls[last_call_of(&recording, "f")].first;
    assert_contains(recording_source_line(&recording, 0, recording.events[first].line), " f(");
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, calls_lines_output_and_returns_come_in_order, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_call_begins_on_the_line_that_has_its_name, 0, SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, what_the_compiler_wrote_is_not_stepped_through, SOURCE_CPP,
                        SOURCE_JAVA + 1);
    tcase_add_loop_test(tests, a_caught_exception_unwinds_calls_and_the_run_goes_on, 0,
                        SOURCE_LANGUAGES);
    tcase_add_loop_test(tests, a_thread_has_a_stack_of_its_own, 0, SOURCE_LANGUAGES);
}
