// The page loses nobody's work, and what it hands on is whole. `.ci/run web` runs this.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { launch, serve, Visitor } from "./visitor.js";

const address = await serve();
const browser = await launch();
after(() => browser.close());

const sprite = (name) => readFileSync(new URL(`../../assets/sprites/${name}.png`, import.meta.url));
const linkTo = (scene) => `#scene=${deflateSync(JSON.stringify(scene)).toString("base64")}`;
const ball = (name, x, more) => ({ name, shape: { type: "circle", radius: 30 }, position: [x, 0], ...more });
const four = { title: "four", bodies: [0, 1, 2, 3].map((i) => ball(`ball ${i}`, 100 * i)) };

/** `arrive` gives a visitor with a browser profile of their own. */
function story(claim, actions) {
    test(claim, async () => {
        const visitors = [];
        try {
            await actions(async (ending = "") => {
                const context = await browser.newContext({ viewport: { width: 1000, height: 600 } });
                visitors.push(await Visitor.arrive(context, address + ending));
                return visitors.at(-1);
            });
            assert.deepEqual(visitors.flatMap((visitor) => visitor.faults), []);
        } finally {
            await Promise.all(visitors.map((visitor) => visitor.page.context().close()));
        }
    });
}

const save = (visitor) => visitor.download(() => visitor.press("Control+s"));

async function nudge(visitor, body) {
    await visitor.click(`body/${body}`);
    await visitor.press("ArrowDown");
}

story("recovered work is not saved over the file that was open before it", async (arrive) => {
    const visitor = await arrive(linkTo(four));
    await nudge(visitor, "ball 0");
    assert.equal((await save(visitor)).name, "four.json");
    await nudge(visitor, "ball 0");
    await visitor.page.evaluate(() => keepAll());
    await visitor.click("File", "menu/New", "dialog/Discard");
    await visitor.drop({ "hero.png": sprite("robot") });
    await visitor.placeOf("body/hero");
    await visitor.reload();
    await visitor.click("dialog/Recover");
    assert.equal((await save(visitor)).name, "scene.json");
    await visitor.click("File", "menu/Open recent", "menu/four.json");
    await visitor.placeOf("body/ball 3");
});

story("pictures of one name stay apart, and the one download opens for someone else", async (arrive) => {
    const visitor = await arrive(linkTo({ bodies: [ball("built in", 0, { sprite: "ball.png" })] }));
    for (const [name, body] of [["robot", "ball"], ["coin", "ball 2"]]) {
        await visitor.drop({ "ball.png": sprite(name) });
        await visitor.placeOf(`body/${body}`);
    }
    await visitor.page.waitForTimeout(1200); // Sprites are reloaded twice a second.
    await visitor.press("k");
    const { bytes } = await save(visitor);

    const other = await arrive(linkTo(four));
    await other.drop({ "sent.json": bytes });
    await other.placeOf("body/ball 2");
    await other.placeOf("body/built in");
    const { bodies, pictures } = await other.savedScene();
    const data = bodies.map((body) => pictures.find(({ name }) => name === body.sprite)?.data.replace(/=+$/, ""));
    assert.deepEqual(data, [undefined, ...["robot", "coin"].map((name) => sprite(name).toString("base64").replace(/=+$/, ""))]);
});

for (const [source, ending] of [["a scene", linkTo(four)], ["a built-in lesson", "?lesson=way-out"], ["an uploaded lesson", ""]]) {
    story(`each save of a lesson from ${source} keeps the questions of the one before`, async (arrive) => {
        const visitor = await arrive(ending);
        if (!ending) {
            await visitor.drop({ "mine.json": JSON.stringify({ title: "Mine", text: "Look.", scene: four }) });
            await visitor.sees(/Look\./);
        }
        let lesson;
        for (const question of ["First?", "Second?"]) {
            await visitor.click("File", "menu/Save as lesson…", "Add a question", "Question");
            await visitor.page.keyboard.insertText(question);
            await visitor.frames();
            lesson = JSON.parse((await visitor.download(() => visitor.click("dialog/Save…"))).bytes);
        }
        assert.deepEqual(lesson.questions.slice(-2).map(({ text }) => text), ["First?", "Second?"]);
    });
}

story("a folder of hand-ins shows its marks, and they can be saved", async (arrive) => {
    const folder = mkdtempSync(join(tmpdir(), "hand-ins-"));
    after(() => rmSync(folder, { recursive: true }));
    for (const [name, number] of [["Al", "a7"], ["Bo", "b8"]]) {
        writeFileSync(join(folder, `${name}.json`), JSON.stringify({ hand_in: 2, name, number, lessons: [] }));
    }
    const visitor = await arrive(linkTo(four));
    await visitor.upload("menu/Mark a folder of hand-ins…", folder);
    await visitor.sees(/Bo b8/);
    const { bytes } = await visitor.download(() => visitor.click("dialog/Save…"));
    assert.match(bytes.toString(), /name,number,file.*\n"Al","a7",/);
});

story("a link and work that awaits recovery are both kept", async (arrive) => {
    const visitor = await arrive(linkTo(four));
    await nudge(visitor, "ball 0");
    await visitor.page.goto("about:blank");
    await visitor.page.goto(address + linkTo({ title: "sent", bodies: [ball("theirs", 0)] }));
    await visitor.loaded();
    await visitor.sees(/changes to “four”/);
    await visitor.click("dialog/Later");
    await nudge(visitor, "theirs");
    await visitor.reload();
    await visitor.click("dialog/Recover");
    assert.equal((await visitor.savedScene()).bodies[0].position[1], 1);
    await visitor.click("File", "menu/Recover unsaved work…", "dialog/Recover");
    const { title, bodies } = await visitor.savedScene();
    assert.deepEqual([title, bodies[0].position[1]], ["four", 1]);
});

story("a body that is dragged after Play is still there after a reload", async (arrive) => {
    const visitor = await arrive(linkTo({ bodies: [ball("slow", 0, { velocity: [0, 1] }), ball("dragged", 200)] }));
    await visitor.click("Play", "Pause");
    const [x, y] = await visitor.placeOf("body/slow");
    await visitor.drag(await visitor.placeOf("body/dragged"), [x + 20, y]);
    await visitor.sees(/Overlapping/);
    await visitor.reload();
    await visitor.sees(/Apart/);
    await visitor.click("dialog/Recover");
    await visitor.sees(/Overlapping/);
});

story("a link keeps the pair", async (arrive) => {
    const visitor = await arrive(linkTo({ bodies: [ball("far", 0), ball("left", 200), ball("right", 250)] }));
    await visitor.click("body/left", "body/right");
    await visitor.sees(/Overlapping/);
    await visitor.click("File", "menu/Copy link");
    await (await arrive(new URL(visitor.page.url()).hash)).sees(/Overlapping/);
});

story("neither a tileset nor a message names the page's own folders", async (arrive) => {
    const visitor = await arrive(linkTo({ bodies: [] }));
    await visitor.drop({ "bad.json": "{]" });
    await visitor.sees(/bad\.json, line 1/);
    assert.doesNotMatch((await visitor.screen()).text, /\/files|@/);
    await visitor.click("dialog/OK");
    await visitor.drop({ "hero.png": sprite("robot") });
    await visitor.placeOf("body/hero");
    await visitor.press("o");
    await visitor.click("Tileset");
    const { bytes } = await visitor.download(() => visitor.click("Save…"));
    assert.match(bytes.toString(), /<image source="hero\.png"/);
});
