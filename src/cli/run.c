/* Runs someone's own solver, and tells what it did. */
#include "cli/run.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/report.h"
#include "cli/run_report.h"

struct record_request run_record_request(const struct request *request)
{
    struct record_request record = {
        .sources = request->operands,
        .source_count = (size_t)request->operand_count,
        .arguments = (const char *const *)request->arguments,
        .limit = request->run.limit,
    };

    while (request->arguments[record.argument_count] != NULL)
        record.argument_count++;
    return record;
}

struct inference_hints run_hints(const struct request *request)
{
    return (struct inference_hints){
        .function = request->values[OPTION_FUNCTION],
        .cell = request->values[OPTION_CELL],
        .grid = request->values[OPTION_GRID],
        .maze_file = request->values[OPTION_MAZE],
        .read = request->read,
    };
}

enum status run_report_failure(const char *diagnostics, const struct failure *failure)
{
    if (diagnostics != NULL)
        run_print_lines(stderr, "", diagnostics);
    return report_failure(NULL, failure);
}

bool run_load(const struct request *request, struct recording *recording,
              struct inference *inference)
{
    const struct inference_hints hints = run_hints(request);
    struct record_request record = run_record_request(request);
    struct program_input input = {.descriptor = STDIN_FILENO};
    struct failure failure;
    struct meter meter;
    char *diagnostics = NULL;

    meter_begin(&meter, "Recording");
    record.input = &input;
    record.progress = &meter.progress;

    const bool is_recorded = record_program(&record, recording, &diagnostics, &failure);

    meter_end(&meter);
    program_input_free(&input);

    const bool is_inferred =
        is_recorded && inference_make(inference, recording, request->arguments, &hints, &failure);

    if (!is_inferred)
        run_report_failure(diagnostics, &failure);
    if (!is_inferred && is_recorded)
        recording_free(recording);
    free(diagnostics);
    return is_inferred;
}

static enum status run(const struct request *request)
{
    struct recording recording;
    struct inference inference;

    if (!run_load(request, &recording, &inference))
        return STATUS_ERROR;
    if (request_has(request, OPTION_JSON))
        run_print_json(stdout, &recording, &inference);
    else
        run_print_report(stdout, &recording, &inference);

    const enum status status = inference.finding_count > 0 ? STATUS_NO_ROUTE : STATUS_DONE;

    inference_free(&inference);
    recording_free(&recording);
    return status;
}

const struct command run_command = {
    .name = "run",
    .operands = "SOURCE... [-- ARGS]",
    .summary = "show your own Python, C, C++ or Java solver",
    .groups = GROUP_RUN | GROUP_JSON | GROUP_READ,
    .least = 1,
    .most = INT_MAX,
    .runs_program = true,
    .run = run,
};
