// Starts the worker of runner_worker.js inside runner.html. A worker takes its origin and its policy from the
// document that makes it, so this one can reach no storage and no server.
"use strict";

// In a frame with no sandbox, any site could have its code run here, with Hitbox's origin and so with its files.
if (window.origin === "null") {
    addEventListener("message", ({ source, data, ports }) => {
        if (source === parent) {
            const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
            worker.postMessage("Take orders from this port.", [...ports]);
            addEventListener("pagehide", () => worker.terminate()); // Firefox would let a busy worker outlive its frame.
        }
    });
}
