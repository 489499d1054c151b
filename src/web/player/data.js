/* The data that the C code has put in the page, and two helpers for its elements. */
/* exported DATA, findNode, create */

/**
 * @typedef {{rows: number, cols: number, thin: boolean, start: number, cells: string}} Maze
 * @typedef {[text: string, number: number, isFaulty: number]} ListedLine
 * @typedef {{language: number, listing: ListedLine[], changes: string, output: string[]}} Log
 *
 * @typedef {object} Run
 * @property {string} name
 * @property {number} isProgram
 * @property {number} hasCalls
 * @property {number} hasTrail
 * @property {number} hasQuiz
 * @property {number} hasTree
 * @property {string[]} overlays the legend for each kind of numbers, or "" if the log lacks it
 * @property {number[]} rounds in a race: the run's step in each round, up to its last
 * @property {Log[]} logs one for each language
 *
 * @typedef {{maze: Maze, runs: Run[], results: [style: string, text: string][][]}} Part
 * @typedef {{list: number, code: number, tree: number, overlay: number, language: number}} Setup
 * @typedef {Setup & {text: string, question: string, part: number, step: number,
 *                    lines: number[]}} Caption
 * @typedef {{name: string, heading: string, captions: Caption[], parts: Part[]}} Lesson
 * @typedef {{heading: string, why: string, step: number, line: number}} Finding
 * @typedef {{part: Part, note: string, findings: Finding[], step: number, line: number,
 *            overlay: number, hidesMaze: number}} LoneRun
 *
 * @typedef {object} Data
 * @property {string} title
 * @property {Record<string, [first: number, capacity: number]>} slots
 * @property {string[]} patterns
 * @property {Record<string, string>} labels
 * @property {string[]} languages
 * @property {LoneRun} [run] a page has either this...
 * @property {Lesson[]} [lessons] ...or these
 */

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
function findNode(selector, within = document) {
    return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * Text enters the page only as textContent, so it can never act as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {string} textContent
 */
function create(tag, className = "", textContent = "") {
    return Object.assign(document.createElement(tag), { className, textContent });
}

/** @type {Data} */
const DATA = JSON.parse(findNode("#data").textContent ?? "");
