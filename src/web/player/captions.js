/* The way through the captions, and through a quiz. A caption is a template that names its part,
 * its moment and its settings. The page of a lone run has one, with no words. */
/// <reference path="player.js" />

const SECONDS_BETWEEN_CAPTIONS = 3; // at most; a longer way is played faster
const CAPTIONS = all("template.caption");

/** @type {(template: any) => DocumentFragment} */
const copyOf = (template) => document.importNode(template.content, true);
/** Each child of a template takes the place of the element that has its id. */
const fillFrom = (/** @type {Element} */ template) =>
    [...copyOf(template).children].forEach((child) => one(`#${child.id}`).replaceWith(child));
/** Picks the option that has a value, or else the first. */
const choose = (id = "", value = "") => (control(id).selectedIndex =
    Math.max([...control(id).options].findIndex((option) => option.value === value), 0));

const captions = {
    at: 0, // the one that is shown, or was passed last
    target: -1, // the one that is being played to
    part: "", // that is open...
    language: -1, // ...and its language
    askedLanguage: 0, // by the reader; any but pseudocode wins over the caption's

    /** NaN for a caption of another part. */
    frameOf(index = 0) {
        const { part, step, lines } = CAPTIONS[index]?.dataset ?? {};
        if (part !== this.part) return NaN;
        return player.find(Number(step), numbersIn(lines)[this.language]);
    },

    /** Keeps the step, and the caption's line if it is the caption's step. */
    openLanguage(step = player.frame?.step) {
        if (this.language === (this.language = setting("language"))) return;
        player.open();
        player.at = `${step}` === CAPTIONS[this.at].dataset.step ? this.frameOf(this.at)
                                                                 : player.find(step);
    },

    /** Shows what goes with a caption. */
    setUp(index = 0) {
        const { part = "", panes, overlay, language } = CAPTIONS[(this.at = index)].dataset;

        fillFrom(CAPTIONS[index]);
        if (part !== this.part) {
            fillFrom(one(`#${part}`));
            [this.part, this.language] = [part, -1];
        }
        choose("panes", panes);
        choose("overlay", overlay);
        choose("language", `${this.askedLanguage || language}`);
        this.openLanguage();
    },

    turnTo(index = 0) {
        this.setUp(Math.max(index, 0));
        choose("stride");
        player.goTo(this.frameOf(this.at));
    },

    /** Any key can move the run, so the caption follows the frame. */
    follow(home = player.frame.home) {
        let { at } = this;

        while (home < this.frameOf(at) && this.frameOf(at - 1) >= 0) at--;
        while (home > this.frameOf(at) && home >= this.frameOf(at + 1)) at++;
        if (at !== this.at) this.setUp(at);
        if (player.motion === 0) this.target = -1;
    },

    /** Goes back at once, but plays the steps that lead on. */
    turn(way = 1) {
        const isAhead = (this.frameOf(this.at) - player.frame.home) * way > 0;
        const next = isAhead ? this.at : this.at + way;
        const steps = player.frames[this.frameOf(next)]?.step - player.frame.step;

        if (way > 0 && this.target >= 0) return this.turnTo(this.target);
        if (next === CAPTIONS.length) return one("#lessons")?.click();
        if (!(steps > 0) || matchMedia("(prefers-reduced-motion)").matches)
            return this.turnTo(next);
        this.target = next;
        choose("stride");
        player.play(1, () => player.frame.step >= Number(CAPTIONS[next].dataset.step) &&
            (this.turnTo(next), true), steps / SECONDS_BETWEEN_CAPTIONS);
    },
};

/** It is on while its button is pressed, and so it ends with the part that has the button. */
const quiz = {
    /** @type {Map<number, boolean>} by step: was the answer right? */ answers: new Map(),
    step: -1, // of the last answer

    isOn: () => one("#predict")?.ariaPressed === "true",
    isAsking: () => quiz.isOn() && !quiz.answers.has(player.frame.step) &&
        (player.frames[player.frame.home].flags & IS_QUESTION) !== 0,
    /** A correction stays until the reader goes on, and praise until the next answer. */
    hasReply: () => quiz.isOn() && (quiz.step === player.frame.step ||
        (quiz.answers.get(quiz.step) === true && (player.motion > 0 || quiz.isAsking()))),
    goOn: () => quiz.isOn() && !quiz.isAsking() && player.play(1, quiz.isAsking),

    toggle() {
        [one("#predict").ariaPressed, this.step, this.answers] = [`${!this.isOn()}`, -1, new Map()];
        choose("stride", `${IS_STEP}`);
        player.goTo(player.find(this.isOn() && player.hasEnded() ? 0 : player.frame.step));
        this.goOn();
    },

    answer(className = "", textContent = "") {
        this.answers.set((this.step = player.frame.step), className === "good");
        Object.assign(one("#reply"), { className, textContent });
        if (className === "good") this.goOn();
        else player.show();
    },
};
