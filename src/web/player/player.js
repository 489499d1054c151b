/* Moves the runs of one part through time. In a race, each "step" below is a round. */
/// <reference path="run_view.js" />
/* global DATA, RunView, findNode, create */
/* exported Player, RATES */

const RATES = [1, 2, 4, 8, 15, 30, 60, 125, 250, 500, 1000, 4000]; // strides a second
const [CLASSROOM_RATE, SECONDS_TO_PLAY] = [8, 60];

/** The sizes of a step, and the bit of enum landmark that each looks for.
 * @type {Record<string, number>} */
const STRIDES = { step: 0, line: 0, junction: 1, backtrack: 2, path: 4 };
const LANDMARK_POP = 8;

class Player {
    step = 0;
    line = 0;
    rank = -1; // of the selected call
    stride = "step";
    strides = ["step"]; // those that mean something in this part
    rate = CLASSROOM_RATE;
    motion = 0; // -1, 0 or 1
    animation = 0;
    /** @type {RunView[]} */ views = [];
    onMove = () => {}; // may change the set-up before it is shown
    onShow = () => {}; // shows all that is outside the runs' panes

    /** @param {Part} part */
    constructor(part) {
        const { language } = part.runs[0].logs[0];

        this.part = part;
        /** @type {Setup} */
        this.setup = { list: 1, code: 1, tree: 1, overlay: 0, language };
    }

    get log() {
        return this.views[0].log;
    }

    get isAlone() {
        return this.part.runs.length === 1;
    }

    get isRace() {
        return this.part.runs[0].rounds.length > 0;
    }

    /** That of the set-up, if the part has it. */
    get language() {
        const { logs } = this.part.runs[0];
        return (logs.find(({ language }) => language === this.setup.language) ?? logs[0]).language;
    }

    get lastStep() {
        return Math.max(...this.views.map(({ run, log }) =>
            this.isRace ? run.rounds.length - 1 : log.lastStep));
    }

    /** A run's own step at one of the player's. @param {number} step */
    stepOf(step, { run, log } = this.views[0]) {
        return this.isRace ? run.rounds[step] ?? log.lastStep : Math.min(step, log.lastStep);
    }

    /** Makes the panes. The caller then goes to a step. @param {Part} part */
    open(part) {
        const isNew = this.part !== part || this.views.length === 0;

        this.part = part;
        if (!isNew && this.views[0].language === this.language) return;
        this.views = part.runs.map((run) => new RunView(run, part.maze, this.language));
        findNode("#runs").replaceChildren(...this.views.map((view) => view.element));
        findNode("#runs").className = this.isAlone ? "alone" : "compared";
        findNode("#results table").replaceChildren(create("caption", "", DATA.labels.results),
            ...part.results.map((cells, i) => {
                const row = create("tr");
                row.append(...cells.map(([style, text]) => create(i ? "td" : "th", style, text)));
                return row;
            }));

        const reached = this.log.landmarks.reduce((all, some) => all | some);
        this.strides = Object.keys(STRIDES).filter((name) =>
            name === "step" || reached & STRIDES[name] || (name === "line" && this.isAlone));
        if (isNew) this.setRate(this.lastStep / SECONDS_TO_PLAY);
    }

    /** The slowest rate, from the classroom's up, that is at least this. @param {number} least */
    setRate(least) {
        this.rate = RATES.find((rate) => rate >= Math.max(least, CLASSROOM_RATE)) ?? this.rate;
    }

    show() {
        this.onMove();
        for (const view of this.views)
            view.log.seek(this.stepOf(this.step, view), this.line, this.rank);
        findNode("#results").hidden = this.isAlone || this.step < this.lastStep;
        this.onShow();
        for (const view of this.views) {
            view.setUp(this.setup);
            view.show(this.motion === 0 || Boolean(view.run.hasTrail));
        }
    }

    /** @param {number} step */
    countLines(step) {
        return this.isAlone ? this.log.countLines(step) : 1;
    }

