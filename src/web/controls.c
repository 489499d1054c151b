#include "web/controls.h"

#include <string.h>

#include "base/macros.h"
#include "explain/control_words.h"
#include "web/html.h"

/*
 * A row of the help. Its keys have '|' between them. Each is a browser's name for the key, a colon,
 * and an action of player/controls.js.
 */
static const struct key_row {
    enum page_feature feature;
    const char *label, *help, *keys;
} key_rows[] = {
    {PAGE_ANY, "Space", HELP_PLAY, " :play 1"},
    {PAGE_LONE_RUN, "← →", HELP_STEP, "ArrowLeft:step -1|ArrowRight:step 1"},
    {PAGE_LONE_RUN, "PgUp PgDn", HELP_CLICKER, "PageUp:turn -1|PageDown:turn 1"},
    {PAGE_CAPTIONS, "PgDn", HELP_NEXT_CAPTION, "PageDown:turn 1|Enter:turn 1"},
    {PAGE_CAPTIONS, "PgUp", HELP_PREVIOUS_CAPTION, "PageUp:turn -1|Backspace:turn -1"},
    {PAGE_CAPTIONS, "← →", HELP_CAPTION_ARROWS, "ArrowLeft:arrow -1|ArrowRight:arrow 1"},
    {PAGE_ANY, ", .", HELP_STEP, ",:step -1|.:step 1"},
    {PAGE_ANY, "Home End", HELP_ENDS, "Home:go 0|End:go Infinity"},
    {PAGE_ANY, "+ -", HELP_SPEED,
     "+:option speed 1|=:option speed 1|-:option speed -1|_:option speed -1"},
    {PAGE_ANY, "r", HELP_REVERSE, "r:play -1"},
    {PAGE_ANY, "g", HELP_GO_TO, "g:focus step"},
    {PAGE_ANY, "s", HELP_STRIDE, "s:option stride 1 wraps"},
    {PAGE_ANY, "n o", HELP_OVER_OR_OUT, "n:over|o:out"},
    {PAGE_MAZE, "x", HELP_RUN_TO_CELL, "x:pick"},
    {PAGE_ANY, "↑ ↓", HELP_SELECT, "ArrowUp:select -1|ArrowDown:select 1"},
    {PAGE_FINDINGS, "b", HELP_FINDING, "b:finding"},
    {PAGE_PROGRAM, "j k", HELP_SCROLL_SOURCE, "j:scroll ol 0 1|k:scroll ol 0 -1"},
    {PAGE_SOLVER, "l", HELP_LANGUAGE, "l:option language 1 wraps"},
    {PAGE_SOLVER, "p", HELP_PREDICT, "p:click predict"},
    {PAGE_ANY, "Tab", HELP_PANES, "Tab:option panes 1 wraps"},
    {PAGE_MAZE, "F", HELP_HIDE_PANES, "F:toggle bare"},
    {PAGE_MAZE, "v", HELP_OVERLAY, "v:option overlay 1 wraps"},
    {PAGE_MAZE, "z Z", HELP_ZOOM, "z:count zoom 1|Z:count zoom -1"},
    {PAGE_MAZE, "f", HELP_FIT, "f:count zoom -99"},
    {PAGE_MAZE, "H J K L", HELP_PAN,
     "H:scroll .viewport -1 0|J:scroll .viewport 0 1|K:scroll .viewport 0 -1|"
     "L:scroll .viewport 1 0|Shift+ArrowLeft:scroll .viewport -1 0|"
     "Shift+ArrowDown:scroll .viewport 0 1|Shift+ArrowUp:scroll .viewport 0 -1|"
     "Shift+ArrowRight:scroll .viewport 1 0"},
    {PAGE_LESSON_LIST, "i", HELP_LESSONS, "i:click lessons"},
    {PAGE_ANY, "Shift-Tab", HELP_FOCUS, ""}, /* which is left to the browser */
    {PAGE_ANY, "Esc", HELP_PAUSE, "Escape:play 0"},
    {PAGE_ANY, "t", HELP_THEME, ""}, /* these two are in the header */
    {PAGE_ANY, "?", HELP_HELP, ""},
};

/* While a cell is being picked, these come before the rest. */
static const char picking_keys[] =
    "ArrowUp:count row -1|ArrowDown:count row 1|ArrowLeft:count col -1|ArrowRight:count col 1|"
    "k:count row -1|j:count row 1|h:count col -1|l:count col 1|Enter:runTo| :runTo|x:runTo";

