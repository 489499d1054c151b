/* The keys, the buttons and the address, and the words round the panes. */
/// <reference path="lecture.js" />
/// <reference path="quiz.js" />
/* global DATA, Player, Lecture, Quiz, RATES, findNode, create, showItem, forgetColours */

const MOST_SENTENCES = 3; // more would crowd out the mazes that are compared

const lessons = DATA.lessons ?? [];
const player = new Player(DATA.run?.part ?? lessons[0].parts[0]);
const lecture = DATA.lessons && new Lecture(lessons, player);
const quiz = new Quiz(player);
let addressTimer = 0;

/** @param {string} id of an input or a select */
const input = (id) => /** @type {HTMLInputElement} */ (findNode(`#${id}`));

/** What each drop-down list sets. @type {Record<string, (value: string) => void>} */
const SETTINGS = {
    stride: (value) => (player.stride = value),
    speed: (value) => (player.rate = Number(value)),
    overlay: (value) => (player.setup.overlay = Number(value)),
    language(value) {
        const isAtCaption = lecture?.compare(lecture.caption) === 0;

        player.setup.language = Number(value);
        player.open(player.part);
        player.moveTo(player.step, lecture && isAtCaption ? lecture.lineOf(lecture.caption) : 0);
        if (lecture) lecture.askedLanguage = Number(value);
    },
};

/** Picks a neighbouring option. @param {string} id @param {number} by @param {boolean} wraps */
function changeSetting(id, by, wraps) {
    const { options, selectedIndex } = /** @type {HTMLSelectElement} */ (findNode(`#${id}`));
    const option = options[wraps ? (selectedIndex + by) % options.length : selectedIndex + by];

    if (option !== undefined) SETTINGS[id](option.value);
    player.show();
}

/** @param {number} direction */
function takeStride(direction) {
    player.takeStride(direction);
    player.pause();
}

/** @param {number} direction */
function turnPage(direction) {
    if (quiz.isOn && direction > 0 && player.step === player.lastStep) quiz.part = undefined;
    if (quiz.isOn && direction > 0) quiz.goOn();
    else if (lecture === undefined || quiz.isOn) takeStride(direction);
    else if (direction > 0) lecture.goOn();
    else lecture.goBack();
}

/** @param {number} motion */
function togglePlay(motion) {
    if (player.motion === motion || (player.motion !== 0 && motion > 0)) player.pause();
    else if (quiz.isOn && motion > 0) quiz.goOn();
    else player.play(motion);
}

/** @param {number} factor 0 to fit */
function zoom(factor) {
    for (const { maze } of player.views) {
        maze.zoom = Math.max(maze.zoom * factor, 1);
        maze.layOut();
    }
}

/** @param {number} x @param {number} y */
function pan(x, y) {
    for (const { maze: { viewport } } of player.views)
        viewport.scrollBy((x * viewport.clientWidth) / 4, (y * viewport.clientHeight) / 4);
}

/** The one after that which is shown, or else the first. */
function goToFinding() {
    const findings = DATA.run?.findings ?? [];
    const at = findings.findIndex(({ step, line }) => step === player.step && line === player.line);
    const next = findings[(at + 1) % findings.length];

    if (next !== undefined) player.goTo(next.step, next.line);
}

function switchTheme() {
    const { style } = document.documentElement;
    const isDark = style.colorScheme ? style.colorScheme === "dark"
                                     : matchMedia("(prefers-color-scheme: dark)").matches;

    style.colorScheme = isDark ? "light" : "dark";
    repaint();
}

function repaint() {
    forgetColours();
    for (const { maze } of player.views) maze.layOut();
    lecture?.thumbnails.forEach((maze) => maze.layOut());
}

/**
 * The screen's keys. An action is told which of its keys it was, and returns false to leave that
 * key to the browser.
 * @type {[keys: string[], label: string, help: string, action: (which: number) => unknown][]}
 */
