#include "homework/lists.h"

#include "homework/tokens.h"

enum {
    NO_MOVE = -1,
    HASH_FACTOR = 31
};

static unsigned topic_of(const struct token *word)
{
    if (token_is_among(word, " step move moved moving go going to at then and the cell node point "
                             "pos position location coord direction array tuple "))
        return 0;
    if (token_is_among(word, " path paths route routes solution solutions solved moves steps "
                             "directions actions answer result "))
        return TOPIC_PATH;
    if (token_is_among(word, " stack queue frontier open closed order "))
        return TOPIC_FRONTIER;
    if (token_is_among(word, " visit visited visiting explored exploring expanded expanding seen "
                             "traversed traversal current partial far trying tried checking dead "
                             "backtrack backtracking blocked wall walls neighbor neighbors "
                             "neighbour neighbours parent parents debug "))
        return TOPIC_PROGRESS;
    return TOPIC_OTHER;
}

bool topics_are_aside(unsigned topics)
{
    return (topics & TOPIC_PROGRESS) || (topics & (TOPIC_FRONTIER | TOPIC_PATH)) == TOPIC_FRONTIER;
}

unsigned line_topics(const char *line)
{
    unsigned topics = 0;

    for (struct token token; (token = token_next(&line)).kind != TOKEN_END;)
        topics |= token.kind == TOKEN_WORD ? topic_of(&token) : 0;
    return topics;
}

/* The one set of four letters in which a word is spelt, or NULL. */
static const char *alphabet_of(const struct token *word)
{
    static const char *const alphabets[] = {"NESW", "nesw", "URDL", "urdl"};

    if (word->kind != TOKEN_WORD || (token_is(word, "seen") && word->text[0] == 's'))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(alphabets); i++)
        if (strspn(word->text, alphabets[i]) == word->length)
            return alphabets[i];
    return NULL;
}

/* The move that a letter or a name stands for. */
static int move_of(const struct token *word)
{
    static const char *const names[DIRECTIONS] = {" n north u up ", " e east r right ",
                                                  " s south d down ", " w west l left "};

    for (int move = 0; move < DIRECTIONS; move++)
        if (token_is_among(word, names[move]))
            return move;
    return NO_MOVE;
}

/* Takes an arrow, with the blanks, commas and quotes before it. */
static int take_arrow(const char **cursor)
{
    static const char *const arrows[] = {"^", ">", "v", "<", "↑", "→", "↓", "←"};
    const char *const at = *cursor + strspn(*cursor, " ,'\"");

    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        if (*at == arrows[i][0] && strncmp(at, arrows[i], strlen(arrows[i])) == 0) {
            *cursor = at + strlen(arrows[i]);
            return (int)(i % DIRECTIONS);
        }
    return NO_MOVE;
}

static bool is_line_end(const char *text)
{
    return strchr("\n", text[strspn(text, " ,'\"])")]) != NULL;
}

/* Takes what may stand between two steps of a list. */
static void skip_links(const char **cursor)
{
    for (const char *at = *cursor; token_next(&at).kind == TOKEN_SIGN;)
        *cursor = at;
}

bool line_is_list(const char *line)
{
    const bool has_bars = strchr(line, '|') != NULL;
    size_t numbers = 0, moves = 0;
    struct place cell = {0}, last_cell = {0};
    int highest = 0;

    while (take_arrow(&line) != NO_MOVE)
        moves++;
    for (struct token token; (token = token_next(&line)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER) {
            highest = MAX(highest, token.number);
            numbers++;
            if (numbers % 2 == 1) {
                last_cell = cell;
                cell.row = token.number;
                continue;
            }
            cell.col = token.number;
            if (numbers > 2 && place_distance(last_cell, cell) != 1)
                return false;
        } else if (alphabet_of(&token) != NULL || move_of(&token) != NO_MOVE) {
            moves++;
        } else if (strchr("()[]{}->|", token.text[0]) == NULL) {
            return false;
        }
    }
    if (moves > 0)
        return numbers == 0 && !has_bars;
    return numbers == 2 || (numbers % 2 == 0 && numbers > 4 && highest > 1);
}

/* Of exactly three numbers, the first counts the steps: "7 2,3". */
static bool is_step_number(const char *text)
{
    int numbers = 0;

    while (numbers < 4 && token_next(&text).kind == TOKEN_NUMBER)
        numbers++;
    return numbers == 3;
}

static void take_cells(struct list_scanner *scanner)
{
    struct place place;

    if (is_step_number(scanner->cursor))
        token_next(&scanner->cursor);
    while (token_take_cell(&scanner->cursor, &place)) {
        answer_add_step(scanner->answer, STEP_CELL, place);
        scanner->is_after_cell = true;
        skip_links(&scanner->cursor);
    }
}

