#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command check_command = {
    .name = "check",
    .operands = "FILE ANSWER...",
    .summary = "judge the paths or traces of students",
    .groups = GROUP_CHECK | GROUP_JSON | GROUP_OUTPUT | GROUP_SOLVER | GROUP_SEED | GROUP_READ,
    .least = 2,
    .most = INT_MAX,
    .run = run,
};
