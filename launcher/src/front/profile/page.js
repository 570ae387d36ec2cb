// Draws the profile. Names reach the document only as text nodes, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const profile = JSON.parse(byId("data").textContent);
const ranks = profile.ranks;
const KINDS = ["point-to-point", "collective", "one-sided"];
const BUSIEST_PAIRS = 50;
const COSTLIEST_SITES = 40;
// A loss of less than this share of the run is no finding.
const NOTABLE = 0.05;

const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);
const most = (values) => values.reduce((a, b) => Math.max(a, b), 0);
const count = (number) => number.toLocaleString("en");
const percent = (part, whole) => `${(whole ? (100 * part) / whole : 0).toFixed(1)}%`;
const time = (ns) => scaled(ns, 1000, ["ns", "µs", "ms", "s"]);
const bytes = (number) => scaled(number, 1024, ["B", "KiB", "MiB", "GiB", "TiB"]);
const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

function scaled(value, step, [unit, ...larger]) {
  if (value >= step && larger.length) return scaled(value / step, step, larger);
  return `${value >= 100 ? Math.round(value) : Number(value.toPrecision(3))} ${unit}`;
}

function groups(items, key) {
  const found = new Map();
  for (const item of items) {
    if (!found.has(key(item))) found.set(key(item), []);
    found.get(key(item)).push(item);
  }
  return [...found.values()];
}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// `parts` maps a colour's name to a value, and `whole` is the value that fills the bar.
function bar(parts, whole) {
  const pieces = Object.entries(parts).map(([name, value]) => {
    const piece = element("span", name);
    piece.style.width = percent(value, whole);
    return piece;
  });
  return element("div", "bar", ...pieces);
}

// The first `texts` columns hold names, and the others figures.
function table(id, texts, headings, rows) {
  const row = (tag, cells) => element("tr", "", ...cells.map((it, at) => element(tag, at < texts ? "text" : "", it)));
  const made = element("table", "", row("th", headings));
  for (const cells of rows) made.append(row("td", cells));
  byId(id).replaceChildren(rows.length ? made : element("p", "", "None."));
}

// `choices` are pairs of a label and a value.
function menu(id, choices, draw) {
  for (const [label, value] of choices) byId(id).append(new Option(label, value));
  byId(id).onchange = draw;
}

// `describe` gives the readout for a point of the canvas, or nothing.
function canvas(id, width, height, describe) {
  const [surface, density] = [byId(id), Math.ceil(devicePixelRatio)];
  Object.assign(surface, { width: width * density, height: height * density });
  surface.style.width = `${width}px`;
  const show = (text) => (byId(`${id}-readout`).textContent = text || "Point at the chart for its figures.");
  surface.onpointermove = (event) => {
    const scale = width / surface.clientWidth;
    show(describe(event.offsetX * scale, event.offsetY * scale));
  };
  show();
  const pen = surface.getContext("2d");
  pen.scale(density, density);
  Object.assign(pen, { font: "12px system-ui, sans-serif", textBaseline: "middle" });
  return {
    box(fill, ...place) {
      pen.fillStyle = fill;
      pen.fillRect(...place);
    },
    label(text, x, y, textAlign = "center") {
      Object.assign(pen, { fillStyle: colour("quiet"), textAlign }).fillText(text, x, y);
    },
  };
}

function labelledRanks() {
  const step = 2 ** Math.max(0, Math.ceil(Math.log2(profile.size / 16)));
  return Array.from({ length: Math.ceil(profile.size / step) }, (_, index) => index * step);
}

