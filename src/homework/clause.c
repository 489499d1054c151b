#include "homework/clause.h"

#include <string.h>

#include "homework/tokens.h"

enum {
    NO_MOVE = -1
};

struct scan {
    struct clause *clause;
    struct answer *answer;
    struct failure *failure;
    size_t first;       /* the clause's first step */
    int depth;          /* of brackets */
    int numbers[3];     /* the last of those that stand side by side... */
    size_t run;         /* ...and how many there are */
    struct token named; /* a row or column that waits for the other */
    bool after_number;
};

static unsigned topic_of(const struct token *word)
{
    if (token_is_among(word, " step move moved moving go to from at then and is the a cell node "
                             "point pos position location coord direction "))
        return 0;
    if (token_is_among(word, " path route solution moves steps directions answer result "))
        return TOPIC_PATH;
    if (token_is_among(word, " start goal end exit finish "))
        return TOPIC_ENDS;
    if (token_is_among(word, " visited visiting explored exploring expanded seen frontier stack "
                             "queue order current trying walls neighbors neighbours "))
        return TOPIC_ASIDE;
    return TOPIC_OTHER;
}

static int move_named(const struct token *word)
{
    static const char *const names[DIRECTIONS] = {" north up ", " east right ", " south down ",
                                                  " west left "};

    for (int direction = NORTH; direction <= WEST; direction++)
        if (token_is_among(word, names[direction]))
            return direction;
    return NO_MOVE;
}

/* The one set of four letters in which a word is spelt, or NULL. */
static const char *alphabet_of(const struct token *word)
{
    static const char *const alphabets[] = {"NESW", "nesw", "URDL", "urdl"};

    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        if (strspn(word->text, alphabets[i]) == word->length)
            return alphabets[i];
    return NULL;
}

/* Takes an arrow and the blanks and commas after it. */
static int take_arrow(const char **cursor)
{
    static const char *const arrows[] = {"^", ">", "v", "<", "↑", "→", "↓", "←"};

    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        if (**cursor == arrows[i][0] && strncmp(*cursor, arrows[i], strlen(arrows[i])) == 0) {
            *cursor += strlen(arrows[i]);
            *cursor += strspn(*cursor, " ,");
            return (int)(i % DIRECTIONS);
        }
    return NO_MOVE;
}

/* Among other things, an arrow only leads from one to the next. */
static bool is_all_arrows(const char *text)
{
    text += strspn(text, " ");
    if (take_arrow(&text) == NO_MOVE)
        return false;
    while (take_arrow(&text) != NO_MOVE)
        ;
    return *text == '\0';
}

bool line_is_route(const char *line)
{
    size_t numbers = 0, moves = 0;

    if (is_all_arrows(line))
        return true;
    for (struct token token; numbers <= 2 && (token = token_next(&line)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER)
            numbers++;
        else if (token.kind == TOKEN_WORD && (alphabet_of(&token) || move_named(&token) != NO_MOVE))
            moves++;
        else if (strchr("()[]{}->", token.text[0]) == NULL)
            return false;
    }
    return numbers == 0 ? moves > 0 : numbers == 2 && moves == 0;
}

static void drop_moves(struct scan *scan)
{
    if (scan->clause->cells == 0)
        scan->answer->step_count = scan->first;
}

static bool add_cell(struct scan *scan, int row, int col)
{
    drop_moves(scan);
    scan->clause->cells++;
    return answer_add_step(scan->answer, STEP_CELL, (struct place){row, col}, scan->failure);
}

static bool add_move(struct scan *scan, int direction)
{
    return scan->clause->cells > 0 || answer_add_move(scan->answer, direction, scan->failure);
}

/* Numbers side by side pair off, but three are a cell with a count: "7 2,3" or "(2, 3, 7)". */
static bool take_number(struct scan *scan, int number)
{
    int *const numbers = scan->numbers;

    numbers[0] = numbers[1];
    numbers[1] = numbers[2];
    numbers[2] = number;
    return ++scan->run % 2 == 1 || add_cell(scan, numbers[1], numbers[2]);
}

