#include "formats/pasted.h"

#include <string.h>

#include "base/text.h"

enum {
    BLOCK = 128, /* a fixed count lets the compiler test many bytes at once */
    DROPPED = 0,
    KEPT = -1
};

/* The plain character for a typographic one, or DROPPED or KEPT. */
static int plain_character(wchar_t c)
{
    if (c == L'‘' || c == L'’')
        return '\'';
    if (c == L'“' || c == L'”' || c == L'„')
        return '"';
    if (c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f)
        return ' ';
    if ((c >= 0x200b && c <= 0x200f) || c == 0x2060 || c == 0xfe0e || c == 0xfe0f || c == 0xfeff)
        return DROPPED;
    return KEPT;
}

/* Whether the two bytes could begin a code fence or a character that plain_character changes. */
static bool is_suspect(const char *at)
{
    return (at[0] == '`') | (at[0] == '\xc2') | (at[0] == '\xef') |
           ((at[0] == '\xe2') & ((at[1] & 0xfe) == 0x80));
}

/* Nearly all text is ASCII with no backtick, and needs no closer look. */
static bool is_plain(const char *text, size_t size)
{
    uint64_t bits = 0, word[4];
    size_t at = 0;

    for (; at + sizeof word <= size; at += sizeof word) {
        memcpy(word, text + at, sizeof word);
        bits |= word[0] | word[1] | word[2] | word[3];
    }
    while (at < size)
        bits |= (unsigned char)text[at++];
    return (bits & UINT64_C(0x8080808080808080)) == 0 && memchr(text, '`', size) == NULL;
}

static bool has_suspects(const char *text, size_t size)
{
    unsigned char found = 0;
    size_t at = 0;

    for (; at + BLOCK < size; at += BLOCK)
        for (size_t i = 0; i < BLOCK; i++)
            found |= is_suspect(text + at + i);
    for (; at + 1 < size; at++)
        found |= is_suspect(text + at);
    return found;
}

/* Copies one line down to `to`, cleaned, and returns the end of the copy. */
static char *clean_line(char *to, const char *at, const char *end)
{
    char *const line = to;

    while (at < end) {
        const char *next = at;
        const bool is_note = to > line && line[0] == ';';
        const int plain = !is_note && at + 1 < end && is_suspect(at)
                              ? plain_character(text_next(&next, end))
                              : KEPT;

        if (plain == KEPT) {
            *to++ = *at++;
            continue;
        }
        if (plain != DROPPED)
            *to++ = (char)plain;
        at = next;
    }

    const char *first = line;
    while (first < to && *first == ' ')
        first++;

    /* A fence may name a language, but a line with more backticks holds text between two. */
    if (to - first < 3 || memcmp(first, "```", 3) != 0)
        return to;
    return memchr(first + 3, '`', (size_t)(to - first - 3)) == NULL ? line : to;
}

size_t pasted_clean(char *text, size_t size)
{
    const char *const end = text + size;
    char *to = text;

    if (is_plain(text, size) || !has_suspects(text, size))
        return size;
    for (const char *line = text, *after = text; line < end; line = after) {
        while (after < end && *after != '\n' && *after != '\r')
            after++;
        to = clean_line(to, line, after);
        if (after < end)
            *to++ = *after++;
    }
    return (size_t)(to - text);
}
