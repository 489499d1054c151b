/* The maze with a path drawn in. */
#include "homework/judged.h"
#include "support/suite.h"

#define RING "#####\n#S  #\n# # #\n#  G#\n#####\n"
#define ROOM "S  \n   \n  G\n"
#define THIN "+--+--+--+\n|S       |\n+  +--+  +\n|     |G |\n+--+--+--+\n"
#define FOUR "a shortest path of 4 moves"

static const struct judged right[] = {
    {RING, "#####\n#S**#\n# #*#\n#  G#\n#####\n", FOUR},
    {RING, "Solution:\n\n    #####\n    #S  #\n    #.# #\n    #..G#\n    #####\nLength 4", FOUR},
    {RING, "#####\n#ooo#\n#x#o#\n#xxo#\n#####\n", FOUR},
    {RING, "#####\n#S..#\n#x#.#\n#xxG#\n#####\n", FOUR},
    {RING, "#####\n#S>v#\n# #v#\n#  G#\n#####\n", FOUR},
    {RING, "#####\n#→→↓#\n# #↓#\n#  G#\n#####\n", FOUR},
    {RING, "@@@@@\n@+++@\n@-@+@\n@--+@\n@@@@@\n", FOUR},
    {RING, "██████████\n██S ****██\n██  ██**██\n██    G ██\n██████████\n", FOUR},
    {RING, "# # # # #\n# S * * #\n#   # * #\n#     G #\n# # # # #\n", FOUR},
    {RING,
     "Maze:\n\n█████\n█A  █\n█ █ █\n█  B█\n█████\n\nSolving...\nStates Explored: 5\n"
     "Solution:\n\n█████\n█A**█\n█ █*█\n█  B█\n█████\n\n",
     FOUR},
    {RING, "[[1,1,1,1,1],\n [1,2,2,2,1],\n [1,0,1,2,1],\n [1,0,0,2,1],\n [1,1,1,1,1]]", FOUR},
    {RING, "0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 0 0 1 0\n0 0 0 0 0\n", FOUR},
    {RING,
     "['#', '#', '#', '#', '#']\n['#', 'S', '*', '*', '#']\n['#', ' ', '#', '*', '#']\n"
     "['#', ' ', ' ', 'G', '#']\n['#', '#', '#', '#', '#']\n",
     FOUR},
    {RING, RING "EESS\n", FOUR},
    {RING, "#####\n\n#S**#\n\n# #*#\n\n#  G#\n\n#####\n\n", FOUR},
    {ROOM, "[[1. 1. 1.]\n [0. 0. 1.]\n\n [0. 0. 1.]]", FOUR},
    {RING, "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n1 1\n1 2\n1 3\n2 3\n3 3", FOUR},
    {RING, "0 #####\n1 #S  #\n2 # # #\n3 #  G#\n4 #####\nSSEE", FOUR},
    {ROOM, "S**\n***\n**G\n", "a path of 8 moves"},
    {ROOM, "S*\n *\n *G\n", FOUR},
    {THIN, "+--+--+--+\n|S  *  * |\n+  +--+  +\n|     |G |\n+--+--+--+\n", "3 moves"},
    {THIN, "#######\n#S****#\n# ###*#\n#   #G#\n#######\n", "3 moves"},
    {THIN, "┌───┬───┬───┐\n│ S   •   • │\n│   ╶───┐   │\n│       │ G │\n└───────┴───┘\n",
     "3 moves"},
    {THIN, "1 1 1\n0 0 1\n", "3 moves"},
};

static const struct judged wrong[] = {
    {RING, RING, "marks no path from the start"},
    {RING, "#####\n#S..#\n#.#.#\n#..G#\n#####\n", "branch"},
    {RING, "#####\n#S* #\n# #*#\n#  G#\n#####\n", "the marks stop at 1,2"},
    {RING, "#####\n#S *#\n# #*#\n#  G#\n#####\n", "marks no path"},
    {RING, "#####\n#***#\n# #*#\n#   #\n#####\n", "the marks stop at 2,3"},
    {RING, "#####\n#S**#\n#*#*#\n#  G#\n#####\n", "dead end at 2,1"},
    {RING, "#####\n#S**#\n# #*#\n#* G#\n#####\n", "3,1 is not joined"},
    {RING, "#####\n#S* #\n# * #\n# *G#\n#####\n", "differs from the maze at 2,2"},
    {RING, "#####\n#S**#\n###*#\n#  G#\n#####\n", "at 2,1: it has a wall there"},
    {RING, "#####\n#S**#\n# #*#\n#  G#\n", "which has 5 rows and 5 columns"},
    {RING, "######\n#S** #\n# #* #\n#  G #\n######\n", "differs from the maze"},
    {RING, "0 0 0 0 0\n0 1 1 0 0\n0 0 1 0 0\n0 0 1 1 0\n0 0 0 0 0\n", "at 2,2"},
    {RING, "0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n0 0 0 0 0\n0 0 0 0 0\n", "stop at 2,3"},
    {RING, "0 0 0 0 0\n0 1 1 1 0\n0 1 0 1 0\n0 1 1 1 0\n0 0 0 0 0\n", "branch"},
    {RING, "#####\n#S* #\n# # #\n#  G#\n#####\nEESS", "the marks stop at 1,2"},
    {"S   \n    \n    \n   G\n", "S***\n****\n****\n***G\n", "covers all the marks"},
    {THIN, "+--+--+--+\n|S       |\n+  +--+  +\n|*  * |G |\n+--+--+--+\n", "stop at 1,1"},
    {THIN, "+--+--+--+\n|S       |\n+  +--+  +\n|*  * *G |\n+--+--+--+\n", "differs"},
};

START_TEST(a_right_drawing_passes)
{
    assert_judged(&right[_i], GRADE_RIGHT);
}
END_TEST

START_TEST(a_wrong_drawing_is_told_why)
{
    assert_judged(&wrong[_i], GRADE_WRONG);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_right_drawing_passes, 0, COUNT_OF(right));
    tcase_add_loop_test(tests, a_wrong_drawing_is_told_why, 0, COUNT_OF(wrong));
}
