check_PROGRAMS += tests/lessons/test_lesson tests/lessons/test_shipped

# Needs clang. This builds a fuzzer whose target runs the solvers.
FUZZ_BUILD = $(FUZZ_CC) -std=c11 -O1 -g -fsanitize=fuzzer,address,undefined \
	-fno-sanitize-recover=all $(DEFS) $(AM_CPPFLAGS) $(srcdir)/src/base/*.c \
	$(srcdir)/src/maze/*.c $(srcdir)/src/formats/*.c $(srcdir)/src/engine/*.c \
	$(srcdir)/src/solvers/*.c
EXTRA_DIST += tests/lessons/fuzz_lesson.c
CLEANFILES += fuzzer-lesson

.PHONY: fuzz-lesson
fuzz-lesson:
	$(FUZZ_BUILD) -o fuzzer-lesson $(srcdir)/tests/lessons/fuzz_lesson.c \
		$(srcdir)/src/lessons/*.c $(PNG_LIBS) -lm
	$(MKDIR_P) fuzz-corpus-lesson
	./fuzzer-lesson -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=60 \
		fuzz-corpus-lesson $(srcdir)/data/lessons
