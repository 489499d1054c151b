/* Lists of cells, strings of moves, and "no path". */
#include "homework/judged.h"
#include "support/suite.h"

#define NINE "a shortest path of 9 moves"
#define MIDDLE "(1, 1), (2, 1), (2, 2), (2, 3), (2, 4), (3, 4), (4, 4), (4, 5)"
#define CELLS "(1, 0), " MIDDLE ", (4, 6)"
#define SHUT "S #G\n"

static const struct judged right[] = {
    {NULL, CELLS, NINE},
    {NULL, MIDDLE ", (4, 6)", NINE},
    {NULL, "[[1,0],[1,1],[2,1],[2,2],[2,3],[2,4],[3,4],[4,4],[4,5],[4,6]]", NINE},
    {NULL, "[[1, 0],\n [1, 1],\n [2,1],\n[2,2],[2,3],[2,4],[3,4],[4,4],[4,5],[4,6]]", NINE},
    {NULL, "{r1c0, r1c1, r2c1, r2c2, r2c3, r2c4, R3C4, r4c4, r4c5, r4c6}", NINE},
    {NULL,
     "\xef\xbb\xbf"
     "1 0\r\n1 1\r\n2 1\r\n2 2\r\n2 3\r\n2 4\r\n3 4\r\n4 4\r\n4 5\r\n4 6",
     NINE},
    {NULL, "6 7\n10\n1 0\n1 1\n2 1\n2 2\n2 3\n2 4\n3 4\n4 4\n4 5\n4 6\n", NINE},
    {NULL, "row;col\n1;0\n1;1\n2;1\n2;2\n2;3\n2;4\n3;4\n4;4\n4;5\n4;6\n", NINE},
    {NULL, "1,0 -> 1,1->2,1 => 2,2 → 2,3-2,4 - 3,4 4,4 > 4,5 --> 4,6", NINE},
    {NULL,
     "1. (1,0)\n2) 1,1\n3 2 1\nStep 4: (2,2)\nMove east to (2,3)\npath[5] = (2,4)\n"
     "row=3, col=4\ncol 4 row 4\nx=4 y=5\n(4,6) goal",
     NINE},
    {NULL, "(1,0) -> (1,1)\n(1,1) -> (2,1)\n(2,2) (2,3) (2,4) (3,4) (4,4) (4,5) (4,6)", NINE},
    {NULL,
     "Maze size: 6 x 7\nStart: (1, 0)\nGoal: (4, 6)\nSolving...\nVisited: (1,0) (3,1) (4,1)\n"
     "Path from (1,0) to (4,6): [" CELLS "]\nPath length: 10\nTime: 0.003 s\nNone\n",
     NINE},
    {NULL, "Explored:\n(3,1)\n(4,1)\nPath:\n" CELLS "\nGoal reached at (4, 6)!\n", NINE},
    {NULL, "No path from (1,3), going back\nSolution = " CELLS, NINE},
    {NULL, "{\n \"start\": [1, 0],\n \"seen\": [\n  [3, 1]\n ],\n \"path\": [" CELLS "]\n}", NINE},
    {NULL, "\033[32mPath:\033[0m " CELLS, NINE},
    {NULL, "ESEEESSEE", NINE},
    {NULL, "rdrrrddrr\n9\n0.5 s\n", NINE},
    {NULL, "Path: E, S, E, E, E, S, S, E, E (9 moves)", NINE},
    {NULL, "We see a new maze\nThe path is ESEEESSEE, 9 steps\nDone", NINE},
    {NULL, "['right', 'down', 'right', 'right', 'right', 'down', 'down', 'right', 'right']", NINE},
    {NULL, "East\nSouth\ngo east\n4. EAST\nStep 5: east\nS -> S -> E -> E", NINE},
    {NULL, "→↓→→→↓↓→→", NINE},
    {NULL, "moves: > v > > > v v > >", NINE},
    {NULL, "Order: NESW\nDFS: ESEEESSEE\nBFS path: " CELLS, NINE},
    {NULL, "ESSNEEESSEE", "11 moves; the shortest has 9; it visits a cell twice"},
    {"S   G\n", "EEEE", "4 moves"},
    {"S G\n", "(0.0, 0.0) (0.0, 1.0) (0.0, 2.0)", "2 moves"},
    {"S \n#G\n", "0 0\n0 1\n1 1\n", "2 moves"},
    {"G S G\n", "WW\nEE\n", "2 moves"},
    {SHUT, "no path", "there is no path"},
    {SHUT, "Solving\nNO SOLUTION!\n", "there is no path"},
    {SHUT, "No path from (0,0) to (0,3)", "there is no path"},
    {SHUT, "S.#G\nThe maze is unsolvable", "there is no path"},
    {SHUT, "None\n", "there is no path"},
    {SHUT, "IMPOSSIBLE", "there is no path"},
    {SHUT, "Couldn't find a path.", "there is no path"},
    {NULL, "Goal not reached yet\nESEEESSEE", NINE},
    {SHUT, "-1\n", "there is no path"},
};

