libmazewalk_a_SOURCES += \
	src/formats/blocks.c \
	src/formats/diagram.c src/formats/diagram.h \
	src/formats/dialect.c \
	src/formats/drawn.c \
	src/formats/ends.c src/formats/ends.h \
	src/formats/fields.c src/formats/fields.h \
	src/formats/grid.c src/formats/grid.h \
	src/formats/grid_rows.c \
	src/formats/grid_trim.c \
	src/formats/lattice.c src/formats/lattice.h \
	src/formats/lines.c src/formats/lines.h \
	src/formats/listing.c \
	src/formats/marks.c src/formats/marks.h \
	src/formats/native.c src/formats/native.h \
	src/formats/native_header.c \
	src/formats/read.c src/formats/read.h \
	src/formats/reader.c src/formats/reader.h \
	src/formats/sheet.c src/formats/sheet.h \
	src/formats/survey.c src/formats/survey.h \
	src/formats/symbols.c src/formats/symbols.h \
	src/formats/write.c src/formats/write.h \
	src/formats/writer.h
