libmazewalk_a_SOURCES += \
	src/pictures/absent.c \
	src/pictures/picture.c src/pictures/picture.h \
	src/pictures/writer.h
