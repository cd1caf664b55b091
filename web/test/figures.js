// Measures the pages, and prints a table. Times are taken inside the page, from an event to the change that it brings.
import { readFileSync, statSync } from "node:fs";
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { drl, folder, launch, sees, urlOf, write } from "./browser.js";
/** @import { Page } from "puppeteer-core" */

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
	const at = (/** @type {number} */ share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);
	console.log(`${name.padEnd(32)} median ${at(0.5)} ms, 95% ${at(0.95)}, worst ${at(1)}, of ${times.length}`);
}

/**
 * Presses a key, and returns the time until an element has changed, and shows a text.
 * @param {Page} page
 * @param {import("puppeteer-core").KeyInput} key
 * @param {string} id
 * @param {string} text
 */
async function timeKey(page, key, id, text = "") {
	const watch = await page.evaluateHandle((id, text) => ({
		/** @type {Promise<number>} */
		time: new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
			const element = /** @type {Element} */ (document.getElementById(id)), observer = new MutationObserver(() => {
				if (!element.textContent.includes(text)) return;
				observer.disconnect();
				resolve(performance.now() - timeStamp);
			});
			observer.observe(element, { childList: true });
		}, { once: true, capture: true })),
	}), id, text);
	await page.keyboard.press(key);
	return watch.evaluate(({ time }) => time);
}

/**
 * Opens a page in a new browser, and notes when it first shows a frame.
 * @param {string} name
 */
async function open(name) {
	const browser = await launch(), page = await browser.newPage();
	await page.setViewport({ width: 1366, height: 768 });
	await page.evaluateOnNewDocument(() => new MutationObserver((_, observer) => {
		if (!document.getElementById("screen")?.textContent) return;
		performance.mark("frame");
		observer.disconnect();
	}).observe(document, { childList: true, subtree: true }));
	await page.goto(urlOf(name));
	await sees(page, /@/);
	return { browser, page, firstFrame: await page.evaluate(() => performance.getEntriesByName("frame")[0].startTime) };
}

async function measureGame() {
	const firstFrames = [], keys = [];
	drl("export", "level.lua", "--seed", "1");
	console.log(`${"a game page".padEnd(32)} ${(statSync(`${folder}/level.html`).size / 1e6).toFixed(2)} MB`);
	for (let run = 0; run < 5; run++) {
		const { browser, page, firstFrame } = await open("level.html");
		firstFrames.push(firstFrame);
		for (let step = 0; step < 60; step++) {
			await sleep(100);
			keys.push(await timeKey(page, step % 2 ? "ArrowLeft" : "ArrowRight", "screen"));
		}
		await browser.close();
	}
	report("navigation to first frame", firstFrames);
	report("key to paint", keys);
}

async function measureEditor() {
	const maps = [], findings = [];
	drl("export", "level.lua", "--editor");
	const { browser, page, firstFrame } = await open("editor.html");
	const typeAfter = async (/** @type {string} */ text) => {
		await sees(page, /^Checked/, "#checked");
		await page.evaluate(async (text) => {
			const { cm } = await import("#editor/codemirror.js"), view = cm.EditorView.findFromDOM(document.body);
			view?.dispatch({ selection: { anchor: view.state.doc.toString().indexOf(text) + text.length }, scrollIntoView: true });
		}, text);
	};
	for (let run = 0; run < 10; run++) {
		await typeAfter('"Pump Room');
		maps.push(await timeKey(page, "s", "level-name"));
		await sleep(300);
		await typeAfter("OnKillAll"); // a misspelt hook builds, so only the check finds it
		findings.push(await timeKey(page, "x", "findings", "OnKillAllx"));
		await timeKey(page, "Backspace", "findings", "No mistakes");
	}
	await browser.close();
	report("navigation to the editor's map", [firstFrame]);
	report("last key to the new map", maps);
	report("last key to first findings", findings);
}

write("level.lua", readFileSync("../testdata/samples/pump_room.lua"));
const before = loadavg()[0];
await measureGame();
await measureEditor();
console.log(`load average ${before.toFixed(1)} before, ${loadavg()[0].toFixed(1)} after`);
