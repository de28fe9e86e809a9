// right
// Goes by axes and stops 0.001 before a wall, without ever backing away from it.
const SKIN = 0.001

const touching = (x, y, e, t) =>
  !(x + e.w <= t.x || x >= t.x + t.w || y + e.h <= t.y || y >= t.y + t.h)

const move = (e, vx, vy, tiles) => {
  let x = e.x + vx
  for (const t of tiles) {
    if (!touching(x, e.y, e, t)) continue
    x = vx > 0 ? Math.max(e.x, t.x - e.w - SKIN) : Math.min(e.x, t.x + t.w + SKIN)
  }
  let y = e.y + vy
  for (const t of tiles) {
    if (!touching(x, y, e, t)) continue
    y = vy > 0 ? Math.max(e.y, t.y - e.h - SKIN) : Math.min(e.y, t.y + t.h + SKIN)
  }
  return { ...e, x, y }
}

class Game {
  keys = {}
  cat = { x: 30, y: 30, w: 14, h: 14, vy: 0 }
  tiles = [...'1111111111111111'].map((_, i) => ({ x: i * 16, y: 160, w: 16, h: 16 }))

  constructor (canvas) {
    this.ctx = canvas.getContext('2d')
    document.onkeydown = document.onkeyup = ev => { this.keys[ev.key] = ev.type === 'keydown' }
  }

  tick () {
    const { keys, cat, tiles, ctx } = this
    cat.vy = Math.min(cat.vy + 0.3, 6)
    if (keys.w && tiles.some(t => touching(cat.x, cat.y + 1, cat, t))) cat.vy = -5
    this.cat = move(cat, keys.d ? 2 : keys.a ? -2 : 0, cat.vy, tiles)
    ctx.clearRect(0, 0, 256, 176)
    for (const r of tiles.concat(this.cat)) ctx.fillRect(r.x, r.y, r.w, r.h)
    requestAnimationFrame(() => this.tick())
  }
}

new Game(document.querySelector('#screen')).tick()
