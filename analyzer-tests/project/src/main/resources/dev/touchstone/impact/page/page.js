"use strict";
// Draws the data that LineagePage wrote. All of it reaches the page as text nodes, never as markup.

const WIDTH = 220, TITLE = 28, ROW = 22, GAP = 14, LAYER = 310, MARGIN = 24;
const MOST_RESULTS = 200, MOST_OPENED = 40;
const ROWS = "(rows)";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

const tables = data.tables.map(({ name, layer, rank, columns }) => {
  const table = { name, layer, rank, isOpen: false };
  table.columns = new Map([...columns, ROWS].map((name) => [name, { table, name, ins: [], outs: [] }]));
  return table;
});
const edges = data.edges.map(([source, from, target, to, isDirect, place]) => {
  const edge = { from: tables[source].columns.get(from), to: tables[target].columns.get(to), isDirect, place };
  edge.from.outs.push(edge);
  edge.to.ins.push(edge);
  return edge;
});
const columnsOf = (table) => [...table.columns.values()];

/** The chosen table or column, with the tables, columns and edges that it reaches; null for all. */
let focus = null;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function button(className, text, action) {
  const made = element("button", className, text);
  made.title = text;
  made.addEventListener("click", action);
  return made;
}

// What a choice reaches

/** A table's rows bear on all of its columns. */
const after = (column) => column.name === ROWS ? columnsOf(column.table).flatMap((each) => each.outs) : column.outs;
const before = (column) => column.ins.concat(column.table.columns.get(ROWS).ins);

function reach(starts, steps, end) {
  const columns = new Set(starts);
  const taken = new Set();
  for (const column of columns) {
    for (const edge of steps(column)) {
      taken.add(edge);
      columns.add(edge[end]);
    }
  }
  return [...taken];
}

function choose(table, column) {
  const starts = column ? [column] : columnsOf(table);
  const reached = reach(starts, before, "from").concat(reach(starts, after, "to"));
  const columns = new Set(reached.flatMap((edge) => [edge.from, edge.to]).concat(starts));
  focus = { table, column, columns, edges: new Set(reached), tables: new Set([...columns].map((each) => each.table)) };
  const opensAll = Boolean(column) && focus.tables.size <= MOST_OPENED;
  tables.forEach((each) => { each.isOpen = each === table || (opensAll && focus.tables.has(each)); });
  draw();
  table.box.scrollIntoView({ block: "center", inline: "center" });
}

function showAll() {
  focus = null;
  tables.forEach((table) => { table.isOpen = false; });
  draw();
}

// The graph

const heightOf = (table) => TITLE + (table.isOpen ? ROW * table.columns.size : 0);

/** The layers and their order are the layout's. Here the boxes are stacked, as tall as they are now. */
function place(shown) {
  const layers = [...new Set(shown.map((table) => table.layer))].sort((a, b) => a - b);
  const indexOf = new Map(layers.map((layer, index) => [layer, index]));
  const bottoms = layers.map(() => MARGIN);
  for (const table of [...shown].sort((a, b) => a.rank - b.rank)) {
    const index = indexOf.get(table.layer);
    table.x = MARGIN + index * LAYER;
    table.y = bottoms[index];
    bottoms[index] += heightOf(table) + GAP;
    columnsOf(table).forEach((column, i) => {
      column.y = table.y + (table.isOpen ? TITLE + ROW * (i + 0.5) : TITLE / 2);
    });
  }
  byId("graph").style.width = `${layers.length * LAYER - (LAYER - WIDTH) + 2 * MARGIN}px`;
  byId("graph").style.height = `${Math.max(0, ...bottoms) + MARGIN}px`;
}

function box(table) {
  const title = button("title", table.name, () => {
    table.isOpen = !table.isOpen;
    draw();
    table.box.firstChild.focus({ preventScroll: true });
  });
  title.setAttribute("aria-expanded", table.isOpen);
  table.box = element("div", "table", title);
  for (const column of table.isOpen ? columnsOf(table) : []) {
    const row = button(column.name === ROWS ? "rows" : "column", column.name, () => choose(table, column));
    row.classList.toggle("traced", Boolean(focus?.column) && focus.columns.has(column));
    row.setAttribute("aria-current", focus?.column === column);
    table.box.append(row);
  }
  table.box.style.left = `${table.x}px`;
  table.box.style.top = `${table.y}px`;
  return table.box;
}

/** The edges between two closed tables fall together, and are drawn once. */
function curves(shown) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const isDirectByShape = new Map();
  for (const { from, to, isDirect } of shown) {
    if (from.table !== to.table) {
      const start = from.table.x + WIDTH, end = to.table.x, bend = Math.max(45, (end - start) / 2);
      const shape = `M${start} ${from.y}C${start + bend} ${from.y} ${end - bend} ${to.y} ${end} ${to.y}`;
      isDirectByShape.set(shape, isDirect || isDirectByShape.get(shape));
    }
  }
  isDirectByShape.forEach((isDirect, shape) => {
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    path.setAttribute("d", shape);
    path.classList.toggle("steers", !isDirect);
    path.classList.toggle("traced", Boolean(focus?.column));
  });
  return svg;
}

function draw() {
  const shown = focus ? [...focus.tables] : tables;
  place(shown);
  byId("graph").replaceChildren(curves(focus ? focus.edges : edges));
  shown.forEach((table) => byId("graph").append(box(table)));
  const chosen = focus && focus.table.name + (focus.column ? `.${focus.column.name}` : "");
  byId("status").textContent = focus
    ? `${shown.length} of ${tables.length} tables and views are upstream or downstream of ${chosen}`
    : `${tables.length} tables and views. Open one, and choose a column.`;
  const starts = !focus ? [] : focus.column ? [focus.column] : columnsOf(focus.table);
  byId("statements").replaceChildren(...places("Written at", starts, "ins"), ...places("Read at", starts, "outs"));
}

function places(heading, columns, side) {
  const all = [...new Set(columns.flatMap((column) => column[side]).map((edge) => edge.place))];
  return all.length ? [element("h2", "", heading), ...all.slice(0, MOST_RESULTS).map((place) => element("p", "", place))] : [];
}

// Search

function search() {
  const wanted = byId("search").value.trim().toLowerCase();
  const found = tables.filter((table) => table.name.toLowerCase().includes(wanted)).map((table) => [table.name, table, null]);
  for (const table of wanted ? tables : []) {
    for (const column of table.columns.values()) {
      const name = `${table.name}.${column.name}`;
      if (column.name !== ROWS && name.toLowerCase().includes(wanted) && !table.name.toLowerCase().includes(wanted)) {
        found.push([name, table, column]);
      }
    }
  }
  const results = found.slice(0, MOST_RESULTS).map(([name, table, column]) => button("", name, () => choose(table, column)));
  const rest = found.length - results.length;
  byId("results").replaceChildren(...results,
    element("p", "", rest > 0 ? `and ${rest} more` : found.length ? "" : "Nothing has such a name."));
}

byId("search").addEventListener("input", search);
document.addEventListener("keydown", (event) => {
  const isSearching = event.target === byId("search");
  if (event.key === "Escape") {
    showAll();
  } else if (event.key === "Enter" && isSearching) {
    byId("results").querySelector("button")?.click();
  } else if (event.key === "/" && !isSearching) {
    event.preventDefault();
    byId("search").select();
  }
});
search();
draw();
