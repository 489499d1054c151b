libmazewalk_a_SOURCES += \
	src/maze/direction.h \
	src/maze/maze.c src/maze/maze.h \
	src/maze/search.c src/maze/search.h \
	src/maze/spot.c src/maze/spot.h
