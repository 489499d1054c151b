libmazewalk_a_SOURCES += \
	src/solvers/astar.c \
	src/solvers/bfs.c \
	src/solvers/fill.c \
	src/solvers/frontier.c src/solvers/frontier.h \
	src/solvers/mouse.c \
	src/solvers/recursive.c src/solvers/recursive.h \
	src/solvers/recursive_narration.c \
	src/solvers/solvers.c src/solvers/solvers.h \
	src/solvers/stack.c \
	src/solvers/tremaux.c \
	src/solvers/visitor.c src/solvers/visitor.h \
	src/solvers/walker.c src/solvers/walker.h \
	src/solvers/wall.c
