libscreen_a_SOURCES += \
	src/ui/edit/edit.c src/ui/edit/edit.h
