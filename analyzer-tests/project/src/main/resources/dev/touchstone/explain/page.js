"use strict";
// Shows the data that PageData wrote. All of it reaches the page as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const statements = JSON.parse(byId("data").textContent);
const view = { statement: 0, step: 0, name: null };

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  children.forEach((child) => made.append(child));
  return made;
}

function button(className, action, ...children) {
  const made = element("button", className, ...children);
  made.addEventListener("click", (event) => {
    event.stopPropagation();
    action();
  });
  return made;
}

function fill(id, children) {
  const fragment = document.createDocumentFragment();
  children.forEach((child) => fragment.append(child));
  byId(id).replaceChildren(fragment);
}

const reveal = (node) => node?.scrollIntoView({ block: "nearest" });

// The script

/** Each statement's text, cut wherever a name or a marked stretch can begin or end. */
const pieces = statements.map(() => []);
const cuts = statements.map((statement) => new Set([0, statement.sql.length]));
for (const { names, steps } of statements) {
  const sites = names.flatMap((name) => [name.use, ...name.notes.map((note) => note.site)]);
  for (const site of sites.concat(steps.map((step) => step.site)).filter(Boolean)) {
    cuts[site.statement].add(site.start).add(site.end);
  }
}

function statementCard(statement, index) {
  const offsets = [...cuts[index]].sort((a, b) => a - b);
  const namesByStart = new Map(statement.names.map((name) => [name.use.start, name]));
  const text = element("pre", "");
  let name = null;
  offsets.slice(1).forEach((end, i) => {
    const start = offsets[i];
    if (namesByStart.has(start)) {
      name = namesByStart.get(start);
      text.append(nameButton(name));
    }
    const node = element("span", "", statement.sql.slice(start, end));
    pieces[index].push({ start, end, node });
    (name && start < name.use.end ? name.node : text).append(node);
  });
  const heading = button("", () => showStatement(index),
    element("span", "", statement.place), element("span", statement.verdict, statement.verdict));
  const card = element("article", "", heading, text);
  card.addEventListener("click", () => showStatement(index));
  return card;
}

function nameButton(name) {
  name.node = button(name.isBound ? "name" : "name unbound", () => showName(name));
  return name.node;
}

const nodesOf = (site) => !site ? [] : pieces[site.statement]
  .filter((piece) => piece.start >= site.start && piece.end <= site.end)
  .map((piece) => piece.node);

function markSites(className, sites) {
  document.querySelectorAll("pre ." + className).forEach((node) => node.classList.remove(className));
  sites.flatMap(nodesOf).forEach((node) => node.classList.add(className));
}

/** Marks a name's definition and what it shadows, and goes to the definition. */
function showName(name) {
  view.name?.node.removeAttribute("aria-pressed");
  view.name = name;
  const sites = (isShadowed) =>
    (name?.notes ?? []).filter((note) => note.isShadowed === isShadowed).map((note) => note.site);
  markSites("definition", sites(false));
  markSites("shadowed", sites(true));
  if (!name) {
    fill("binding", [element("p", "hint", "Click a name to see its definition, and what it shadows.")]);
    return;
  }
  showStatement(name.use.statement);
  name.node.setAttribute("aria-pressed", "true");
  fill("binding", name.notes.map((note) => note.site
    ? button("", () => reveal(nodesOf(note.site)[0]), note.text, " ", element("small", "", note.place))
    : element("p", "", note.text)));
  reveal(nodesOf(name.notes[0].site)[0]);
}

// The plan

/** The rows of the whole plan at a step, with what that step removed still among them. */
function rowsAt(steps, index) {
  let rows = [];
  for (const step of steps.slice(0, index + 1)) {
    const kept = rows.filter((row) => row.mark !== "-").map((row) => ({ ...row, mark: " " }));
    rows = kept.slice(0, step.top).concat(step.rows, kept.slice(kept.length - step.bottom));
  }
  return index === 0 ? rows.map((row) => ({ ...row, mark: " " })) : rows;
}