static void end_run(struct scan *scan)
{
    if (scan->run == 3 && scan->depth == 0 && scan->answer->step_count > scan->first)
        scan->answer->steps[scan->answer->step_count - 1].place =
            (struct place){scan->numbers[1], scan->numbers[2]};
    scan->run = 0;
}

static bool take_named(struct scan *scan, const struct token *token)
{
    const struct token other = scan->named;

    if (other.kind == TOKEN_END || other.kind == token->kind) {
        scan->named = *token;
        return true;
    }
    scan->named.kind = TOKEN_END;
    return token->kind == TOKEN_COL ? add_cell(scan, other.number, token->number)
                                    : add_cell(scan, token->number, other.number);
}

static bool take_word(struct scan *scan, const struct token *word)
{
    struct clause *const clause = scan->clause;
    const char *const alphabet = alphabet_of(word);

    for (size_t i = 0; alphabet != NULL && i < word->length; i++)
        if (!add_move(scan, (int)(strchr(alphabet, word->text[i]) - alphabet)))
            return false;
    if (alphabet != NULL)
        return true;

    const int move = move_named(word);
    if (move != NO_MOVE)
        return add_move(scan, move);

    const unsigned topic = topic_of(word);
    const bool has_moves = clause->cells == 0 && scan->answer->step_count > scan->first;
    if (topic == 0 || (scan->depth > 0 && word->length > 1) || (has_moves && scan->after_number))
        return true; /* as in "ESEE (shortest)" and "ESEE, 4 moves" */
    *(clause->cells == 0 ? &clause->before : &clause->after) |= topic;
    clause->moves_follow_talk = topic != TOPIC_PATH;
    drop_moves(scan);
    return true;
}

static bool take_token(struct scan *scan, const struct token *token)
{
    switch (token->kind) {
    case TOKEN_NUMBER:
        return take_number(scan, token->number);
    case TOKEN_ROW:
    case TOKEN_COL:
        return take_named(scan, token);
    case TOKEN_WORD:
        return take_word(scan, token);
    case TOKEN_OPEN:
        scan->depth++;
        return true;
    case TOKEN_CLOSE:
        scan->depth -= scan->depth > 0;
        return true;
    default: /* the S in a row of a picture is no move, nor is the s of "0.5 s" */
        scan->clause->moves_follow_talk |= strchr("#@%|*0123456789", token->text[0]) != NULL &&
                                           scan->answer->step_count - scan->first < 2;
        return true;
    }
}

static bool take_tokens(struct scan *scan, const char **cursor)
{
    struct clause *const clause = scan->clause;

    for (;;) {
        const struct token token = token_next(cursor);

        if (token.kind != TOKEN_NUMBER)
            end_run(scan);
        clause->is_last = token.kind == TOKEN_END;
        clause->is_label = token.kind == TOKEN_COLON && scan->depth == 0;
        if (token.kind == TOKEN_KEY)
            clause->key_topic = topic_of(&token) > TOPIC_PATH ? TOPIC_ASIDE : topic_of(&token);
        if (clause->is_last || clause->is_label || token.kind == TOKEN_KEY)
            return true;
        if (!take_token(scan, &token))
            return false;
        clause->is_blank &= token.kind == TOKEN_OPEN;
        scan->after_number = token.kind == TOKEN_NUMBER;
    }
}

bool clause_read(struct clause *clause, const char **cursor, struct answer *answer,
                 struct failure *failure)
{
    struct scan scan = {
        .clause = clause, .answer = answer, .failure = failure, .first = answer->step_count};

    *clause = (struct clause){.is_blank = !is_all_arrows(*cursor)};
    if (!clause->is_blank)
        *cursor += strspn(*cursor, " ");
    while (!clause->is_blank && **cursor != '\0')
        if (!add_move(&scan, take_arrow(cursor)))
            return false;
    if (!take_tokens(&scan, cursor))
        return false;
    *(clause->cells > 0 ? &clause->cells : &clause->moves) = answer->step_count - scan.first;
    return true;
}
