libscreen_a_SOURCES += \
	src/ui/app_keys.c src/ui/app_keys.h \
	src/ui/edit/browse.c src/ui/edit/browse.h \
	src/ui/edit/changes.c \
	src/ui/edit/commands.h \
	src/ui/edit/cursor.c \
	src/ui/edit/desk.c src/ui/edit/desk.h \
	src/ui/edit/edit.c src/ui/edit/edit.h \
	src/ui/edit/files.c \
	src/ui/edit/hand.c src/ui/edit/hand.h \
	src/ui/edit/keeping.c src/ui/edit/keeping.h \
	src/ui/edit/layout.c src/ui/edit/layout.h \
	src/ui/edit/mouse.c src/ui/edit/mouse.h \
	src/ui/edit/overlay.c src/ui/edit/overlay.h \
	src/ui/edit/toolbar.c src/ui/edit/toolbar.h \
	src/ui/edit/working.c src/ui/edit/working.h
