// Browses the sampled dialogs. `state` holds what is chosen, and `render` draws it all afresh.

const ENTRIES = DATA.flatMap((scene) =>
  scene.dialogs.map((dialog) => ({ scene, dialog, guesses: scene.guesses[dialog.id] ?? {} })));
const HUES = 4;
const state = { matches: ENTRIES, entry: null, round: 0, step: null };

const saidIn = (dialog, round) => (round ? dialog.turns[round - 1] : dialog.caption);
const lettersOf = (said) => [...(said.question ?? said.text)]; // mentions count code points
const wordsOf = (said, { start, end }) => lettersOf(said).slice(start, end).join("");
const distanceOf = (turn) => Math.max(0, ...turn.depends_on.map((given) => turn.round - given.round));

// Each filter lists the values that a turn has.
const FILTERS = [
  ["split", "Any split", (turn, { dialog }) => [dialog.split]],
  ["type", "Any answer type", (turn) => [turn.answer_type]],
  ["compound", "Any compound", (turn) => [turn.compound]],
  ["context", "Any context", (turn) => [
    turn.depends_on.some((given) => given.needed) ? "needs the history" : "needs no history",
    ...turn.depends_on.map((given) => `kind: ${given.kind}`),
    ...turn.mentions.filter((mention) => mention.form !== "new").map((mention) => `by ${mention.form}`),
    distanceOf(turn) > 1 && "2+ rounds back", distanceOf(turn) > 4 && "5+ rounds back",
  ]],
  ["contrast", "Twin or decoy", (turn) => [turn.twin && "twin", turn.decoy.kind && `${turn.decoy.kind} decoy`]],
  ["verdict", "Any prediction", (turn, { guesses }) => [guesses[turn.round] && (guesses[turn.round].right ? "right" : "wrong")]],
];
const selects = [];

function addFilters() {
  for (const [name, title, valuesOf] of FILTERS) {
    const values = new Set(ENTRIES.flatMap((entry) => entry.dialog.turns.flatMap((turn) => valuesOf(turn, entry))).filter(Boolean));
    if (values.size < (name === "split" ? 2 : 1)) continue;
    const select = html("select", { id: `filter-${name}`, "aria-label": title, onchange: applyFilters },
      html("option", { value: "" }, title), [...values].sort().map((value) => html("option", { value }, value)));
    selects.push([select, valuesOf]);
    byId("choices").append(select);
  }
}

const searched = () => byId("search").value.trim().toLowerCase();
const isFiltered = () => Boolean(searched()) || selects.some(([select]) => select.value);

function turnMatches(turn, entry) {
  const text = [turn.question, turn.answer, entry.dialog.id, turn.round === 1 ? entry.dialog.caption.text : ""].join("\n");
  return text.toLowerCase().includes(searched())
    && selects.every(([select, valuesOf]) => !select.value || valuesOf(turn, entry).includes(select.value));
}

function applyFilters() {
  for (const [select] of selects) select.classList.toggle("active", Boolean(select.value));
  state.matches = ENTRIES.filter((entry) => entry.dialog.turns.some((turn) => turnMatches(turn, entry)));
  openDialog(state.matches[0]);
}

// Without a filter, it opens at the turn that has most to show.
function openDialog(entry, round) {
  const interest = (turn) => (isFiltered() ? turnMatches(turn, entry)
    : new Set(turn.depends_on.filter((given) => given.needed).map((given) => given.round)).size + 1.5 * Boolean(turn.twin));
  round ??= entry?.dialog.turns.reduce((best, turn) => (interest(turn) > interest(best) ? turn : best)).round;
  update({ entry, round, step: null });
}

function turnPage(by) {
  const { matches, entry } = state;
  if (matches.length) openDialog(matches.at((matches.indexOf(entry) + by) % matches.length));
}

function update(changes) {
  const focused = document.activeElement?.dataset?.key;
  Object.assign(state, changes);
  render();
  const key = focused?.startsWith("round:") ? `round:${state.round}` : focused;
  if (key) document.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: true });
}

