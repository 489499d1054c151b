/* Text from users, which is UTF-8 in every locale and must never act as anything but text. */
#ifndef MAZEWALK_BASE_TEXT_H
#define MAZEWALK_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <wchar.h>

#include "base/macros.h"

enum {
    TEXT_LAST_ASCII = 0x7f,
    TEXT_REPLACEMENT = 0xfffd /* stands for a byte that is not UTF-8 */
};

/* Whether a byte is the second, third or fourth of a character. */
static inline bool text_is_continuation(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* How many of `size` > 0 bytes the first character takes, be it valid or not. */
static inline size_t text_length_at(const char *bytes, size_t size)
{
    size_t length = 1;

    while ((bytes[0] & 0x80) && length < MIN(size, 4) && text_is_continuation(bytes[length]))
        length++;
    return length;
}

/* Decodes the first character of `size` > 0 bytes. Returns its length, or 0 if it is not UTF-8. */
size_t text_decode(const char *bytes, size_t size, wchar_t *character);

/* Takes the character at `*at`, which is before `end`. A stray byte is TEXT_REPLACEMENT. */
wchar_t text_next(const char **at, const char *end);

/* Where the character before `at` begins. `at` is after `start`. */
const char *text_previous(const char *start, const char *at);

/* How many characters these bytes hold. */
size_t text_count(const char *bytes, size_t size);

/* C0 and C1 controls, line separators, and the marks that reorder the text around them. */
bool text_is_control(wchar_t c);

/* Turns each control character, and each byte that is not UTF-8, into '?'. */
void text_clean(char *text);

/* Prints what text_clean would leave. */
void text_print(FILE *out, const char *text);

/*
 * Copies the line at `*at` as text_clean would leave it, and moves on to the next line. Tabs become
 * spaces. Carriage returns, and the sequences by which programs colour their output, are left out.
 */
void text_take_line(const char **at, const char *end, int tab_stop, char *text, size_t size);

/* Where the last `count` lines before `end` begin. A newline ends a line, and begins none. */
const char *text_last_lines(const char *start, const char *end, int count);

/* Prints a JSON string, with its quotes. */
void text_print_json(FILE *out, const char *text);

/* Adds to the string in a buffer of `size` bytes as much as fits. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3);

/*
 * Takes all the decimal digits at `*at`. False if there are none, which gives 0, or if they are
 * worth more than `most`, which gives `most`.
 */
static inline bool text_take_number(const char **at, uint64_t most, uint64_t *number)
{
    const char *const first = *at;
    bool fits = true;

    for (*number = 0; **at >= '0' && **at <= '9'; ++*at) {
        const unsigned digit = (unsigned)(**at - '0');

        fits = fits && digit <= most && *number <= (most - digit) / 10;
        *number = fits ? *number * 10 + digit : most;
    }
    return fits && *at > first;
}

/* Reads a whole string of decimal digits, worth no more than `most`. */
bool text_to_number(const char *text, uint64_t most, uint64_t *number);

/*
 * Reads up to `most` whole numbers that have only blanks and `punctuation` around them. Returns how
 * many, or -1 for any other text, which must not be followed by a digit. Huge ones stay over any
 * limit.
 */
int text_numbers(const char *text, size_t length, const char *punctuation, int64_t *numbers,
                 int most);

/* "" or "s". */
const char *text_plural(uint64_t count);

#endif