function drawSummary() {
  const calls = ranks.flatMap((rank) => rank.calls);
  const [inside, elapsed] = [sum(calls, "total_ns"), sum(ranks, "elapsed_ns")];
  byId("command").textContent = profile.command.join(" ");
  if (profile.partial) {
    const finished = ranks.filter((rank) => !rank.partial).length;
    byId("missing").textContent =
      `This profile is partial: ${finished} of ${profile.size} ranks finished MPI_Finalize, ` +
      `and ${ranks.length - finished} more are shown up to shortly before the job ended.`;
  }
  const hosts = groups(ranks, (rank) => rank.host).length;
  const figures = {
    [profile.size > 1 ? "ranks" : "rank"]: count(profile.size),
    [hosts > 1 ? "hosts" : "host"]: count(hosts),
    "after MPI_Init": time(most(ranks.map((rank) => rank.elapsed_ns))),
    "of the time in MPI": percent(inside, elapsed),
    "of that, waiting": percent(sum(calls, "waiting_ns"), inside),
  };
  for (const [label, figure] of Object.entries(figures)) {
    byId("summary").append(element("div", "", element("b", "", figure), label));
  }
}

// The entries of the ranks' lists `field`, summed by `key`. The most costly comes first.
function costs(field, key) {
  const entries = ranks.flatMap((rank) => rank[field].map((entry) => ({ ...entry, ...entry.cost })));
  return groups(entries, key)
    .map((all) => ({ ...all[0], count: sum(all, "count"), total: sum(all, "total_ns"), waiting: sum(all, "waiting_ns") }))
    .sort((a, b) => b.total - a.total);
}

const sites = costs("sites", (site) => JSON.stringify([site.call, profile.stacks[site.stack]]));

function stack(site) {
  const frames = profile.stacks[site.stack];
  // Pointing at a frame shows the long list of C++ parameters that it leaves out.
  const line = (title) => Object.assign(element("div", "", title.replace(/(?<=[\w>])\(.{24,}\)/, "(…)")), { title });
  return element("div", "stack", ...(frames.length ? frames : ["(other places)"]).map(line));
}

function costCells({ count: calls, total, waiting }, costliest) {
  const share = percent(total, sum(ranks, "elapsed_ns"));
  return [bar({ waiting, moving: total - waiting }, costliest.total), share, time(total), time(waiting), count(calls)];
}
const COST_HEADINGS = ["", "Of the run", "Time", "Waiting", "Calls"];

function drawFindings() {
  const say = (lead, ...rest) => byId("findings").append(element("li", "", element("b", "", lead), " ", ...rest));
  const [elapsed, top] = [sum(ranks, "elapsed_ns"), sites[0]];
  if (top?.total >= NOTABLE * elapsed) {
    const figures = `It takes ${percent(top.total, elapsed)} of the run, and ${percent(top.waiting, top.total)} of that is waiting.`;
    say(`Most time is lost in this ${top.call}.`, figures, stack(top));
    if (profile.stacks[top.stack][0]?.startsWith("? in ")) {
      say("That caller is in a stripped file.", "Install its debug symbols, or profile a copy that has them, to see names.");
    }
  } else {
    say(`No call site takes ${100 * NOTABLE}% of the run.`);
  }
  const waits = ranks.map((rank) => ({ ...rank, share: sum(rank.calls, "waiting_ns") / (rank.elapsed_ns || 1) }));
  waits.sort((a, b) => a.share - b.share);
  const [least, typical] = [waits[0], waits[Math.floor(waits.length / 2)]];
  if (typical.share - least.share >= NOTABLE) {
    const figures = `It waits for ${percent(least.share, 1)} of its time, and the median rank for ${percent(typical.share, 1)}.`;
    say(`The others wait for rank ${least.rank} on ${least.host}.`, figures);
  }
  const crowded = groups(ranks.filter((rank) => rank.oversubscribed), (rank) => rank.host);
  if (crowded.length) {
    const hosts = crowded.length > 1 ? `${crowded.length} hosts, such as` : "host";
    say(`Ranks share cores on ${hosts} ${crowded[0][0].host}.`, "Some of their waiting is for a core, not for data.");
  }
}

function drawSites() {
  const rows = sites.slice(0, COSTLIEST_SITES).map((site) => [site.call, stack(site), ...costCells(site, sites[0])]);
  table("sites", 3, ["Call", "Called from", ...COST_HEADINGS], rows);
}

