#!/bin/sh
# Prints the C that defines recorder_files (recorders.h) from the files given.
set -e

echo '#include "run/record/recorders.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done

echo 'const struct recorder_file recorder_files[] = {'
number=0
for file; do
    number=$((number + 1))
    echo "{\"${file##*/}\", file$number, sizeof file$number},"
done
echo '{NULL, NULL, 0}};'