/* Unless they end the line, arrows only point from one thing to the next, and are passed over. */
static void take_arrows(struct list_scanner *scanner)
{
    const size_t first = scanner->answer->step_count;
    const char *at = scanner->cursor;

    for (int move; (move = take_arrow(&at)) != NO_MOVE;)
        answer_add_move(scanner->answer, move);
    if (!is_line_end(at) || scanner->is_after_cell)
        scanner->answer->step_count = first;
    if (at > scanner->cursor && (is_line_end(at) || at[-1] != 'v')) /* it may begin "visited" */
        scanner->cursor = at;
}

/* A short run of moves is prose beside a cell or before a word: "right to 2,3", "new path". */
static bool is_prose(const struct list_scanner *scanner, size_t moves)
{
    const char *rest = scanner->cursor;
    const struct token next = token_peek(rest);
    const bool is_lower_case = rest[-1] >= 'a';
    struct place place;

    if (next.kind == TOKEN_COLON)
        return true;
    if (next.kind == TOKEN_WORD && next.text == rest + 1 && alphabet_of(&next) == NULL &&
        (moves == 1 || is_lower_case))
        return true;
    return moves == 1 && (scanner->is_after_cell || token_take_cell(&rest, &place));
}

static void take_moves(struct list_scanner *scanner)
{
    struct answer *const answer = scanner->answer;
    const size_t first = answer->step_count;
    const char *at = scanner->cursor;
    struct token token = token_next(&at);
    const char *const alphabet = alphabet_of(&token);

    if (alphabet != NULL && token.length > 1) {
        for (size_t i = 0; i < token.length; i++)
            answer_add_move(answer, (int)(strchr(alphabet, token.text[i]) - alphabet));
        scanner->cursor = at;
    } else {
        for (int move; (move = move_of(&token)) != NO_MOVE; token = token_next(&at)) {
            answer_add_move(answer, move);
            skip_links(&at);
            scanner->cursor = at;
        }
    }

    const size_t moves = answer->step_count - first;
    if (moves > 0 && moves < DIRECTIONS && is_prose(scanner, moves))
        answer->step_count = first;
}

static void add_word(struct list_label *label, const struct token *word, unsigned topic)
{
    label->topics |= topic;
    label->has_colon = false;
    for (size_t i = 0; topic != 0 && i < word->length; i++)
        label->hash = label->hash * HASH_FACTOR + (uint8_t)word->text[i];
}

static void end_line(struct list_scanner *scanner)
{
    struct list_label heading = scanner->heading;

    if (scanner->label.topics != 0)
        heading = scanner->ends_with_colon ? scanner->label : (struct list_label){0};
    heading.is_heading = true;
    *scanner = (struct list_scanner){
        .cursor = scanner->cursor, .answer = scanner->answer, .heading = heading};
}

/* A label lasts until a colon ends the next one, or until a word follows its list. */
static void take_label_token(struct list_scanner *scanner)
{
    const struct token token = token_next(&scanner->cursor);

    if (token.kind == TOKEN_NEWLINE) {
        end_line(scanner);
    } else if (token.kind == TOKEN_COLON) {
        if (!scanner->ends_with_colon)
            scanner->label = scanner->next_label;
        scanner->label.has_colon = scanner->ends_with_colon = true;
        scanner->next_label = (struct list_label){0};
        scanner->is_after_cell = scanner->is_after_list = false;
    } else if (token.kind == TOKEN_WORD) {
        const unsigned topic = topic_of(&token);

        if (scanner->is_after_list && topic != 0) {
            scanner->label = scanner->next_label = (struct list_label){0};
            scanner->is_after_list = false;
        }
        add_word(&scanner->label, &token, topic);
        add_word(&scanner->next_label, &token, topic);
        scanner->ends_with_colon = false;
    } else if (token.kind == TOKEN_NUMBER) {
        scanner->ends_with_colon = false;
    }
}

bool list_scan(struct list_scanner *scanner, struct labelled_list *list)
{
    struct answer *const answer = scanner->answer;
    const size_t first = answer->step_count;

    while (answer->step_count == first) {
        const char *const before = scanner->cursor;
        const enum token_kind kind = token_peek(before).kind;

        if (kind == TOKEN_END)
            return false;
        if (kind == TOKEN_WORD)
            take_moves(scanner);
        else if (kind != TOKEN_SIGN)
            take_cells(scanner);
        if (scanner->cursor == before && (kind == TOKEN_WORD || kind == TOKEN_SIGN))
            take_arrows(scanner);
        if (scanner->cursor == before)
            take_label_token(scanner);
    }

    struct list_label *const label =
        scanner->label.topics != 0 ? &scanner->label : &scanner->heading;
    const enum answer_form form = answer->steps[first].kind == STEP_CELL ? FORM_CELLS : FORM_MOVES;
    *list = (struct labelled_list){{form, first, answer->step_count - first, false}, *label};
    label->is_reused = true;
    scanner->is_after_list = list->part.count > 1;
    scanner->ends_with_colon = false;
    return true;
}
