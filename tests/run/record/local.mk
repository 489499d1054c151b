check_PROGRAMS += \
	tests/run/record/test_building \
	tests/run/record/test_loader \
	tests/run/record/test_python \
	tests/run/record/test_running \
	tests/run/record/test_values

tests_libsupport_a_SOURCES += tests/run/record/recorded.c tests/run/record/recorded.h
EXTRA_DIST += tests/run/record/programs
