import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { download, drl, folder, hall, isFirefox, launch, placeOf, press, sees, stores, textOf, until, urlOf, visit, write } from "./browser.js";

const browser = await launch();
after(() => browser.close());
const chromiumOnly = { skip: isFirefox };

test("a level is played, continued, recorded and watched", async (t) => {
	write("hall.lua", hall);
	drl("export", "hall.lua");
	assert.ok(readFileSync(`${folder}/hall.html`).length < 8e6, "a game page is over 8 MB");
	const first = await visit(t, browser, urlOf("hall.html"));
	await sees(first, /Mind the step[^]*#@·····>#/);
	assert.equal(await first.title(), "Long Hall");
	await press(first, "ArrowRight", "ArrowRight");
	await sees(first, /#··@···>#/);
	await stores(first, "Far Hall");
	await first.close();

	const page = await visit(t, browser, urlOf("hall.html"));
	await sees(page, /Continue/);
	await press(page, "Enter");
	await page.mouse.click(...await placeOf(page, /@···>#/, 2));
	await sees(page, /#····@·>#/);
	await page.setViewport({ width: 700, height: 500, deviceScaleFactor: 2 });
	await until(() => page.$eval("canvas#canvas", (canvas) => canvas.dataset.columns === "82" && canvas.width === 2 * canvas.clientWidth),
		() => "the canvas does not follow the window, with a pixel for each of the display's");

	await download(page, "#record", "Long Hall.rec", "hall.rec");
	assert.match(drl("replay", "hall.rec", "--verify"), /^ok: 6 commands/);
	drl("export", "hall.rec", "-o", "watch.html");
	await page.goto(urlOf("watch.html"));
	await sees(page, /#\.{4}@\.>#[^]*end \d/);
	await press(page, "Home");
	await sees(page, /#@\.{5}>#/);
});

test("a second tab takes the game, and the first takes it back with one engine", chromiumOnly, async (t) => {
	write("tabs.lua", hall);
	drl("export", "tabs.lua");
	const first = await visit(t, browser, urlOf("tabs.html"));
	await sees(first, /Mind the step/);
	await visit(t, browser, urlOf("tabs.html"));
	await sees(first, /another tab/, "#curtain-words");
	await first.bringToFront();
	await until(() => first.workers().length === 0, () => "the engine runs on");
	await first.click("#again", { count: 2 });
	await first.waitForSelector("#curtain[hidden]");
	assert.equal(first.workers().length, 1);
});

test("a game that is left for the editor before it starts does not start", chromiumOnly, async (t) => {
	write("hasty.lua", hall);
	drl("export", "hasty.lua");
	const page = await visit(t, browser, "about:blank");
	await page.evaluateOnNewDocument(() => new MutationObserver((_, observer) => {
		if (!document.getElementById("edit")) return;
		observer.disconnect();
		location.hash = "edit";
		dispatchEvent(new HashChangeEvent("hashchange")); // the browser's own might come after the saves are read
	}).observe(document, { childList: true, subtree: true }));
	await page.goto(urlOf("hasty.html"));
	await sees(page, /No mistakes/, "#findings");
	const editors = 3; // it reads, builds and checks
	await until(() => page.workers().length === editors, () => `${page.workers().length} engines run`);
});

test("a phone plays by touch", chromiumOnly, async (t) => {
	write("phone.lua", hall);
	drl("export", "phone.lua", "--no-source");
	const page = await visit(t, browser, urlOf("phone.html"), { width: 390, height: 750, deviceScaleFactor: 3, isMobile: true, hasTouch: true });
	await sees(page, /Mind the step/, "#said");
	assert.equal(await page.$("#edit, #codemirror"), null);
	assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
	await page.tap("[data-key=i]");
	await sees(page, /Inventory/);
	await page.tap("[data-key=esc]");
	await page.tap("[data-key=end]"); // into the wall: a held button repeats, and so would go an unknown distance
	await page.$eval("[data-key=right]", (button) => ["pointerdown", "pointerup"].forEach((type) => button.dispatchEvent(new PointerEvent(type))));
	const [clientX, clientY] = await placeOf(page, /@····>#/, 2);
	await page.$eval("#canvas", (canvas, at) => ["pointerdown", "pointerup"].forEach((type) =>
		canvas.dispatchEvent(new PointerEvent(type, { ...at, pointerType: "touch", isPrimary: true }))), { clientX, clientY });
	await sees(page, /#···@··>#/);
});

test("text stays text, and a host's sandbox only stops the saves", chromiumOnly, async (t) => {
	const markup = "</script></title><img src=x onerror=alert(1)><!--{{parts}}";
	write("a&b <i>.lua", hall.replace("Long Hall", markup).replace("Mind the step.", markup));
	drl("export", "a&b <i>.lua", "-o", "index.html");
	/** @type {(string | undefined)[]} */
	const asked = [];
	const host = createServer(({ url }, response) => {
		asked.push(url);
		response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": "sandbox allow-scripts" }).end(readFileSync(`${folder}/index.html`));
	});
	await new Promise((resolve) => host.listen(0, "127.0.0.1", () => resolve(undefined)));
	t.after(() => host.close());
	const page = await visit(t, browser, `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (host.address()).port}/`);
	await sees(page, /<\/script><\/title><img src=x/);
	assert.deepEqual([await page.title(), await textOf(page, "#title"), await page.$("img")], [markup, markup, null]);
	assert.ok(await page.$("#unsaved:not([hidden])"));
	await page.click("#edit");
	await sees(page, /a&b <i>\.lua/, "#tabs");
	await sees(page, /#@·····>#/);
	assert.deepEqual(asked, ["/"]);

	await page.type(".cm-content", "-- mine\n");
	const openExample = async () => {
		await until(async () => {
			await page.click("#examples");
			return page.$("dialog");
		}, () => "no example is offered");
		await page.click(".tiles button");
		await sees(page, /not kept/, "dialog[open]");
	};
	await openExample();
	await press(page, "Escape");
	await sees(page, /-- mine/, ".cm-content");
	await openExample();
	await page.click("dialog[open] .row button");
	await sees(page, /my_level\.lua/, "#tabs");
});

test("the whole game starts from its menu, and gives the native hashes", async (t) => {
	drl("export");
	const page = await visit(t, browser, urlOf("drl.html"));
	await sees(page, /New game[^]*Hall of fame/);
	const seeds = isFirefox ? 1 : 3;
	const games = await page.evaluate(async (seeds) => {
		const { Engine } = await import("#page/engine.js");
		return new Engine().ask("bot", { project: { name: "", files: {} }, choice: { level: "", difficulty: "2", seed: "1" }, seeds });
	}, seeds);
	const native = drl("sim", "--seeds", String(seeds), "--json").trim().split("\n").map((line) => JSON.parse(line));
	assert.ok(native.every(({ hash, kills }) => hash && kills > 0));
	assert.deepEqual(games.map(({ hash }) => hash), native.map(({ hash }) => hash));

	await t.test("and an engine that has stopped refuses more", async () => assert.equal(await page.evaluate(async () => {
		const { Engine } = await import("#page/engine.js"), engine = new Engine();
		engine.stop("It has stopped.");
		return Promise.race([engine.ask("library", {}).catch((error) => error.message), new Promise((resolve) => setTimeout(resolve, 1000))]);
	}), "It has stopped."));
});
