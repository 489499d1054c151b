#include "explain/quiz.h"

#include <stdio.h>

#include "base/text.h"
#include "engine/algorithm.h"

/* The start has no way that leads back, so two ways there are a fork already. */
static int ways_onward(const struct maze *maze, cell_id cell)
{
    return ways_count(maze_ways(maze, cell)) - (cell != maze->start);
}

static enum question_kind kind_of_question(const struct scene *scene,
                                           const struct run_state *before)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);
    const enum event_kind event = scene->now.last.kind;
    const int onward = ways_onward(&scene->maze, before->here);
    const uint32_t size = before->tail - before->head;

    if (before->steps == 0)
        return QUESTION_NONE;
    if (algorithm->traits & TRAIT_WALKS)
        return scene->now.walked > before->walked && scene->now.here != before->here && onward != 1
                   ? QUESTION_WHERE
                   : QUESTION_NONE;
    if (!algorithm_has_trail(algorithm))
        return event == EVENT_POP && size > 1 && onward != 1 ? QUESTION_LEAVES : QUESTION_NONE;
    if (scene->now.last.is_rejected)
        return QUESTION_NONE;
    if (event == EVENT_PUSH && onward > 1 && scene_parent(scene, scene->now.here) == before->here)
        return QUESTION_WHERE;
    if (event == EVENT_POP && before->last.kind == EVENT_PUSH && size > 1 &&
        algorithm->list == LIST_CALLS)
        return QUESTION_RESUMES;
    return QUESTION_NONE;
}

struct question quiz_question(const struct scene *scene, const struct run_state *before)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);
    struct question question = {kind_of_question(scene, before), scene->now.here, ""};
    const struct phrase here = cell_name(&scene->maze, before->here);

    if (question.kind == QUESTION_WHERE && (algorithm->traits & TRAIT_HANDED))
        snprintf(question.text, sizeof question.text,
                 "The walker is at %s, facing %s, with its %s hand on the wall. Where next?",
                 here.text, direction_name(before->heading), hand_name(scene->plan->options.hand));
    else if (question.kind == QUESTION_WHERE)
        snprintf(question.text, sizeof question.text,
                 "The search is at %s, and tries %s. Where next?", here.text,
                 ways_phrase(scene, before->heading, ALL_WAYS).text);
    else if (question.kind == QUESTION_RESUMES)
        snprintf(question.text, sizeof question.text,
                 "solve(%s) has no way left, and returns. Which call resumes?", here.text);
    else if (question.kind == QUESTION_LEAVES)
        snprintf(question.text, sizeof question.text, "Which cell leaves the %s next?",
                 algorithm->list == LIST_STACK ? "stack" : "queue");
    return question;
}

static void explain_way(const struct scene *scene, cell_id guess, char *text, size_t size)
{
    const struct algorithm *const algorithm = scene_algorithm(scene);
    const cell_id here = scene->now.here;

    for (enum direction side = NORTH; side <= WEST; side++) {
        if (scene_next(scene, here, side) != guess)
            continue;
        if (algorithm->ways_left != NULL && (algorithm->ways_left(scene) & way(side)))
            text_append(text, size, " (%s comes later)", direction_name(side));
        else if (!maze_can_move(&scene->maze, here, side) ||
                 (algorithm->ways_left != NULL && scene_role(scene, guess) != ROLE_NONE))
            text_append(
                text, size, " (%s)",
                obstacles_phrase(scene, entry_make(here, scene->now.heading), way(side)).text);
    }
}

void quiz_explain(const struct scene *scene, const struct question *question, cell_id guess,
                  char *text, size_t size)
{
    snprintf(text, size, "No, it is %s", cell_name(&scene->maze, question->answer).text);
    if (question->kind == QUESTION_WHERE)
        explain_way(scene, guess, text, size);
    text_append(text, size, ". %s",
                question->kind == QUESTION_RESUMES
                    ? "A call always returns to the one that made it: the next one down the stack."
                    : scene_algorithm(scene)->rule);
}
