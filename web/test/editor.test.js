import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { download, drl, folder, hall, isFirefox, launch, press, sees, stores, textOf, until, urlOf, visit, write } from "./browser.js";
/** @import { ElementHandle, Page } from "puppeteer-core" */

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: isFirefox };
drl("export", "--editor");

/**
 * Pastes over the whole script.
 * @param {Page} page
 * @param {string} source
 */
async function replace(page, source) {
	await page.focus(".cm-content");
	await page.evaluate(async (insert) => {
		const { cm } = await import("#editor/codemirror.js"), view = cm.EditorView.findFromDOM(document.body);
		view?.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, selection: { anchor: insert.length } });
	}, source);
}

/**
 * @param {Page} page
 * @param {string} path
 */
const pick = async (page, path) => /** @type {ElementHandle<HTMLInputElement>} */ (await page.$("#picker")).uploadFile(path);

test("the editor", async (t) => {
	const page = await visit(t, browser, urlOf("editor.html"));
	await sees(page, /My level/, "#level-name");

	await t.test("marks a finding on its line, and follows the fix", async () => {
		await replace(page, hall.replace('"wall"', '"wal"'));
		await sees(page, /"wal".*my_level\.lua:4/, "#findings");
		await sees(page, /^generator/, ".cm-lintRange-error");
		await replace(page, hall);
		await sees(page, /#@·····>#/);
		await sees(page, /No mistakes/, "#findings");
		assert.equal(await page.$(".cm-lintRange-error"), null);
	});

	await t.test("plays, and rebuilds the game after an edit", async () => {
		await page.click("#play");
		await sees(page, /Mind the step/);
		await press(page, "ArrowRight");
		await sees(page, /#·@····>#/);
		await replace(page, hall.replace("......>", "...>"));
		await sees(page, /#@··>#[^]*HP/);
		await page.click("#play");
	});

	await t.test("keeps the draft, and shares it as a link", async () => {
		await replace(page, hall.replace("Long Hall", "Zażółć Hall"));
		await stores(page, "Za\xc5\xbc");
		await page.reload();
		await sees(page, /Zażółć Hall/, "#level-name");
		await page.click("#share");
		const link = await until(() => page.$$eval("input#link", (fields) => fields[0]?.value), () => "no link is shown");
		await press(page, "Escape");
		await replace(page, hall);
		await stores(page, "Long Hall");
		await page.goto("about:blank");
		await page.goto(link);
		await sees(page, /Zażółć Hall/, "#level-name");
		await page.evaluate((hash) => location.hash = hash, new URL(link).hash.slice(0, -20));
		await sees(page, /link is damaged/, "#notes");
	});

	await t.test("opens a draft as another tab has left it since the list was shown", chromiumOnly, async (t) => {
		await replace(page, hall.replace("Long Hall", "Old Hall"));
		await stores(page, "Old Hall");
		await page.click("#open");
		await sees(page, /Open now/, "dialog");
		const other = await visit(t, browser, urlOf("editor.html"));
		await sees(other, /Old Hall/, "#level-name");
		await replace(other, hall.replace("Long Hall", "New Hall"));
		await stores(other, "New Hall");
		await other.close();
		await page.click(".drafts button");
		await sees(page, /New Hall/, "#level-name");
	});

	await t.test("completes and explains names", chromiumOnly, async () => {
		await sees(page, /OnKillAll/, "#cards");
		await replace(page, hall);
		await page.keyboard.type("level:drop_be");
		await sees(page, /drop_being/, ".cm-tooltip-autocomplete");
		await replace(page, hall);
		const word = await page.$eval(".cm-line:nth-child(4)", (line) => line.getBoundingClientRect().toJSON());
		let turn = 0;
		await until(async () => {
			if (turn++ % 20 === 0) await page.mouse.move(word.left + 130 + turn % 3, word.top + 8);
			return /generator\.fill/.test(await textOf(page, ".cm-tooltip-hover"));
		}, () => "generator.fill is not explained");
		await page.click("[data-panel=reference]");
		await page.type("#search", "transmute_marker");
		await sees(page, /generator\.transmute_marker/, "#cards .card");
		await page.click("[data-panel=findings]");
	});

	await t.test("outlives scripts that run away", chromiumOnly, async () => {
		await replace(page, "while true do end");
		await sees(page, /endless loop/, "#findings");
		// These overflow the browser's own stack, unless package lua prevents it.
		await replace(page, "local function f() return (select( 2, pcall( f ) )) .. '' end\nerror( f():sub( -30 ) )");
		await sees(page, /endless recursion.*lua:2/, "#findings");
		await replace(page, "\n\ntostring( setmetatable( {}, { __tostring = tostring } ) )");
		await sees(page, /endless recursion.*lua:3/, "#findings");
	});

	await t.test("opens a file, and shows its route and its dead end", chromiumOnly, async () => {
		await pick(page, write("gates.lua", readFileSync("../testdata/logic/one_key_two_gates.lua")));
		await sees(page, /dead-end/, "#findings");
		await page.evaluate(() => ["bot", "solve"].forEach((id) => document.getElementById(id)?.click()));
		await sees(page, /^A bot plays/, "#games");
		await sees(page, /The route[^]*Dead end 1/, "#ways");
		await page.click(".way:last-child .watch");
		await sees(page, /end \d+\//);
		await page.click("#play");
	});

	await t.test("opens an example, on any seed and difficulty", chromiumOnly, async () => {
		await page.click("#examples");
		await page.click(".tiles:last-child button");
		await sees(page, /^(?!Case)./, "#level-name");
		await pick(page, write("dice.lua", hall.replace("level:player", 'level.name = "D" .. DIFFICULTY .. " " .. math.random( 1e6 ) level:player')));
		await sees(page, /^D2/, "#level-name");
		await page.click("#seed-after");
		await page.select("#difficulty", "4");
		const name = /D4 \d+/.exec(drl("show", "dice.lua", "--seed", "2", "--difficulty", "4"))?.[0];
		await sees(page, new RegExp(`^${name}$`), "#level-name");
	});

	await t.test("exports though the level is built again meanwhile", chromiumOnly, async () => {
		await pick(page, write("busy.lua", hall));
		await sees(page, /Long Hall/, "#level-name");
		await page.$eval("#export", (button) => button.addEventListener("click", () => document.getElementById("seed-after")?.click(), { once: true }));
		await download(page, "#export", "busy.html");
	});

	await t.test("refuses a name that a pack would lose", chromiumOnly, async () => {
		await page.click("#add");
		await page.keyboard.type("a/.x.lua\n");
		await sees(page, /a\/\.x\.lua.*hidden/, "dialog .error");
		await press(page, "Escape");
	});

	await t.test("opens and saves a pack, and exports a page that leads back to its source", chromiumOnly, async () => {
		write("duo/hall.lua", hall);
		write("duo/words.lua", "-- nothing yet\n");
		drl("pack", "duo");
		const pack = `${folder}/duo.zip`;
		await pick(page, pack);
		await sees(page, /hall\.luawords\.lua/, "#tabs");
		assert.deepEqual(readFileSync(await download(page, "#save", "duo.zip", "saved.zip")), readFileSync(pack));
		await sees(page, /Long Hall/, "#level-name");
		await download(page, "#export", "duo.html");
		await page.goto(urlOf("duo.html"));
		await sees(page, /Mind the step[^]*HP/);
		await page.click("#edit");
		await sees(page, /hall\.luawords\.lua/, "#tabs");
	});
});
