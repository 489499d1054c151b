#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command convert_command = {
    .name = "convert",
    .operands = "FILE --to FORMAT",
    .summary = "rewrite a maze in another format",
    .groups = GROUP_CONVERT | GROUP_OUTPUT | GROUP_READ,
    .least = 1,
    .most = 1,
    .run = run,
};