static const struct {
    const char *name, *action, *icon, *playing_icon;
} buttons[] = {
    {CONTROL_FIRST, "go 0", "M3 3h2v10H3zM13 3v10L6 8z", NULL},
    {CONTROL_BACK, "step -1", "M10 2l1.5 1.5L7 8l4.5 4.5L10 14 4 8z", NULL},
    {HELP_PLAY, "play 1", "M4 2l10 6-10 6z", "M3 2h4v12H3zM9 2h4v12H9z"},
    {CONTROL_ON, "step 1", "M6 2L4.5 3.5 9 8l-4.5 4.5L6 14l6-6z", NULL},
    {CONTROL_LAST, "go Infinity", "M11 3h2v10h-2zM3 3v10l7-5z", NULL},
};

static void print_keys(FILE *out, const char *keys)
{
    while (*keys != '\0') {
        const int name = (int)strcspn(keys, ":"), whole = (int)strcspn(keys, "|");

        fprintf(out, "<i data-key=\"%.*s\" data-do=\"%.*s\"></i>", name, keys, whole - name - 1,
                keys + name + 1);
        keys += whole + strspn(keys + whole, "|");
    }
}

void controls_print_header(FILE *out, unsigned features)
{
    fputs("<header>", out);
    if (features & PAGE_LESSON_LIST)
        fputs("<a id=lessons class=button href=# title=\"" HELP_LESSONS "\">☰ "
              "<span class=roomy>" CONTROL_LESSONS "</span></a><h1>" CONTROL_LESSONS "</h1>",
              out);
    fputs("<h1 id=heading></h1><span id=place></span>"
          "<span id=score class=dim><output></output>" WORDS_SCORE "<output></output></span>"
          "<button data-key=t data-do=\"toggle flipped\" aria-label=\"" HELP_THEME "\" "
          "title=\"" HELP_THEME "\">◐</button>"
          "<button data-key=? popovertarget=help aria-label=" CONTROL_KEYS " title=" CONTROL_KEYS
          ">?</button></header>\n"
          "<noscript>" WORDS_NEEDS_SCRIPT "</noscript>\n",
          out);
}

static void print_footer(FILE *out, unsigned features)
{
    fputs(
        "<footer><div class=row><label><span id=unit></span> "
        "<input id=step type=number min=0 title=\"" HELP_GO_TO "\"></label><span id=length></span>"
        "<input id=slider type=range aria-labelledby=unit><a id=link>" CONTROL_LINK "</a>"
        "<label id=more class=button><input type=checkbox aria-label=" CONTROL_SETTINGS ">⋯</label>"
        "</div>\n<div class=row><div id=buttons class=group>",
        out);
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        html_print(out,
                   "<button data-do=\"%s\" title=\"%s\" aria-label=\"%s\">"
                   "<svg viewBox=\"0 0 16 16\"><path d=\"%s\"/>",
                   buttons[i].action, buttons[i].name, buttons[i].name, buttons[i].icon);
        if (buttons[i].playing_icon != NULL)
            html_print(out, "<path d=\"%s\"/>", buttons[i].playing_icon);
        fputs("</svg></button>", out);
    }
    fputs("</div><div id=settings></div>", out);
    if (features & PAGE_CAPTIONS)
        fputs("<div id=paging class=group><button data-do=\"turn -1\">" CONTROL_PREVIOUS "</button>"
              "<button data-do=\"turn 1\" class=primary>" CONTROL_NEXT "</button></div>",
              out);
    fputs("</div>\n", out);
    for (const struct key_row *row = key_rows; row < key_rows + COUNT_OF(key_rows); row++)
        if (features & row->feature)
            print_keys(out, row->keys);
    fputs("</footer>\n", out);
}

void controls_print_rest(FILE *out, unsigned features)
{
    fputs("<main><section id=words><p id=picker class=question>" WORDS_PICK_CELL
          "<span id=cursor></span>",
          out);
    print_keys(out, picking_keys);
    fputs("</p><div id=caption></div><div id=asked></div><p id=reply></p><div id=sentence></div>"
          "</section><div id=runs></div><div id=results></div></main>\n",
          out);
    print_footer(out, features);
    fputs("<dialog id=help popover><h2>" CONTROL_KEYS "</h2><dl>", out);
    for (const struct key_row *row = key_rows; row < key_rows + COUNT_OF(key_rows); row++)
        if (features & row->feature)
            html_print(out, "<dt>%s<dd>%s", row->label, row->help);
    fputs("</dl><button class=primary popovertarget=help autofocus>" CONTROL_CLOSE
          "</button></dialog>\n"
          "<canvas id=probe hidden></canvas>\n",
          out);
}
