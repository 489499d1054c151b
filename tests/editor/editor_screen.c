#include "editor/editor_screen.h"

const char room[] = "; mazewalk 1\n"
                    "#########\n"
                    "#S      #\n"
                    "#       #\n"
                    "#       #\n"
                    "#      G#\n"
                    "#########\n";

/* Where the start and the goal were at the opening, and how many cells apart. */
static struct spot start, goal, apart;

void find_ends(int rows_apart, int cols_apart)
{
    term_expect("solvable in");
    start = term_expect(" S ");
    goal = term_expect(" G ");
    start.x++;
    goal.x++;
    apart = (struct spot){rows_apart, cols_apart};
}

void open_room(void)
{
    write_file("a.maze", room);
    term_start("mazewalk edit a.maze", 24, 80);
    find_ends(3, 6);
}

void open_thin_room(void)
{
    term_start("mazewalk edit a.maze --style thin --size 3x4", 24, 80);
    find_ends(4, 6);
}

struct spot at(int row, int col)
{
    return (struct spot){start.y + (row - 1) * (goal.y - start.y) / apart.y,
                         start.x + (col - 1) * (goal.x - start.x) / apart.x};
}

void drag(struct spot from, struct spot to)
{
    term_mouse(MOUSE_PRESS, from);
    term_mouse(MOUSE_DRAG, to);
    term_mouse(MOUSE_RELEASE, to);
}

void right_drag(struct spot from, struct spot to)
{
    term_mouse(MOUSE_RIGHT_PRESS, from);
    term_mouse(MOUSE_RIGHT_DRAG, to);
    term_mouse(MOUSE_RELEASE, to);
}

const char *saved_picture(void)
{
    term_type(CTRL_S);
    term_expect("Saved a.maze");
    term_type("f"); /* any key takes the notice away */
    term_expect_gone("Saved a.maze");
    return run("grep -v '^;' a.maze").out;
}

void quit(void)
{
    term_type("q");
    ck_assert_int_eq(term_finish(), 0);
}
