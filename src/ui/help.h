/* The help screen, made from the key tables. */
#ifndef MAZEWALK_UI_HELP_H
#define MAZEWALK_UI_HELP_H

#include "ui/app.h"

void help_show(struct app *app, const struct layer *layers);

#endif
