check_PROGRAMS += \
	tests/ui/test_panes \
	tests/ui/test_playing \
	tests/ui/test_teaching \
	tests/ui/test_terminal

tests_libsupport_a_SOURCES += tests/ui/screen.h
