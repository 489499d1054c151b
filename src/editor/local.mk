libmazewalk_a_SOURCES += \
	src/editor/analysis.c src/editor/analysis.h \
	src/editor/clipboard.c src/editor/clipboard.h \
	src/editor/component.c src/editor/component.h \
	src/editor/document.c src/editor/document.h \
	src/editor/editor.c src/editor/editor.h \
	src/editor/edits.c src/editor/edits.h \
	src/editor/file_info.c src/editor/file_info.h \
	src/editor/flood.c src/editor/flood.h \
	src/editor/history.c src/editor/history.h \
	src/editor/maze_fill.c src/editor/maze_fill.h \
	src/editor/operation.c src/editor/operation.h \
	src/editor/pen.c src/editor/pen.h \
	src/editor/recovery.c src/editor/recovery.h \
	src/editor/recovery_log.c src/editor/recovery_log.h \
	src/editor/resize.c src/editor/resize.h \
	src/editor/restyle.c src/editor/restyle.h \
	src/editor/room.c src/editor/room.h \
	src/editor/save.c src/editor/save.h \
	src/editor/tools.h \
	src/editor/unsaved_work.c src/editor/unsaved_work.h
