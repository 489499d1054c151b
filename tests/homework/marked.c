#include "homework/marked.h"

#include "support/mazes.h"
#include "support/suite.h"

struct verdict judge_text(const struct maze *maze, const char *text,
                          const struct run_options *solver)
{
    FILE *const in = fmemopen((void *)text, strlen(text), "r");
    struct exercise exercise;
    struct answer answer;
    struct verdict verdict;
    struct failure failure;

    ck_assert(in != NULL && answer_read(&answer, in, maze, &failure) &&
              exercise_set(&exercise, maze, &failure));
    exercise.solver = solver;
    ck_assert(judge_answer(&verdict, &exercise, &answer, &failure));
    answer_free(&answer);
    fclose(in);
    return verdict;
}

void assert_marked(const struct marked *marked, enum grade grade)
{
    struct maze maze = maze_from_text(marked->maze != NULL ? marked->maze : known_maze_text);
    const struct verdict verdict = judge_text(&maze, marked->answer, NULL);

    ck_assert_msg(verdict.grade == grade && strstr(verdict.why, marked->why) != NULL,
                  "%s\ngets grade %d: %s", marked->answer, verdict.grade, verdict.why);
    maze_free(&maze);
}