// A colour for each step that the words mention.
const huesOf = (said) => new Map([...new Set(said.mentions.map((mention) => mention.step))].map((step, at) => [step, `hue${at % HUES}`]));

// The same colours for the steps of an earlier round that those steps refer to.
function inheritedHues(said, hues, round) {
  return new Map([...hues].flatMap(([step, hue]) =>
    said.program[step].refs.filter((ref) => ref[0] === round).map((ref) => [ref[1], hue])));
}

// Where phrases nest, the inner one's colour wins.
function markedWords(said, hues) {
  const letters = lettersOf(said), owners = letters.map(() => null), runs = [];
  for (const mention of [...said.mentions].sort((a, b) => b.end - b.start - (a.end - a.start))) {
    if (hues.has(mention.step)) owners.fill(hues.get(mention.step), mention.start, mention.end);
  }
  letters.forEach((letter, at) => (at && owners[at] === owners[at - 1] ? (runs.at(-1)[1] += letter) : runs.push([owners[at], letter])));
  return runs.map(([hue, text]) => (hue ? html("mark", { class: hue }, text) : text));
}

function roundCells(said, round, hues, tags = [], guess = null) {
  const answerHue = hues.get(said.program.length - 1);
  return [
    html("span", { class: "number" }, round || "C"),
    html("span", { class: "words" }, markedWords(said, hues), tags),
    html("span", { class: "answer" },
      round > 0 && (answerHue ? html("mark", { class: answerHue }, said.answer) : said.answer),
      guess && html("small", { class: guess.right ? "right" : "wrong" }, guess.right ? "✓" : `✗ ${guess.answer.slice(0, 24)}`)),
  ];
}

function roundButton(round, chosen, hues) {
  const { entry } = state, said = saidIn(entry.dialog, round);
  const sources = (chosen.depends_on ?? []).filter((given) => given.round === round);
  const kinds = new Map(sources.sort((a, b) => a.needed - b.needed).map((given) => [given.kind, given.needed]));
  const tags = [
    ...[...kinds].map(([kind, needed]) => html("span", { class: needed ? "tag needed" : "tag" }, needed ? `${kind}, needed` : kind)),
    said.twin && html("span", { class: "tag" }, "twin"),
    said.decoy?.kind && html("span", { class: "tag" }, "decoy"),
  ];
  const classes = {
    caption: !round, chosen: said === chosen, source: sources.length, needed: sources.some((given) => given.needed),
    unmatched: round && state.matches.includes(entry) && !turnMatches(said, entry),
  };
  return html("button", {
    class: ["round", ...Object.keys(classes).filter((name) => classes[name])].join(" "), "data-key": `round:${round}`,
    "aria-pressed": String(said === chosen), onclick: () => update({ round, step: null }),
  }, roundCells(said, round, said === chosen ? hues : inheritedHues(chosen, hues, round), tags, entry.guesses[round]));
}

function drawArcs() {
  const chosen = document.querySelector("#dialog .chosen"), middle = (row) => row.offsetTop + 16;
  if (!chosen) return;
  const sources = [...document.querySelectorAll("#dialog .source")].reverse();
  show("arcs", sources.map((row, at) => {
    const bend = Math.max(12 - 9 * at, -8), from = middle(chosen), to = middle(row);
    const d = `M30 ${from}H${bend + 10}q-8 0-8-8V${to + 8}q0-8 8-8H28`;
    return [svg("path", { d, class: row.classList.contains("needed") ? "" : "idle" }), svg("circle", { cx: 28, cy: to, r: 2.6 })];
  }));
}

// What each phrase that refers back stands for.
function meanings(said, scene) {
  return said.mentions.filter((mention) => mention.form !== "new").map((mention) =>
    `There, “${wordsOf(said, mention)}” → ${yieldOf(said.program[mention.step], scene)}. `);
}

