// A visitor to the page, in Chromium or Firefox, who finds controls by name as tests/ui/user.hpp does.
// HITBOX_SITE is the folder that `./run package web` prints.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, firefox } from "playwright-core";

export const site = process.env.HITBOX_SITE;

/** Serves the site on loopback, from a subfolder and with no header but the page's own type. */
export async function serve() {
    const server = createServer(async (request, response) => {
        const name = request.url.replace(/^\/+(class\/+)?|\?.*/g, "") || "index.html";
        const bytes = await readFile(join(site, name)).catch(() => undefined);
        response.writeHead(bytes ? 200 : 404, name.endsWith(".html") ? { "Content-Type": "text/html" } : {});
        response.end(bytes);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    server.unref();
    return `http://127.0.0.1:${server.address().port}/class/`;
}

/** A course's page on another site, which is all one frame. */
export async function serveCourse(address, attributes = "") {
    const server = createServer((request, response) => {
        response.writeHead(200, { "Content-Type": "text/html" });
        response.end(`<!doctype html><link rel="icon" href="data:,"><iframe src="${address}" ${attributes}
                      style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.2", resolve));
    server.unref();
    return `http://127.0.0.2:${server.address().port}/`;
}

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

// Playwright turns off the browsers' background requests. Neither may look up a name, in case it misses one.
export const chromiumOptions = (...flags) => ({
    executablePath: onPath("chromium"),
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*", ...flags],
});

export const launch = (...flags) => chromium.launch(chromiumOptions(...flags));

/** It needs a display, such as Xvfb's. Playwright 1.66 sends a command that Firefox ESR 153 lacks. */
export function launchFirefox(preferences, downloadsPath) {
    return firefox.launch({
        channel: "moz-firefox",
        executablePath: onPath("firefox-esr"),
        headless: false,
        downloadsPath,
        firefoxUserPrefs: {
            "network.dns.disabled": true,
            "webgl.force-enabled": true,
            "fission.webContentIsolationStrategy": 0, // A test's clicks do not reach a frame in another process.
            ...preferences,
        },
    });
}

export class Visitor {
    /** Errors in the page, and requests to anywhere but the site. */
    faults = [];

    /** Goes to the site's address, or to a course's page that has it in a frame. */
    static async arrive(context, address, course) {
        const visitor = new Visitor();
        const page = (visitor.page = await context.newPage());
        visitor.isInCourse = Boolean(course);
        const isKnown = (url) => url === course || url.startsWith("blob:") || url.includes(new URL(address).origin);
        page.setDefaultTimeout(120_000);
        page.on("pageerror", (error) => visitor.faults.push(error.message));
        page.on("console", (line) => /error|INVALID_/.test(line.type() + line.text()) && visitor.faults.push(line.text()));
        page.on("request", (request) => isKnown(request.url()) || visitor.faults.push(request.url()));
        await page.goto(course ?? address);
        await visitor.loaded();
        return visitor;
    }

    /** The frame that Hitbox is in. */
    get frame() {
        const top = this.page.mainFrame();
        return this.isInCourse ? top.childFrames()[0] : top;
    }

    /** Works only in Chromium. */
    async sendToDevTools(method, parameters) {
        this.devTools ??= await this.page.context().newCDPSession(this.page);
        await this.devTools.send(method, parameters);
    }

    async loaded() {
        await this.frame.waitForFunction(() => document.querySelector("#notice progress")?.checkVisibility() === false);
        assert.equal(await this.frame.evaluate(() => !notice.hidden && notice.innerText), false);
        await this.frames();
    }

    async reload() {
        await this.page.reload();
        await this.loaded();
    }

    async frames(count = 4) {
        for (let i = 0; i < count; ++i) {
            await this.frame.evaluate(() => new Promise(requestAnimationFrame));
        }
    }

    async screen() {
        const { text, places } = JSON.parse(await this.frame.evaluate(() => program.ccall("hitbox_screen", "string")));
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
        await this.frame.evaluate((copied) => navigator.clipboard.writeText(copied), text);
        await this.page.keyboard.down("Control");
        await this.press("v");
        await this.page.keyboard.up("Control");
    }

    /** Puts the fingers at these places. With none, it lifts them all. */
    async touch(type, ...places) {
        const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
        await this.sendToDevTools("Input.dispatchTouchEvent", { type, touchPoints });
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
            await this.sendToDevTools("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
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
