check_PROGRAMS += tests/editor/test_tools tests/editor/test_properties tests/editor/test_saving \
	tests/editor/test_screen tests/editor/test_mouse tests/editor/test_input \
	tests/editor/test_dialogs
EXTRA_DIST += tests/editor/first-release.recovery

DRAWING = tests/editor/drawing.c tests/editor/drawing.h
tests_editor_test_tools_SOURCES = tests/editor/test_tools.c $(DRAWING)
tests_editor_test_properties_SOURCES = tests/editor/test_properties.c $(DRAWING)
tests_editor_test_saving_SOURCES = tests/editor/test_saving.c $(DRAWING)

EDITOR_SCREEN = tests/editor/editor_screen.c tests/editor/editor_screen.h
tests_editor_test_screen_SOURCES = tests/editor/test_screen.c $(EDITOR_SCREEN)
tests_editor_test_mouse_SOURCES = tests/editor/test_mouse.c $(EDITOR_SCREEN)
tests_editor_test_input_SOURCES = tests/editor/test_input.c $(EDITOR_SCREEN)
