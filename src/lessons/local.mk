libmazewalk_a_SOURCES += \
	src/lessons/catalogue.c src/lessons/catalogue.h \
	src/lessons/claims.c src/lessons/claims.h \
	src/lessons/code_stop.c src/lessons/code_stop.h \
	src/lessons/course.c src/lessons/course.h \
	src/lessons/dry_run.c src/lessons/dry_run.h \
	src/lessons/lesson.c src/lessons/lesson.h \
	src/lessons/lesson_file.c src/lessons/lesson_file.h \
	src/lessons/moment.c src/lessons/moment.h \
	src/lessons/near_miss.c src/lessons/near_miss.h \
	src/lessons/setup.c src/lessons/setup.h \
	src/lessons/slide.c src/lessons/slide.h \
	src/lessons/line_words.h
