check_PROGRAMS += \
	tests/homework/test_check \
	tests/homework/test_drawings \
	tests/homework/test_paths \
	tests/homework/test_traces

tests_libsupport_a_SOURCES += tests/homework/marked.c tests/homework/marked.h
