#include <limits.h>

#include "cli/report.h"
#include "cli/request.h"

static enum status run(const struct request *request)
{
    return report_error("%s is not built yet", request->command->name);
}

const struct command draw_command = {
    .name = "draw",
    .operands = "FILE -o OUT",
    .summary = "make a PNG, SVG, PDF or animated GIF",
    .groups = GROUP_DRAW | GROUP_OUTPUT | GROUP_SOLVER | GROUP_SEED | GROUP_READ,
    .least = 1,
    .most = 1,
    .run = run,
};
