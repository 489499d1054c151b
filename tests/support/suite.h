/* What every test file provides to support/main.c. */
#ifndef MAZEWALK_TESTS_SUITE_H
#define MAZEWALK_TESTS_SUITE_H

/* Check has a `fail` of its own, which no test uses. */
#pragma push_macro("fail")
#undef fail
#include <check.h>
#undef fail
#pragma pop_macro("fail")

#include <string.h>

#include "base/macros.h"

/* Adds the file's tests, with tcase_add_test and tcase_add_loop_test. */
void add_tests(TCase *tests);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" is not in:\n%.3000s", part, text)

#endif
