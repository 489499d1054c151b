libmazewalk_a_SOURCES += \
	src/formats/ascii_diagram.c src/formats/ascii_diagram.h \
	src/formats/doubts.c \
	src/formats/ends.c src/formats/ends.h \
	src/formats/end_hints.c src/formats/end_hints.h \
	src/formats/png_decoder.c src/formats/png_decoder.h \
	src/formats/lines.c src/formats/lines.h \
	src/formats/end_symbols.c \
	src/formats/pasted.c src/formats/pasted.h \
	src/formats/read.c src/formats/read.h src/formats/read_options.h \
	src/formats/reader.c src/formats/reader.h \
	src/formats/cell_rows.c src/formats/cell_rows.h \
	src/formats/source_scanner.c src/formats/source_scanner.h \
	src/formats/silhouette.c src/formats/silhouette.h \
	src/formats/symbol_table.c src/formats/symbol_table.h \
	src/formats/write.c src/formats/write.h \
	src/formats/grid/code_or_text.c \
	src/formats/grid/dialect.c \
	src/formats/grid/row_lexer.c src/formats/grid/row_lexer.h \
	src/formats/grid/grid.c src/formats/grid/grid.h \
	src/formats/grid/text_layout.c src/formats/grid/text_layout.h \
	src/formats/grid/literal.c \
	src/formats/grid/movingai.c \
	src/formats/grid/text.c \
	src/formats/grid/trim_spaces.c \
	src/formats/image/read_picture.c \
	src/formats/image/scale.c src/formats/image/scale.h \
	src/formats/native/header.c \
	src/formats/native/native.c src/formats/native/native.h \
	src/formats/tables/hex.c \
	src/formats/tables/maz.c \
	src/formats/tables/records.c \
	src/formats/tables/table.c src/formats/tables/table.h \
	src/formats/thin/marks.c \
	src/formats/thin/drawn.c \
	src/formats/thin/lattice.c src/formats/thin/lattice.h
