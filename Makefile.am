# One make for the whole tree; each folder lists its own files in local.mk.

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -include config.h \
	$(CURSES_CFLAGS) $(PNG_CFLAGS) $(CAIRO_CFLAGS) $(CGIF_CFLAGS) $(CHECK_CFLAGS) \
	-DPKGDATADIR='"$(pkgdatadir)"' -DPKGLIBEXECDIR='"$(pkglibexecdir)"'
AM_CFLAGS = -std=c11 -Wall -Wextra $(QUIET_CFLAGS)
ARFLAGS = cr

# libmazewalk is everything but the command line and the screen; the tests link it.
noinst_LIBRARIES = libmazewalk.a libscreen.a
libmazewalk_a_SOURCES =
libscreen_a_SOURCES =

bin_PROGRAMS = mazewalk
mazewalk_SOURCES =
mazewalk_LDADD = libscreen.a libmazewalk.a $(CURSES_LIBS) $(PICTURE_LIBS)

dist_man_MANS =
EXTRA_PROGRAMS =
EXTRA_DIST = bootstrap src/README
CLEANFILES = $(EXTRA_PROGRAMS)

include src/base/local.mk
include src/maze/local.mk
include src/formats/local.mk
include src/engine/local.mk
include src/explain/local.mk
include src/solvers/local.mk
include src/generators/local.mk
include src/editor/local.mk
include src/homework/local.mk
include src/run/local.mk
include src/lessons/local.mk
include src/pictures/local.mk
include src/ui/local.mk
include src/cli/local.mk
include data/local.mk
include man/local.mk
include tests/local.mk
