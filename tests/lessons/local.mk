check_PROGRAMS += tests/lessons/test_lesson tests/lessons/test_shipped
