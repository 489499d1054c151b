/* Tells words from the letters that a maze is made of. */
#include <ctype.h>
#include <string.h>

#include "formats/ends.h"
#include "formats/grid/triage.h"

enum {
    WORD_LETTERS = 3 /* different ones; two could be a start beside a goal */
};

/* Beyond ASCII, the alphabets and the scripts of East Asia, by their first byte in UTF-8. */
static bool is_letter(symbol byte)
{
    return byte < FIRST_NUMBERED_SYMBOL ? isalpha(byte)
                                        : byte >= 0xc3 && byte <= 0xed && byte != 0xe2;
}

/* A run of letters. */
struct run {
    unsigned seen[WORD_LETTERS];
    size_t different, cells, marks, others;
};

/* Among walls and floors that are letters, marks alone make no word. */
static bool is_word(const struct run *run)
{
    return run->different == WORD_LETTERS &&
           (run->cells == 0 || (run->others > 0 && run->others + run->marks > run->cells));
}

bool prose_has_word(const struct lines *line, const char *cells)
{
    const size_t end = MIN(line->length, SAMPLE_BYTES);
    struct run run = {0};

    for (size_t at = 0, length; at < end; at += length) {
        const symbol *const character = (const symbol *)line->text + at;
        length = text_length_at(line->text + at, line->length - at);

        const unsigned letter = (unsigned)character[0] << 8 | character[length - 1];
        if (!is_letter(character[0])) {
            if (is_word(&run))
                return true;
            run = (struct run){0};
            continue;
        }
        if (strchr(cells, character[0]) != NULL)
            run.cells++;
        else
            ++*(is_mark_letter(character[0]) ? &run.marks : &run.others);
        if (length == 3)
            run.different = WORD_LETTERS; /* one such character can be a word */
        else if (run.different < WORD_LETTERS && run.seen[0] != letter && run.seen[1] != letter)
            run.seen[run.different++] = letter;
    }
    return is_word(&run);
}
