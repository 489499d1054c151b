/* The panes of one run. Each shows the slots of its log that page.html names. */
/// <reference path="maze_view.js" />
/* global DATA, ChangeLog, MazeView, findNode, create */
/* exported RunView, showItem */

const WIDE_MAZE = 24; // cells
const OUTPUT_SHOWN = 6000; // characters, from its end
const [LEAF_WIDTH, LEVEL_HEIGHT] = [64, 58];

/** Leaves the text alone if it is the same, so that the reader's selection stays.
 * @param {Element} element @param {{style: string, text: string}} item */
function showItem(element, { style, text }) {
    if (element.className !== style) element.className = style;
    if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {Item[]} items */
function showList(element, items) {
    const tag = element.tagName === "UL" ? "li" : "span";

    while (element.children.length > items.length) element.lastChild?.remove();
    items.forEach((item, i) =>
        showItem(element.children[i] ?? element.appendChild(create(tag)), item));
}

/** Scrolls a pane, and never the page. @param {HTMLElement} pane @param {Element | null} line */
function keepInSight(pane, line) {
    if (!(line instanceof HTMLElement)) return;

    const above = line.offsetTop - pane.scrollTop;
    if (above < 0 || above + 2 * line.offsetHeight > pane.clientHeight)
        pane.scrollTop = line.offsetTop - pane.clientHeight / 3;
}

/** @param {string} tag @param {Record<string, string | number>} attributes */
function createSvg(tag, attributes, textContent = "") {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);

    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    return Object.assign(element, { textContent });
}

/** @param {Element} svg @param {Item[]} items as log_tree makes them */
function showTree(svg, items) {
    const nodes = items.map(({ style, text, numbers: [parent, depth, length, first, last] }) => {
        const [name, symbol] = text.split(" ").slice(5);
        const x = ((first + last + 1) * LEAF_WIDTH) / 2;
        return { style, name, symbol, parent, length, x, y: depth * LEVEL_HEIGHT };
    });
    const width = 2 * (nodes[0]?.x ?? 0);
    const room = Math.max(width + LEAF_WIDTH, 6 * LEAF_WIDTH);
    const height = Math.max(4 * LEVEL_HEIGHT, ...nodes.map(({ y }) => y));
    const edges = nodes.slice(1).map(({ style, parent, x, y }) => {
        const { x: fromX, y: fromY } = nodes[parent - 1];
        const bend = fromY + LEVEL_HEIGHT / 2;
        return createSvg("path", { class: style, d: `M${fromX} ${fromY}V${bend - 8}H${x}V${y}` });
    });

    edges.sort((a, b) => +a.classList.contains("branch") - +b.classList.contains("branch"));
    svg.setAttribute("viewBox", `${(width - room) / 2} -20 ${room} ${height + 40}`);
    svg.replaceChildren(...edges, ...nodes.flatMap(({ style, name, symbol, length, x, y }) => [
        createSvg("circle", { class: `${style} ${symbol}`, cx: x, cy: y, r: 10 }),
        createSvg("text", { class: `symbol ${symbol}`, x, y: y + 4 }, symbol),
        createSvg("text", { x: x + 14, y: y + 4 }, name),
        createSvg("text", { class: "length", x: x + 6, y: y - 19 }, length ? `${length}` : ""),
    ]));
}

class RunView {
    /** @type {Element[]} the lines of code that have a mark */ marked = [];
    /** @type {number[]} where the output ends after each of its pieces */ outputEnds = [0];

    /** @param {Run} run @param {Maze} maze @param {number} language wanted */
    constructor(run, maze, language) {
        const template = /** @type {HTMLTemplateElement} */ (findNode("#run"));
        const data = run.logs.find((log) => log.language === language) ?? run.logs[0];

        this.run = run;
        this.language = language;
        this.log = new ChangeLog(data, maze);
        this.element = findNode(".run", document.importNode(template.content, true));
        this.maze = new MazeView(this.find(".viewport"), maze, this.log);
        this.output = data.output.join("");
        for (const piece of data.output)
            this.outputEnds.push(this.outputEnds[this.outputEnds.length - 1] + piece.length);

        this.element.classList.toggle("program", Boolean(run.isProgram));
        this.element.classList.toggle("large", !run.isProgram && maze.cols > WIDE_MAZE);
        this.find(".name").textContent = run.name;
        this.find(".output").hidden = this.output === "";
        this.find(".variables").hidden = !run.isProgram;
        this.find(".frontier").hidden = true;
        for (const title of this.element.querySelectorAll("[data-label]"))
            title.textContent = DATA.labels[title.getAttribute("data-label") ?? ""];
        this.code = this.find(".code ol");
        for (const [text, number, isFaulty] of data.listing) {
            const line = this.code.appendChild(create("li", "", text));

            line.style.setProperty("--indent", `${text.length - text.trimStart().length}ch`);
            if (number > 0) line.dataset.number = String(number);
            if (isFaulty) line.append(create("strong", "", DATA.labels.bug));
        }
    }

    /** @param {string} selector */
    find(selector) {
        return findNode(selector, this.element);
    }

    /** @param {Setup} setup */
    setUp({ list, code, tree, overlay }) {
        this.find(".list").hidden = !list;
        this.find(".code").hidden = !code || this.code.children.length === 0;
        this.find(".tree").hidden = !tree || !this.run.hasTree;
        this.find(".legend .heat4").textContent = this.run.overlays[overlay - 1] ?? "";
        this.element.classList.toggle("numbered", overlay > 0);
        if (this.maze.overlay !== overlay) this.maze.scroll.x = -1;
        this.maze.overlay = overlay;
    }

    /** @param {boolean} follows as for the maze */
    show(follows) {
        for (const element of this.element.querySelectorAll("[data-text]"))
            showItem(element, this.log.field(element.getAttribute("data-text") ?? ""));
        for (const element of this.element.querySelectorAll("[data-list]"))
            showList(element, this.log.list(element.getAttribute("data-list") ?? ""));
        if (this.log.field("frontierTitle").text !== "") this.find(".frontier").hidden = false;
        if (!this.find(".tree").hidden) showTree(this.find(".tree svg"), this.log.list("tree"));
        this.markCode();
        this.maze.show(follows);
        this.showOutput();
        keepInSight(this.code, this.code.querySelector(".focus"));
        for (const list of [this.find(".list ul"), this.find(".frontier ul")])
            keepInSight(list, list.querySelector(".selected") ?? list.firstElementChild);
    }

    markCode() {
        for (const line of this.marked) {
            line.className = "";
            line.removeAttribute("data-mark");
        }
        this.marked = this.log.list("codeMarks").map(({ style, text, numbers: [index] }) => {
            const line = this.code.children[index];

            line.className = style;
            line.setAttribute("data-mark", text[0]);
            return line;
        });
    }

    showOutput() {
        const end = this.outputEnds[this.log.field("output").numbers[0] ?? 0];
        const text = this.output.slice(Math.max(0, end - OUTPUT_SHOWN), end);
        const pane = this.find(".output pre");

        if (pane.textContent === text) return;
        pane.textContent = text;
        pane.scrollTop = pane.scrollHeight;
    }
}
