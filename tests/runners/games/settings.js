export const WIDTH = 800;
export const TILE = WIDTH / 25;
export default class Tile { static size = 7; }
for (;;) {}
