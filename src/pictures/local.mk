PICTURE_LIBS = $(CGIF_LIBS) $(PNG_LIBS)

libmazewalk_a_SOURCES += \
	src/pictures/backend.h \
	src/pictures/colours.c src/pictures/colours.h \
	src/pictures/draw_maze.c src/pictures/draw_maze.h \
	src/pictures/drawing.h \
	src/pictures/exercise.c src/pictures/exercise.h \
	src/pictures/explanation_panes.c src/pictures/explanation_panes.h \
	src/pictures/instructions.c src/pictures/instructions.h \
	src/pictures/layers.c src/pictures/layers.h \
	src/pictures/legend.c src/pictures/legend.h \
	src/pictures/outline.c src/pictures/outline.h \
	src/pictures/page.c src/pictures/page.h \
	src/pictures/paper.c src/pictures/paper.h \
	src/pictures/picture.c src/pictures/picture.h \
	src/pictures/picture_layout.c src/pictures/picture_layout.h \
	src/pictures/puzzle.c src/pictures/puzzle.h \
	src/pictures/raster.c src/pictures/raster.h \
	src/pictures/renderer.c src/pictures/renderer.h \
	src/pictures/results_table.c src/pictures/results_table.h \
	src/pictures/side_panes.c src/pictures/side_panes.h \
	src/pictures/slide_body.c src/pictures/slide_body.h \
	src/pictures/slides.c src/pictures/slides.h \
	src/pictures/status_line.c src/pictures/status_line.h \
	src/pictures/subject.h \
	src/pictures/surface.c src/pictures/surface.h \
	src/pictures/surface_file.c src/pictures/surface_file.h \
	src/pictures/svg.c src/pictures/svg.h \
	src/pictures/symbols.c src/pictures/symbols.h \
	src/pictures/text_pane.c src/pictures/text_pane.h \
	src/pictures/tree_pane.c src/pictures/tree_pane.h \
	src/pictures/typography.c src/pictures/typography.h \
	src/pictures/vector_picture.c \
	src/pictures/worksheet.c src/pictures/worksheet.h \
	src/pictures/worksheet_pdf.c src/pictures/worksheet_pdf.h \
	src/pictures/writers.h

if HAVE_PNG
libmazewalk_a_SOURCES += src/pictures/png_picture.c
endif
if HAVE_CGIF
libmazewalk_a_SOURCES += src/pictures/gif_picture.c
endif

# Only this module is linked with cairo and Pango; see renderer.h. It calls nothing in the program.
if HAVE_CAIRO
pkglibexec_PROGRAMS = renderer.so
renderer_so_SOURCES = \
	src/pictures/module/cairo_renderer.c \
	src/pictures/module/fonts.c src/pictures/module/fonts.h \
	src/pictures/module/segments.c src/pictures/module/segments.h
renderer_so_CFLAGS = $(AM_CFLAGS) -fPIC
renderer_so_LDFLAGS = -shared
renderer_so_LDADD = $(CAIRO_LIBS)
endif
