// Uses the browser's program as a student would. `.ci/run web` runs this.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { launch, serve, site, Visitor } from "./visitor.js";

const address = await serve();
const browser = await launch();
after(() => browser.close());

const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const linkTo = (scene) => `#scene=${deflateSync(JSON.stringify(scene)).toString("base64")}`;
const builtInScene = (name) => JSON.parse(readFileSync(inCheckout(`assets/scenes/${name}.json`)));
const hero = { name: "Zoë's hero.png", mimeType: "image/png", buffer: readFileSync(inCheckout("assets/sprites/robot.png")) };

/** Each test has a browser profile of its own, and must cause no error and no outside request. */
function visit(claim, ending, actions, options = {}) {
    test(claim, async () => {
        const context = await browser.newContext({ viewport: { width: 1000, height: 600 }, ...options });
        try {
            const visitor = await Visitor.arrive(context, address + ending);
            await actions(visitor, context);
            assert.deepEqual(visitor.faults, []);
        } finally {
            await context.close();
        }
    });
}

async function dragJetsTogether(visitor) {
    await visitor.click("Pause", "Back to the start");
    const [x, y] = await visitor.placeOf("body/jet");
    await visitor.drag(await visitor.placeOf("body/target"), [x + 60, y + 30]);
    await visitor.sees(/Overlapping/);
}

test("without Python, which few visits load, the site is under 4 MB compressed", () => {
    assert.ok(execFileSync("tar", ["-czf", "-", "--exclude=pyodide", "-C", site, "."], { maxBuffer: 1e8 }).length < 4e6);
});

test("with no WebGL 2, the page says so", async () => {
    const plain = await launch("--disable-webgl2");
    const page = await plain.newPage();
    await page.goto(address);
    assert.match(await page.getByText("cannot start").textContent(), /WebGL 2.*newer browser/);
    await plain.close();
});

visit("the canvas follows the page's size and pixel ratio", "", async (visitor) => {
    const pixels = () => visitor.page.evaluate(() => [canvas.width, canvas.height]);
    assert.deepEqual(await pixels(), [2000, 1200]);
    await visitor.page.setViewportSize({ width: 800, height: 500 });
    await visitor.frames();
    assert.deepEqual(await pixels(), [1600, 1000]);
    assert.equal((await visitor.placeOf("Back to the start"))[1], 500 - 23);
}, { deviceScaleFactor: 2 });

visit("a new shape and mass, and the theme, survive a reload and are saved", "", async (visitor) => {
    await visitor.click("Pause", "Back to the start", "Circle", "Mass");
    await visitor.press("7");
    await visitor.page.keyboard.insertText("."); // As a touch screen's keyboard does.
    await visitor.paste("5");
    await visitor.press("Enter", "t");
    await visitor.reload();
    await visitor.click("dialog/Recover");
    const { shape, mass } = (await visitor.savedScene()).bodies[1];
    assert.deepEqual([shape.type, mass], ["circle", 7.5]);
    const settings = () => JSON.parse(program.FS.readFile("/files/.hitbox/settings.json", { encoding: "utf8" }));
    assert.equal((await visitor.page.evaluate(settings)).theme, "light");

    await visitor.reload();
    assert.ok(!(await visitor.screen()).places.has("dialog/Recover"), "saved work needs no recovery");
}, { permissions: ["clipboard-write"] });

visit("a second tab leaves the first one's unsaved work alone, and shares its settings", "", async (first, context) => {
    await first.click("Pause", "Back to the start", "Ellipse");
    const second = await Visitor.arrive(context, address);
    assert.ok(!(await second.screen()).places.has("dialog/Recover"));
    await second.press("Space", "g");
    await first.press("t");
    await first.reload();
    await first.click("dialog/Recover");
    await first.sees(/Shape: Ellipse/);
    const settings = () => JSON.parse(program.FS.readFile("/files/.hitbox/settings.json", { encoding: "utf8" }));
    const { theme, snap } = await first.page.evaluate(settings);
    assert.deepEqual([theme, snap], ["light", true]);
});

