libmazewalk_a_SOURCES += \
	src/run/record/history.h \
	src/run/record/input.h \
	src/run/record/notation.h \
	src/run/record/record.h \
	src/run/record/recording.h