function drawCommunicators() {
  const all = costs("communicators", (it) => it.id);
  const name = (it) => it.name || (it.ranks ? `#${it.id.slice(0, 4)}` : "(others)");
  const rows = all.map((it) => [name(it), it.ranks ? count(it.ranks) : "", ...costCells(it, all[0])]);
  table("communicators", 3, ["Communicator", "Ranks", ...COST_HEADINGS], rows);
}

function drawRanks() {
  const name = byId("call").value;
  const rows = ranks.map(({ rank, host, elapsed_ns, calls }) => {
    const shown = calls.filter((call) => !name || call.name === name);
    const [total, waiting] = [sum(shown, "total_ns"), sum(shown, "waiting_ns")];
    const outside = Math.max(0, elapsed_ns - sum(calls, "total_ns"));
    return { rank, host, waiting, moving: total - waiting, outside, height: total + (name ? 0 : outside) };
  });
  const [left, top, width, height] = [64, 10, 960, 200];
  const [step, tallest] = [width / profile.size, most(rows.map((row) => row.height)) || 1];
  const { box, label } = canvas("ranks", left + width, top + height + 24, (x) => {
    const row = rows.find(({ rank }) => rank === Math.floor((x - left) / step));
    return row && `Rank ${row.rank} on ${row.host}: ${time(row.waiting)} waiting, ${time(row.moving)} moving`;
  });
  for (const row of rows) {
    const [from, to] = [row.rank, row.rank + 1].map((rank) => left + Math.round(rank * step));
    const gap = step > 8 ? Math.round(step / 10) : 0;
    let y = top + height;
    for (const part of name ? ["waiting", "moving"] : ["waiting", "moving", "outside"]) {
      const length = (height * row[part]) / tallest;
      y -= length;
      box(colour(part), from + gap, y, Math.max(1, to - from - 2 * gap), length);
    }
  }
  for (const share of [0, 0.5, 1]) label(time(tallest * share), left - 6, top + height * (1 - share), "right");
  for (const rank of labelledRanks()) label(rank, left + (rank + 0.5) * step, top + height + 14);
  const cells = rows.map((row) => [row.rank, row.host, time(row.waiting), time(row.moving), time(row.outside)]);
  table("rank-table", 2, ["Rank", "Host", "Waiting", "Moving", "Outside MPI"], cells);
}

// For each function, its entries in `shown` ranks. The most costly comes first.
function callsOf(shown) {
  const calls = shown.flatMap(({ rank, calls }) => calls.map((call) => ({ ...call, rank })));
  return groups(calls, (call) => call.name).sort((a, b) => sum(b, "total_ns") - sum(a, "total_ns"));
}

function drawCalls() {
  const chosen = byId("rank").value;
  const functions = callsOf(ranks.filter(({ rank }) => !chosen || rank === Number(chosen)));
  const rows = functions.map((calls) => {
    const [total, waiting] = [sum(calls, "total_ns"), sum(calls, "waiting_ns")];
    const slowest = calls.reduce((a, b) => (b.total_ns > a.total_ns ? b : a));
    return [
      calls[0].name,
      bar({ waiting, moving: total - waiting }, sum(functions[0], "total_ns")),
      count(sum(calls, "count")),
      ...[total, waiting, total - waiting, most(calls.map((call) => call.longest_ns))].map(time),
      `${time(slowest.total_ns)} on ${slowest.rank}`,
      bytes(sum(calls, "bytes")),
      bytes(sum(calls, "received_bytes")),
    ];
  });
  table("calls", 2, ["Call", "", "Calls", "Time", "Waiting", "Moving", "Longest", "Slowest rank", "Data", "Received"], rows);
}

