libmazewalk_a_SOURCES += \
	src/explain/listing.c src/explain/listing.h \
	src/explain/narration.c src/explain/narration.h \
	src/explain/palette.c src/explain/palette.h \
	src/explain/quiz.c src/explain/quiz.h \
	src/explain/tree.c src/explain/tree.h
