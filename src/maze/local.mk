libmazewalk_a_SOURCES += \
	src/maze/direction.h \
	src/maze/maze.c src/maze/maze.h \
	src/maze/search.c src/maze/search.h \
	src/maze/cell_wall_grid.c src/maze/cell_wall_grid.h
