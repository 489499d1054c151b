libmazewalk_a_SOURCES +=
