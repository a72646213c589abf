// One turn at a time: the reader answers, only then sees the stored answer, and labels it.

const { items, labels, columns } = DATA;
const PICTURES = new Map(DATA.pictures);
const MEANINGS = [
  "The words can mean only one thing, and the stored answer is true of it.",
  "The words or the photo leave room for another answer.",
  "The photo contradicts the stored answer, or what the question takes for granted.",
];
const STORE = `vdgen-audit-${DATA.name}`;

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    byId("unsaved").hidden = false;
  }
}

const filled = withStorage((storage) => JSON.parse(storage.getItem(STORE))) ?? items.map(() => ({ answer: "", label: "", note: "" }));
let at = Math.max(filled.findIndex((entry) => !entry.label), 0);

function record(changes) {
  Object.assign(filled[at], changes);
  withStorage((storage) => storage.setItem(STORE, JSON.stringify(filled)));
}

function go(by) {
  at = Math.min(Math.max(at + by, 0), items.length - 1);
  render();
}

function choose(label) {
  record({ label });
  go(1);
}

function render() {
  const item = items[at], { answer, label, note } = filled[at], done = filled.filter((entry) => entry.label).length;
  Object.assign(byId("progress"), { value: done, max: items.length });
  show("position", `Turn ${at + 1} of ${items.length}`);
  byId("photo").src = PICTURES.get(item.scene);
  show("history", html("p", {}, item.caption),
    item.history.map(([question, said]) => html("p", {}, html("span", {}, question), html("b", {}, said))));
  show("question", item.question);
  show("given", answer);
  show("stored", answer && item.answer);
  show("labels", labels.map((name, index) =>
    html("button", { "aria-pressed": String(name === label), onclick: () => choose(name) },
      html("kbd", {}, index + 1), html("b", {}, name), " ", html("span", { class: "soft" }, MEANINGS[index]))));
  byId("ask").hidden = Boolean(answer);
  byId("judge").hidden = !answer;
  byId("finished").hidden = done < items.length;
  byId("back").disabled = !at;
  byId("forward").disabled = !answer || at === items.length - 1; // the next turn's history would show this answer
  byId("note").value = note;
  byId("answer").value = "";
  if (answer) document.activeElement.blur();
  else byId("answer").focus();
}

function download() {
  const inert = (text) => text.replace(/^(?=[=+\-@])/, "'"); // spreadsheets would run it as a formula
  const rows = items.map(({ cells }, index) => cells.map((cell, column) => cell || inert(filled[index][columns[column]] ?? "")));
  const text = [columns, ...rows].map((row) => `${row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")}\r\n`);
  const href = URL.createObjectURL(new Blob(["\ufeff", ...text], { type: "text/csv" }));
  html("a", { href, download: "labels.csv" }).click();
}

byId("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  record({ answer: byId("answer").value.trim() });
  render();
});
byId("note").addEventListener("input", () => record({ note: byId("note").value }));
byId("back").addEventListener("click", () => go(-1));
byId("forward").addEventListener("click", () => go(1));
byId("download").addEventListener("click", download);
document.addEventListener("keydown", (event) => {
  const label = labels[Number(event.key) - 1];
  if (!label || !filled[at].answer || event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  choose(label);
});
render();
