/* Moves the runs of a part from frame to frame, and puts their slots into the page. */
/// <reference path="maze_view.js" />

const LONGEST_LAG = 100; // milliseconds; playing drops the strides that are later than this

/** @type {(id: string) => HTMLSelectElement & HTMLInputElement} one or the other */
const control = (id) => /** @type {any} */ (one(`#${id}`));
const setting = (/** @type {string} */ id) => Number(control(id).value);

/** The last that passes a test, which all before it pass; or else 0.
 * @template Entry @param {Entry[]} list @param {(entry: Entry) => boolean} test */
function bisect(list, test) {
    let at = 0;

    for (let leap = 2 ** 24; leap >= 1; leap /= 2)
        if (at + leap < list.length && test(list[at + leap])) at += leap;
    return at;
}

/** Scrolls a pane, and never the page, to the first thing that its selectors find. */
function keepInSight(/** @type {HTMLElement} */ pane) {
    const target = pane.dataset.follows?.split(",").map((part) => one(part, pane)).find(Boolean);
    const [room, box] = [pane.getBoundingClientRect(), target?.getBoundingClientRect()];

    if (box && (box.top < room.top || box.bottom + box.height > room.bottom))
        pane.scrollTop += box.top - room.top - room.height / 3;
    if (box && box.width < room.width / 2 && (box.left < room.left || box.right > room.right))
        pane.scrollLeft += box.left - room.left - room.width / 2;
}

const player = {
    at: 0, // the frame, which is the same in all the logs
    motion: 0, // -1, 0 or 1
    animation: 0,
    /** @type {MazeView[]} one for each run */ mazes: [],
    /** @type {Frame[]} */ frames: [],
    /** @type {number[]} the first frame of each step */ steps: [],
    /** @type {WeakMap<Element, string>} */ shown: new WeakMap(),
    /** @returns {boolean} */ hasEnded: () => player.frame.step === player.frames.at(-1)?.step,
    onShow() {}, // shows all that is not in a slot

    /** @returns {Frame} */ get frame() {
        return this.frames[this.at];
    },

    /** Reads the logs of the part that is in the page, in the language that is set. */
    open() {
        for (const listing of all("[data-log]"))
            listing.hidden = listing.dataset.language !== control("language").value;
        this.mazes = all(".run").map((run) =>
            new MazeView(one(".viewport", run), new ChangeLog(one("ol:not([hidden])", run))));
        for (const maze of this.mazes)
            maze.viewport.onscroll = () => maze.paint(setting("overlay"));
        this.frames = this.mazes[0].log.frames;
        this.steps = [...this.frames.keys()].filter((at) => this.frames[at].flags & IS_STEP);
    },

    /** The last line that is no later. */
    find(step = 0, line = 0) {
        return this.frames[bisect(this.frames, (frame) =>
            (frame.step - (step || 0) || frame.line - (line || 0)) <= 0)].home;
    },

    /** The nearest frame with one of the flags, or a step that is no deeper; else this line. */
    search(way = 1, flags = setting("stride") || IS_STEP, depth = -1) {
        for (let at = this.frame.home + way, frame; (frame = this.frames[at]); at += way)
            if (frame.flags & flags || (frame.flags & IS_STEP && frame.depth <= depth)) return at;
        return this.frame.home;
    },

    /** Selections follow their line, or else the first line of its step. */
    select(rank = 0) {
        const { home, step } = this.frame;
        let at = this.frames[home + 1]?.flags === 0 ? home : this.find(step);

        for (let i = 0; i <= Math.max(rank, 0) && this.frames[at + 1]?.flags === 0; i++) at++;
        if (this.frames[at].flags === 0) this.goTo(at);
    },

    /** Pauses, there or here. @param {number} [at] */
    goTo(at) {
        cancelAnimationFrame(this.animation);
        [this.at, this.motion] = [at ?? this.at, 0];
        this.show();
    },

    /** @param {number} motion @param {() => unknown} arrives is asked after each stride */
    play(motion, arrives = () => false, leastRate = 0, due = performance.now(), now = due) {
        const period = 1000 / Math.max(setting("speed"), leastRate);

        cancelAnimationFrame(this.animation);
        this.motion = motion;
        for (due = Math.max(due, now - LONGEST_LAG); due <= now; due += period)
            if (this.at === (this.at = this.search(motion)) || arrives()) return this.goTo();
        this.show();
        this.animation = requestAnimationFrame((time) =>
            this.play(motion, arrives, leastRate, due, time));
    },

    /** Markup that stays the same is left alone, and so is the reader's selection of it. */
    show() {
        this.onShow();
        for (const { log } of this.mazes) log.seek(this.at);
        for (const element of all("[data-slot]")) {
            const [run, head, capacity] = numbersIn(element.dataset.slot);
            const markup = this.mazes[run].log.list(head, capacity).join("");

            if (this.shown.get(element) !== markup) element.innerHTML = markup;
            this.shown.set(element, markup);
        }
        for (const line of all(".code li[class]"))
            for (const name of ["class", "data-mark"]) line.removeAttribute(name);
        for (const { className, dataset, textContent } of all(".marks i")) {
            const line = one(".code ol:not([hidden])").children[Number(dataset.line)];
            Object.assign(line, { className }).setAttribute("data-mark", textContent ?? "");
        }
        all(".run [data-follows]").forEach(keepInSight);
        for (const maze of this.mazes) maze.paint(setting("overlay"));
    },
};
