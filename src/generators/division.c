/*
 * Recursive division: a wall with one gap cuts an open chamber in two, and each half is divided in
 * turn. A concave shape can fall apart that way, so a last pass joins its parts.
 */
#include <stdio.h>

#include "generators/build.h"
#include "generators/chamber.h"

enum label {
    LINE_ENTER = FIRST_OWN_LINE,
    LINE_BASE_CASE,
    LINE_WALL,
    LINE_CALL,
    LINE_RETURN,
    LINE_JOIN
};

enum note {
    NOTE_IS_SHAPE = FIRST_OWN_NOTE,
    NOTE_PARTS,
    NOTE_SWEPT /* twice the number of a room, plus one for its south wall */
};

enum phase {
    PHASE_JOINING = FIRST_OWN_PHASE
};

/* What a call has done so far. */
enum stage {
    STAGE_ENTERED,
    STAGE_CUT,
    STAGE_FIRST_HALF,
    STAGE_SECOND_HALF
};

/* A call's variables, kept in scene.work until the first call has returned. */
struct frame {
    struct chamber chamber;
    uint32_t stage, axis, cut;
};

enum {
    FRAME_WORDS = sizeof(struct frame) / sizeof(uint32_t)
};

static const struct code_line pseudocode[] = {
    {LINE_ENTER, "divide(chamber):", 0, 0},
    {LINE_BASE_CASE, "  if it is one cell wide: return", 0, 0},
    {LINE_WALL, "  wall it in two, leaving one gap", 0, 0},
    {NO_LABEL, "  for each of the two halves:", 0, 0},
    {LINE_CALL, "    divide(half)", 0, 0},
    {LINE_RETURN, "  return", 0, 0},
    {LINE_JOIN, "in a shape, join any parts cut off", 0, 0},
    BUILD_LOOPS_LINE,
    {0},
};

HOT struct frame frame_at(const struct scene *scene, size_t index)
{
    struct frame frame;

    memcpy(&frame, &scene->work[index * FRAME_WORDS], sizeof frame);
    return frame;
}

HOT void set_newest_frame(struct scene *scene, const struct frame *frame)
{
    uint32_t words[FRAME_WORDS];

    memcpy(words, frame, sizeof words);
    for (size_t i = 0; i < FRAME_WORDS; i++)
        scene_set_work(scene, (size_t)(scene_size(scene) - 1) * FRAME_WORDS + i, words[i]);
}

static bool is_passage(const struct chamber *chamber)
{
    return chamber_size(chamber, DOWN) == 1 || chamber_size(chamber, ACROSS) == 1;
}

static bool begin(struct scene *scene, struct failure *failure)
{
    const uint32_t rooms = rooms_in_rectangle(&scene->maze);

    chamber_clear_all(scene);
    scene->now.notes[NOTE_IS_SHAPE] = rooms_count(&scene->maze) < rooms;
    return !scene->now.notes[NOTE_IS_SHAPE] || scene_allocate_work(scene, rooms, failure);
}

static void call(struct scene *scene, struct chamber chamber)
{
    if (scene->now.notes[NOTE_IS_SHAPE])
        chamber_trim(&chamber, &scene->maze);
    scene_push(scene, rooms_cell(&scene->maze, (int)chamber.low[DOWN], (int)chamber.low[ACROSS]),
               EAST);
    scene_stand_on(scene, scene_newest(scene));
    set_newest_frame(scene, &(struct frame){.chamber = chamber});
}

static void call_on_half(struct scene *scene, struct frame frame)
{
    frame.stage++;
    set_newest_frame(scene, &frame);
    (frame.stage == STAGE_FIRST_HALF ? frame.chamber.high : frame.chamber.low)[frame.axis] =
        frame.cut;
    call(scene, frame.chamber);
}

/* Across the longer side, which keeps the chambers from growing long and thin. */
static void cut(struct scene *scene, struct frame frame)
{
    const uint32_t down = chamber_size(&frame.chamber, DOWN);
    const uint32_t across = chamber_size(&frame.chamber, ACROSS);

    frame.stage = STAGE_CUT;
    frame.axis = down == across  ? random_below(&scene->now.random, 2)
                 : down > across ? DOWN
                                 : ACROSS;
    frame.cut =
        frame.chamber.low[frame.axis] + 1 + random_below(&scene->now.random, MAX(down, across) - 1);
    set_newest_frame(scene, &frame);
    chamber_cut(&frame.chamber, scene, frame.axis, frame.cut);
    scene_emit(scene, EVENT_OWN, scene->now.here, scene->now.heading);
}

