#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command edit_command = {
    .name = "edit",
    .operands = "[FILE]",
    .summary = "draw a maze",
    .groups = GROUP_SOLVER | GROUP_SEED | GROUP_MAKE | GROUP_READ,
    .least = 0,
    .most = 1,
    .run = run,
};