    /** Moves to the nearest that there is, without showing it. @param {number} step */
    moveTo(step, line = 0) {
        this.step = Math.max(0, Math.min(Math.floor(step) || 0, this.lastStep));
        this.line = Math.max(0, Math.min(Math.floor(line) || 0, this.countLines(this.step) - 1));
        this.rank = -1;
    }

    /** @param {number} step */
    goTo(step, line = 0) {
        this.moveTo(step, line);
        this.pause();
    }

    /** The nearest step at which a test of the first run's own step passes, or else the end.
     * @param {number} direction @param {(step: number) => unknown} test */
    search(direction, test) {
        const last = this.lastStep;

        for (let step = this.step + direction; step > 0 && step < last; step += direction)
            for (let own = this.stepOf(step - 1) + 1; own <= this.stepOf(step); own++)
                if (test(own)) return step;
        return direction > 0 ? last : 0;
    }

    /** Takes one stride, and returns whether it got anywhere. @param {number} direction */
    takeStride(direction) {
        const { step, line } = this;
        const landmark = STRIDES[this.stride];

        if (landmark)
            this.moveTo(this.search(direction, (own) => this.log.landmarks[own] & landmark));
        else if (this.stride !== "line" && (direction < 0 || step < this.lastStep))
            this.moveTo(direction < 0 && line > 0 ? step : step + direction);
        else if (line + direction >= 0 && line + direction < this.countLines(step))
            this.moveTo(step, line + direction);
        else if (step + direction >= 0 && step + direction <= this.lastStep)
            this.moveTo(step + direction, direction > 0 ? 0 : Infinity);
        return this.step !== step || this.line !== line;
    }

    /** Goes on until the list is so much shallower than it is now. @param {number} levels */
    leaveLevels(levels) {
        const depth = Math.max(this.log.depths[this.stepOf(this.step)] - levels, 0);
        this.goTo(this.search(1, (own) => this.log.depths[own] <= depth));
    }

    /** Where there are no calls, the nearest thing is one turn of the loop, or one passage. */
    stepOver() {
        const { hasCalls, hasTrail } = this.part.runs[0];
        const landmark = hasTrail ? STRIDES.junction : LANDMARK_POP;

        if (this.step === 0) this.goTo(1);
        else if (hasCalls) this.leaveLevels(0);
        else this.goTo(this.search(1, (own) => this.log.landmarks[own] & landmark));
    }

    /** Goes on to when the search next comes to a cell, if it does. @param {number[]} place */
    runTo([row, col]) {
        const isThere = () => this.log.list("highlights").some(({ style, text }) =>
            style.startsWith("here") && text === `${row + 1} ${col + 1}`);
        let [wasThere, arrives] = [isThere(), false];
        const step = this.search(1, (own) => {
            this.log.seek(own, 0, -1);
            [arrives, wasThere] = [!wasThere && isThere(), isThere()];
            return arrives;
        });
        this.goTo(arrives ? step : this.step, arrives ? 0 : this.line);
    }

    /** Returns whether there is any call to select. @param {number} rank */
    select(rank) {
        const line = this.part.runs[0].isProgram ? this.line : 0;
        const ranks = this.isAlone ? this.log.countRanks(this.step, line) : 0;

        if (ranks === 0) return false;
        this.line = line;
        this.rank = Math.min(Math.max(rank, 0), ranks - 1);
        this.pause();
        return true;
    }

    pause() {
        cancelAnimationFrame(this.animation);
        this.motion = 0;
        this.show();
    }

    /** @param {number} motion @param {() => boolean} arrives asked after each stride */
    play(motion, arrives = () => false) {
        let due = performance.now();
        /** @param {number} now */
        const tick = (now) => {
            for (due = Math.max(due, now - 100); due <= now; due += 1000 / this.rate)
                if (!this.takeStride(motion) || arrives()) return this.pause();
            this.show();
            this.animation = requestAnimationFrame(tick);
        };

        cancelAnimationFrame(this.animation);
        this.motion = motion;
        tick(due);
    }
}