/* Unites the rooms on the two sides of a wall, numbered as NOTE_SWEPT is, if it is in this state.
 */
HOT bool unite_across(struct scene *scene, uint32_t wall, bool is_open)
{
    const struct maze *const maze = &scene->maze;
    const cell_id room = rooms_numbered(maze, wall / 2);
    const enum direction side = wall % 2 ? SOUTH : EAST;

    return maze_is_open(maze, room) && (rooms_ways(maze, room) & way(side)) &&
           maze_can_move(maze, room, side) == is_open &&
           sets_unite(build_sets(scene), wall / 2,
                      rooms_number(maze, rooms_next(maze, room, side)));
}

static void find_parts(struct scene *scene)
{
    scene->now.notes[NOTE_PARTS] = (uint32_t)scene->now.visited;
    for (size_t word = 0; word < (size_t)scene->now.peak * FRAME_WORDS; word++)
        scene_set_work(scene, word, 0);
    for (uint32_t wall = 0; wall < 2 * rooms_in_rectangle(&scene->maze); wall++)
        scene->now.notes[NOTE_PARTS] -= unite_across(scene, wall, true);
}

static void join_parts(struct scene *scene)
{
    uint32_t wall = scene->now.notes[NOTE_SWEPT];

    while (!unite_across(scene, wall, false))
        wall++;
    scene->now.notes[NOTE_SWEPT] = wall;
    scene->now.phase = PHASE_JOINING;
    scene_stand_on(scene,
                   entry_make(rooms_numbered(&scene->maze, wall / 2), wall % 2 ? SOUTH : EAST));
    build_open(scene, scene->now.here, scene->now.heading, STATE_CLOSED);
    scene_emit(scene, EVENT_OWN, scene->now.here, scene->now.heading);
    if (--scene->now.notes[NOTE_PARTS] == 1)
        build_finish_tree(scene);
}

static void return_to_caller(struct scene *scene, const struct chamber *chamber)
{
    if (is_passage(chamber))
        chamber_mark_finished(chamber, scene);
    scene_stand_on(scene, scene_pop_newest(scene));
    if (scene_size(scene) > 0)
        return;
    if (scene->now.notes[NOTE_IS_SHAPE])
        find_parts(scene);
    if (scene->now.notes[NOTE_PARTS] <= 1)
        build_finish_tree(scene);
}

static void step(struct scene *scene)
{
    const struct maze *const maze = &scene->maze;

    if (scene->now.steps == 0) {
        call(scene, (struct chamber){.high = {rooms_down(maze), rooms_across(maze)}});
    } else if (scene_size(scene) == 0) {
        join_parts(scene);
    } else {
        const struct frame frame = frame_at(scene, scene_size(scene) - 1);

        if (frame.stage == STAGE_SECOND_HALF || is_passage(&frame.chamber))
            return_to_caller(scene, &frame.chamber);
        else if (frame.stage == STAGE_ENTERED)
            cut(scene, frame);
        else
            call_on_half(scene, frame);
    }
}

static void advance(struct scene *scene)
{
    build_run_steps(scene, step);
}

/* "divide(1,1 to 5,9)". The call that has just returned is at index scene_size(). */
static struct phrase call_name(const struct scene *scene, size_t index)
{
    const struct maze *const maze = &scene->maze;
    const struct chamber chamber = frame_at(scene, index).chamber;
    const struct place first =
        maze_place(maze, rooms_cell(maze, (int)chamber.low[DOWN], (int)chamber.low[ACROSS]));
    const struct place last = maze_place(
        maze, rooms_cell(maze, (int)chamber.high[DOWN] - 1, (int)chamber.high[ACROSS] - 1));
    struct phrase name;

    snprintf(name.text, sizeof name.text, "divide(%d,%d to %d,%d)", first.row, first.col, last.row,
             last.col);
    return name;
}

