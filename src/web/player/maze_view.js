/*
 * Paints a maze on whole pixels of the display, so that it is sharp at any size. The canvas covers
 * only what is in sight, and only the cells that have changed are painted again.
 */
/// <reference path="change_log.js" />
/* global DATA, findNode, create */
/* exported MazeView, forgetColours */

/* A cell's shape, as log_cells.c gives it. */
const [CELL_OUTSIDE, CELL_ROCK, CELL_GOAL, CELL_KIND] = [0, 2, 3, 3];
const [WALL_EAST, WALL_SOUTH, WALL_POST] = [4, 8, 16];
const MOVES = [[0, -1], [1, 0], [0, 1], [-1, 0]]; // x and y, clockwise from north
const HEAT_LEVELS = 8;

/* In CSS pixels. */
const [LARGEST_CELL, LEGIBLE_CELL, DETAILED_CELL] = [96, 15, 7];

/** @type {Map<string, {fill: string, stroke: string}>} */
const colours = new Map();

function forgetColours() {
    colours.clear();
}

/** The colours that the style sheet gives a class. @param {string} style */
function coloursOf(style) {
    let found = colours.get(style);

    if (found === undefined) {
        const probe = document.body.appendChild(create("i", `probe ${style}`));
        const { backgroundColor, color } = getComputedStyle(probe);

        colours.set(style, (found = { fill: backgroundColor, stroke: color }));
        probe.remove();
    }
    return found;
}

/** @type {Map<string, number>} */
const pixelValues = new Map();

/** A colour's four bytes in an ImageData. @param {string} colour */
function pixelValueOf(colour) {
    let value = pixelValues.get(colour);

    if (value === undefined) {
        const context = /** @type {CanvasRenderingContext2D} */ (create("canvas").getContext("2d"));

        context.fillStyle = colour;
        context.fillRect(0, 0, 1, 1);
        [value] = new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer);
        pixelValues.set(colour, value);
    }
    return value;
}

class MazeView {
    zoom = 1;
    overlay = 0; // the layer whose numbers are shown, or 0

    /* In the display's pixels. A thin wall takes the last pixels of the cell that owns it. */
    ratio = 1;
    pitch = 0;
    wall = 0;
    origin = 0; // of cell 0,0, both across and down
    scroll = { x: -1, y: -1 };

    /** Tiny cells are too many for a call of the canvas each, so they are written here first.
     * @type {{image: ImageData, pixels: Int32Array} | undefined} */
    buffer;

    /** @param {HTMLElement} viewport @param {Maze} maze @param {ChangeLog} log */
    constructor(viewport, maze, log) {
        this.viewport = viewport;
        this.maze = maze;
        this.log = log;
        this.canvas = /** @type {HTMLCanvasElement} */ (findNode("canvas", viewport));
        this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
        this.painted = new Int32Array(maze.cells.length); // what each cell was painted as
        this.canvas.setAttribute("aria-label", `${maze.rows}×${maze.cols} maze`);
        viewport.style.setProperty("--aspect", String((maze.cols + 1) / (maze.rows + 1)));
        viewport.style.setProperty("--rows", String(Math.max(maze.rows, 5.5)));
        viewport.onscroll = () => this.paint();
        new ResizeObserver(() => viewport.isConnected && this.layOut())
            .observe(viewport, { box: "border-box" }); // which scroll bars do not change
    }

