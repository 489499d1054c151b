libscreen_a_SOURCES += \
	src/ui/app.c src/ui/app.h \
	src/ui/app_keys.c src/ui/app_keys.h \
	src/ui/canvas.c src/ui/canvas.h \
	src/ui/dialog.c src/ui/dialog.h \
	src/ui/form.c \
	src/ui/help.c src/ui/help.h \
	src/ui/input.c src/ui/input.h \
	src/ui/keys.c src/ui/keys.h \
	src/ui/painter.c src/ui/painter.h \
	src/ui/pixels.c src/ui/pixels.h \
	src/ui/rect.c src/ui/rect.h \
	src/ui/ruler.c src/ui/ruler.h \
	src/ui/spot_appearance.c src/ui/spot_appearance.h \
	src/ui/terminal.c src/ui/terminal.h \
	src/ui/theme.c src/ui/theme.h \
	src/ui/ui.c src/ui/ui.h \
	src/ui/viewport.c src/ui/viewport.h

include src/ui/edit/local.mk
include src/ui/files/local.mk
include src/ui/watch/local.mk
include src/ui/import/local.mk
include src/ui/run/local.mk
