/*
 * Finds the maze search in the recording of someone's program, and what is wrong with it.
 *
 * Everything is worked out from what the program did, and nothing from the names that it uses.
 * The recording is only read, so it may be inferred from again with other hints.
 */
#ifndef MAZEWALK_RUN_INFER_INFERENCE_H
#define MAZEWALK_RUN_INFER_INFERENCE_H

#include "base/failure.h"
#include "run/infer/inferred.h"

struct recording;

/*
 * `arguments` are the program's, ending in NULL; one may be a maze file. Finding no search is no
 * failure; a hint that names nothing in the recording is one. After a failure there is nothing to
 * free.
 */
bool inference_make(struct inference *inference, const struct recording *recording,
                    char *const *arguments, const struct inference_hints *hints,
                    struct failure *failure);

/* Harmless on an inference that is all zeros, which is also what it leaves. */
void inference_free(struct inference *inference);

/* "recursive", "no-mark" and so on, as in the JSON. SEARCH_NONE has NULL. */
const char *search_kind_name(enum search_kind kind);
const char *finding_kind_name(enum finding_kind kind);

#endif
