libmazewalk_a_SOURCES += \
	src/web/change_log.c src/web/change_log.h \
	src/web/controls.c src/web/controls.h \
	src/web/dictionary.c src/web/dictionary.h \
	src/web/document.c src/web/document.h \
	src/web/html.c src/web/html.h \
	src/web/lesson_page.c src/web/lesson_page.h \
	src/web/log_cells.c src/web/log_cells.h \
	src/web/log_panes.c src/web/log_panes.h \
	src/web/log_run.c src/web/log_run.h \
	src/web/log_layout.c src/web/log_layout.h \
	src/web/log_tree.c src/web/log_tree.h \
	src/web/run_section.c src/web/run_section.h \
	src/web/panes.c src/web/panes.h \
	src/web/program_page.c src/web/program_page.h \
	src/web/run_page.c src/web/run_page.h \
	src/web/drop_downs.c src/web/drop_downs.h \
	src/web/styles.c src/web/styles.h \
	src/web/cell_picture.c src/web/cell_picture.h

# The player is compiled into the program as text. Each script uses only those before it.
PLAYER = \
	$(srcdir)/src/web/player/page.css \
	$(srcdir)/src/web/player/change_log.js \
	$(srcdir)/src/web/player/maze_view.js \
	$(srcdir)/src/web/player/player.js \
	$(srcdir)/src/web/player/captions.js \
	$(srcdir)/src/web/player/controls.js

nodist_libmazewalk_a_SOURCES += player_files.c
CLEANFILES += player_files.c
EXTRA_DIST += $(PLAYER)

player_files.c: $(EMBED) $(srcdir)/src/web/local.mk $(PLAYER)
	$(AM_V_GEN)$(SHELL) $(EMBED) player_files $(PLAYER) >$@.tmp && mv $@.tmp $@
