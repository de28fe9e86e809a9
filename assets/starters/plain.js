// A starting point for `hitbox check`: do two circles hit? Copy it to mine.js, and run
//
//     hitbox check --shapes circle,circle --format plain -- node mine.js
//
// For other shapes, give `hits` the numbers that docs/check.md lists for them, and write their test.

function hits(ax, ay, aRadius, bx, by, bRadius) {
  const dx = bx - ax;
  const dy = by - ay;
  const reach = aRadius + bRadius;
  return dx * dx + dy * dy <= reach * reach; // <=, because touching is a hit
}

// Each line is one pair: A's numbers, then B's. To debug, use console.error(...).
let input = "";
process.stdin.on("data", (text) => (input += text));
process.stdin.on("end", () => {
  for (const line of input.trim().split("\n")) {
    const numbers = line.split(" ").map(Number);
    console.log(hits(...numbers) ? 1 : 0);
  }
});