function drawMap() {
  const [kind, measure] = [byId("kind").value, byId("measure").value];
  const traffic = ranks.flatMap((rank) => rank.traffic).filter((it) => !kind || it.kind === kind);
  const pairs = groups(traffic, (it) => it.from * profile.size + it.to)
    .map((all) => ({ ...all[0], count: sum(all, "count"), bytes: sum(all, "bytes") }))
    .filter((pair) => pair[measure] > 0)
    .sort((a, b) => b[measure] - a[measure]);
  const [left, top, room] = [64, 40, profile.size > 32 ? 768 : 384];
  const cell = Math.floor(room / profile.size) || room / profile.size;
  const side = cell * profile.size;
  const { box, label } = canvas("map", left + side + 130, top + side + 8, (x, y) => {
    const [from, to] = [y - top, x - left].map((offset) => Math.floor(offset / cell));
    const pair = pairs.find((it) => it.from === from && it.to === to);
    return pair && `Rank ${from} to rank ${to}: ${bytes(pair.bytes)} in ${count(pair.count)} messages`;
  });
  box("#f6f8fa", left, top, side, side);
  label("to rank", left + side / 2, 10);
  label("from", 0, top - 12, "left");
  for (const rank of labelledRanks()) {
    label(rank, left + (rank + 0.5) * cell, top - 12);
    label(rank, left - 6, top + (rank + 0.5) * cell, "right");
  }
  const cells = pairs.slice(0, BUSIEST_PAIRS).map((it) => [it.from, it.to, count(it.count), bytes(it.bytes)]);
  table("pairs", 0, ["From", "To", "Messages", "Data"], cells);
  if (!pairs.length) return label("No such traffic.", left + side / 2, top + side / 2);

  // The scale starts at zero, so that nearly equal traffic looks nearly equal.
  const high = pairs[0][measure];
  const shade = (share) => `hsl(${190 + 35 * share} 70% ${80 - 60 * share}%)`;
  const size = cell > 8 ? cell - 1 : Math.max(1, cell);
  // The busiest go last, so that they show where pairs share a pixel.
  for (const pair of pairs.reverse()) {
    box(shade(pair[measure] / high), left + pair.to * cell, top + pair.from * cell, size, size);
  }
  const [x, length, show] = [left + side + 20, 200, measure === "bytes" ? bytes : count];
  for (let y = 0; y < length; y++) box(shade(1 - y / length), x, top + y, 14, 1);
  label(show(high), x + 20, top + 7, "left");
  label("0", x + 20, top + length - 7, "left");
}

function drawSizes() {
  const classes = groups(ranks.flatMap((rank) => rank.sizes), (it) => `${it.kind} ${it.up_to}`);
  classes.sort(([a], [b]) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.up_to - b.up_to);
  const commonest = most(classes.map((all) => sum(all, "count")));
  const rows = classes.map((all) => [
    all[0].kind,
    all[0].up_to ? `up to ${bytes(all[0].up_to)}` : "empty",
    bar({ moving: sum(all, "count") }, commonest),
    count(sum(all, "count")),
    bytes(sum(all, "bytes")),
  ]);
  table("sizes", 3, ["Kind", "Size", "", "Messages", "Data"], rows);
}

function drawAlgorithms() {
  const choices = groups(ranks.flatMap((rank) => rank.algorithms), (it) => JSON.stringify(it.choice));
  const rows = choices.sort((a, b) => sum(b, "count") - sum(a, "count")).map((all) => {
    const [{ collective, algorithm, reason, communicator, ranks }, calls] = [all[0].choice, sum(all, "count")];
    const mean = bytes(sum(all, "bytes") / calls);
    return [collective, algorithm, reason, communicator || "(unnamed)", count(ranks), count(calls), mean];
  });
  table("algorithms", 4, ["Collective", "Algorithm", "Reason", "Communicator", "Ranks", "Calls", "Mean size"], rows);
}

menu("call", [["all", ""], ...callsOf(ranks).map(([{ name }]) => [name, name])], drawRanks);
menu("rank", [["all", ""], ...ranks.map(({ rank, host }) => [`${rank} on ${host}`, rank])], drawCalls);
menu("kind", [["all", ""], ...KINDS.map((kind) => [kind, kind])], drawMap);
menu("measure", [["bytes", "bytes"], ["messages", "count"]], drawMap);
for (const draw of [drawSummary, drawFindings, drawSites, drawRanks, drawCalls]) draw();
for (const draw of [drawCommunicators, drawMap, drawSizes, drawAlgorithms]) draw();
