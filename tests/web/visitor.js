// A visitor to the page, in Chromium, who finds controls by name as tests/ui/user.hpp does.
// HITBOX_SITE is the folder that `./run package web` prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";

export const site = process.env.HITBOX_SITE;

/** Serves the site on loopback, from a subfolder and with no header but the page's own type. */
export async function serve() {
    const server = createServer(async (request, response) => {
        const name = new URL(request.url, "http://localhost").pathname.replace("/class/", "") || "index.html";
        const bytes = await readFile(join(site, name)).catch(() => undefined);
        response.writeHead(bytes ? 200 : 404, name.endsWith(".html") ? { "Content-Type": "text/html" } : {});
        response.end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    server.unref();
    return `http://127.0.0.1:${server.address().port}/class/`;
}

export function launch(...flags) {
    const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
    return chromium.launch({ executablePath, args: flags });
}

export class Visitor {
    /** Errors in the page, and requests to anywhere but the site. */
    faults = [];

    static async arrive(context, address) {
        const visitor = new Visitor();
        const page = (visitor.page = await context.newPage());
        visitor.devTools = await context.newCDPSession(page);
        page.setDefaultTimeout(120_000);
        page.on("pageerror", (error) => visitor.faults.push(error.message));
        page.on("console", (line) => /error|INVALID_/.test(line.type() + line.text()) && visitor.faults.push(line.text()));
        page.on("request", (request) => request.url().includes(new URL(address).origin) || visitor.faults.push(request.url()));
        await page.goto(address);
        await visitor.loaded();
        return visitor;
    }

    async loaded() {
        await this.page.locator("#notice").waitFor({ state: "hidden" });
        await this.frames();
    }

    async reload() {
        await this.page.reload();
        await this.loaded();
    }

    async frames(count = 4) {
        for (let i = 0; i < count; ++i) {
            await this.page.evaluate(() => new Promise(requestAnimationFrame));
        }
    }

    async screen() {
        const { text, places } = JSON.parse(await this.page.evaluate(() => program.ccall("hitbox_screen", "string")));
        return { text, places: new Map(places) };
    }

    async until(claim, describe) {
        for (let tries = 0; !(await claim()); ++tries) {
            assert.ok(tries < 300, await describe());
            await this.frames(1);
        }
    }

    async sees(pattern) {
        const text = async () => (await this.screen()).text;
        await this.until(async () => pattern.test(await text()), async () => `${pattern} is not in: ${await text()}`);
    }

    async placeOf(name) {
        const places = async () => (await this.screen()).places;
        await this.until(async () => (await places()).has(name), async () => `${name} is not on: ${(await this.screen()).text}`);
        return (await places()).get(name);
    }

    async drag(from, to) {
        const { mouse } = this.page;
        for (const act of [() => mouse.move(...from), () => mouse.down(), () => mouse.move(...to), () => mouse.up()]) {
            await act();
            await this.frames(2);
        }
    }

    async click(...names) {
        for (const name of names) {
            const place = await this.placeOf(name);
            await this.drag(place, place);
        }
    }

    async press(...keys) {
        for (const key of keys) {
            await this.page.keyboard.press(key);
            await this.frames();
        }
    }

    /** Ctrl is still held when the text arrives, as it is under a real hand. */
    async paste(text) {
        await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
        await this.page.keyboard.down("Control");
        await this.press("v");
        await this.page.keyboard.up("Control");
    }

    /** Puts the fingers at these places. With none, it lifts them all. */
    async touch(type, ...places) {
        const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
        await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
        await this.frames(3);
    }

    async tap(...names) {
        for (const name of names) {
            await this.touch("touchStart", await this.placeOf(name));
            await this.touch("touchEnd");
        }
    }

    async upload(item, files) {
        const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.click("File", item)]);
        await picker.setFiles(files);
        await this.frames();
    }

    /** Drops files, given as names and contents, as if from the desktop. */
    async drop(contents) {
        const folder = await mkdtemp(join(tmpdir(), "hitbox-"));
        const files = Object.keys(contents).map((name) => join(folder, name));
        await Promise.all(Object.values(contents).map((bytes, i) => writeFile(files[i], bytes)));
        for (const type of ["dragEnter", "dragOver", "drop"]) {
            await this.devTools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
        }
        this.page.once("close", () => rm(folder, { recursive: true }));
    }

    async download(action) {
        const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
        return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
    }

    async savedScene() {
        return JSON.parse((await this.download(() => this.press("Control+s"))).bytes);
    }
}