    layOut() {
        const { rows, cols, thin } = this.maze;
        const ratio = devicePixelRatio * Math.min(Math.round(visualViewport?.scale ?? 1) || 1, 3);
        const gutter = Math.round((this.viewport.offsetWidth < 400 && rows <= 100 ? 17 : 26) * ratio);
        const width = Math.floor(this.viewport.offsetWidth * ratio);
        const height = Math.floor(this.viewport.offsetHeight * ratio);
        const border = thin ? 0.15 : 0;
        const fit = Math.min((width - 2 * gutter - 2) / (cols + border),
                             (height - 2 * gutter - 2) / (rows + border), LARGEST_CELL * ratio);
        const fitted = Math.max(Math.floor(fit), thin ? 2 : 1);

        while (this.zoom > 1 && fitted * this.zoom > 2 * LARGEST_CELL * ratio) this.zoom /= 2;
        this.ratio = ratio;
        this.pitch = fitted * this.zoom;
        this.wall = thin ? Math.max(1, Math.round(this.pitch / 11)) : 0;
        this.origin = gutter + this.wall;

        const across = this.origin + cols * this.pitch + gutter;
        const down = this.origin + rows * this.pitch + gutter;
        this.place(findNode(".extent", this.viewport), 0, 0, across, down);
        this.viewport.classList.toggle("scrolls", across > width || down > height);

        /* Scroll bars may now have taken some of the room. */
        this.canvas.width = Math.max(1, Math.min(across, this.viewport.clientWidth * ratio));
        this.canvas.height = Math.max(1, Math.min(down, this.viewport.clientHeight * ratio));
        this.place(this.canvas, 0, 0, this.canvas.width, this.canvas.height);
        this.buffer = undefined;
        if (this.pitch < DETAILED_CELL * ratio) {
            const image = this.context.createImageData(this.canvas.width, this.canvas.height);
            this.buffer = { image, pixels: new Int32Array(image.data.buffer) };
        }
        this.viewport.style.setProperty("--cell", `${this.pitch / ratio}px`);
        this.scroll.x = -1;
        this.show(true);
    }

    /** @param {HTMLElement} element @param {number[]} box left, top, width and height */
    place(element, ...box) {
        ["left", "top", "width", "height"].forEach((name, i) =>
            element.style.setProperty(name, `${box[i] / this.ratio}px`));
    }

    /** The row and column under the pointer. @param {MouseEvent} event */
    cellAt(event) {
        const { top, left } = findNode(".extent", this.viewport).getBoundingClientRect();

        return [event.clientY - top, event.clientX - left].map((offset) =>
            Math.floor((offset * this.ratio - this.origin) / this.pitch));
    }

    /** @param {boolean} follows whether to keep the present cell in sight */
    show(follows) {
        const { pitch, wall, origin, ratio, viewport } = this;
        /** One that is off the grid is squeezed into the gutter.
         * @param {number} line @param {number} lines */
        const span = (line, lines) => [origin + line * pitch, origin + (line + 1) * pitch - wall]
            .map((edge) => Math.max(0, Math.min(edge, 2 * origin - wall + lines * pitch)));
        const marks = this.log.list("highlights").map(({ style, numbers: [row, col] }) => {
            const [top, bottom] = span(row - 1, this.maze.rows);
            const [left, right] = span(col - 1, this.maze.cols);
            const mark = create("i", style);

            this.place(mark, left, top, right - left, bottom - top);
            if (follows && viewport.classList.contains("scrolls") && /here|selected/.test(style))
                this.bringIntoSight(left / ratio, top / ratio);
            return mark;
        });
        findNode(".highlights", viewport).replaceChildren(...marks);
        this.paint();
    }

    /** @param {number} x @param {number} y */
    bringIntoSight(x, y) {
        const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;

        if (Math.abs(x - scrollLeft - clientWidth / 2) > clientWidth * 0.4 ||
            Math.abs(y - scrollTop - clientHeight / 2) > clientHeight * 0.4)
            this.viewport.scrollTo(x - clientWidth / 2, y - clientHeight / 2);
    }

