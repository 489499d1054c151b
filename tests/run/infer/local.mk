EXTRA_DIST += tests/run/programs