const BINDINGS = [
    [[" "], "Space", "play, pause", () => togglePlay(1)],
    [["ArrowLeft", "ArrowRight"], "← →",
     lecture ? "the caption before, the next; after s, a step" : "a step back, a step on",
     (i) => (player.stride === "caption" ? turnPage(2 * i - 1) : takeStride(2 * i - 1))],
    [["PageUp", "PageDown", "Backspace", "Enter"], "PgUp PgDn",
     lecture ? "the caption before, the next" : "the same, for a clicker",
     (i) => turnPage(2 * (i % 2) - 1)],
    [[",", "."], ", .", "a step back, a step on", (i) => takeStride(2 * i - 1)],
    [["Home", "End"], "Home End", "first step, last step", (i) => player.goTo(i * player.lastStep)],
    [["-", "+", "_", "="], "+ -", "faster, slower",
     (i) => changeSetting("speed", 2 * (i % 2) - 1, false)],
    [["r"], "r", "play in reverse", () => togglePlay(-1)],
    [["Escape"], "Esc", "pause", () => player.pause()],
    [["g"], "g", "go to step; or drag the bar", () => input("step").select()],
    [["s"], "s", "step by line, junction...", () => changeSetting("stride", 1, true)],
    [["n"], "n", "step over a call", () => player.stepOver()],
    [["o"], "o", "step out of a call", () => player.leaveLevels(Math.max(player.rank, 0) + 1)],
    [[], "click", "run to a cell, or select a call", () => false],
    [["ArrowUp", "ArrowDown"], "↑ ↓", "select a call",
     (i) => player.select(Math.max(player.rank, 0) + 2 * i - 1)],
    [["l"], "l", DATA.languages.join(", "), () => changeSetting("language", 1, true)],
    [["v"], "v", "visit order, distance", () => changeSetting("overlay", 1, true)],
    [["p"], "p", "predict what comes next", () => quiz.toggle()],
    [["Z", "z", "f"], "z Z f", "zoom in, out; fit", (i) => zoom([0.5, 2, 0][i])],
    [["H", "J", "K", "L"], "H J K L", "pan; or scroll",
     (i) => pan([-1, 0, 0, 1][i], [0, 1, -1, 0][i])],
    [["i"], "i", "the list of lessons", () => lessons.length > 1 && (location.hash = "")],
    [["b"], "b", "go to the next bug", goToFinding],
    [["t"], "t", "light, dark", switchTheme],
    [["?"], "?", "these keys",
     () => /** @type {HTMLDialogElement} */ (findNode("#help")).showModal()],
];

/** Returns whether the key was used. @param {string} key */
function press(key) {
    const binding = BINDINGS.find(([keys]) => keys.includes(key));
    const choice = [...findNode("#choices").children].find((button) => button.className === key);

    if (choice instanceof HTMLElement) {
        choice.click();
        return true;
    }
    if (binding === undefined || (findNode("main").hidden && !"t?".includes(key))) return false;
    return binding[3](binding[0].indexOf(key)) !== false;
}

/** @param {string} id @param {(string | number)[][]} options values and labels
 * @param {string | number} value */
function showSetting(id, options, value) {
    const select = input(id);

    if (select.textContent !== options.map(([, label]) => label).join(""))
        select.replaceChildren(...options.map(([key, label]) => new Option(`${label}`, `${key}`)));
    select.value = String(value);
    select.hidden = options.length < 2;
}

function showSettings() {
    const { run } = player.views[0];
    const strides = lecture ? ["caption", ...player.strides] : player.strides;
    const overlays = ["no numbers", ...run.overlays].map((label, i) => [i, label]);

    showSetting("stride", strides.map((name) => [name, `by ${name}`]), player.stride);
    showSetting("speed", RATES.map((rate) => [rate, `${rate}/s`]), player.rate);
    showSetting("language", run.logs.map(({ language }) => [language, DATA.languages[language]]),
                player.language);
    showSetting("overlay", overlays.filter(([, label]) => label !== ""), player.setup.overlay);
    findNode("#predict").hidden = !run.hasQuiz;
    findNode("#predict").setAttribute("aria-pressed", String(quiz.isOn));
}

/** A caption or a question takes the place of the sentence, which could give its answer away. */
function showWords() {
    const isAtRest = player.motion === 0 && player.rank < 0 && !quiz.isOn;
    const isAtCaption = isAtRest && lecture?.compare(lecture.caption) === 0;
    const caption = isAtCaption ? lecture?.caption : undefined;
    const question = caption?.question ?? quiz.question;
    const isSilent = isAtCaption || question !== "";
    const sentences = player.views.map(({ run, log }) =>
        (player.isAlone ? "" : `${run.name}: `) + log.field("sentence").text);
    const sentence = isSilent || sentences.length > MOST_SENTENCES ? "" : sentences.join("\n");

    findNode("#words").setAttribute("aria-live", player.motion === 0 ? "polite" : "off");
    showItem(findNode("#caption"), { style: "", text: caption?.text ?? "" });
    showItem(findNode("#question"), { style: "", text: question });
    showItem(findNode("#sentence"), quiz.shownReply ?? { style: "", text: sentence });
    findNode("#choices").replaceChildren(...quiz.makeButtons());
}

/** @param {number} step @param {number} line */
function addressOf(step, line) {
    const query = new URLSearchParams();

    if (lecture && lessons.length > 1) query.set("lesson", lecture.lesson.name);
    if (lecture) query.set("caption", String(lecture.at + 1));
    query.set("step", String(step));
    if (line > 0) query.set("line", String(line));
    if (player.language !== player.part.runs[0].logs[0].language)
        query.set("code", DATA.languages[player.language]);
    return `#${query}`;
}

