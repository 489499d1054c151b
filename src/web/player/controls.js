/* What keys, buttons and the address do. A key clicks the first element in sight whose data-key it
 * is, and a click runs the action that the element's data-do names, with the words that follow. */
/// <reference path="captions.js" />

const ADDRESS_DELAY = 300; // milliseconds; browsers limit how often the address may change
const page = document.body.classList;
const selectedRank = () => player.at - player.frame.home - 1;
let addressTimer = 0;

/** @type {Record<string, (...words: any[]) => unknown>} */
const ACTIONS = {
    step: (way) => player.goTo(player.search(way)),
    arrow: (way) => (setting("stride") === 0 ? ACTIONS.turn(way) : ACTIONS.step(way)),
    turn(way) {
        if (quiz.isOn() && way > 0 && player.hasEnded()) one("#predict").ariaPressed = null;
        if (quiz.isOn() && way > 0) quiz.goOn();
        else if (quiz.isOn() || page.contains("lone")) ACTIONS.step(way);
        else captions.turn(way);
    },
    play(motion) {
        if (player.motion === motion || (player.motion !== 0 && motion >= 0)) player.goTo();
        else if (quiz.isOn() && motion > 0) quiz.goOn();
        else if (motion !== 0) player.play(motion);
    },
    go: (step, line) => player.goTo(player.find(step, line)),
    over: () => player.goTo(player.search(1, ENDS_OVER, one("[data-calls]") && player.frame.depth)),
    out: (levels = Math.max(selectedRank(), 0) + 1) =>
        player.goTo(player.search(1, IS_END, Math.max(player.frame.depth - levels, 0))),
    select: (by) =>
        player.select(Math.max(selectedRank(), Number(one("#runs").dataset.topRank)) + by),
    finding: () => (one(`#findings li:has([href="${one("#link").getAttribute("href")}"]) + li a`) ??
                    one("#findings a")).click(),
    pick(width = player.mazes[0].maze.cols + 1) {
        control("row").value = `${Math.floor(player.frame.here / width) - 1}`;
        control("col").value = `${(player.frame.here % width) - 1}`;
        page.add("picking");
        player.goTo();
    },
    runTo(row = setting("row"), col = setting("col")) {
        const cell = (row + 1) * (player.mazes[0].maze.cols + 1) + col + 1;
        player.goTo(player.steps.slice(1).find((at) => player.frames[at].here === cell));
    },
    /** Moves a drop-down list on, and round to its beginning if it wraps. */
    option(id, by, wraps) {
        const { selectedIndex, length } = control(id);
        if (wraps || control(id).options[selectedIndex + by])
            control(id).selectedIndex = (selectedIndex + by) % length;
        ACTIONS.apply(id);
    },
    apply(id) {
        if (id === "step") return ACTIONS.go(setting(id));
        if (id === "language") captions.askedLanguage = setting(id);
        if (id === "panes") page.remove("bare");
        captions.openLanguage();
        player.show();
    },
    count: (id, by) => (control(id).stepUp(by), player.show()),
    toggle: (name) => (page.toggle(name), repaint()),
    scroll: (selector, x, y) => all(selector).forEach((pane) =>
        pane.scrollBy((x * pane.clientWidth) / 4, (y * pane.clientHeight) / 4)),
    predict: () => quiz.toggle(),
    click: (id) => control(id)?.click(),
    focus: (id) => control(id).select(),
};

player.onShow = () => {
    captions.follow();

    const [{ step, line }, { selectedIndex, options }] = [player.frame, control("language")];
    const address = `#${CAPTIONS[captions.at].dataset.address}step=${step}` +
        (line > 0 ? `&line=${line}` : "") +
        (selectedIndex > 0 ? `&code=${options[selectedIndex].text}` : "");
    const score = [[...quiz.answers.values()].filter(Boolean).length, quiz.answers.size];

    for (const [name, isOn] of Object.entries({
        "at-caption": !player.motion && !quiz.isOn() && player.at === captions.frameOf(captions.at),
        "at-end": player.hasEnded(), playing: player.motion !== 0,
        predicting: quiz.isOn(), asking: quiz.isAsking(), replying: quiz.hasReply(),
    })) page.toggle(name, isOn);
    for (const id of ["zoom", "row", "col"])
        one("#runs").style.setProperty(`--${id}`, control(id).value);
    one("#runs").dataset.panes = page.contains("bare") ? "" : control("panes").value;
    one("#runs").dataset.overlay = control("overlay").value;
    one("#words").ariaLive = player.motion === 0 ? "polite" : "off";
    if (quiz.isOn()) all("#score output").forEach((part, i) => (part.textContent = `${score[i]}`));
    control("step").value = `${step}`;
    control("slider").max = `${player.steps.length - 1}`;
    control("slider").value = `${bisect(player.steps, (at) => at <= player.at)}`;
    one("#link").setAttribute("href", address);
    clearTimeout(addressTimer);
    if (!page.contains("at-list"))
        addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY);
};