static const struct judged wrong[] = {
    {NULL, "(1,0) (1,1) (1,2) (1,3)", "step 2: 1,1 to 1,2 goes through a wall"},
    {NULL, "ESEEEE", "step 6: 2,4 to 2,5 goes through a wall"},
    {"+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+\n", "E", "step 1: 0,0 to 0,1 goes through a wall"},
    {NULL, "W", "step 1: 1,0 to 1,-1 leaves the maze"},
    {NULL, "ESEEESSEEE", "step 10: 4,6 to 4,7 leaves the maze"},
    {NULL, "1,0 1,1 99999999999999999999,-7", "step 2: 1,1 to 999999999,-7 leaves"},
    {NULL, "1,0 1,1 2,2", "step 2: 1,1 to 2,2 is a diagonal move"},
    {NULL, "1,0 1,1 3,1", "step 2: 1,1 to 3,1 is a jump"},
    {NULL, "1,0 1,1 1,1", "step 2: 1,1 to 1,1 is not a move"},
    {NULL, "2,1 2,2 2,3 2,4 3,4 4,4 4,5 4,6", "begins at 2,1, not at the start, 1,0"},
    {NULL, "(4, 6)", "begins at 4,6"},
    {NULL, "(1, 0), " MIDDLE, "ends at 4,5, which is not a goal"},
    {NULL, "(1, 0), " MIDDLE ", (4,", "ends at 4,5"},
    {NULL, "ESEEESSEEW", "ends at 4,5"},
    {NULL, "Path: " CELLS "\nMoves: ESS", "ends at 3,1"},
    {NULL, "0,1 1,1 1,2 2,2 3,2 4,2 4,3 4,4 5,4 6,4", "rows and columns seem swapped"},
    {NULL, "2,1 2,2 3,2 3,3 3,4 3,5 4,5 5,5 5,6 5,7", "seem counted from 1"},
    {NULL, "1,2 2,2 2,3 3,3 4,3 5,3 5,4 5,5 6,5 7,5", "swapped and counted from 1"},
    {NULL, "0,1 1,1 1,2 2,2 3,2 4,2 5,2", "seem swapped"},
    {"S  \n## \nG  \n", "0,0 1,0 2,0 2,1 2,2 1,2 0,2", "seem swapped"},
    {NULL, "4,6 4,5 4,4 3,4 2,4 2,3 2,2 2,1 1,1 1,0", "backwards, from goal to start"},
    {NULL, "EESSEEESE", "backwards, last first"},
    {NULL, "WWNNWWWNW", "lead backwards"},
    {NULL, "No path found.", "no path, but there is one of 9 moves"},
    {NULL, "ESEEESSEE\nno path", "no path, but there is one"},
    {NULL, "outcome   loops", "without a result"},
    {SHUT, "EEE", "step 2: 0,1 to 0,2 goes through a wall"},
    {SHUT, "outcome   gave up", "without a result"},
};

static const struct judged garbled[] = {
    {NULL, "", "no answer"},
    {NULL, "\n  \n", "no answer"},
    {NULL, "Path:\n", "no answer"},
    {NULL, "ESEEXSSEE", "no answer"},
    {NULL, "Path found! It has 9 moves.", "no answer"},
    {NULL, "Segmentation fault (core dumped)", "no answer"},
    {SHUT, "\n", "no answer"},
    {SHUT, "sh: ./solve: not found", "no answer"},
    {SHUT, "Error: the file at this path does not exist", "no answer"},
};

START_TEST(a_right_path_passes)
{
    assert_judged(&right[_i], GRADE_RIGHT);
}
END_TEST

START_TEST(a_wrong_path_is_told_why)
{
    assert_judged(&wrong[_i], GRADE_WRONG);
}
END_TEST

START_TEST(text_with_no_answer_is_garbled)
{
    assert_judged(&garbled[_i], GRADE_GARBLED);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_right_path_passes, 0, COUNT_OF(right));
    tcase_add_loop_test(tests, a_wrong_path_is_told_why, 0, COUNT_OF(wrong));
    tcase_add_loop_test(tests, text_with_no_answer_is_garbled, 0, COUNT_OF(garbled));
}