    paint() {
        const { canvas, context, pitch, origin, log, maze, painted } = this;
        const scrolls = this.viewport.classList.contains("scrolls");
        const x = scrolls ? Math.round(this.viewport.scrollLeft * this.ratio) : 0;
        const y = scrolls ? Math.round(this.viewport.scrollTop * this.ratio) : 0;
        const [top, bottom, left, right] = [y, y + canvas.height, x, x + canvas.width].map(
            (edge) => Math.max(-1, Math.floor((edge - origin) / pitch)));
        const cells = DATA.slots.layers[0];
        const numbers = cells + this.overlay * maze.cells.length;
        const highest = log.field("highest").numbers[this.overlay - 1];

        if (pitch === 0) return;
        if (x !== this.scroll.x || y !== this.scroll.y) {
            this.scroll = { x, y };
            context.setTransform(1, 0, 0, 1, -x, -y);
            context.clearRect(x, y, canvas.width, canvas.height);
            painted.fill(-1);
            this.buffer?.pixels.fill(0);
            this.paintRulers();
        }
        for (let row = top; row <= Math.min(bottom, maze.rows - 1); row++)
            for (let col = left; col <= Math.min(right, maze.cols - 1); col++) {
                const cell = (row + 1) * (maze.cols + 1) + col + 1;
                const number = this.overlay ? log.item(numbers + cell).numbers[0] ?? -1 : -1;
                const heat = number < 0 ? -1 : Math.floor((number * HEAT_LEVELS) / (highest + 1));
                const look = log.slots[cells + cell] * (HEAT_LEVELS + 1) + heat + 1;

                if (painted[cell] !== look)
                    this.paintCell(cell, origin + col * pitch, origin + row * pitch, number, heat);
                painted[cell] = look;
            }
        if (this.buffer)
            context.putImageData(this.buffer.image, 0, 0, origin - this.wall - x,
                                 origin - this.wall - y, canvas.width + x, canvas.height + y);
    }

    paintRulers() {
        const { pitch, origin, ratio, maze } = this;
        const room = (8 * String(maze.cols - 1).length + 5) * ratio;
        const every = [1, 2, 5, 10, 20, 50, 100].find((lines) => lines * pitch >= room) ?? 200;
        const aside = (origin - this.wall) / 2;
        const colour = coloursOf("dim").stroke;

        for (let line = 0; line < Math.max(maze.rows, maze.cols); line += every) {
            const middle = origin + line * pitch + (pitch - this.wall) / 2;

            if (line < maze.cols) this.write(String(line), middle, aside, 11 * ratio, colour, 400);
            if (line < maze.rows) this.write(String(line), aside, middle, 11 * ratio, colour, 400);
        }
    }

    /** @param {string} text @param {number} x @param {number} y @param {number} size
     * @param {string} colour @param {number} weight */
    write(text, x, y, size, colour, weight) {
        Object.assign(this.context, { font: `${weight} ${size}px system-ui, sans-serif`,
                                      fillStyle: colour, textAlign: "center" });
        this.context.fillText(text, x, y + size * 0.36);
    }

    /** @param {string} colour @param {number} x @param {number} y
     * @param {number} width @param {number} height */
    fill(colour, x, y, width, height) {
        if (this.buffer === undefined) {
            this.context.fillStyle = colour;
            this.context.fillRect(x, y, width, height);
            return;
        }
        const { image, pixels } = this.buffer;
        const [value, stride] = [pixelValueOf(colour), image.width];
        const [left, top] = [x - this.scroll.x, y - this.scroll.y];

        for (let row = Math.max(top, 0); row < top + height; row++)
            for (let col = Math.max(left, 0); col < Math.min(left + width, stride); col++)
                pixels[row * stride + col] = value;
    }

