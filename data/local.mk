lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA = \
	data/lessons/01-corridor.maze \
	data/lessons/02-dead-end.maze \
	data/lessons/03-tree.maze \
	data/lessons/04-loop.maze \
	data/lessons/05-no-way-out.maze \
	data/lessons/06-stack.maze \
	data/lessons/07-bfs.maze \
	data/lessons/08-race.maze \
	data/lessons/09-island.maze \
	data/lessons/10-all-paths.maze

mazesdir = $(pkgdatadir)/mazes
dist_mazes_DATA = \
	data/mazes/catacombs.maze \
	data/mazes/first-steps.maze \
	data/mazes/garden.maze \
	data/mazes/quoridor.maze

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/completion/mazewalk

# By this link a program in a build tree finds its own lessons, and not the installed ones.
EXTRA_mazewalk_DEPENDENCIES = .lessons
CLEANFILES += .lessons
.lessons:
	$(AM_V_GEN)rm -f $@ && $(LN_S) '$(srcdir)/data/lessons' $@

# Only our own folders, and only if no one has added a lesson to them.
uninstall-hook:
	-cd '$(DESTDIR)$(pkgdatadir)' && rmdir lessons mazes && cd .. && rmdir $(PACKAGE)
