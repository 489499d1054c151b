check_PROGRAMS += \
	tests/generators/test_command \
	tests/generators/test_fill \
	tests/generators/test_new_maze \
	tests/generators/test_search \
	tests/generators/test_trees \
	tests/generators/test_watching \
	tests/generators/test_word

tests_libsupport_a_SOURCES += \
	tests/generators/measure.c tests/generators/measure.h
