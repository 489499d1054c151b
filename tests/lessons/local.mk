check_PROGRAMS += tests/lessons/test_lecture tests/lessons/test_lesson \
	tests/lessons/test_quiz tests/lessons/test_shipped

EXTRA_DIST += tests/lessons/fuzz_lesson.c
CLEANFILES += fuzzer-lesson

.PHONY: fuzz-lesson
fuzz-lesson:
	$(FUZZ_BUILD) -o fuzzer-lesson $(srcdir)/tests/lessons/fuzz_lesson.c
	$(MKDIR_P) fuzz-corpus-lesson
	./fuzzer-lesson -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=60 \
		fuzz-corpus-lesson $(srcdir)/data/lessons
