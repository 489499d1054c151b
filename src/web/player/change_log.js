/* Reads the log of a run, whose form change_log.h gives, and takes its slots to any frame. */

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
const one = (selector, within = document) => all(selector, within)[0];
const numbersIn = (text = "") => text.split(" ").map(Number);

const [RECORD_FRAME, RECORD_ITEM, RECORD_FIRST_SLOT] = [0, 1, 2];
const [IS_LINE, IS_STEP, IS_END, IS_QUESTION, ENDS_OVER] = [1, 2, 4, 8, 16]; // enum frame_flag
const [FIRST_DIGIT, DIGIT_BITS, DIGIT_BASE] = [63, 5, 32];
const SNAPSHOT_GAP = 1 << 15; // changes, at the least
/** @type {string[]} */ const PATTERNS = JSON.parse(one("#patterns").textContent ?? "");
const PIECES = PATTERNS.map((pattern) => pattern.split("\u0001"));

function decodeNumbers(text = "") {
    const numbers = new Int32Array(text.length);
    let count = 0;

    for (let i = 0, shift = 0; i < text.length; i++) {
        const digit = text.charCodeAt(i) - FIRST_DIGIT;

        numbers[count] |= (digit % DIGIT_BASE) << shift;
        shift = digit < DIGIT_BASE ? 0 : shift + DIGIT_BITS;
        if (digit < DIGIT_BASE) count++;
    }
    return numbers.subarray(0, count);
}

/** @typedef {Record<"flags"|"step"|"line"|"depth"|"here"|"home"|"end", number>} Frame */

class ChangeLog {
    /** @type {Frame[]} `home` is the frame of its line; `end` counts the changes */ frames = [];
    /** @type {Int32Array[]} the slots after every `gap` changes */ snapshots = [];
    /** @type {Record<number, string>} of the items that have been shown */ texts = { 0: "" };
    records = [0]; // for each item: where its record is among the words
    applied = Infinity; // changes

    constructor(/** @type {HTMLElement} */ source) {
        const words = (this.words = decodeNumbers(source.dataset.log));
        const slots = (this.slots = new Int32Array(Number(source.dataset.slots)));
        let [slot, end, step, line, depth, here, home] = [0, 0, 0, 0, 0, 0, 0];

        this.changes = new Int32Array(words.length); // pairs of a slot and an item
        this.gap = Math.max(SNAPSHOT_GAP, slots.length >> 3);
        for (let at = 0; at < words.length; ) {
            const record = words[at++], word = words[at++];

            if (record === RECORD_ITEM) {
                this.records.push(at - 1);
                at += PIECES[word].length - 1;
            } else if (record === RECORD_FRAME) {
                if (word & IS_LINE) line = words[at++];
                if (word & IS_LINE) home = this.frames.length;
                if (word & IS_STEP) [step, depth, here] = words.subarray(at, (at += 3));
                this.frames.push({ flags: word, step, line, depth, here, home, end });
            } else {
                if (end % this.gap === 0) this.snapshots.push(slots.slice());
                slot += ((record - RECORD_FIRST_SLOT) >> 1) ^ -(record & 1);
                slots[slot] = word & 1 ? this.records.length - 1 - (word >> 1) : word >> 1;
                this.changes[2 * end] = slot;
                this.changes[2 * end++ + 1] = slots[slot];
            }
        }
    }

    /** Going back, or far, begins at a snapshot. */
    seek(frame = 0) {
        const [{ slots, changes, gap }, { end }] = [this, this.frames[frame]];
        const nearest = Math.floor((end - 1) / gap) * gap;
        const from = this.applied > end || this.applied < nearest ? nearest : this.applied;

        if (from !== this.applied) slots.set(this.snapshots[from / gap]);
        for (let i = 2 * from; i < 2 * end; i += 2) slots[changes[i]] = changes[i + 1];
        this.applied = end;
    }

    /** One of the numbers in a slot's item, or at -1 its pattern. @param {number} slot */
    number(slot, index = 0) {
        return this.words[this.records[this.slots[slot]] + 1 + index];
    }

    text(/** @type {number} */ slot) {
        return (this.texts[this.slots[slot]] ??= PIECES[this.number(slot, -1)].reduce(
            (text, piece, i) => text + this.number(slot, i - 1) + piece));
    }

    /** The items in a ring of slots. @param {number} head @param {number} capacity */
    list(head, capacity) {
        const [first, length = 0] = numbersIn(this.text(head));
        return Array.from({ length }, (_, i) => this.text(head + 1 + ((first + i) % capacity)));
    }
}
