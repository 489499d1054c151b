libscreen_a_SOURCES += \
	src/ui/files/open_dialog.c src/ui/files/open_dialog.h \
	src/ui/files/save_dialog.c src/ui/files/save_dialog.h
