PICTURE_LIBS = $(CAIRO_LIBS) $(CGIF_LIBS) $(PNG_LIBS)

libmazewalk_a_SOURCES += \
	src/pictures/absent.c \
	src/pictures/handout.h \
	src/pictures/picture.c src/pictures/picture.h \
	src/pictures/rules.c src/pictures/rules.h \
	src/pictures/worksheet.c src/pictures/worksheet.h \
	src/pictures/writer.h

if HAVE_CAIRO
libmazewalk_a_SOURCES += \
	src/pictures/canvas.c src/pictures/canvas.h \
	src/pictures/caption.c src/pictures/caption.h \
	src/pictures/handout.c \
	src/pictures/inks.c src/pictures/inks.h \
	src/pictures/layers.c src/pictures/layers.h \
	src/pictures/lettering.c src/pictures/lettering.h \
	src/pictures/page.c src/pictures/page.h \
	src/pictures/paint.c src/pictures/paint.h \
	src/pictures/raster.c src/pictures/raster.h \
	src/pictures/symbols.c src/pictures/symbols.h \
	src/pictures/vector.c src/pictures/vector.h
if HAVE_PNG
libmazewalk_a_SOURCES += src/pictures/png_picture.c
endif
if HAVE_CGIF
libmazewalk_a_SOURCES += src/pictures/gif_picture.c
endif
endif