visit("a lesson opens from the address, and is still finished after a reload", "?lesson=collider", async (visitor) => {
    await visitor.click("guess/yes", "Reveal", "Next page");
    const [x, y] = await visitor.placeOf("body/jet");
    const [bx, by] = await visitor.placeOf("body/target");
    const at = (right, down) => [x + (right * (bx - x)) / 120, y + (down * (by - y)) / 62]; // In the scene's pixels.
    await visitor.drag([bx, by], at(50, 62));
    await visitor.click("Polygon", "Point");
    await visitor.drag(await visitor.placeOf("body/target"), at(36, 0));
    await visitor.page.goto(address);
    await visitor.loaded();
    await visitor.press("l");
    await visitor.sees(new RegExp(JSON.parse(readFileSync(inCheckout("assets/lessons/02-corner-or-centre.json"))).title));
});

visit("every lesson opens, and an unknown one is explained", "?lesson=cirles", async (visitor) => {
    await visitor.sees(/no lesson `cirles`; did you mean `circles`/);
    await visitor.click("dialog/OK");
    for (const name of readdirSync(inCheckout("assets/lessons"))) {
        await visitor.page.evaluate((id) => call("open_lesson", id), name.slice(3, -".json".length));
        const { title } = JSON.parse(readFileSync(inCheckout(`assets/lessons/${name}`)));
        await visitor.sees(new RegExp(title.replace(/\W+/g, "\\W+")));
    }
});

visit("a copied link opens the same overlap for someone else", "", async (visitor) => {
    await dragJetsTogether(visitor);
    const numbers = async (who) => (await who.screen()).text.match(/A\.left.*?px/)[0];
    const expected = await numbers(visitor);
    await visitor.click("File");
    assert.ok(!(await visitor.screen()).places.has("menu/Quit"));
    await visitor.click("menu/Copy link");
    const link = await visitor.page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, visitor.page.url());

    const elsewhere = await browser.newContext();
    assert.equal(await numbers(await Visitor.arrive(elsewhere, link)), expected);
    await elsewhere.close();
}, { permissions: ["clipboard-read"] });

