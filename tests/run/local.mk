include tests/run/record/local.mk
include tests/run/infer/local.mk