function showTwin(said) {
  const twin = ENTRIES.find(({ dialog }) => dialog.id === said.twin);
  if (!twin) return show("twin");
  const other = saidIn(twin.dialog, said.round), hues = huesOf(other);
  const rounds = [...new Set(other.depends_on.map((given) => given.round))].sort((a, b) => a - b);
  show("twin", html("div", { class: "card" },
    html("h3", {}, "Its twin"),
    html("p", { class: "note" }, "The same image and words, after another history."),
    rounds.map((round) => html("div", { class: round ? "round" : "round caption" },
      roundCells(saidIn(twin.dialog, round), round, inheritedHues(other, hues, round)))),
    html("div", { class: "round" }, roundCells(other, said.round, hues)),
    html("p", { class: "note" }, meanings(other, twin.scene)),
    html("button", { id: "open-twin", "data-key": "twin", onclick: () => openDialog(twin, said.round) }, "Open this dialog")));
}

function turnLights(said, hues) {
  const lights = new Map();
  for (const id of objectsOf(said.program, said.program.length - 1)) lights.set(id, { id, kind: "result" });
  const results = lights.size;
  for (const mention of [...said.mentions].sort((a, b) => b.objects.length - a.objects.length)) {
    const { objects, step } = mention, words = wordsOf(said, mention);
    const label = words.length > 26 ? `${words.slice(0, 25)}…` : words;
    for (const id of objects) {
      // Of a group, the members that make the answer keep their own colour.
      if (objects.length === 1 || !lights.has(id) || objects.length === results) {
        lights.set(id, { id, kind: hues.get(step), label: objects.length === 1 && label });
      }
    }
  }
  const green = [...lights.values()].some((light) => light.kind === "result");
  return [[...lights.values()], green ? "Green outlines show what gives the answer." : ""];
}

function facts(said) {
  const { decoy, witness } = said, line = (title, ...text) => html("p", { class: "note" }, html("b", {}, title), " ", text);
  return [
    line("Compound", said.compound),
    decoy?.kind && line("Decoy", `“${decoy.replacement}” (${decoy.kind}) replaced “${decoy.original}”.`),
    witness?.length > 0 && line("Witness", "The answer changes after ", html("code", {}, witness.join("; ")), "."),
  ];
}

function render() {
  const { entry, matches, round, step } = state;
  byId("browser").hidden = !entry;
  byId("nothing").hidden = Boolean(entry);
  byId("previous").disabled = byId("next").disabled = !matches.length;
  const place = matches.indexOf(entry) + 1;
  show("position", entry && `${entry.dialog.id} · ${place ? `${place} of ${matches.length}` : "outside the filters"}`);
  if (!entry) return;

  const { scene, dialog } = entry, said = saidIn(dialog, round), hues = huesOf(said), guess = entry.guesses[round];
  const chooseStep = (key) => update({ step: key });
  showStage(scene, ...(step ? stepLights(step, said, guess, scene) : turnLights(said, hues)));
  showTwin(said);
  show("dialog", svg("svg", { id: "arcs", "aria-hidden": true }),
    [0, ...dialog.turns.map((turn) => turn.round)].map((number) => roundButton(number, said, hues)));
  show("reasoning",
    html("div", { id: "programs", class: guess ? "paired" : "" },
      trueProgram(said, scene, hues, state, chooseStep), guess && guessedProgram(guess, said, scene, state, chooseStep)),
    facts(said));
  drawArcs();
}

byId("browser").classList.toggle("predicted", DATA.some((scene) => Object.keys(scene.guesses).length));
byId("search").addEventListener("input", applyFilters);
byId("previous").addEventListener("click", () => turnPage(-1));
byId("next").addEventListener("click", () => turnPage(1));
byId("dialog").addEventListener("keydown", (event) => {
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key], across = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (down) update({ round: Math.min(Math.max(state.round + down, 0), state.entry.dialog.turns.length), step: null });
  if (across) turnPage(across);
  if (down || across) event.preventDefault();
});
new ResizeObserver(drawArcs).observe(byId("dialog"));
addFilters();
applyFilters();
