/* The questions of predict, held against what the solvers then do. */
#include "base/text.h"
#include "explain/quiz.h"
#include "support/mazes.h"
#include "support/runs.h"
#include "support/suite.h"

enum {
    STEPS_AT_A_FORK = 2 * DIRECTIONS /* at most: a rejected call and its return for each way */
};

static struct maze maze;
static struct scene scene;
static struct quiz quiz;
static struct question question;
static struct failure failure;

static void begin(struct maze on, const char *words)
{
    const struct run_options options = options_from(words);

    maze = on;
    scene = open_run(&maze, words);
    ck_assert(quiz_open(&quiz, &maze, &options, &failure));
}

static void finish(void)
{
    quiz_close(&quiz);
    scene_close(&scene);
    maze_free(&maze);
}

/* Runs on to the next step that has a question. */
static bool next_question(void)
{
    while (take_step(&scene)) {
        ck_assert(quiz_ask(&quiz, &scene, &question, &failure));
        if (question.kind != QUESTION_NONE)
            return true;
    }
    return false;
}

static const struct {
    const char *words, *answers;
} known[] = {
    {"recursive", "east true north false east true east true true "},
    {"recursive base-cases", "east false true north false east true east false true true "},
    {"recursive all", "east north east east west south "},
    {"wall", "east north south east east "},
    {"stack", "2,2 2,4 4,3 4,5 "},
    {"mouse", ""},
};

START_TEST(questions_come_at_forks_goals_and_dead_ends)
{
    char answers[256] = "";

    begin(maze_from_text(known_maze_text), known[_i].words);
    while (next_question())
        text_append(answers, sizeof answers, "%s ", question.choices[question.right].text);
    ck_assert_str_eq(answers, known[_i].answers);
    finish();
}
END_TEST

/* Makes the run again as far as the question, and then until the answer shows. */
static const char *what_happens(const char *words)
{
    static struct phrase place;
    struct scene again = open_run(&maze, words);
    const char *answer = "no answer";

    ck_assert(scene_advance(&again, scene.now.steps, &failure));
    while (take_step(&again)) {
        const struct event *const event = &again.now.last;

        if (question.kind == QUESTION_LEAVES) {
            place = cell_name(&maze, event->cell);
            answer = place.text;
        } else if (question.kind == QUESTION_WHERE) {
            if (event->is_rejected)
                continue;
            for (enum direction side = NORTH; side <= WEST; side++)
                if (scene_next(&scene, scene.now.here, side) == again.now.here)
                    answer = direction_name(side);
        } else if (scene_depth(&again) < scene_depth(&scene) ||
                   (event->kind == EVENT_RETURN && scene_depth(&again) == scene_depth(&scene) &&
                    again.now.returned == 0)) {
            answer = event->kind == EVENT_RETURN ? "true" : "false";
        } else {
            continue;
        }
        break;
    }
    scene_close(&again);
    return answer;
}

static const char *const runs[] = {
    "recursive",
    "recursive base-cases order=WSEN",
    "recursive order=heading",
    "recursive unmark limit=400",
    "recursive base-cases unmark limit=400",
    "recursive all limit=400",
    "recursive bug=no-mark limit=60",
    "recursive base-cases bug=no-mark limit=60",
    "recursive bug=no-goal-check",
    "recursive bug=ignore-result",
    "recursive base-cases bug=ignore-result",
    "stack",
    "bfs",
    "astar",
    "greedy",
    "wall",
    "tremaux",
};

START_TEST(the_right_choice_is_what_then_happens)
{
    int asked = 0;

    for (uint64_t seed = 0; seed < 25; seed++) {
        begin(random_maze(seed), runs[_i]);
        while (next_question()) {
            if (scene.now.steps + STEPS_AT_A_FORK > scene.plan->options.limit)
                break; /* the run is cut off before the answer */
            asked++;
            ck_assert_str_eq(question.choices[question.right].text, what_happens(runs[_i]));
            for (int i = 0; i < question.choice_count; i++)
                assert_contains(question.choices[i].reply, i == question.right ? "Correct" : "No,");
        }
        finish();
    }
    ck_assert_int_gt(asked, 25);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, questions_come_at_forks_goals_and_dead_ends, 0, COUNT_OF(known));
    tcase_add_loop_test(tests, the_right_choice_is_what_then_happens, 0, COUNT_OF(runs));
}
