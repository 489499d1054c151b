#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command watch_command = {
    .name = "",
    .operands = "[FILE]",
    .summary = "watch a maze being solved",
    .groups = GROUP_WATCH | GROUP_SOLVE | GROUP_JSON | GROUP_OUTPUT | GROUP_SOLVER | GROUP_SEED |
              GROUP_MAKE | GROUP_READ,
    .least = 0,
    .most = 1,
    .run = run,
};
