libscreen_a_SOURCES +=
