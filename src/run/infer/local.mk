libmazewalk_a_SOURCES += \
	src/run/infer/inference.h
