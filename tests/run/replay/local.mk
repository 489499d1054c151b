check_PROGRAMS += \
	tests/run/replay/test_replay \
	tests/run/replay/test_screen
