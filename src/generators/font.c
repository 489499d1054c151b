#include "generators/font.h"

#include "base/macros.h"

static const struct {
    const wchar_t *characters;
    int width;
    const char *strokes;
} letters[] = {
    {L"Aa", 10, "0,12 0,10 4,0 6,0 10,10 10,12;1,9 9,9"},
    {L"Bb", 9, "0,0 0,12 7,12 9,10 9,8 7,6 0,6;0,0 6,0 8,2 8,4 6,6"},
    {L"Cc", 8, "8,2 6,0 2,0 0,2 0,10 2,12 6,12 8,10"},
    {L"Dd", 9, "0,0 0,12 5,12 9,8 9,4 5,0 0,0"},
    {L"Ee", 7, "7,0 0,0 0,12 7,12;0,6 5,6"},
    {L"Ff", 7, "7,0 0,0 0,12;0,6 5,6"},
    {L"Gg", 9, "8,0 3,0 0,3 0,9 3,12 9,12 9,6 6,6"},
    {L"Hh", 8, "0,0 0,12;8,0 8,12;0,6 8,6"},
    {L"Iiı", 4, "0,0 4,0;2,0 2,12;0,12 4,12"},
    {L"Jj", 7, "4,0 7,0 7,10 5,12 2,12 0,10 0,9"},
    {L"Kk", 8, "0,0 0,12;8,0 2,6 8,12;0,6 2,6"},
    {L"Ll", 7, "0,0 0,12 7,12"},
    {L"Mm", 12, "0,12 0,0 1,0 6,7 11,0 12,0 12,12"},
    {L"Nn", 10, "0,12 0,0 1,0 9,12 10,12 10,0"},
    {L"Oo", 9, "3,0 0,3 0,9 3,12 6,12 9,9 9,3 6,0 3,0"},
    {L"Pp", 8, "0,12 0,0 6,0 8,2 8,5 6,7 0,7"},
    {L"Qq", 11, "3,0 0,3 0,9 3,12 6,12 9,9 9,3 6,0 3,0;5,8 11,14"},
    {L"Rr", 8, "0,12 0,0 6,0 8,2 8,4 6,6 0,6;4,6 8,12"},
    {L"Ss", 8, "7,0 2,0 0,2 0,4 2,6 6,6 8,8 8,10 6,12 0,12"},
    {L"Tt", 9, "0,0 9,0;4,0 4,12"},
    {L"Uu", 8, "0,0 0,10 2,12 6,12 8,10 8,0"},
    {L"Vv", 10, "0,0 0,2 5,12 10,2 10,0"},
    {L"Ww", 14, "0,0 0,3 3,12 7,4 11,12 14,3 14,0"},
    {L"Xx", 9, "0,0 9,12;9,0 0,12"},
    {L"Yy", 10, "0,0 5,7 10,0;5,7 5,12"},
    {L"Zz", 8, "0,0 8,0 8,1 0,11 0,12 8,12"},
    {L"Ææ", 14, "0,12 0,10 4,0 14,0;7,0 7,12 14,12;1,7 12,7"},
    {L"Łł", 9, "2,0 2,12 9,12;0,8 6,4"},
    {L"Øø", 12, "3,0 0,3 0,9 3,12 9,12 12,9 12,3 9,0 3,0;12,-1 0,13"},
    {L"0", 7, "2,0 0,2 0,10 2,12 5,12 7,10 7,2 5,0 2,0"},
    {L"1", 6, "0,2 3,0 3,12;0,12 6,12"},
    {L"2", 8, "0,2 2,0 6,0 8,2 8,4 0,11 0,12 8,12"},
    {L"3", 8, "0,0 6,0 8,2 8,4 6,6 3,6;6,6 8,8 8,10 6,12 0,12"},
    {L"4", 9, "1,0 0,8 9,8;7,2 7,12"},
    {L"5", 8, "8,0 0,0 0,6 6,6 8,8 8,10 6,12 0,12"},
    {L"6", 8, "6,0 3,0 0,3 0,10 2,12 6,12 8,10 8,8 6,6 0,6"},
    {L"7", 8, "0,0 8,0 8,2 3,12"},
    {L"8", 8, "2,0 0,2 0,4 2,6 0,8 0,10 2,12 6,12 8,10 8,8 6,6 8,4 8,2 6,0 2,0;2,6 6,6"},
    {L"9", 8, "2,12 5,12 8,9 8,2 6,0 2,0 0,2 0,4 2,6 8,6"},
    {L"-", 4, "0,6 4,6"},
    {L"+", 8, "0,6 8,6;4,2 4,10"},
    {L"'’", 0, "0,0 0,3"},
    {L".", 0, "0,12 0,12"},
    {L",", 1, "1,11 0,14"},
    {L"!", 0, "0,0 0,6;0,12 0,12"},
    {L"?", 8, "0,2 2,0 6,0 8,2 8,4 4,6;4,12 4,12"},
    {L" ", 2, ""},
};

/* Each of `accented` is the letter at the same place in `plain`, with the accent. */
static const struct {
    wchar_t combining;
    const wchar_t *accented, *plain;
    const char *strokes;
} accents[] = {
    {0x300, L"ÀàÈèÌìÒòÙù", L"AAEEIIOOUU", "-2,-8 1,-6"},
    {0x301, L"ÁáĆćÉéÍíŃńÓóŚśÚúÝýŹź", L"AACCEEIINNOOSSUUYYZZ", "2,-8 -1,-6"},
    {0x302, L"ÂâÊêÎîÔôÛû", L"AAEEIIOOUU", "-3,-6 0,-9 3,-6"},
    {0x303, L"ÃãÑñÕõ", L"AANNOO", "-5,-6 -2,-8 2,-6 5,-8"},
    {0x307, L"İŻż", L"IZZ", "0,-6 0,-6"},
    {0x308, L"ÄäËëÏïÖöÜüŸÿ", L"AAEEIIOOUUYY", "-3,-6 -3,-6;3,-6 3,-6"},
    {0x30a, L"ÅåŮů", L"AAUU", "0,-5 -1,-6 0,-7 1,-6 0,-5"},
    {0x30c, L"ČčĚěŇňŘřŠšŽž", L"CCEENNRRSSZZ", "-3,-9 0,-6 3,-9"},
    {0x327, L"ÇçŞş", L"CCSS", "0,12 1,16 -1,17"},
};

static bool find_letter(wchar_t character, struct glyph *glyph)
{
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (wcschr(letters[i].characters, character) != NULL) {
            glyph->width = letters[i].width;
            glyph->strokes = letters[i].strokes;
            return true;
        }
    return false;
}

bool font_glyph(wchar_t character, struct glyph *glyph)
{
    glyph->accent = NULL;
    for (size_t i = 0; i < COUNT_OF(accents); i++) {
        const wchar_t *const found = wcschr(accents[i].accented, character);

        if (found != NULL) {
            glyph->accent = accents[i].strokes;
            return find_letter(accents[i].plain[found - accents[i].accented], glyph);
        }
    }
    return find_letter(character, glyph);
}

const char *font_accent(wchar_t character)
{
    for (size_t i = 0; i < COUNT_OF(accents); i++)
        if (accents[i].combining == character)
            return accents[i].strokes;
    return NULL;
}
