libmazewalk_a_SOURCES += \
	src/run/infer/access.c src/run/infer/access.h \
	src/run/infer/candidate.c src/run/infer/candidate.h \
	src/run/infer/choice.c src/run/infer/choice.h \
	src/run/infer/container.c src/run/infer/container.h \
	src/run/infer/container_log.c src/run/infer/container_log.h \
	src/run/infer/findings.c src/run/infer/findings.h \
	src/run/infer/footprint.c src/run/infer/footprint.h \
	src/run/infer/frontier.c src/run/infer/frontier.h \
	src/run/infer/goal.c src/run/infer/goal.h \
	src/run/infer/grid.c src/run/infer/grid.h \
	src/run/infer/inference.c src/run/infer/inference.h \
	src/run/infer/inferred.h \
	src/run/infer/loops.c src/run/infer/loops.h \
	src/run/infer/maze_fit.h \
	src/run/infer/maze_in_file.c src/run/infer/maze_in_file.h \
	src/run/infer/maze_in_memory.c src/run/infer/maze_in_memory.h \
	src/run/infer/moves.c src/run/infer/moves.h \
	src/run/infer/outcomes.c src/run/infer/outcomes.h \
	src/run/infer/padding.c src/run/infer/padding.h \
	src/run/infer/recursion.c src/run/infer/recursion.h \
	src/run/infer/results.c src/run/infer/results.h \
	src/run/infer/review.h \
	src/run/infer/source_text.c src/run/infer/source_text.h \
	src/run/infer/stop.c src/run/infer/stop.h \
	src/run/infer/stores.c src/run/infer/stores.h \
	src/run/infer/thin_walls.c src/run/infer/thin_walls.h \
	src/run/infer/variables.c src/run/infer/variables.h \
	src/run/infer/visits.c src/run/infer/visits.h \
	src/run/infer/walls.c src/run/infer/walls.h
