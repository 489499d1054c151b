libmazewalk_a_SOURCES += \
	src/engine/algorithm.h \
	src/engine/census.c src/engine/census.h \
	src/engine/hunt.c src/engine/hunt.h \
	src/engine/journal.c src/engine/journal.h \
	src/engine/listing.c src/engine/listing.h \
	src/engine/options.c src/engine/options.h \
	src/engine/order.c src/engine/order.h \
	src/engine/path.c src/engine/path.h \
	src/engine/quiz.c src/engine/quiz.h \
	src/engine/scene.c src/engine/scene.h \
	src/engine/step.h \
	src/engine/story.c src/engine/story.h \
	src/engine/timeline.c src/engine/timeline.h \
	src/engine/tree.c src/engine/tree.h
