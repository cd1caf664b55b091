// What the tests share. internal/tools/export/browser_test.go names the browser and drl, in DRL_BROWSER and DRL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
/** @import { Browser, Page } from "puppeteer-core" */

const executablePath = process.env.DRL_BROWSER ?? "";
export const isFirefox = /firefox/i.test(executablePath);
export const folder = mkdtempSync(join(tmpdir(), "drl-web-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

/**
 * Runs drl in the tests' folder, and returns what it prints.
 * @param {string[]} args
 */
export const drl = (...args) => execFileSync(process.env.DRL ?? "drl", args, { cwd: folder, encoding: "utf8" });

/**
 * Writes a file in the tests' folder, and returns its path.
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function write(name, content) {
	mkdirSync(dirname(join(folder, name)), { recursive: true });
	writeFileSync(join(folder, name), content);
	return join(folder, name);
}

/** @param {string} name */
export const urlOf = (name) => pathToFileURL(join(folder, name)).href;

export function launch() {
	const downloads = join(folder, "downloads");
	mkdirSync(downloads, { recursive: true });
	return puppeteer.launch(isFirefox ? {
		browser: "firefox", executablePath,
		extraPrefsFirefox: { "browser.download.dir": downloads, "browser.download.folderList": 2, "browser.download.alwaysOpenPanel": false },
	} : {
		executablePath, downloadBehavior: { policy: "allow", downloadPath: downloads },
		args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...process.getuid?.() === 0 ? ["--no-sandbox"] : []],
	});
}

/**
 * Opens an address in a tab that closes with the test, which fails if the page throws or logs an error.
 * @param {import("node:test").TestContext} t
 * @param {Browser} browser
 * @param {string} url
 * @param {import("puppeteer-core").Viewport} viewport
 */
export async function visit(t, browser, url, viewport = { width: 1366, height: 768 }) {
	const page = await browser.newPage();
	/** @type {string[]} */
	const faults = [];
	page.on("pageerror", (error) => faults.push(String(error)));
	page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
	t.after(async () => {
		if (!page.isClosed()) await page.close();
		assert.deepEqual(faults, []);
	});
	await page.setViewport(viewport);
	await page.goto(url, { timeout: 120_000 });
	return page;
}

/**
 * Waits until a function gives something true, and returns that. The limit only ends a test that has failed.
 * @template T
 * @param {() => T | Promise<T>} look
 * @param {() => string | Promise<string>} complaint
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(look, complaint) {
	for (const limit = Date.now() + Number(process.env.PATIENCE ?? 90_000); Date.now() < limit; await sleep(40)) {
		const found = await look();
		if (found) return found;
	}
	assert.fail(await complaint());
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export const textOf = (page, selector = "#screen") => page.evaluate((all) => document.querySelector(all)?.textContent ?? "", selector);

/**
 * Waits for a text in an element, by default the screen.
 * @param {Page} page
 * @param {RegExp} pattern
 * @param {string} selector
 */
export function sees(page, pattern, selector = "#screen") {
	return until(async () => pattern.test(await textOf(page, selector)), async () => `no ${pattern} in ${selector}:\n${await textOf(page, selector)}`);
}

/**
 * Clicks something, and moves what that downloads to the tests' folder.
 * @param {Page} page
 * @param {string} selector
 * @param {string} name
 * @param {string} as
 */
export async function download(page, selector, name, as = name) {
	const path = join(folder, "downloads", name);
	await page.click(selector);
	await until(() => statSync(path, { throwIfNoEntry: false })?.size && readdirSync(dirname(path)).length === 1, () => `${name} was not downloaded`);
	renameSync(path, join(folder, as));
	return join(folder, as);
}

/**
 * Returns where a character of the screen is in the window, or one so many columns to its right.
 * @param {Page} page
 * @param {RegExp} pattern which begins with the character
 * @returns {Promise<[number, number]>}
 */
export async function placeOf(page, pattern, right = 0) {
	await sees(page, pattern);
	const rows = (await textOf(page)).split("\n"), y = rows.findIndex((row) => pattern.test(row)), x = rows[y].search(pattern) + right;
	return page.$eval("canvas#canvas", (canvas, x, y) => {
		const box = canvas.getBoundingClientRect(), { columns, rows } = canvas.dataset;
		return /** @type {[number, number]} */ ([box.left + (x + 0.5) * box.width / Number(columns), box.top + (y + 0.5) * box.height / Number(rows)]);
	}, x, y);
}

/**
 * Presses keys, by their names in the DOM.
 * @param {Page} page
 * @param {import("puppeteer-core").KeyInput[]} keys
 */
export async function press(page, ...keys) {
	for (const key of keys) await page.keyboard.press(key);
}

/**
 * Waits until the browser has stored a text, as a file of a game or as a script of a draft.
 * @param {Page} page
 * @param {string} text
 */
export function stores(page, text) {
	return until(() => page.evaluate(async (text) => {
		const { Shelf } = await import("#page/shelf.js");
		const [games, drafts] = await Promise.all([new Shelf("game").all(), new Shelf("draft").all()]);
		return [...Object.values(games), ...Object.values(drafts).flatMap((draft) => Object.values(draft.project.files))].some((file) => atob(file).includes(text));
	}, text), () => `${text} was not stored`);
}

/** A corridor. It has another name from its third square on, which the header of a save shows. */
export const hall = `register_level "hall" {
	name = "Long Hall", welcome = "Mind the step.",
	Create = function ()
		generator.fill( "wall" )
		generator.place_tile( { ["."] = "floor", [">"] = "stairs" }, "......>", 3, 3 )
		level:player( 3, 3 )
	end,
	OnTick = function () if player.x >= 5 then level.name = "Far Hall" end end,
}
`;
