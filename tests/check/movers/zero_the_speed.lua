-- Stops short
-- Looks ahead on each axis and drops that part of the move if it would hit, so it halts before the wall.
grav=0.3
pl={x=20,y=40,w=8,h=8,dy=0}
blocks={
 {x=0,y=112,w=128,h=16},
 {x=72,y=88,w=16,h=24}
}

function bump(x,y,w,h,list)
 for _,b in pairs(list) do
  if x+w>b.x and y+h>b.y and x<b.x+b.w and y<b.y+b.h then return true end
 end
 return false
end

function move(o,dx,dy,list)
 if bump(o.x+dx,o.y,o.w,o.h,list) then dx=0 end
 o.x=o.x+dx
 landed=false
 if bump(o.x,o.y+dy,o.w,o.h,list) then
  landed=dy>0
  dy=0
 end
 o.y=o.y+dy
 return o
end

function _update60()
 local dx=(btn(1) and 1.5 or 0)-(btn(0) and 1.5 or 0)
 if landed then pl.dy=0 end
 if landed and btnp(5) then
  pl.dy=-4.5
  sfx(0)
 end
 pl.dy=pl.dy+grav
 move(pl,dx,pl.dy,blocks)
end

function _draw()
 cls(12)
 foreach(blocks,function(b) rectfill(b.x,b.y,b.x+b.w-1,b.y+b.h-1,3) end)
 spr(1,pl.x,pl.y)
end
