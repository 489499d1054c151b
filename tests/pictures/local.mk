check_PROGRAMS += tests/pictures/test_builds tests/pictures/test_worksheet

if HAVE_CAIRO
check_PROGRAMS += tests/pictures/test_handout
if HAVE_PNG
check_PROGRAMS += tests/pictures/test_draw tests/pictures/test_read_back
if HAVE_CGIF
check_PROGRAMS += tests/pictures/test_gif
endif
endif
endif
