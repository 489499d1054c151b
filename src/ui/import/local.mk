libscreen_a_SOURCES += \
	src/ui/import/import_roles.c src/ui/import/import_roles.h \
	src/ui/import/import_dialog.c src/ui/import/import_dialog.h
