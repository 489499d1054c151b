#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command lesson_command = {
    .name = "lesson",
    .operands = "[NAME]",
    .summary = "give a lesson, or list them",
    .groups = GROUP_WATCH | GROUP_SOLVER | GROUP_SEED | GROUP_READ,
    .least = 0,
    .most = 1,
    .run = run,
};
