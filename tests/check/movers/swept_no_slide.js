// Sticks to walls
// Sweeps to the time of the first hit and throws the rest of the move away.
var canvas = document.createElement("canvas");
document.body.appendChild(canvas);
var c = canvas.getContext("2d");
var ship = { x: 20, y: 10, w: 12, h: 12 };
var rocks = [{ x: 0, y: 130, w: 300, h: 20 }, { x: 140, y: 70, w: 20, h: 60 }];
var pressed = [];
var vy = 0;

function hitTime(a, vx, vy, b) {
    var xIn = -Infinity, xOut = Infinity, yIn = -Infinity, yOut = Infinity;
    if (vx != 0) {
        xIn = (vx > 0 ? b.x - a.x - a.w : b.x + b.w - a.x) / vx;
        xOut = (vx > 0 ? b.x + b.w - a.x : b.x - a.x - a.w) / vx;
    } else if (a.x + a.w <= b.x || a.x >= b.x + b.w) return 1;
    if (vy != 0) {
        yIn = (vy > 0 ? b.y - a.y - a.h : b.y + b.h - a.y) / vy;
        yOut = (vy > 0 ? b.y + b.h - a.y : b.y - a.y - a.h) / vy;
    } else if (a.y + a.h <= b.y || a.y >= b.y + b.h) return 1;
    var entry = Math.max(xIn, yIn);
    if (entry < 0 || entry >= Math.min(xOut, yOut)) return 1;
    return entry;
}

function move(a, vx, vy, rocks) {
    var time = 1;
    for (var i = 0; i < rocks.length; i++) {
        time = Math.min(time, hitTime(a, vx, vy, rocks[i]));
    }
    if (time < 1) console.log("collision at", time);
    return { x: a.x + vx * time, y: a.y + vy * time };
}

document.onkeydown = function (e) { pressed[e.keyCode] = true; };
document.onkeyup = function (e) { pressed[e.keyCode] = false; };
setInterval(function () {
    vy = pressed[38] ? -2 : Math.min(vy + 0.25, 4);
    var p = move(ship, pressed[39] ? 2 : pressed[37] ? -2 : 0, vy, rocks);
    ship.x = p.x;
    ship.y = p.y;
    c.clearRect(0, 0, 300, 150);
    rocks.concat(ship).forEach(function (r) { c.fillRect(r.x, r.y, r.w, r.h); });
}, 1000 / 60);