visit("the address follows what is open", linkTo(builtInScene("01-two-jets")), async (visitor) => {
    const ending = () => visitor.page.url().slice(address.length);
    await visitor.placeOf("Play");
    assert.match(ending(), /^#scene=/);
    await visitor.press("l");
    assert.equal(ending(), "?lesson=collider");
    await visitor.click("File", "menu/Copy link");
    await visitor.sees(/without the lesson/);
    assert.equal(ending(), "?lesson=collider");
    await visitor.press("l");
    assert.equal(ending(), "");
});

visit("presenting ends with the full screen", "", async (visitor) => {
    await visitor.click("Pause");
    await visitor.press("F5");
    await visitor.page.waitForFunction(() => document.fullscreenElement);
    assert.ok(!(await visitor.screen()).places.has("File"));
    await visitor.page.evaluate(() => document.exitFullscreen());
    await visitor.placeOf("File");
});

visit("a bad link is explained", linkTo({ bodies: [{ sprite: "../icon.png", shape: { type: "aabb" }, position: [0, 0] }] }), async (visitor) => {
    await visitor.sees(/link.*no image `..\/icon.png` among the built-in sprites/);
    await visitor.click("dialog/OK");
    await visitor.page.goto(address + linkTo(builtInScene("01-two-jets")).slice(0, 60));
    await visitor.sees(/link is damaged or cut short/);
});

visit("an uploaded sprite survives a reload, and figures are downloaded", "", async (visitor) => {
    await visitor.click("Pause");
    await visitor.upload("menu/Open…", hero);
    await visitor.placeOf("body/Zoë's hero");
    await visitor.reload();
    await visitor.click("dialog/Recover");
    assert.equal((await visitor.savedScene()).bodies[2].sprite, hero.name);

    for (const [format, start] of [["SVG drawing", /^<\?xml|^<svg/], ["PNG picture", /^.PNG/], ["GIF animation", /^GIF89a/]]) {
        await visitor.click("File", "menu/Export…", format);
        const { name, bytes } = await visitor.download(() => visitor.click("dialog/Export…"));
        assert.ok(name.endsWith(format.slice(0, 3).toLowerCase()), name);
        assert.match(bytes.toString("latin1", 0, 8), start);
    }
});

visit("a scene is dropped with its sprite, and a drop past the limit is refused", "", async (visitor) => {
    const scene = { bodies: [{ name: "mine", sprite: hero.name, shape: { type: "aabb" }, position: [0, 0] }] };
    await visitor.click("Pause");
    await visitor.drop({ "level.json": JSON.stringify(scene) });
    await visitor.sees(/no image .* open a folder that holds all the files/);
    await visitor.click("dialog/OK");
    await visitor.drop({ [hero.name]: hero.buffer, "level.json": JSON.stringify(scene) });
    await visitor.placeOf("body/mine");
    await visitor.drop({ "huge.json": Buffer.alloc(65 * 2 ** 20) });
    await visitor.sees(/limit of 2000 files or 64 MB/);
});

visit("a map is chosen from an uploaded folder", "", async (visitor) => {
    await visitor.click("Pause");
    await visitor.upload("menu/Open a folder…", inCheckout("tests/tiled/data/flips"));
    await visitor.click("file/entry/csv.tmx", "file/Open", "dialog/Open");
    await visitor.until(async () => !(await visitor.screen()).places.has("body/jet"), async () => (await visitor.screen()).text);
});

visit("the keys drive Breakout's paddle", linkTo(builtInScene("19-breakout")), async (visitor) => {
    const [start] = await visitor.placeOf("body/paddle");
    await visitor.press("Space");
    await visitor.page.keyboard.down("ArrowLeft");
    await visitor.until(async () => (await visitor.placeOf("body/paddle"))[0] < start - 40, () => "it did not move");
});

visit("fingers drag a body, and run and jump at once", "", async (visitor) => {
    await visitor.tap("Pause", "Back to the start");
    const [x, y] = await visitor.placeOf("body/jet");
    await visitor.touch("touchStart", await visitor.placeOf("body/target"));
    await visitor.touch("touchMove", [x + 60, y + 30]);
    await visitor.touch("touchEnd");
    await visitor.sees(/Overlapping/);

    await visitor.page.goto(address + linkTo(builtInScene("18-platformer")));
    await visitor.tap("Play");
    const [left, low] = await visitor.placeOf("body/robot");
    await visitor.touch("touchStart", await visitor.placeOf("pad/→"), await visitor.placeOf("pad/Jump"));
    await visitor.until(async () => {
        const [across, down] = await visitor.placeOf("body/robot");
        return across > left + 5 && down < low - 10;
    }, () => "the player did not run and jump");
}, { hasTouch: true });

visit("a phone held upright gets the canvas above the panel, and a pinch moves no body", "", async (visitor) => {
    const scale = 1.1; // The program's places are in its own units.
    const onPage = async (name) => (await visitor.placeOf(name)).map((length) => scale * length);
    assert.equal(await visitor.page.evaluate(() => innerWidth), 390);
    for (const name of ["Pause", "Back to the start", "Controls"]) {
        await visitor.touch("touchStart", await onPage(name));
        await visitor.touch("touchEnd");
    }
    assert.ok((await onPage("Ellipse"))[1] > 422 && (await onPage("Canvas"))[1] < 422);

    const [x, y] = await onPage("body/jet");
    await visitor.touch("touchStart", [x, y]);
    await visitor.touch("touchMove", [x - 15, y]);
    await visitor.touch("touchStart", [x - 15, y], [x + 60, y]);
    await visitor.touch("touchMove", [x - 30, y], [x + 90, y]);
    await visitor.touch("touchEnd");
    assert.deepEqual((await visitor.savedScene()).bodies[0].position, builtInScene("01-two-jets").bodies[0].position);
}, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

visit("a live region says what the Why tab or the question says", "", async (visitor) => {
    const says = (name, words) => visitor.page.locator(`${name}[aria-live]`, { hasText: words }).waitFor({ state: "attached" });
    await dragJetsTogether(visitor);
    await says("#explanation", "Overlapping");
    await visitor.press("Tab");
    await says("#focus", /\w/);
    await visitor.page.goto(`${address}?lesson=collider`);
    await says("#explanation", JSON.parse(readFileSync(inCheckout("assets/lessons/01-collider.json"))).title);
});
