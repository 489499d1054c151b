libmazewalk_a_SOURCES += \
	src/editor/document.c src/editor/document.h \
	src/editor/history.c src/editor/history.h \
	src/editor/script.c src/editor/script.h
