/* Shows a maze's tiles (cell_picture.h): as SVG for those in sight, or if tiny as a bitmap. */
/// <reference path="change_log.js" />

const [DETAILED_CELL, LEGIBLE_CELL, TILE_SIZE] = [10, 15, 100];
const SLACK = 4; // cells; the SVG is made again when a scroll passes a multiple of this
const DARK = matchMedia("(prefers-color-scheme: dark)");
/** @type {Record<string, number>} */ let colours = {};

/** @type {(canvas: any) => CanvasRenderingContext2D} */
const contextOf = (canvas) => canvas.getContext("2d", { willReadFrequently: true });

/** The four bytes of the colour that the style sheet gives a class. @param {string} className */
function pixelOf(className) {
    const context = contextOf(Object.assign(one("#probe"), { className, width: 1, height: 1 }));

    context.fillStyle = getComputedStyle(context.canvas).color;
    context.fillRect(0, 0, 1, 1);
    return new Int32Array(context.getImageData(0, 0, 1, 1).data.buffer)[0];
}

/** Its rows and columns count from the margin, so they are 1 more than on the rulers. */
class MazeView {
    labels = 0; // like `tiles`, the first slot of a layer
    view = ""; // all that the picture depends on, other than the slots
    /** @type {number[][][]} the pixels of a tiny cell, by its heat and its tile */ sprites = [];

    /** @param {HTMLElement} viewport @param {ChangeLog} log */
    constructor(viewport, log) {
        const [rows, cols, spots, tiles, layerSize] = numbersIn(viewport.dataset.maze);

        this.maze = { rows, cols, spots, tiles, layerSize };
        this.viewport = viewport;
        this.log = log;
        this.context = contextOf(one("canvas", viewport));
        this.strip = new ImageData((cols + 1) * spots, spots); // one row of tiny cells
        this.shown = new Int32Array(log.slots.length);
    }

    /** Makes again only the rows that have changed. `layer` has the numbers to show. */
    paint(layer = 1) {
        const { maze: { rows, cols, tiles, layerSize }, log: { slots }, shown, viewport } = this;
        const [svg, labels] = [one("svg", viewport), (this.labels = tiles + layer * layerSize)];
        const [box, room] = [svg.getBoundingClientRect(), viewport.getBoundingClientRect()];
        const pitch = box.width / cols;
        const scale = pitch < DETAILED_CELL ? "tiny" : pitch < LEGIBLE_CELL ? "small" : "legible";
        /** @type {(from: number, to: number, last: number) => number[]} */
        const span = (from, to, last) => scale === "tiny" ? [0, last] : [
            Math.max(Math.floor(from / pitch / SLACK) * SLACK, 0),
            Math.min(Math.ceil(to / pitch / SLACK) * SLACK, last)];
        const [top, bottom] = span(room.top - box.top, room.bottom - box.top, rows);
        const [left, right] = span(room.left - box.left, room.right - box.left, cols);
        const view = `${[scale, top, bottom, left, right, layer, getComputedStyle(svg).color]}`;

        if (this.view !== view) {
            [this.view, viewport.dataset.scale, this.sprites, colours] = [view, scale, [], {}];
            svg.innerHTML = "<g></g>".repeat(scale === "tiny" ? 0 : bottom - top + 1);
            shown.fill(-1);
        }
        for (let row = top; row <= bottom; row++) {
            const end = row * (cols + 1) + right + 1;
            let cell = row * (cols + 1) + left;

            while (cell < end && shown[tiles + cell] === slots[tiles + cell] &&
                   shown[labels + cell] === slots[labels + cell]) cell++;
            if (cell === end) continue;
            for (const at of [tiles, labels])
                shown.set(slots.subarray(at + cell, at + end), at + cell);
            if (scale === "tiny") this.paintRow(row);
            else svg.children[bottom - row].innerHTML = this.drawRow(row, left, right);
        }
    }

    paintRow(/** @type {number} */ row) {
        const { maze: { spots, cols, tiles }, log, labels, strip, context } = this;
        const [pixels, width] = [new Int32Array(strip.data.buffer), strip.width];

        for (let x = 0, cell = row * (cols + 1); x < width; x += spots, cell++) {
            const heat = log.slots[labels + cell] && log.number(labels + cell);
            const sprite = ((this.sprites[heat] ??= [])[log.slots[tiles + cell]] ??=
                log.text(tiles + cell).split(";")[0].split(",").map((style) =>
                    (colours[style + heat] ??= pixelOf(`${style} heat${heat}`))));

            for (let y = 0, spot = 0; y < spots; y++)
                for (let i = 0; i < spots; i++) pixels[y * width + x + i] = sprite[spot++];
        }
        context.putImageData(strip, 0, row * spots);
    }

    /** @param {number} row @param {number} left @param {number} right */
    drawRow(row, left, right) {
        /** @type {Record<string, string>} by class */ const paths = {};
        const { maze: { cols, tiles }, log, labels } = this;
        let texts = "";

        for (let col = left, cell = row * (cols + 1) + left; col <= right; col++, cell++) {
            const [, style, letter, ...shapes] = log.text(tiles + cell).split(";");
            const [heat, number] = log.text(labels + cell).split(" ");
            const [x, y, label] = [col * TILE_SIZE, row * TILE_SIZE, letter || number];

            if (heat) shapes[0] += ` heat${heat}`;
            for (let i = 0; i < shapes.length; i += 2)
                paths[shapes[i]] = `${paths[shapes[i]] ?? ""}M${x} ${y}${shapes[i + 1]}`;
            if (label && this.viewport.dataset.scale === "legible")
                texts += `<text class="${style} of${label.length}" x=${x} y=${y}>${label}</text>`;
        }
        return Object.keys(paths).sort().map((name) => `<path class="${name}" d="${paths[name]}"/>`)
            .join("") + texts;
    }
}
