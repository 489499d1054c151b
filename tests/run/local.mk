include tests/run/record/local.mk
include tests/run/infer/local.mk
include tests/run/replay/local.mk
