/* Predicting: the run stops at each of its questions, and the reader picks an answer. */
/// <reference path="player.js" />
/* global create */
/* exported Quiz */

class Quiz {
    /** @type {Part | undefined} that it was begun on */ part;
    /** @type {Map<number, boolean>} by step: was the answer right? */ answers = new Map();
    /** @type {Item & {step: number} | undefined} to the last answer */ reply;

    /** @param {Player} player */
    constructor(player) {
        this.player = player;
    }

    get isOn() {
        return this.part === this.player.part;
    }

    get score() {
        return `${[...this.answers.values()].filter(Boolean).length} right of ${this.answers.size}`;
    }

    /** The question that waits for an answer, or "". */
    get question() {
        const { log, step, line, rank } = this.player;

        if (!this.isOn || line > 0 || this.answers.has(step)) return "";
        log.seek(step, line, rank);
        return log.field("question").text;
    }

    /** A correction stays until the reader goes on, and praise until the next answer. */
    get shownReply() {
        const { reply, player } = this;
        const isOnItsWay = player.motion > 0 || this.question !== "";

        return this.isOn && (reply?.step === player.step || (reply?.style === "good" && isOnItsWay))
            ? reply : undefined;
    }

    toggle() {
        const { player } = this;

        this.part = this.isOn || !player.part.runs[0].hasQuiz ? undefined : player.part;
        this.answers.clear();
        this.reply = undefined;
        player.stride = "step";
        player.goTo(this.isOn && player.step === player.lastStep ? 0 : player.step);
        this.goOn();
    }

    goOn() {
        if (this.isOn && this.question === "") this.player.play(1, () => this.question !== "");
    }

    /** @param {number} choice */
    answer(choice) {
        const reply = this.player.log.list("replies")[choice];

        this.answers.set(this.player.step, reply.style === "good");
        this.reply = { ...reply, step: this.player.step };
        if (reply.style === "good") this.goOn();
        else this.player.show();
    }

    /** Each choice's style is the key that picks it. */
    makeButtons() {
        return (this.question === "" ? [] : this.player.log.list("choices")).map((choice, i) =>
            Object.assign(create("button", choice.style, choice.text), {
                onclick: () => this.answer(i),
            }));
    }
}
