#include "formats/pasted.h"

#include <string.h>

#include "base/text.h"

enum {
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

/* Whether the two bytes could begin a character that plain_character changes. */
static bool is_suspect(const char *at)
{
    return (at[0] == '\xc2') | (at[0] == '\xef') | ((at[0] == '\xe2') & ((at[1] & 0xfe) == 0x80));
}

/* Nearly all text has none of the bytes that is_suspect needs, and memchr shows that fastest. */
static bool has_suspects(const char *text, size_t size)
{
    return memchr(text, 0xc2, size) != NULL || memchr(text, 0xef, size) != NULL ||
           (memchr(text, 0xe2, size) != NULL &&
            (memchr(text, 0x80, size) != NULL || memchr(text, 0x81, size) != NULL));
}

size_t pasted_clean(char *text, size_t size)
{
    const char *const end = text + size;
    char *to = text;
    bool is_note = false;

    if (!has_suspects(text, size))
        return size;
    for (const char *at = text; at < end;) {
        const char *next = at;

        if (to == text || to[-1] == '\n' || to[-1] == '\r')
            is_note = *at == ';';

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
    return (size_t)(to - text);
}
