/* To be deleted once cli/ includes room.h and unsaved_work.h. */
#ifndef MAZEWALK_EDITOR_TOOLS_H
#define MAZEWALK_EDITOR_TOOLS_H

#include "editor/room.h"
#include "editor/unsaved_work.h"

#define offer unsaved_work
#define offer_find(work, document) unsaved_work_find(work, (document)->path)
#define offer_put_off unsaved_work_close

#endif
