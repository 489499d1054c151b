check_PROGRAMS += \
	tests/run/infer/test_findings \
	tests/run/infer/test_printed \
	tests/run/infer/test_report \
	tests/run/infer/test_searches

tests_libsupport_a_SOURCES += tests/run/infer/inferred_runs.c tests/run/infer/inferred_runs.h

EXTRA_DIST += tests/run/programs
