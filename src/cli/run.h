/* What every form of `mazewalk run` needs: the program to record, and what to overrule. */
#ifndef MAZEWALK_CLI_RUN_H
#define MAZEWALK_CLI_RUN_H

#include "cli/request.h"
#include "run/infer/inference.h"
#include "run/record/record.h"

/* With no input and no progress. Both borrow from the request. */
struct record_request run_record_request(const struct request *request);
struct inference_hints run_hints(const struct request *request);

/* Prints what the compiler or the recorder said, if anything, and then why the run failed. */
enum status run_report_failure(const char *diagnostics, const struct failure *failure);

/* Records with our standard input, and infers. If that fails it reports why, and frees both. */
bool run_load(const struct request *request, struct recording *recording,
              struct inference *inference);

#endif
