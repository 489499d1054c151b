/*
 * Is added to the end of a page under test, and carries out the commands in the address's query,
 * which are separated by commas. Its report takes the place of the page.
 */
/* global DATA, player, followAddress, coloursOf, pixelValueOf */

let report = "";

const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
const texts = (selector) => all(selector).map((element) => element.textContent);

/* The role whose colour a cell has near its corner, where there is no line or sign. */
function roleOnCanvas(view, row, col) {
    const corner = (line) => view.origin + line * view.pitch + (view.buffer ? 0 : 1);
    const { data } = view.context.getImageData(corner(col), corner(row), 1, 1);
    const matches = (colour) => pixelValueOf(colour) === new Int32Array(data.buffer)[0];
    const roles = ["plain", "visited", "dead", "waiting", "trail", "path", "rock", "start", "goal"];
    const strong = view.buffer ? ["waiting", "trail", "path"] : []; // in tiny cells
    const index = roles.findIndex((role) => matches(coloursOf(role).fill) ||
                                            (strong.includes(role) && matches(coloursOf(role).stroke)));

    return ".vdwtp#SG"[index] ?? "?";
}

const commands = {
    /* The panes without their blanks, as the terminal spaces them differently. */
    panes() {
        const [listTitle, listSize] = texts(".list h2 [data-text]");
        const code = all(".code li").map((line) => (line.dataset.mark ?? "") + line.textContent);
        const lines = [
            ...(listTitle ? [`${listTitle}:${listSize}`, ...texts(".list li")] : []),
            ...texts(".code h2"), ...code,
        ].map((line) => line.replace(/\s/g, "")).filter(Boolean);

        return [
            `${texts("#unit")} ${all("#step")[0].value}`,
            texts("#words p").join(" ").replace(/ +/g, " ").trim(),
            ...lines,
        ].join("\n");
    },
    status: () => texts(".name, [data-text=outcome], .counters span, [data-list=legend] li").join("\n"),

    /* The maze as it has been painted bit by bit, which must be as it is when painted afresh. */
    maze() {
        const view = player.views[0].maze;
        const painted = view.canvas.toDataURL();
        const range = (length) => Array.from({ length }, (_, i) => i);
        const rows = range(view.maze.rows).map((row) =>
            range(view.maze.cols).map((col) => roleOnCanvas(view, row, col)).join(""));

        view.layOut();
        return painted === view.canvas.toDataURL() ? rows.join("\n") : "stale pixels";
    },
    joins() {
        const { log, maze } = player.views[0].maze;
        const cells = [...maze.cells].map((_, cell) => log.item(DATA.slots.layers[0] + cell));

        return cells.map(({ numbers: [, joins = 0] }) => joins.toString(16)).join("");
    },
    fit: () => player.views.forEach((view) => view.maze.layOut()),
    text: (selector) => texts(selector).join("\n"),
    words: () => texts("#words p").join(""),
    count: (selector) => String(document.querySelectorAll(selector).length),
    title: () => document.title,
    click: (selector) => all(selector)[0].click(),
    slide(value) {
        Object.assign(all("#slider")[0], { value }).dispatchEvent(new Event("input"));
    },
    link: () => all("#link")[0].hash,
    go(hash) {
        history.replaceState(null, "", `#${hash}`);
        followAddress();
    },
    key(key) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    },
};

try {
    for (const command of location.search.slice(1).split(",").map(decodeURIComponent)) {
        const [, name, argument] = command.match(/^(\w+):?(.*)$/s);
        const said = commands[name](argument);

        if (said !== undefined) report += `${said}\f`;
    }
} catch (error) {
    report += `${error.stack}\f`;
}

/* The text of a script element is written out as it is, with no escapes. */
document.documentElement.replaceChildren(
    Object.assign(document.createElement("script"), { type: "text/plain", textContent: `REPORT\f${report}` }),
);
