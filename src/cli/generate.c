#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command generate_command = {
    .name = "generate",
    .operands = "",
    .summary = "print a new maze",
    .groups = GROUP_MAKE | GROUP_SEED | GROUP_OUTPUT | GROUP_CONVERT,
    .least = 0,
    .most = 0,
    .run = run,
};
