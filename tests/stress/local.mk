check_PROGRAMS += \
	tests/stress/test_completion \
	tests/stress/test_escapes \
	tests/stress/test_full_disk \
	tests/stress/test_memory \
	tests/stress/test_monkey \
	tests/stress/test_terminals

tests_stress_test_monkey_SOURCES = \
	tests/stress/test_monkey.c tests/stress/monkey.c tests/stress/monkey.h