    /** @param {number} cell @param {number} x @param {number} y
     * @param {number} number the overlay's, or -1 @param {number} heat its level */
    paintCell(cell, x, y, number, heat) {
        const { pitch, wall } = this;
        const size = pitch - wall;
        const item = this.log.item(DATA.slots.layers[0] + cell);
        const [shape = parseInt(this.maze.cells[cell], 32), joins = 0, value = -1] = item.numbers;
        const kind = shape & CELL_KIND;
        const role = kind === CELL_ROCK ? "rock" : item.style || "plain";
        const end = cell === this.maze.start ? "start" : kind === CELL_GOAL ? "goal" : "";
        const isHeated = heat >= 0 && (role === "visited" || role === "dead");

        if (kind === CELL_OUTSIDE) { // a generator can take away the walls that it owns
            if (item.style) this.fill(coloursOf("card").fill, x + size, y, wall, pitch);
            if (item.style) this.fill(coloursOf("card").fill, x, y + size, pitch, wall);
        } else if (this.buffer) {
            const { fill, stroke } = coloursOf(end || (isHeated ? `heat${heat}` : role));
            this.fill((joins || role === "waiting") && !end ? stroke : fill, x, y, pitch, pitch);
        } else {
            this.fill(coloursOf(isHeated ? `heat${heat}` : role).fill, x, y, pitch, pitch);
            if (kind !== CELL_ROCK) this.paintGrid(x, y);
            this.paintJoins(x + size / 2, y + size / 2, joins, role);
            this.paintSymbol(x + size / 2, y + size / 2, role, end, this.overlay ? number : value);
        }
        if (shape & WALL_EAST) this.fill(coloursOf("wall").fill, x + size, y, wall, pitch);
        if (shape & WALL_SOUTH) this.fill(coloursOf("wall").fill, x, y + size, pitch, wall);
        if (shape >> 2 === WALL_POST >> 2)
            this.fill(coloursOf("wall").fill, x + size, y + size, wall, wall);
    }

    /** Faint lines by which the cells of an open room can be counted.
     * @param {number} x @param {number} y */
    paintGrid(x, y) {
        const far = this.pitch - Math.max(1, Math.ceil(this.wall / 2));

        if (this.pitch < LEGIBLE_CELL * this.ratio) return;
        this.fill(coloursOf("grid").fill, x + far, y, 1, this.pitch);
        this.fill(coloursOf("grid").fill, x, y + far, this.pitch, 1);
    }

    /** @param {number} x @param {number} y @param {number} radius @param {string} colour */
    paintDisc(x, y, radius, colour) {
        this.context.fillStyle = colour;
        this.context.beginPath();
        this.context.arc(x, y, radius, 0, 2 * Math.PI);
        this.context.fill();
    }

    /** The line of the trail or path. x and y are the cell's middle.
     * @param {number} x @param {number} y @param {number} joins @param {string} role */
    paintJoins(x, y, joins, role) {
        const size = this.pitch - this.wall;
        const half = Math.round(size * 0.12) + (size % 2) / 2;
        const { stroke } = coloursOf(role);

        MOVES.forEach(([dx, dy], side) => {
            const reach = size / 2 + (dx + dy > 0 ? this.wall : 0);

            if (!(joins & (1 << side))) return;
            if (dx !== 0) this.fill(stroke, x, y - half, dx * reach, 2 * half);
            else this.fill(stroke, x - half, y, 2 * half, dy * reach);
        });
        if (joins !== 0) this.paintDisc(x, y, half, stroke);
    }

    /** Each role has a sign as well as a colour. @param {number} x @param {number} y
     * @param {string} role @param {string} end @param {number} number or -1 */
    paintSymbol(x, y, role, end, number) {
        const size = this.pitch - this.wall;
        const { fill, stroke } = coloursOf(end || role);
        const isLegible = size >= LEGIBLE_CELL * this.ratio;

        if (end) {
            this.paintDisc(x, y, size * (isLegible ? 0.34 : 0.48), fill);
            if (isLegible) this.write(end[0].toUpperCase(), x, y, size * 0.44, stroke, 700);
        } else if (isLegible && number >= 0) {
            const height = size * Math.min(0.36, 1.1 / String(number).length);

            if (role === "trail" || role === "path") this.paintDisc(x, y, size * 0.31, fill);
            this.write(String(number), x, y, height, coloursOf("ink").stroke, 500);
        } else if (isLegible && role === "dead") {
            this.write("×", x, y, size * 0.5, stroke, 400);
        } else if (role === "waiting") {
            this.paintDisc(x, y, size * 0.2, stroke);
            this.paintDisc(x, y, size * 0.13, fill);
        } else if (isLegible && role === "visited") {
            this.paintDisc(x, y, size * 0.07, stroke);
        }
    }
}
