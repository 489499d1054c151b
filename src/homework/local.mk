libmazewalk_a_SOURCES += \
	src/homework/answer.c src/homework/answer.h \
	src/homework/clause.c src/homework/clause.h \
	src/homework/copy.c src/homework/copy.h \
	src/homework/events.c src/homework/events.h \
	src/homework/judge.c src/homework/judge.h \
	src/homework/trace_compare.c src/homework/trace_compare.h \
	src/homework/marking.c src/homework/marking.h \
	src/homework/remarks.c src/homework/remarks.h \
	src/homework/replay.c src/homework/replay.h \
	src/homework/routes.c src/homework/routes.h \
	src/homework/playback.c src/homework/playback.h \
	src/homework/playback_narration.c \
	src/homework/tokens.c src/homework/tokens.h
