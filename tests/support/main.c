/* Runs one file's tests, each in its own process and its own empty folder. */
#include <ftw.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/suite.h"

enum {
    TIMEOUT_SECONDS = 120, /* only ends a hang; no test measures time */
    OPEN_FOLDERS = 16
};

static char scratch[] = "/tmp/mazewalk-test-XXXXXX";

static void enter_empty_folder(void)
{
    char folder[sizeof scratch + sizeof "/XXXXXX"];

    snprintf(folder, sizeof folder, "%s/XXXXXX", scratch);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
    setenv("HOME", folder, 1);
    unsetenv("XDG_STATE_HOME");
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    if (argc < 1 || mkdtemp(scratch) == NULL)
        return EXIT_FAILURE;

    Suite *const suite = suite_create(argv[0]);
    TCase *const tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, enter_empty_folder, NULL);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
