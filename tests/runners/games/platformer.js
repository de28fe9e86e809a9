// A game as a beginner writes it, with a page, files that are not here, and a loop with no end.
import { TILE, WIDTH as W } from "./settings.js";
import library from "no-such-library";

const canvas = document.getElementById("game"), SKIN = 0;
const ctx = canvas.getContext("2d");
const jumpSound = new Audio("jump.wav");
const level = loadLevel("level.txt");
const quote = /["'{]/, label = `${W > 1 ? `}` : "{"} // {`;
let vy = 0

class Player extends Engine.Sprite {
    constructor() {
        super();
        this.speed = 1;
        this.velocity = { x: 0, y: 0 };
        this.reach = canvas.width;
    }
    get isTall() { return this.height > this.width; }
    touching(tiles) { return tiles.filter((tile) => this.right > tile.left); }
    walk(dx, dy, tiles)
    {
        this.x += dx * this.speed;
        for (const tile of this.touching(tiles)) this.rect.right = tile.rect.left;
        this.y += dy + this.isTall;
        this.velocity.y = 0;
    }
    push(box, dx, dy, tiles) { return [box.x + dx, this.y + dy]; }
    grab(dx, dy, tiles) { this.x += this.reach; }
    static same(a, b) { return a === b; }
}

const player = { x: canvas.width / 2, onGround: false };

export function move(box, dx, dy, solids) {
    box.x += dx + SKIN;
    for (const solid of solids) {
        if (box.right > solid.left) {
            box.right = solid.left;
            player.onGround = true;
            vy = 0;
            jumpSound.play();
            ctx.fillRect(...box);
        }
    }
    box.y += dy;
}

const tile = () => [quote.test(label), TILE];
const levelSize = () => level.length + 1;
const fromLibrary = () => library.size() > 1;

requestAnimationFrame(function frame() { requestAnimationFrame(frame); });
while (true) {}
