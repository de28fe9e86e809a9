-- right --integers
-- Spends the move a pixel at a time, taking turns between x and y and skipping blocked pixels.
function _init()
 p={x=16,y=16,w=6,h=8}
 fall=0
 lvl={}
 for i=0,15 do add(lvl,{x=i*8,y=120,w=8,h=8}) end
 add(lvl,{x=64,y=112,w=8,h=8})
end

function solid(a,ox,oy,l)
 for i=1,#l do
  local b=l[i]
  if a.x+ox<b.x+b.w and a.x+ox+a.w>b.x
  and a.y+oy<b.y+b.h and a.y+oy+a.h>b.y then
   return true
  end
 end
end

function move(a,dx,dy,l)
 while dx~=0 or dy~=0 do
  if dx~=0 then
   local s=dx>0 and 1 or -1
   if not solid(a,s,0,l) then a.x=a.x+s end
   dx=dx-s
  end
  if dy~=0 then
   local s=dy>0 and 1 or -1
   if not solid(a,0,s,l) then a.y=a.y+s end
   dy=dy-s
  end
 end
end

function _update()
 local dx=0
 if btn(0) then dx=-2 end
 if btn(1) then dx=2 end
 fall=min(fall+1,4)
 if btnp(4) and solid(p,0,1,lvl) then fall=-6 end
 move(p,dx,fall,lvl)
end

function _draw()
 cls(1)
 for b in all(lvl) do spr(2,b.x,b.y) end
 spr(1,p.x,p.y)
end
