// A turn's program, step by step, and a model's beside it.

const roundName = (number) => (number ? `round ${number}` : "caption");

function callOf(step) {
  const refs = (step.refs ?? []).map(([round, at]) => `${roundName(round)} #${at}`.replaceAll(" ", "\u00a0"));
  const parts = [...step.inputs.map((input) => `#${input}`), ...step.args, ...refs];
  return html("code", {}, html("b", {}, step.op), `(${parts.join(", ")})`);
}

function yieldOf(step, scene) {
  if (step.value) return step.value.replace("=", ": ");
  if (step.objects.length === 1) return scene.objects.find((item) => item.id === step.objects[0])?.label;
  return step.objects.length ? `${step.objects.length} objects` : "nothing";
}

// The objects that a step yields, or that its value was worked out from.
function objectsOf(program, at) {
  const step = program[at];
  return step.value ? [...new Set(step.inputs.flatMap((input) => objectsOf(program, input)))] : step.objects;
}

// Weights that are not already from 0 to 1 are scaled to be.
const scaled = (weights) => weights.map((weight) => weight / Math.max(1, ...weights));

function weightStrip(weights, scene) {
  return html("span", { class: "weights" }, scaled(weights).map((weight, at) =>
    html("i", { style: `--weight: ${weight}`, title: `${scene.objects[at].label}: ${weights[at]}` })));
}

function stepButton(key, index, classes, state, choose, ...content) {
  return html("button", {
    class: `step ${classes}`, "data-key": key, "aria-pressed": String(state.step === key),
    onclick: () => choose(state.step === key ? null : key),
  }, html("span", { class: "index" }, index), content);
}

function trueProgram(said, scene, hues, state, choose) {
  return html("div", { id: "program" },
    html("h3", {}, "Program"),
    said.program.map((step, at) =>
      stepButton(`true:${at}`, `#${at}`, hues.has(at) ? `marked ${hues.get(at)}` : "", state, choose,
        callOf(step), html("span", { class: "yield" }, "→ ", yieldOf(step, scene)))));
}

function guessedProgram(guess, said, scene, state, choose) {
  const signature = (step) => step && JSON.stringify([step.op, step.inputs, [...step.args].sort()]);
  return html("div", { id: "guess" },
    html("h3", {}, "Model: ", html("span", { class: guess.right ? "right" : "wrong" }, guess.answer || "no answer")),
    guess.program.map((step, at) =>
      stepButton(`guess:${at}`, `#${at}`, signature(step) === signature(said.program[at]) ? "" : "differs", state, choose,
        callOf(step), guess.step_attention[at]?.length ? weightStrip(guess.step_attention[at], scene) : null)),
    guess.attention.length > 0 &&
      stepButton("guess:all", "", "", state, choose, html("span", {}, "Attention"), weightStrip(guess.attention, scene)));
}

// What the picture lights up for the chosen step: its objects, or the model's attention.
function stepLights(key, said, guess, scene) {
  const [side, at] = key.split(":");
  if (side === "true") {
    const ids = objectsOf(said.program, Number(at));
    return [ids.map((id) => ({ id, kind: "result" })), `The objects of step #${at}.`];
  }
  const weights = at === "all" ? guess.attention : guess.step_attention[at] ?? [];
  const lights = scaled(weights).map((weight, index) =>
    ({ id: scene.objects[index].id, kind: "heat", weight, label: weight >= 0.1 && weights[index].toFixed(2) }));
  return [lights.filter((light) => light.weight >= 0.01), `The model's attention${at === "all" ? "" : ` at step #${at}`}.`];
}
