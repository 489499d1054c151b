/* Reads a run's log, which change_log.h describes, and applies its changes in either direction. */
/// <reference path="data.js" />
/* global DATA */
/* exported ChangeLog */

/** @typedef {{style: string, text: string, numbers: number[]}} Item */

const [RECORD_FRAME, RECORD_ITEM, RECORD_FIRST_SLOT] = [0, 1, 2];
const [FRAME_STEP, FRAME_SELECTION] = [0, 2];

const PATTERNS = DATA.patterns.map((pattern) => {
    const [style, text] = pattern.split("\t");
    return { style, pieces: text.split("\u0001") };
});

/** @param {string} text in Base64 VLQ */
function decodeNumbers(text) {
    const digits = new Uint8Array(128);
    const numbers = new Int32Array(text.length);
    let count = 0;

    [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"].forEach(
        (letter, digit) => (digits[letter.charCodeAt(0)] = digit),
    );
    for (let i = 0, shift = 0; i < text.length; i++) {
        const digit = digits[text.charCodeAt(i)];

        numbers[count] |= (digit & 31) << shift;
        shift = digit < 32 ? 0 : shift + 5;
        if (digit < 32) count++;
    }
    return numbers.subarray(0, count);
}

class ChangeLog {
    /** @type {number[]} for each frame, and one more: its first change */ frames = [];
    /** @type {number[]} for each line, and one more: its frame */ lines = [];
    /** @type {number[]} for each step, and one more: its first line */ steps = [];
    /** @type {number[]} for each step */ landmarks = [];
    /** @type {number[]} for each step */ depths = [];
    /** @type {number[]} for each item: where its record is among the words */ records = [0];
    /** @type {Map<number, Item>} */ items = new Map([[0, { style: "", text: "", numbers: [] }]]);
    applied = 0; // changes

    /** @param {Log} log @param {Maze} maze */
    constructor(log, maze) {
        const words = (this.words = decodeNumbers(log.changes));
        const [firstLayer, layers] = DATA.slots.layers;
        let count = 0;

        this.slots = new Int32Array(firstLayer + layers * maze.cells.length);
        this.changes = new Int32Array(words.length); // pairs of a slot and an item
        for (let at = 0; at < words.length; ) {
            const record = words[at++];

            if (record === RECORD_ITEM) {
                this.records.push(at);
                at += PATTERNS[words[at]].pieces.length;
            } else if (record === RECORD_FRAME) {
                const kind = words[at++];

                if (kind === FRAME_STEP) {
                    this.steps.push(this.lines.length);
                    this.landmarks.push(words[at++]);
                    this.depths.push(words[at++]);
                }
                if (kind !== FRAME_SELECTION) this.lines.push(this.frames.length);
                this.frames.push(count);
            } else {
                const [isRelative, item] = [words[at] & 1, words[at++] >> 1];

                this.changes[2 * count] = record - RECORD_FIRST_SLOT;
                this.changes[2 * count + 1] = isRelative ? this.records.length - 1 - item : item;
                count++;
            }
        }
        this.lastStep = this.steps.length - 1;
        this.steps.push(this.lines.length);
        this.lines.push(this.frames.length);
        this.frames.push(count);
    }

    /** @param {number} step */
    countLines(step) {
        return this.steps[step + 1] - this.steps[step];
    }

    /** How many calls can be selected. @param {number} step @param {number} line */
    countRanks(step, line) {
        const index = this.steps[step] + line;
        return this.lines[index + 1] - this.lines[index] - 1;
    }

    /** Swapping a change with its slot applies it, and turns it into its own undo.
     * @param {number} index */
    swap(index) {
        const slot = this.changes[2 * index];
        const held = this.slots[slot];

        this.slots[slot] = this.changes[2 * index + 1];
        this.changes[2 * index + 1] = held;
    }

    /** @param {number} step @param {number} line
     * @param {number} rank of the selected call, or -1 */
    seek(step, line, rank) {
        const end = this.frames[this.lines[this.steps[step] + line] + rank + 2];

        while (this.applied < end) this.swap(this.applied++);
        while (this.applied > end) this.swap(--this.applied);
    }

    /** The same item is always the same object. @param {number} slot @returns {Item} */
    item(slot) {
        const id = this.slots[slot];
        let item = this.items.get(id);

        if (item === undefined) {
            const at = this.records[id];
            const { style, pieces } = PATTERNS[this.words[at]];
            const numbers = [...this.words.subarray(at + 1, at + pieces.length)];
            const text = pieces.map((piece, i) => piece + (numbers[i] ?? "")).join("");

            this.items.set(id, (item = { style, text, numbers }));
        }
        return item;
    }

    /** @param {string} name */
    field(name) {
        return this.item(DATA.slots[name][0]);
    }

    /** @param {string} name */
    list(name) {
        const [head, capacity] = DATA.slots[name];
        const [first = 0, length = 0] = this.item(head).numbers;

        return Array.from({ length }, (_, i) => this.item(head + 1 + ((first + i) % capacity)));
    }
}