function showControls() {
    showWords();
    showSettings();
    showItem(findNode("#heading"), { style: "", text: lecture?.lesson.heading ?? DATA.title });
    findNode("#place").textContent = quiz.isOn ? quiz.score
        : lecture ? `${lecture.at + 1} of ${lecture.lesson.captions.length}` : "";
    findNode("#unit").textContent = player.isRace ? "round" : "step";
    findNode("#length").textContent = lecture || quiz.isOn ? "" : `of ${player.lastStep}`;
    for (const id of ["step", "slider"])
        Object.assign(input(id), { max: player.lastStep, value: player.step });
    findNode("#play").className = player.motion === 0 ? "" : "playing";
    findNode("#play").setAttribute("aria-label", player.motion === 0 ? "Play" : "Pause");

    /* Browsers limit how often the address may change. */
    const address = addressOf(player.step, player.line);
    findNode("#link").setAttribute("href", address);
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", address), 300);
}

function followAddress() {
    const query = new URLSearchParams(location.hash.slice(1));
    const lesson = lessons.find(({ name }) => name === query.get("lesson"));
    const language = DATA.languages.indexOf(query.get("code") ?? "");
    const isAtList = lessons.length > 1 && lesson === undefined;

    if (player.motion !== 0) player.pause();
    clearTimeout(addressTimer);
    findNode("#contents").hidden = !isAtList;
    findNode("#lessons").hidden = isAtList || lessons.length < 2;
    findNode("main").hidden = findNode("footer").hidden = isAtList;
    if (isAtList) {
        findNode("#heading").textContent = DATA.title;
        findNode("#place").textContent = "";
        lecture?.listLessons();
        return;
    }
    lecture?.turnTo(Number(query.get("caption")) - 1, lesson);
    if (language >= 0 && language !== player.language) SETTINGS.language(String(language));
    if (query.has("step")) player.goTo(Number(query.get("step")), Number(query.get("line")));
    else if (DATA.run) player.goTo(DATA.run.step, DATA.run.line);
    else player.show();
}

/** @param {LoneRun} run */
function openLoneRun({ part, note, findings, overlay, hidesMaze }) {
    player.open(part);
    player.setup.overlay = overlay;
    player.stride = hidesMaze ? "line" : "step";
    document.body.classList.toggle("no-maze", Boolean(hidesMaze));
    findNode("#report").hidden = note === "" && findings.length === 0;
    findNode("#note").textContent = note;
    for (const { heading, why, step, line } of findings) {
        const link = create("a", "", heading);

        link.href = addressOf(step, line);
        link.onclick = () => player.goTo(step, line);
        findNode("#findings").appendChild(create("li")).append(link, " ", why);
    }
}

/** @param {MouseEvent} event */
function click(event) {
    const target = /** @type {Element} */ (event.target);
    const key = target.closest("[data-key]")?.getAttribute("data-key");
    const maze = player.views.find((view) => view.maze.canvas === target)?.maze;

    if (key) press(key);
    else if (maze) player.runTo(maze.cellAt(event));
    else if (target.matches(".list .entry:not(.fold ~ *)") && getSelection()?.isCollapsed)
        player.select([...document.querySelectorAll(".list .entry")].indexOf(target));
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
    const target = /** @type {Element} */ (event.target);
    const isForTarget = target.matches?.("#step, dialog, dialog *") ||
        (target.matches?.("button, a, summary, select") && [" ", "Enter"].includes(event.key)) ||
        (target.matches?.("select, ol, pre") && ["ArrowUp", "ArrowDown"].includes(event.key));

    if (!event.ctrlKey && !event.metaKey && !event.altKey && !isForTarget && press(event.key))
        event.preventDefault();
}

function listen() {
    addEventListener("click", click);
    addEventListener("keydown", keyDown);
    addEventListener("hashchange", followAddress);
    /* A button that took the focus on a click would then take Space for itself. */
    addEventListener("mousedown", (event) => {
        if (event.target instanceof Element && event.target.closest("button, a"))
            event.preventDefault();
    });
    matchMedia("(prefers-color-scheme: dark)").onchange = repaint;
    visualViewport?.addEventListener("resize", repaint);
    findNode("#more").onclick = () =>
        (findNode("#more").ariaExpanded = String(findNode("#settings").offsetHeight === 0));
    input("slider").oninput = () => player.goTo(Number(input("slider").value));
    input("step").onchange = () => player.goTo(Number(input("step").value));
    input("step").onkeyup = ({ key }) => {
        if (key === "Enter" || key === "Escape") input("step").blur();
    };
    for (const id of Object.keys(SETTINGS))
        input(id).onchange = () => {
            SETTINGS[id](input(id).value);
            input(id).blur();
            player.show();
        };
}

for (const [, label, help] of BINDINGS)
    if ((label !== "i" || lessons.length > 1) && (label !== "b" || DATA.run?.findings.length))
        findNode("#help dl").append(create("dt", "", label), create("dd", "", help));
findNode("#paging").hidden = !lecture;
document.body.classList.toggle("lecture", Boolean(lecture));
player.onShow = showControls;
if (DATA.run) openLoneRun(DATA.run);
listen();
followAddress();
