#include "web/browser.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "support/program.h"
#include "support/suite.h"

enum {
    EXIT_SKIPPED = 77 /* to automake */
};

static char query[1 << 16];
static char *report, *unread;

/* In CI a missing browser fails the tests. */
__attribute__((constructor)) static void skip_without_browser(void)
{
    const char *const ci = getenv("CI");

    // NOLINTNEXTLINE(cert-env33-c): the command is fixed
    if ((ci == NULL || strcmp(ci, "true") != 0) && system("command -v chromium >/dev/null") != 0)
        exit(EXIT_SKIPPED);
}

void browser_queue(const char *format, ...)
{
    char commands[BUFSIZ];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(commands, sizeof commands, format, arguments);
    va_end(arguments);
    if (query[0] != '\0')
        text_append(query, sizeof query, ",");
    for (const char *at = commands; *at != '\0'; at++)
        text_append(query, sizeof query, strchr("# ", *at) != NULL ? "%%%02x" : "%c", *at);
    ck_assert_uint_lt(strlen(query), sizeof query - 1);
}

void browser_run(const char *page)
{
    setenv("PAGE", page, 1);
    setenv("QUERY", query, 1);
    setenv("DRIVER", source_path("tests/web/driver.js"), 1);
    setenv("SANDBOX", geteuid() == 0 ? "--no-sandbox" : "", 1); /* root cannot have one */
    query[0] = '\0';

    const struct result result = run(
        "{ cat \"$PAGE\"; echo '<script>'; cat \"$DRIVER\"; echo '</script>'; } >driven.html && "
        "chromium --headless $SANDBOX --disable-gpu --disable-quic --no-first-run "
        "--disable-background-networking --disable-component-update --disable-sync "
        "--force-prefers-reduced-motion --user-data-dir=profile --window-size=1800,1000 "
        "--dump-dom \"file://$PWD/driven.html?$QUERY\"");
    ck_assert_msg(strstr(result.out, "REPORT\f") != NULL, "no report:\n%.3000s", result.err);
    free(report);
    report = strdup(strstr(result.out, "REPORT\f") + strlen("REPORT\f"));
    unread = report;
}

const char *browser_next(void)
{
    const char *const said = unread;
    char *const end = strchr(unread, '\f');

    ck_assert_msg(end != NULL, "the page said no more");
    *end = '\0';
    unread = end + 1;
    return said;
}
