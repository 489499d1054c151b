include src/run/record/local.mk
include src/run/infer/local.mk
include src/run/replay/local.mk
