// A student's own code, through the real panels and the real editor.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch, serve, Visitor } from "./visitor.js";

const address = await serve();
const browser = await launch();
after(() => browser.close());

const fileText = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

function visit(claim, ending, actions) {
    test(claim, async () => {
        const context = await browser.newContext({
            viewport: { width: 1280, height: 720 },
            permissions: ["clipboard-read", "clipboard-write"],
        });
        try {
            const visitor = await Visitor.arrive(context, address + ending);
            await actions(visitor);
            assert.deepEqual(visitor.faults, []);
        } finally {
            await context.close();
        }
    });
}

/** Python takes longer to start than `sees` waits. */
const eventually = (visitor, text) =>
    visitor.frame.waitForFunction((words) => program.ccall("hitbox_screen", "string").includes(words), text);

async function pasteCureAndRun(visitor) {
    await visitor.click("Cure", "Copy the whole file", "Code");
    await visitor.page.locator(".cm-content").click();
    await visitor.press("Control+a", "Control+v", "Control+s");
}

for (const [name, source] of [["game.js", "tests/check/movers/side_by_centres.js"], ["game.py", "assets/starters/game.py"]]) {
    visit(`a dropped ${name} is caught on a seam, and passes once the cure is pasted`, "", async (visitor) => {
        await visitor.drop({ [name]: fileText(source) });
        await eventually(visitor, "Your code caught on a seam");
        await pasteCureAndRun(visitor);
        await eventually(visitor, "move() passes");
        await eventually(visitor, "Replaying recorded keys");
    });
}

visit("a lesson runs nothing until asked, keeps what was typed, and ticks when it passes", "?lesson=write-bounce", async (visitor) => {
    await visitor.sees(/Nothing runs until you press Run/);
    await visitor.click("Run");
    await eventually(visitor, "bounce() gets");
    await pasteCureAndRun(visitor);
    await eventually(visitor, "bounce() passes");
    await visitor.sees(/Next lesson|✓/);
    await visitor.page.waitForTimeout(1000);
    await visitor.reload();
    await visitor.sees(/Nothing runs until you press Run/);
    assert.match(await visitor.page.locator(".cm-content").innerText(), /impulse/);
});

visit("an endless loop is ended, and the next run works", "?lesson=write-overlap", async (visitor) => {
    await visitor.page.locator(".cm-content").waitFor();
    await visitor.press("F2", "Control+a");
    await visitor.page.keyboard.insertText("function hits(...numbers) { for (;;); }");
    await visitor.click("Run");
    await eventually(visitor, "a loop that never ends");
    await pasteCureAndRun(visitor);
    await eventually(visitor, "hits() passes");
});
