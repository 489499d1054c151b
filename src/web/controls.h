/* The markup round a page's panes: its header, buttons and keys. player/controls.js works them. */
#ifndef MAZEWALK_WEB_CONTROLS_H
#define MAZEWALK_WEB_CONTROLS_H

#include <stdio.h>

/* What a page has, which decides the keys that it gets. */
enum page_feature {
    PAGE_ANY = 1 << 0,
    PAGE_LONE_RUN = 1 << 1,
    PAGE_CAPTIONS = 1 << 2,
    PAGE_LESSON_LIST = 1 << 3,
    PAGE_MAZE = 1 << 4,
    PAGE_SOLVER = 1 << 5,
    PAGE_PROGRAM = 1 << 6,
    PAGE_FINDINGS = 1 << 7
};

void controls_print_header(FILE *out, unsigned features);

/* Prints the place for the words and the panes, then the buttons, then the list of keys. */
void controls_print_rest(FILE *out, unsigned features);

#endif
