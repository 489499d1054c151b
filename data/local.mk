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
	data/lessons/10-all-paths.maze \
	data/lessons/11-base-cases.maze \
	data/lessons/12-greedy.maze

mazesdir = $(pkgdatadir)/mazes
dist_mazes_DATA = \
	data/mazes/catacombs.maze \
	data/mazes/first-steps.maze \
	data/mazes/garden.maze \
	data/mazes/quoridor.maze

suitedir = $(pkgdatadir)/suite
dist_suite_DATA = \
	data/suite/01-dead-ends.maze \
	data/suite/02-loops.maze \
	data/suite/03-goal-beside-start.maze \
	data/suite/04-goal-in-last-row.maze \
	data/suite/05-tall.maze \
	data/suite/06-wide.maze \
	data/suite/07-open-top.maze \
	data/suite/08-open-bottom.maze \
	data/suite/09-open-left.maze \
	data/suite/10-open-right.maze \
	data/suite/11-no-way-out.maze \
	data/suite/12-negative-index.maze \
	data/suite/13-past-the-end.maze

completiondir = $(datadir)/bash-completion/completions
dist_completion_DATA = data/completion/mazewalk

# By these links a program in a build tree finds its own files, and not the installed ones.
EXTRA_mazewalk_DEPENDENCIES = .lessons .suite
CLEANFILES += .lessons .suite
.suite:
	$(AM_V_GEN)rm -f $@ && $(LN_S) '$(srcdir)/data/suite' $@
.lessons:
	$(AM_V_GEN)rm -f $@ && $(LN_S) '$(srcdir)/data/lessons' $@

# Only our own folders, and only if no one has added a lesson to them.
uninstall-hook:
	-cd '$(DESTDIR)$(pkgdatadir)' && rmdir lessons mazes suite && cd .. && rmdir $(PACKAGE)
