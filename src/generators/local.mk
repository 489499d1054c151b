libmazewalk_a_SOURCES += \
	src/generators/backtracker.c \
	src/generators/blank.c src/generators/blank.h \
	src/generators/build.c src/generators/build.h \
	src/generators/chamber.c src/generators/chamber.h \
	src/generators/division.c \
	src/generators/fill.c src/generators/fill.h \
	src/generators/generators.c src/generators/generators.h \
	src/generators/kruskal.c \
	src/generators/plot.c src/generators/plot.h \
	src/generators/prim.c \
	src/generators/recipe.c src/generators/recipe.h \
	src/generators/rooms.c src/generators/rooms.h \
	src/generators/sets.h \
	src/generators/shapes.c src/generators/shapes.h \
	src/generators/tunnels.c src/generators/tunnels.h \
	src/generators/wilson.c
