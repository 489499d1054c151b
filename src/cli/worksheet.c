#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command worksheet_command = {
    .name = "worksheet",
    .operands = "-o OUT.pdf",
    .summary = "make exercises and their answer key",
    .groups = GROUP_WORKSHEET | GROUP_OUTPUT | GROUP_SOLVER | GROUP_SEED | GROUP_MAKE,
    .least = 0,
    .most = 0,
    .run = run,
};
