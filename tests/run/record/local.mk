check_PROGRAMS += \
	tests/run/record/test_building \
	tests/run/record/test_copies \
	tests/run/record/test_endings \
	tests/run/record/test_events \
	tests/run/record/test_input \
	tests/run/record/test_loader \
	tests/run/record/test_python \
	tests/run/record/test_surroundings \
	tests/run/record/test_values

tests_libsupport_a_SOURCES += tests/run/record/recorded.c tests/run/record/recorded.h
EXTRA_DIST += tests/run/record/programs
