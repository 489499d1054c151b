EXTRA_DIST += tests/run/record/programs
