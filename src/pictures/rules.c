#include "pictures/rules.h"

#include <string.h>

#include "base/text.h"
#include "engine/algorithm.h"
#include "explain/narration.h"

static const struct rule rules[] = {
    {"recursive",
     "Call solve on S. A call visits its cell, and stops the search if that is G. If not, it calls "
     "solve on each neighbour in turn that is open and not yet visited; with none left, it "
     "returns. The stack holds the calls that have not returned, and at G they are the path.",
     "stack", "solve has just been called on the star. Include that call", "bottom"},
    {"stack",
     "Push S on a stack. Then repeat: pop the top cell, and skip it if it has been visited. If "
     "not, visit it, stop if it is G, and push each open neighbour that has not been visited, even "
     "one that is on the stack already. The path leads back from G, from each cell to the one "
     "that pushed it last.",
     "stack", "the star has just been popped, before it pushes any cell", "bottom"},
    {"bfs",
     "Put S in a queue. Then repeat: take the cell at the front and visit it, stop if it is G, and "
     "add at the back each open neighbour that has never been in the queue. The path leads back "
     "from G, from each cell to the one that added it.",
     "queue", "the star has just been taken out, before it adds any cell", "front"},
    {"wall",
     "Stand on S facing east, and turn right until your hand is on a wall; if no wall touches S, "
     "first walk east until one does. Then walk to G, facing the way you move. A cell is visited "
     "when you first enter it. The trail is your way from S: when you come back to a cell on it, "
     "rub out all that follows that cell. At G it is the path.",
     "trail", "you have just visited the star. Include the star", "S"},
    {"astar",
     "A cell's h is the number of rows plus columns between it and G. Put S in a queue with g = 0. "
     "Then repeat: take out the entry with the lowest g + h (in a tie the lower h, then the "
     "older), and skip it if its cell has been visited. If not, visit it, stop if it is G, and add "
     "each open neighbour that has not been visited, with g + 1, even one that is in the queue "
     "already. The path leads back from G, from each entry to the one that added it.",
     "queue", "the star has just been taken out, before it adds any cell", "next out"},
    {"tremaux",
     "Walk from S to G, and mark each passage between two cells every time you go through it. Take "
     "the first passage that has no mark; if it leads to a cell where you have been, turn straight "
     "back. With no such passage, go back by the one that has one mark. A cell is visited when you "
     "first enter it. The trail is the way from S that has one mark, and at G it is the path.",
     "trail", "you have just visited the star. Include the star", "S"},
};

const struct rule *rule_find(const struct run_options *options, struct failure *failure)
{
    char names[SENTENCE_SIZE] = "";

    if (options->unmark || options->all || options->bug != BUG_NONE || options->limit > 0) {
        failure_set(failure, 0, 0,
                    "a worksheet takes no --unmark, --all, --bug or --limit: its solver must "
                    "reach the goal and stop there");
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (strcmp(rules[i].solver, options->algorithm->name) == 0)
            return &rules[i];
        text_append(names, sizeof names, "%s%s", i > 0 ? ", " : "", rules[i].solver);
    }
    failure_set(failure, 0, 0, "the %s solver cannot be set as an exercise on paper; these can: %s",
                options->algorithm->name, names);
    return NULL;
}

void rule_describe_order(const struct run_options *options, char *text, size_t size)
{
    const struct run_options effect = run_options_in_effect(options);
    struct order order;

    if (options->algorithm->traits & TRAIT_HANDED) {
        snprintf(text, size, "Use your %s hand. Take the first open way of: %s, ahead, %s, back.",
                 hand_name(effect.hand), hand_name(effect.hand), hand_name(!effect.hand));
    } else if (strcmp(effect.order, ORDER_HEADING) == 0) {
        snprintf(text, size,
                 "Take the neighbours in this order: ahead, left, back, right. Face the way that "
                 "led into the cell; at S, face east.");
    } else {
        order_from_text(&order, effect.order);
        snprintf(text, size, "Take the neighbours in this order:");
        for (int i = 0; i < DIRECTIONS; i++)
            text_append(text, size, " %s%s", direction_name(order.sequence[NORTH][i]),
                        i + 1 < DIRECTIONS ? "," : ".");
    }
}
