// Thrown to the wrong side
// Has the sign of dx the wrong way round in the snap, so it lands on the far side of a wall.
let ctx = document.getElementsByTagName("canvas")[0].getContext("2d")
let mouse = { x: 40, y: 100, w: 18, h: 18 }
let maze = [
	{ x: 0, y: 220, w: 400, h: 30 },
	{ x: 180, y: 160, w: 30, h: 60 }
]
let dir = 0
let yv = 0

function isColliding(r1, r2) {
	if (r1.right <= r2.left || r1.left >= r2.right) return false
	if (r1.bottom <= r2.top || r1.top >= r2.bottom) return false
	return true
}

function edges(r) {
	return { left: r.x, right: r.x + r.w, top: r.y, bottom: r.y + r.h }
}

function move(m, xv, yv, maze) {
	m.x += xv
	for (wall of maze) {
		if (isColliding(edges(m), edges(wall))) {
			console.log("wall " + wall.x + " me " + m.x)
			if (xv < 0) m.x = wall.x - m.w
			if (xv > 0) m.x = wall.x + wall.w
		}
	}
	m.y += yv
	for (wall of maze) {
		if (isColliding(edges(m), edges(wall))) {
			if (yv > 0) m.y = wall.y - m.h
			if (yv < 0) m.y = wall.y + wall.h
		}
	}
}

document.onkeydown = function (e) {
	if (e.key == "a") dir = -1
	if (e.key == "d") dir = 1
	if (e.key == "w") yv = -8
}
document.onkeyup = function () { dir = 0 }

function gameLoop() {
	if (yv < 8) yv += 0.5
	move(mouse, dir * 3, yv, maze)
	ctx.clearRect(0, 0, 400, 250)
	for (let r of maze.concat([mouse])) ctx.fillRect(r.x, r.y, r.w, r.h)
	setTimeout(gameLoop, 16)
}
gameLoop()
