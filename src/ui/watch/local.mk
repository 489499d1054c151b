libscreen_a_SOURCES += \
	src/ui/watch/arrangement.c src/ui/watch/arrangement.h \
	src/ui/watch/camera.c src/ui/watch/camera.h \
	src/ui/watch/code_pane.c \
	src/ui/watch/compare_panes.c src/ui/watch/compare_panes.h \
	src/ui/watch/layout.c src/ui/watch/layout.h \
	src/ui/watch/lecture.c src/ui/watch/lecture.h \
	src/ui/watch/list_pane.c \
	src/ui/watch/looking_keys.c \
	src/ui/watch/maze_pane.c src/ui/watch/maze_pane.h \
	src/ui/watch/new_maze.c \
	src/ui/watch/explanation_panes.c src/ui/watch/explanation_panes.h \
	src/ui/watch/cell_picker.c src/ui/watch/cell_picker.h \
	src/ui/watch/picture_dialog.c src/ui/watch/picture_dialog.h \
	src/ui/watch/playback_keys.c \
	src/ui/watch/player.c src/ui/watch/player.h \
	src/ui/watch/predict.c \
	src/ui/watch/settings.c \
	src/ui/watch/status.c src/ui/watch/status.h \
	src/ui/watch/tree_pane.c \
	src/ui/watch/view.c src/ui/watch/view.h \
	src/ui/watch/view_screen.c src/ui/watch/view_screen.h \
	src/ui/watch/walk.c \
	src/ui/watch/watch.c src/ui/watch/watch.h \
	src/ui/watch/watch_generator.c
