# One make for the whole tree; each folder lists its own files in local.mk.

AM_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/tests -include config.h \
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
EXTRA_DIST = bootstrap src/README tests/support/pty.h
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
include src/web/local.mk
include src/ui/local.mk
include src/cli/local.mk
include data/local.mk
include man/local.mk
include tests/local.mk

# Named through a variable, so that this adds to automake's rule and does not replace it.
BUILD_TESTS = check-am
if !HAVE_CHECK
$(BUILD_TESTS): tests-are-left-out
endif
tests-are-left-out:
	@echo 'The tests need Check and libvterm, and this build was configured without them.' >&2
	@echo 'Install them and configure again, or run ./bootstrap check.' >&2
	@exit 1

# For .ci/lint: one flag a line.
print-cppflags: config.h $(BUILT_SOURCES)
	@printf '%s\n' $(DEFS) $(AM_CPPFLAGS)
