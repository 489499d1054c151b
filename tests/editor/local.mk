check_PROGRAMS += tests/editor/test_tools tests/editor/test_properties tests/editor/test_keeping \
	tests/editor/test_screen tests/editor/test_asking

DRAWING = tests/editor/drawing.c tests/editor/drawing.h
tests_editor_test_tools_SOURCES = tests/editor/test_tools.c $(DRAWING)
tests_editor_test_properties_SOURCES = tests/editor/test_properties.c $(DRAWING)
tests_editor_test_keeping_SOURCES = tests/editor/test_keeping.c $(DRAWING)
