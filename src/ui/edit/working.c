#include "ui/edit/working.h"

#include "ui/canvas.h"

enum {
    MANY_CELLS = 1 << 21
};

void working_show(size_t cells)
{
    struct rect window = canvas_screen();
    struct rect line = rect_cut_bottom(&window, 1);

    if (cells < MANY_CELLS)
        return;
    canvas_fill(line, L' ', STYLE_PLAIN);
    canvas_print(&line, STYLE_KEY, " Working…");
    canvas_show();
}
