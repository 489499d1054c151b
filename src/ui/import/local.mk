libscreen_a_SOURCES += \
	src/ui/import/import.c src/ui/import/import.h \
	src/ui/import/import_dialog.c src/ui/import/import_dialog.h
