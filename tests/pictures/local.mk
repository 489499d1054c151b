check_PROGRAMS += tests/pictures/test_builds tests/pictures/test_worksheet

if HAVE_CAIRO
check_PROGRAMS += tests/pictures/test_print tests/pictures/test_slides
tests_pictures_test_print_SOURCES = tests/pictures/test_print.c tests/pictures/beside_program.c
if HAVE_PNG
check_PROGRAMS += tests/pictures/test_draw tests/pictures/test_read_back
tests_pictures_test_draw_SOURCES = tests/pictures/test_draw.c tests/pictures/beside_program.c
tests_pictures_test_draw_LDADD = $(LDADD) $(CAIRO_LIBS)
tests_pictures_test_read_back_SOURCES = \
	tests/pictures/test_read_back.c tests/pictures/beside_program.c
if HAVE_CGIF
check_PROGRAMS += tests/pictures/test_gif
tests_pictures_test_gif_SOURCES = tests/pictures/test_gif.c tests/pictures/beside_program.c
tests_pictures_test_gif_LDADD = $(LDADD) $(CAIRO_LIBS)
endif
endif
endif
