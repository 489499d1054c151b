# Each test file is a program: it defines add_tests(), and support/main.c runs it.

check_LIBRARIES = tests/libsupport.a
tests_libsupport_a_SOURCES = \
	tests/support/main.c tests/support/suite.h \
	tests/support/mazes.c tests/support/mazes.h \
	tests/support/program.c tests/support/program.h \
	tests/support/runs.c tests/support/runs.h \
	tests/support/terminal.c tests/support/terminal.h \
	tests/support/watching.c tests/support/watching.h

LDADD = tests/libsupport.a libmazewalk.a $(CHECK_LIBS) $(PICTURE_LIBS)
AM_TESTS_ENVIRONMENT = \
	MAZEWALK='$(abs_builddir)/mazewalk'; MAZEWALK_SOURCE='$(abs_srcdir)'; \
	LSAN_OPTIONS='suppressions=$(abs_srcdir)/tests/support/leaks.supp:print_suppressions=0'; \
	export MAZEWALK MAZEWALK_SOURCE LSAN_OPTIONS;

# The fuzzers need clang, and compile the library afresh with its coverage counters.
FUZZ_BUILD = $(FUZZ_CC) -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined \
	-fno-sanitize-recover=all $(DEFS) $(AM_CPPFLAGS) \
	`for source in $(libmazewalk_a_SOURCES); do \
		case $$source in *.c) echo $(srcdir)/$$source;; esac; done` $(nodist_libmazewalk_a_SOURCES) $(PICTURE_LIBS) -lm

EXTRA_DIST += tests/support/leaks.supp tests/README tests/bench/README
check_PROGRAMS =
TESTS = $(check_PROGRAMS)

include tests/base/local.mk
include tests/formats/local.mk
include tests/engine/local.mk
include tests/generators/local.mk
include tests/editor/local.mk
include tests/homework/local.mk
include tests/run/local.mk
include tests/lessons/local.mk
include tests/pictures/local.mk
include tests/web/local.mk
include tests/cli/local.mk
include tests/ui/local.mk
include tests/stress/local.mk
include tests/bench/local.mk
