// The panels under the map.
import { byId, make } from "#page/dom.js";
/** @import { BotGame, Finding, Solution, Way } from "#page/messages.js" */

const tabs = () => /** @type {HTMLElement[]} */ ([...byId("panel-tabs").querySelectorAll("[role=tab]")]);

/** @param {string} name */
export function showPanel(name) {
	for (const tab of tabs()) {
		tab.ariaSelected = String(tab.dataset.panel === name);
		byId(`${tab.dataset.panel}-panel`).hidden = tab.dataset.panel !== name;
	}
}

export function addPanelTabs() {
	for (const tab of tabs()) tab.onclick = () => showPanel(tab.dataset.panel ?? "");
	showPanel("findings");
}

/**
 * Puts a sentence in place of a panel's contents, with a bar if it is about work under way.
 * @param {string} id
 * @param {string} words
 * @param {number} [share]
 */
export function say(id, words, share) {
	byId(id).replaceChildren(make("p", { className: "empty" }, words, share === undefined ? "" : make("progress", { value: share })));
}

/** @param {{ file: string, line: number }} place */
const placeOf = ({ file, line }) => make("code", {}, line ? `${file}:${line}` : file);

/**
 * @param {Finding[]} findings
 * @param {(finding: Finding) => void} goTo
 */
export function listFindings(findings, goTo) {
	const gravest = findings.some(({ severity }) => severity === "error") ? "error" : "warning";
	Object.assign(byId("count"), { textContent: findings.length, hidden: findings.length === 0, className: gravest });
	byId("findings").replaceChildren(...findings.map((finding) => make("button", { className: "finding", onclick: () => goTo(finding) },
		make("b", { className: finding.severity }, finding.severity), make("span", {}, finding.message),
		make("small", {}, placeOf(finding), ` ${finding.code}`, finding.seed === undefined ? "" : ` · seed ${finding.seed}`))));
}

/**
 * @param {Solution} solution
 * @param {(way: Way) => void} show
 * @param {(way: Way) => void} watch
 */
export function listWays({ verdict, summary, ways }, show, watch) {
	const tone = verdict === "unwinnable" ? "error" : verdict === "solved" && ways?.length === 1 ? "good" : "warning";
	byId("ways").replaceChildren(make("p", { className: `verdict ${tone}` }, summary), ...(ways ?? []).map((way) => make("section", { className: "way" },
		make("header", {}, make("h3", {}, way.title), placeOf(way),
			make("button", { onclick: () => show(way) }, "Show"), make("button", { className: "watch", onclick: () => watch(way) }, "Watch")),
		way.cause ? make("p", {}, way.cause) : "", make("pre", {}, (way.moves ?? []).join("\n")))));
}

/** @param {BotGame[]} games */
export function listGames(games) {
	const row = (/** @type {"th" | "td"} */ tag, /** @type {(string | number)[]} */ cells) => make("tr", {}, ...cells.map((cell) => make(tag, {}, String(cell))));
	const outcomes = [...new Set(games.map(({ outcome }) => outcome))].map((kind) => `${games.filter(({ outcome }) => outcome === kind).length} ${kind}`);
	byId("games").replaceChildren(make("p", { className: "verdict" }, `${games.length} games: ${outcomes.join(", ")}`),
		make("table", {}, row("th", ["Seed", "Outcome", "Ticks", "Kills", "Damage", "Hash"]), ...games.map((game) =>
			row("td", [game.seed, [game.outcome, game.error ?? game.cause].filter(Boolean).join(": "), game.ticks, game.kills, game.damage, game.hash]))));
}