function repaint() {
    document.body.style.setProperty("--pixel", `${1 / devicePixelRatio}px`);
    player.show();
    for (const card of all(".at-list [data-part]:not(template)")) {
        const log = new ChangeLog(one("[data-log]", copyOf(one(`#${card.dataset.part}`))));
        log.seek(0);
        new MazeView(one(".viewport", card), log).paint();
    }
}

function followAddress() {
    const { lesson, caption, step, line, code } =
        Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    const own = CAPTIONS.filter(({ dataset }) => !dataset.lesson || dataset.lesson === lesson);

    page.toggle("at-list", own.length === 0);
    captions.turnTo(CAPTIONS.indexOf(own[Math.min(Number(caption), own.length) - 1] ?? own[0]));
    for (const option of control("language").options) option.selected ||= option.text === code;
    if (code) ACTIONS.apply("language");
    if (step) ACTIONS.go(Number(step), Number(line));
    repaint();
}

addEventListener("click", ({ target, clientX, clientY }) => {
    const element = /** @type {HTMLElement} */ (target);
    const [name, ...words] =
        element.closest("[data-do]")?.getAttribute("data-do")?.split(" ") ?? [];
    const cells = element.closest("#runs .cells > svg")?.getBoundingClientRect();
    const entries = all(".list .entry");

    if (name !== "count" && !element.matches("input")) page.remove("picking");
    if (element.dataset.verdict) quiz.answer(element.dataset.verdict, element.dataset.reply);
    else if (name) ACTIONS[name](...words.map((word) => (isNaN(+word) ? word : +word)));
    else if (cells) ACTIONS.runTo(...[clientY - cells.top, clientX - cells.left].map((offset) =>
        Math.floor((offset / cells.width) * player.mazes[0].maze.cols)));
    else if (entries.includes(element) && getSelection()?.isCollapsed)
        player.select(entries.indexOf(element) + selectedRank() -
                      entries.indexOf(one(".entry.selected")));
});

/* A control that has the focus keeps the keys that work it, until Escape. */
addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const name = shiftKey && key.length > 1 ? `Shift+${key}` : key;
    const target = [...all("main [data-key]"), ...all("[data-key]")] // a question's come first
        .find((element) => element.dataset.key === name && element.checkVisibility());
    const isKept = one("#step:focus, :popover-open") || (key === "Tab" && one(":focus")) ||
        ([" ", "Enter"].includes(key) && one(":is(button, a, summary, select, #more *):focus")) ||
        (["ArrowUp", "ArrowDown"].includes(key) && one(":is(select, ol):focus"));

    if (key === "Escape" || (key === "Enter" && one("#step:focus"))) one(":focus")?.blur();
    if (ctrlKey || metaKey || altKey || isKept || target === undefined) return;
    event.preventDefault();
    target.click();
});

/* A control that kept the focus after the mouse has worked it would take Space for itself. */
onmousedown = (event) => !(event.target instanceof Element && event.target.closest("button, a"));
onchange = ({ target }) => {
    ACTIONS.apply(/** @type {Element} */ (target).id);
    one("select:focus, :focus:not(:focus-visible)")?.blur();
};
control("slider").oninput = () => player.goTo(player.steps[setting("slider")]);
onhashchange = followAddress;
onresize = DARK.onchange = repaint;

/* A first visit to the end has the browser find its fonts and compile the loops before any key. */
followAddress();
ACTIONS.go(Infinity);
followAddress();
