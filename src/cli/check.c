/* Judges answers, and prints a line for each. */
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "base/output.h"
#include "base/text.h"
#include "cli/report.h"
#include "cli/solve.h"
#include "homework/judge.h"

static void print_json_number(FILE *out, const char *name, int64_t number, bool is_known)
{
    fprintf(out, is_known ? ",\"%s\":%" PRId64 : ",\"%s\":null", name, number);
}

static void print_json(FILE *out, const char *file, const char *grade,
                       const struct verdict *verdict, const struct assignment *assignment)
{
    static const char *const forms[] = {
        [FORM_TRACE] = "\"trace\"",     [FORM_CELLS] = "\"cells\"",     [FORM_MOVES] = "\"moves\"",
        [FORM_DRAWING] = "\"drawing\"", [FORM_NO_PATH] = "\"no-path\"",
    };

    fputs("{\"file\":", out);
    text_print_json(out, file);
    fprintf(out, ",\"ok\":%s,\"verdict\":\"%s\",\"form\":%s",
            verdict->grade == GRADE_RIGHT ? "true" : "false", grade,
            verdict->options.algorithm != NULL ? forms[verdict->playback.part.form] : "null");
    print_json_number(out, "moves", verdict->moves, verdict->moves >= 0);
    print_json_number(out, "shortest", assignment->facts.shortest, assignment->facts.shortest >= 0);
    print_json_number(out, "step", (int64_t)verdict->step, verdict->step > 0);
    fputs(",\"why\":", out);
    text_print_json(out, verdict->why);
    fputs("}\n", out);
}

static enum status check_file(const struct request *request, FILE *out,
                              const struct assignment *assignment, const char *file)
{
    static const char *const grades[] = {
        [GRADE_RIGHT] = "ok", [GRADE_WRONG] = "wrong", [GRADE_GARBLED] = "garbled"};
    struct answer answer = {0};
    struct verdict verdict;
    struct failure failure;
    const bool is_judged = answer_load(&answer, file, assignment->maze, &failure) &&
                           judge_answer(&verdict, assignment, &answer, &failure);

    answer_free(&answer);
    if (!is_judged) {
        verdict = (struct verdict){.grade = GRADE_GARBLED, .moves = -1};
        snprintf(verdict.why, sizeof verdict.why, "%s", failure.cause);
    }

    const char *const grade = is_judged ? grades[verdict.grade] : "unreadable";
    if (request_has(request, OPTION_JSON)) {
        print_json(out, file, grade, &verdict, assignment);
    } else {
        text_print(out, file);
        fprintf(out, ": %s: %s\n", grade, verdict.why);
    }
    fflush(out); /* keeps results and errors in order */
    if (!is_judged)
        return report_failure(file, &failure);
    return verdict.grade == GRADE_RIGHT ? STATUS_DONE : STATUS_NO_ROUTE;
}

static enum status check_files(const struct request *request, const struct maze *maze)
{
    const char *const target = request->values[OPTION_OUTPUT];
    struct assignment assignment;
    struct output output;
    struct failure failure;
    enum status worst = STATUS_DONE;

    if (!assignment_set(&assignment, maze, &failure))
        return report_failure(request->operands[0], &failure);
    assignment.wants_shortest = request_has(request, OPTION_SHORTEST);
    if (request_option_in(request, GROUP_SOLVER) != NULL)
        assignment.solver = &request->run;
    if (!output_open(&output, target, &failure))
        return report_failure(target, &failure);
    for (int i = 1; i < request->operand_count; i++) {
        const enum status status =
            check_file(request, output.stream, &assignment, request->operands[i]);

        worst = MAX(worst, status);
        if (output_is_interrupted()) {
            output_discard(&output);
            return report_error("interrupted");
        }
    }
    return output_commit(&output, &failure) ? worst : report_failure(target, &failure);
}

static enum status run(const struct request *request)
{
    struct maze maze;
    struct reading reading;
    int piped = 0;

    for (int i = 0; i < request->operand_count; i++)
        piped += strcmp(request->operands[i], "-") == 0;
    if (piped > 1)
        return report_error("only one file can be read from standard input");
    if ((request->run.algorithm->traits & TRAIT_RANDOM) && !request_has(request, OPTION_SEED))
        return report_error("to hold a trace against %s, give the --seed that made it",
                            request->run.algorithm->name);
    if (!solve_load(request, request->operands[0], &maze, &reading))
        return STATUS_ERROR;

    const enum status status = check_files(request, &maze);
    maze_free(&maze);
    return status;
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
