libmazewalk_a_SOURCES += \
	src/lessons/catalogue.c src/lessons/catalogue.h \
	src/lessons/claims.c \
	src/lessons/lesson.c src/lessons/lesson.h \
	src/lessons/rehearsal.c src/lessons/rehearsal.h