/** For each row, the lines that tie it to its parent and pass by on their way to later rows. */
function guidesOf(rows) {
  const hasLaterRow = [];
  return [...rows].reverse().map(({ depth, mark }) => {
    const guides = Array.from({ length: depth }, (_, i) => hasLaterRow[i + 1] ? "through" : "");
    if (mark !== "-" && depth > 0) {
      guides[depth - 1] = hasLaterRow[depth] ? "fork" : "last";
    }
    if (mark !== "-") {
      hasLaterRow.length = depth;
      hasLaterRow[depth] = true;
    }
    return guides;
  }).reverse();
}

/** A row's text. If one line replaced one other, the words that differ are marked. */
function textOf(rows, index) {
  const { text, mark } = rows[index];
  const first = mark === "-" ? index : index - 1;
  const marks = [-1, 0, 1, 2].map((offset) => rows[first + offset]?.mark ?? " ").join("");
  if (mark === " " || !/^[ +]-\+[ -]$/.test(marks)) {
    return [text];
  }
  const words = (line) => line.match(/[\w#']+|./gsu) ?? [];
  const own = words(text);
  const other = words(rows[mark === "-" ? index + 1 : first].text);
  const most = Math.min(own.length, other.length);
  let start = 0;
  let end = 0;
  while (start < most && own[start] === other[start]) start++;
  while (start + end < most && own.at(-1 - end) === other.at(-1 - end)) end++;
  const part = (from, to) => own.slice(from, to).join("");
  return [part(0, start), element("mark", "", part(start, own.length - end)), part(own.length - end)];
}

function drawPlan(rows) {
  const guides = guidesOf(rows);
  fill("plan", rows.map((row, index) => {
    const kind = { "+": "row added", "-": "row removed" }[row.mark] ?? "row";
    const line = element("div", kind, ...guides[index].map((guide) => element("i", guide)),
      element("code", "", ...textOf(rows, index)));
    line.dataset.mark = row.mark;
    return line;
  }));
  reveal(document.querySelector(".row.added, .row.removed"));
}

// Moving about

function setCurrent(nodes, index) {
  [...nodes].forEach((node, i) => node.setAttribute("aria-current", String(i === index)));
  reveal(nodes[index]);
}

function showStep(index) {
  const { steps } = statements[view.statement];
  view.step = Math.max(0, Math.min(index, steps.length - 1));
  const step = steps[view.step];
  byId("step-title").textContent = step
    ? `${step.rule}, step ${view.step} of ${steps.length - 1}` : "This statement has no plan";
  setCurrent(byId("steps").querySelectorAll("button"), view.step);
  markSites("rewritten", [step?.site]);
  drawPlan(rowsAt(steps, view.step));
}

function showStatement(index) {
  const statement = statements[index];
  const cards = byId("statements").children;
  if (!statement || cards[index].getAttribute("aria-current") === "true") {
    return;
  }
  view.statement = index;
  if (view.name && view.name.use.statement !== index) {
    showName(null);
  }
  setCurrent(cards, index);
  fill("steps", statement.steps.map((step, i) =>
    element("li", "", button("", () => showStep(i), element("span", "", String(i)), step.rule))));
  byId("summary").textContent = statement.summary;
  byId("summary").className = statement.verdict;
  showStep(0);
}

const keys = new Map([
  ["ArrowLeft", () => showStep(view.step - 1)],
  ["ArrowRight", () => showStep(view.step + 1)],
  ["Home", () => showStep(0)],
  ["End", () => showStep(Infinity)],
  ["p", () => showStatement(view.statement - 1)],
  ["n", () => showStatement(view.statement + 1)],
  ["Escape", () => showName(null)],
]);

document.addEventListener("keydown", (event) => {
  const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
  if (isPlain && keys.has(event.key) && statements.length > 0) {
    event.preventDefault();
    keys.get(event.key)();
  }
});

fill("statements", statements.map(statementCard));
showName(null);
showStatement(Math.max(0, statements.findIndex((statement) => statement.steps.length > 0)));