/* The half that a call is working on, or has finished last. */
static const char *half_name(const struct frame *frame)
{
    const enum direction second = frame->axis == DOWN ? SOUTH : EAST;

    return direction_name(frame->stage == STAGE_SECOND_HALF ? second : opposite(second));
}

static void tell_call(const struct scene *scene, struct narration *narration)
{
    const size_t newest = scene_size(scene) - 1;
    const struct chamber chamber = frame_at(scene, newest).chamber;

    if (newest == 0) {
        narration_add(narration, LINE_ENTER, "%s is called on the whole maze.",
                      call_name(scene, 0).text);
    } else {
        const struct frame caller = frame_at(scene, newest - 1);

        narration_add(narration, LINE_CALL, "%s is called on the %s half.",
                      call_name(scene, newest).text, half_name(&caller));
    }
    if (!is_passage(&chamber))
        narration_add(narration, LINE_BASE_CASE, "this chamber is wider than a passage both ways.");
}

static void tell_wall(const struct scene *scene, struct narration *narration)
{
    const struct phrase here = cell_name(&scene->maze, scene->now.here);
    const enum direction side = scene->now.heading;

    if (scene_size(scene) == 0)
        narration_add(narration, LINE_JOIN,
                      "a part of the shape was cut off: open the wall %s of %s.",
                      direction_name(side), here.text);
    else if (maze_is_open(&scene->maze, scene->now.here) &&
             maze_can_move(&scene->maze, scene->now.here, side))
        narration_add(narration, LINE_WALL, "build a wall from %s, and leave one gap, %s of %s.",
                      side == SOUTH ? "west to east" : "north to south", direction_name(side),
                      here.text);
    else
        narration_add(narration, LINE_WALL, "the shape's outline parts these two halves already.");
    narration->substeps[0].looks = way(side);
}

static void tell_return(const struct scene *scene, struct narration *narration)
{
    const size_t returned = scene_size(scene);

    if (returned == 0) {
        narration_add(narration, LINE_RETURN,
                      "the first call returns: every chamber is a passage now.");
        return;
    }
    const struct chamber chamber = frame_at(scene, returned).chamber;
    if (is_passage(&chamber))
        narration_add(narration, LINE_BASE_CASE,
                      "%s has a passage, too narrow to divide. That is the base case: it returns.",
                      call_name(scene, returned).text);
    else
        narration_add(narration, LINE_RETURN, "%s has had both its halves divided, and returns.",
                      call_name(scene, returned).text);
}

static void tell(const struct scene *scene, struct narration *narration)
{
    if (scene->now.last.kind == EVENT_NONE)
        narration_add(narration, NO_LABEL,
                      "ready: the maze is one open chamber, with no walls inside.");
    else if (scene->now.last.kind == EVENT_PUSH)
        tell_call(scene, narration);
    else if (scene->now.last.kind == EVENT_POP)
        tell_return(scene, narration);
    else
        tell_wall(scene, narration);
}

static void narrate(const struct scene *scene, struct narration *narration)
{
    build_narrate(scene, narration, tell);
}

static void describe(const struct scene *scene, size_t index, const struct substep *substep,
                     char *text, size_t size)
{
    const struct frame frame = frame_at(scene, index);
    const struct phrase name = call_name(scene, index);

    (void)substep;
    if (frame.stage < STAGE_FIRST_HALF)
        snprintf(text, size, "%s%s", name.text, frame.stage == STAGE_CUT ? "  wall built" : "");
    else
        snprintf(text, size, "%s  %s half%s", name.text, half_name(&frame),
                 index + 1 == scene_size(scene) ? " done" : "");
}

const struct algorithm division_generator = {
    .name = "division",
    .title = "recursive division",
    .rule = "A call divides all of its first half before it begins on the second.",
    .traits = TRAIT_RANDOM,
    .list = LIST_CALLS,
    .list_title = "Calls",
    .own_event = BUILD_EVENT,
    .work_per_entry = FRAME_WORDS,
    .states = {[STATE_CLOSED] = {ROLE_VISITED, "finished"}},
    .code = {pseudocode},
    .waiting_label = LINE_CALL,
    .begin = begin,
    .advance = advance,
    .narrate = narrate,
    .describe = describe,
};
