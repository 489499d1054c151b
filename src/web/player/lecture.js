/* Lessons: their list, and the way from each caption to the next. */
/// <reference path="player.js" />
/* global ChangeLog, MazeView, findNode, create */
/* exported Lecture */

const SECONDS_BETWEEN_CAPTIONS = 3; // at most; a longer way is played faster

class Lecture {
    at = 0; // the caption that is shown, or was passed last
    askedLanguage = 0;
    target = -1; // the caption that is being played to
    /** @type {MazeView[]} in the list of lessons */ thumbnails = [];

    /** @param {Lesson[]} lessons @param {Player} player */
    constructor(lessons, player) {
        this.lessons = lessons;
        this.lesson = lessons[0];
        this.player = player;
        player.onMove = () => this.follow();
    }

    get caption() {
        return this.lesson.captions[this.at];
    }

    /** The caption's line in the language that is shown. @param {Caption} caption */
    lineOf(caption) {
        return this.player.isAlone ? caption.lines[this.player.language] : 0;
    }

    /** Below 0 if the player is before the caption, and 0 if it is at it.
     * @param {Caption} caption */
    compare(caption) {
        return this.player.step - caption.step || this.player.line - this.lineOf(caption);
    }

    /** Shows what goes with the caption. A real language that the reader has picked wins. */
    setUp() {
        const { player, caption } = this;
        const before = player.language;

        player.setup = { ...caption, language: this.askedLanguage || caption.language };
        player.open(this.lesson.parts[caption.part]);
        if (player.language !== before)
            player.moveTo(player.step, player.step === caption.step ? this.lineOf(caption) : 0);
    }

    /** Goes straight to a caption. @param {number} index */
    turnTo(index, lesson = this.lesson) {
        this.lesson = lesson;
        this.at = Math.max(0, Math.min(Math.floor(index) || 0, lesson.captions.length - 1));
        this.setUp();
        this.player.stride = "caption";
        this.player.goTo(this.caption.step, this.lineOf(this.caption));
    }

    /** Any key can move the run, so the caption follows the step. */
    follow() {
        const was = this.caption;
        /** @param {number} offset */
        const near = (offset) => this.lesson.captions[this.at + offset];

        while (near(-1)?.part === was.part && this.compare(near(0)) < 0) this.at--;
        while (near(1)?.part === was.part && this.compare(near(0)) > 0 &&
               this.compare(near(1)) >= 0)
            this.at++;
        if (this.caption !== was) this.setUp();
        if (this.player.motion === 0) this.target = -1;
    }

    goOn() {
        const { player, lesson } = this;
        const index = this.compare(this.caption) < 0 ? this.at : this.at + 1;
        const next = lesson.captions[index];

        if (this.target >= 0) {
            this.turnTo(this.target);
        } else if (next === undefined) {
            const following = this.lessons[this.lessons.indexOf(lesson) + 1];
            if (following !== undefined) this.turnTo(0, following);
            else if (this.lessons.length > 1) location.hash = "";
        } else if (next.part !== this.caption.part || next.step <= player.step ||
                   matchMedia("(prefers-reduced-motion)").matches) {
            this.turnTo(index);
        } else {
            this.target = index;
            player.stride = "caption";
            player.setRate((next.step - player.step) / SECONDS_BETWEEN_CAPTIONS);
            player.play(1, () => {
                const arrives = player.step >= next.step;

                if (arrives) this.turnTo(index);
                return arrives;
            });
        }
    }

    goBack() {
        const previous = this.lessons[this.lessons.indexOf(this.lesson) - 1];

        if (this.compare(this.caption) > 0) this.turnTo(this.at);
        else if (this.at > 0) this.turnTo(this.at - 1);
        else if (previous !== undefined) this.turnTo(previous.captions.length - 1, previous);
    }

    /** A card for each lesson: its maze, and links to its questions. */
    listLessons() {
        const { content } = /** @type {HTMLTemplateElement} */ (findNode("#run"));

        if (this.thumbnails.length > 0) return;
        for (const { name, heading, captions, parts } of this.lessons) {
            const card = findNode("#contents ol").appendChild(create("li", "pane"));
            const link = card.appendChild(create("a"));
            const viewport = document.importNode(findNode(".viewport", content), true);
            const log = new ChangeLog(parts[0].runs[0].logs[0], parts[0].maze);
            const questions = create("details");

            link.href = `#${new URLSearchParams({ lesson: name })}`;
            link.append(viewport, create("h2", "", heading));
            log.seek(0, 0, -1);
            this.thumbnails.push(new MazeView(viewport, parts[0].maze, log));
            captions.forEach(({ question }, i) => {
                if (question !== "")
                    questions.appendChild(create("a", "", question)).href =
                        `${link.hash}&caption=${i + 1}`;
            });
            if (questions.hasChildNodes())
                card.appendChild(questions).prepend(create("summary", "dim", "Questions"));
        }
    }
}
