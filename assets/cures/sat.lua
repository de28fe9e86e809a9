-- Do two convex polygons overlap? This is the
-- separating axis test (SAT). Each is a list of
-- points with x and y, in order either way round.
-- Touching is a hit.

-- The polygon's shadow on an axis: least and most.
local function project(points, nx, ny)
  local lo, hi = math.huge, -math.huge
  for _, p in ipairs(points) do
    local dot = p.x * nx + p.y * ny  -- !
    lo, hi = math.min(lo, dot), math.max(hi, dot)
  end
  return lo, hi
end

-- Is there a gap along the normal of an edge of a?
local function has_gap(a, b)
  for i, p in ipairs(a) do
    local q = a[i % #a + 1]
    local nx, ny = q.y - p.y, p.x - q.x  -- !
    local a_lo, a_hi = project(a, nx, ny)
    local b_lo, b_hi = project(b, nx, ny)
    if a_hi < b_lo or b_hi < a_lo then return true end  -- !
  end
  return false
end

function polygons_hit(a, b)
  return not has_gap(a, b) and not has_gap(b, a)  -- !
end

-- For `hitbox check`: count x1 y1 x2 y2 ..., twice.
function hits(...)
  local n, a, b = { ... }, {}, {}
  for i = 2, 2 * n[1], 2 do
    a[#a + 1] = { x = n[i], y = n[i + 1] }
  end
  for i = 2 * #a + 3, #n, 2 do
    b[#b + 1] = { x = n[i], y = n[i + 1] }
  end
  return polygons_hit(a, b)
end
