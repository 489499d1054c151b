libmazewalk_a_SOURCES += \
	src/editor/area.c src/editor/area.h \
	src/editor/clip.c src/editor/clip.h \
	src/editor/document.c src/editor/document.h \
	src/editor/draft.c src/editor/draft.h \
	src/editor/editor.c src/editor/editor.h \
	src/editor/flood.c src/editor/flood.h \
	src/editor/history.c src/editor/history.h \
	src/editor/logbook.c src/editor/logbook.h \
	src/editor/pen.c src/editor/pen.h \
	src/editor/recovery.c src/editor/recovery.h \
	src/editor/resize.c src/editor/resize.h \
	src/editor/restyle.c src/editor/restyle.h \
	src/editor/save.c src/editor/save.h \
	src/editor/script.c src/editor/script.h \
	src/editor/stamp.h \
	src/editor/survey.c src/editor/survey.h \
	src/editor/tools.c src/editor/tools.h \
	src/editor/weave.c src/editor/weave.h
