#include "web/program_page.h"

#include "base/text.h"
#include "run/replay/program_narration.h"
#include "web/run_page.h"

bool program_page_save(const char *path, const struct program_replay *replay,
                       struct replay_position position, const struct progress *progress,
                       struct failure *failure)
{
    const struct inference *const inference = replay->inference;
    struct web_finding findings[MOST_FINDINGS];
    struct phrase headings[MOST_FINDINGS];
    char note[SENTENCE_SIZE + 2 * INFERRED_TEXT_SIZE] = "";
    const struct run_page page = {
        .title = replay->algorithm.name,
        .part = {replay->maze, .runs = &replay->options, .run_count = 1},
        .hides_maze = !program_replay_has_search(replay),
        .note = note,
        .findings = findings,
        .finding_count = inference->finding_count,
        .step = position.step,
        .substep = position.substep,
    };

    if (program_replay_has_search(replay))
        narrate_inference(inference, note, SENTENCE_SIZE);
    if (inference->remark[0] != '\0')
        text_append(note, sizeof note, "%s%s", note[0] != '\0' ? "\n" : "", inference->remark);
    if (inference->doubt[0] != '\0')
        text_append(note, sizeof note, "%s%s", note[0] != '\0' ? "\n" : "", inference->doubt);
    for (size_t i = 0; i < inference->finding_count; i++) {
        const struct finding *const finding = &inference->findings[i];
        const struct replay_position moment = program_replay_locate(replay, finding);

        headings[i] = finding_phrase(finding);
        findings[i] =
            (struct web_finding){headings[i].text, finding->why, moment.step, moment.substep};
    }
    return run_page_save(path, &page, progress, failure);
}
