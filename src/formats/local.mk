libmazewalk_a_SOURCES += \
	src/formats/blocks.c \
	src/formats/diagram.c src/formats/diagram.h \
	src/formats/dialect.c \
	src/formats/drawing.c \
	src/formats/drawn.c \
	src/formats/ends.c src/formats/ends.h \
	src/formats/fields.c src/formats/fields.h \
	src/formats/grid.c src/formats/grid.h \
	src/formats/grid_rows.c \
	src/formats/grid_trim.c \
	src/formats/hex.c \
	src/formats/image.c src/formats/image.h \
	src/formats/lattice.c src/formats/lattice.h \
	src/formats/lines.c src/formats/lines.h \
	src/formats/listing.c \
	src/formats/marks.c \
	src/formats/maz.c \
	src/formats/movingai.c \
	src/formats/native.c src/formats/native.h \
	src/formats/native_header.c \
	src/formats/png.c \
	src/formats/prose.c \
	src/formats/read.c src/formats/read.h \
	src/formats/reader.c src/formats/reader.h \
	src/formats/records.c \
	src/formats/scale.c src/formats/scale.h \
	src/formats/sheet.c src/formats/sheet.h \
	src/formats/silhouette.c src/formats/silhouette.h \
	src/formats/surround.c \
	src/formats/survey.c src/formats/survey.h \
	src/formats/symbols.c src/formats/symbols.h \
	src/formats/table.c src/formats/table.h \
	src/formats/underscore.c \
	src/formats/write.c src/formats/write.h \
	src/formats/writer.h
