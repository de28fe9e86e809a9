// A benchmark: each built-in scene's frame on the page and on the desktop, and the time to the page's first frame.
// docs/performance.md has the command. Neither side paints, since a machine with no graphics card would spend all
// of its time on that. Both still make every call to OpenGL, and both make 60 frames a second.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launch, serve, Visitor } from "./visitor.js";

const scenes = fileURLToPath(new URL("../../assets/scenes", import.meta.url));
const [warmUp, timed] = [700, 3000]; // ms
const address = await serve();
const browser = await launch();

async function onDesktop(file) {
    const settings = mkdtempSync(join(tmpdir(), "hitbox-"));
    const env = { ...process.env, GALLIUM_NOOP: "1", XDG_CONFIG_HOME: settings };
    const program = spawn(process.argv[2], [file], { env, stdio: "inherit" });
    const spent = () => Number(readFileSync(`/proc/${program.pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
    await sleep(500 + warmUp);
    const before = spent();
    await sleep(timed);
    const milliseconds = spent() - before;
    program.kill();
    await once(program, "exit");
    rmSync(settings, { recursive: true });
    return milliseconds / (timed * 60 / 1000);
}

/** The processor time of the page's scripts so far, in ms, and the frames that they have made. */
async function counters() {
    const { metrics } = await devTools.send("Performance.getMetrics");
    const seconds = metrics.find(({ name }) => name === "ScriptDuration").value;
    return [1000 * seconds, await visitor.page.evaluate(() => frameCount)];
}

async function onPage(file) {
    await visitor.drop({ "scene.json": readFileSync(file) });
    await sleep(warmUp);
    const [spentBefore, framesBefore] = await counters();
    await sleep(timed);
    const [spent, frames] = await counters();
    return (spent - spentBefore) / (frames - framesBefore);
}

const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
await context.addInitScript(() => {
    window.frameCount = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => request(() => {
        frame();
        ++frameCount;
    });
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...options) {
        const gl = getContext.apply(this, options);
        gl?.enable?.(gl.RASTERIZER_DISCARD);
        return gl;
    };
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...options) {
        window.firstFrame ??= performance.now();
        drawElements.apply(this, options);
    };
});
const visitor = await Visitor.arrive(context, address);
console.log(`First frame: ${Math.round(await visitor.page.evaluate(() => firstFrame))} ms after the page was asked for`);
const devTools = await context.newCDPSession(visitor.page);
await devTools.send("Performance.enable", { timeDomain: "threadTicks" });

const names = readdirSync(scenes);
const page = [];
for (const name of names) {
    page.push(await onPage(join(scenes, name)));
}
await browser.close();
console.log("| Scene | Desktop, ms a frame | Page | Ratio |");
for (const [i, name] of names.entries()) {
    const desktop = await onDesktop(join(scenes, name));
    const ratio = Math.min(desktop, page[i]) < 0.3 ? "at rest" : (page[i] / desktop).toFixed(1); // A still scene makes no frames.
    console.log(`| ${name} | ${desktop.toFixed(2)} | ${page[i].toFixed(2)} | ${ratio} |`);
}
