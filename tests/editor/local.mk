check_PROGRAMS += tests/editor/test_tools tests/editor/test_properties tests/editor/test_saving \
	tests/editor/test_screen tests/editor/test_dialogs

DRAWING = tests/editor/drawing.c tests/editor/drawing.h
tests_editor_test_tools_SOURCES = tests/editor/test_tools.c $(DRAWING)
tests_editor_test_properties_SOURCES = tests/editor/test_properties.c $(DRAWING)
tests_editor_test_saving_SOURCES = tests/editor/test_saving.c $(DRAWING)
