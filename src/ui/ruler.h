/* The row and column numbers beside a maze. */
#ifndef MAZEWALK_UI_RULER_H
#define MAZEWALK_UI_RULER_H

#include "ui/viewport.h"

void ruler_draw(const struct viewport *viewport);

#endif
