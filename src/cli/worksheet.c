/* mazewalk worksheet: exercises to hand out, and their answer key. */
#include <string.h>
#include <strings.h>

#include "base/output.h"
#include "cli/generate.h"
#include "cli/report.h"
#include "pictures/handout.h"

enum {
    DEFAULT_COUNT = 4
};

static const struct paper papers[] = {{"a4", 595.276, 841.89}, {"letter", 612, 792}};

static const struct paper *find_paper(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(papers); i++)
        if (name == NULL || strcasecmp(name, papers[i].name) == 0)
            return &papers[i];
    return NULL;
}

static bool is_pdf(const char *path)
{
    const char *const ending = strrchr(path, '.');

    return strcmp(path, "-") == 0 || (ending != NULL && strcasecmp(ending, ".pdf") == 0);
}

static bool save(const char *path, const struct worksheet *worksheet, const struct paper *paper,
                 struct failure *failure)
{
    struct output output;
    struct meter meter;

    if (!output_open(&output, path, failure))
        return false;
    meter_begin(&meter, "drawing");

    const bool written = handout_write(output.stream, worksheet, paper, &meter.progress, failure);
    meter_end(&meter);
    if (written)
        return output_commit(&output, failure);
    output_discard(&output);
    return false;
}

static enum status run(const struct request *request)
{
    const char *const target = request->values[OPTION_OUTPUT];
    const struct paper *const paper = find_paper(request->values[OPTION_PAPER]);
    struct recipe recipe = worksheet_default_recipe(request->run.seed);
    struct worksheet worksheet;
    struct failure failure;
    uint64_t count = DEFAULT_COUNT;
    enum status status = STATUS_DONE;

    if (target == NULL || !is_pdf(target))
        return report_error("a worksheet is a PDF; name it with -o, as in: -o worksheet.pdf");
    if (paper == NULL)
        return report_error("--paper is a4 or letter, not '%s'", request->values[OPTION_PAPER]);
    if (!request_number(request, OPTION_COUNT, 1, WORKSHEET_MOST_MAZES, &count, &failure) ||
        !generate_recipe(request, &recipe, &failure))
        return report_failure(NULL, &failure);
    if (!request_has(request, OPTION_SIZE))
        worksheet_choose_size(&recipe);

    if (!worksheet_make(&worksheet, &recipe, &request->run, (int)count, &failure))
        status = report_failure(NULL, &failure);
    else if (!save(target, &worksheet, paper, &failure))
        status = report_failure(target, &failure);
    worksheet_free(&worksheet);
    return status;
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
