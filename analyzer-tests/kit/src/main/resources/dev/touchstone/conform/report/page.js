'use strict';
const results = JSON.parse(document.getElementById('results').textContent);
const SIGNS = new Map([
  ['differs', '✕'], ['known', '!'], ['agrees', '✓'], ['resolves', '~'], ['fell back', '↩'], ['skipped', '–']]);
const findings = new Map(results.findings.map(finding => [finding.name, finding]));
const panel = document.getElementById('panel');
const search = document.getElementById('search');
const shown = new Set(SIGNS.keys());
const rows = [];

// All text goes in as text, never as markup.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function mark(tag, status) {
  return element(tag, {className: 'mark ' + status.replace(' ', '-')}, SIGNS.get(status));
}

function script(text) {
  const copy = element('button', {onclick: () => navigator.clipboard.writeText(text)}, 'Copy');
  return [element('pre', {}, text), copy];
}

function findingDetails(finding, open) {
  const remark = finding.known ? 'known: ' + finding.known : finding.new && results.hasBaseline ? 'new' : '';
  return element('details', {open, className: 'finding'},
    element('summary', {}, element('code', {}, finding.query), ' ', element('span', {className: 'detail'}, remark)),
    element('p', {className: 'detail'}, 'findings/' + finding.name + '.sql'), ...script(finding.script));
}

function showFindings() {
  panel.replaceChildren(element('h2', {}, findings.size + (findings.size === 1 ? ' finding' : ' findings')));
  let gravity;
  for (const finding of findings.values()) {
    if (finding.gravity !== gravity) {
      const alike = results.findings.filter(other => other.gravity === finding.gravity).length;
      panel.append(element('h3', {}, finding.gravity + ': ' + alike));
    }
    panel.append(findingDetails(finding, gravity === undefined));
    gravity = finding.gravity;
  }
}

function showCell(cell, button) {
  document.querySelector('[aria-current]')?.removeAttribute('aria-current');
  button.setAttribute('aria-current', 'true');
  history.replaceState(null, '', '#' + encodeURIComponent(button.title));
  panel.replaceChildren(element('button', {onclick: showFindings}, 'All findings'), element('h2', {}, button.title));
  const own = [...new Set(cell.checks.map(check => check.finding))].filter(name => findings.has(name));
  own.forEach((name, index) => panel.append(findingDetails(findings.get(name), index === 0)));
  panel.append(element('h3', {}, cell.checks.length + ' of ' + cell.count + ' checks'));
  cell.checks.forEach((check, index) => panel.append(element('details', {open: index === 0 && own.length === 0},
    element('summary', {}, mark('span', check.status), ' ', element('code', {}, check.text),
      element('p', {className: 'detail'}, check.detail)),
    ...script(results.tables[check.table] + '\n' + check.script))));
  panel.scrollTop = 0;
}

function buildMatrix() {
  const types = results.types.filter(type => results.cells.some(cell => cell.type === type));
  const body = element('tbody', {});
  let row, heading;
  for (const cell of results.cells) {
    if (cell.family !== row?.family) {
      heading = element('tr', {className: 'family'}, element('th', {colSpan: types.length + 1}, cell.family));
      body.append(heading);
    }
    if (cell.label !== row?.label) {
      const line = element('tr', {}, element('th', {scope: 'row'}, cell.label), ...types.map(() => element('td', {})));
      row = {label: cell.label, family: cell.family, statuses: new Set(), line, heading};
      rows.push(row);
      body.append(line);
    }
    const button = mark('button', cell.status);
    button.title = `${cell.label}, ${cell.type}, ${cell.mode}: ${cell.status}`;
    button.setAttribute('aria-label', button.title);
    button.onclick = () => showCell(cell, button);
    row.statuses.add(cell.status);
    row.line.cells[1 + types.indexOf(cell.type)].append(button);
  }
  const titles = ['', ...types].map(type => element('th', {scope: 'col'}, type));
  document.getElementById('matrix').append(element('thead', {}, element('tr', {}, ...titles)), body);
}

function filter() {
  const words = search.value.trim().toLowerCase();
  rows.forEach(row => row.heading.hidden = true);
  for (const row of rows) {
    row.line.hidden = !(row.label + ' ' + row.family).includes(words) || ![...row.statuses].some(status => shown.has(status));
    row.heading.hidden &&= row.line.hidden;
  }
}

function buildHeader() {
  document.title = document.getElementById('title').textContent = results.engine;
  document.getElementById('about').textContent = results.summary.join(' ')
    + ' A cell has one mark a mode: ANSI, legacy, then other time zones.';
  for (const status of SIGNS.keys()) {
    const onchange = event => {
      event.target.checked ? shown.add(status) : shown.delete(status);
      filter();
    };
    document.getElementById('controls').append(element('label', {},
      element('input', {type: 'checkbox', checked: true, name: status, onchange}), mark('span', status),
      `${status} ${results.checks[status].toLocaleString('en')}`));
  }
  search.oninput = filter;
}

buildHeader();
buildMatrix();
showFindings();
const linked = [...document.querySelectorAll('#matrix button')]
  .find(button => '#' + encodeURIComponent(button.title) === location.hash);
linked?.click();
linked?.scrollIntoView({block: 'center'});
