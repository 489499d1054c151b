#!/bin/sh
# usage: embed.sh NAME FILE...
# Prints the C that defines NAME, an array of struct embedded_file (embedded.h), from these files.
set -e
name=$1
shift

echo '#include "base/embedded.h"'
number=0
for file; do
    number=$((number + 1))
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done

echo "const struct embedded_file ${name}[] = {"
number=0
for file; do
    number=$((number + 1))
    echo "{\"${file##*/}\", file$number, sizeof file$number},"
done
echo '{NULL, NULL, 0}};'
