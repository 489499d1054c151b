/* Text from users, which is UTF-8 in every locale and must never act as anything but text. */
#ifndef MAZEWALK_BASE_TEXT_H
#define MAZEWALK_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

#include "base/macros.h"

/* Decodes the first character of `size` > 0 bytes. Returns its length, or 0 if it is not UTF-8. */
size_t text_decode(const char *bytes, size_t size, wchar_t *character);

/* C0 and C1 controls, line separators, and the marks that reorder the text around them. */
bool text_is_control(wchar_t c);

/* Turns each control character, and each byte that is not UTF-8, into '?'. */
void text_clean(char *text);

/* Prints what text_clean would leave. */
void text_print(FILE *out, const char *text);

/* Prints a JSON string, with its quotes. */
void text_print_json(FILE *out, const char *text);

/* Adds to the string in a buffer of `size` bytes as much as fits. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);

/* Reads a whole string of decimal digits, worth no more than `most`. */
bool text_to_number(const char *text, uint64_t most, uint64_t *number);

/* "" or "s". */
const char *text_plural(uint64_t count);

#endif
