-- Thrown to the wrong side
-- Treats every vertical hit as a landing, so a jump into a ceiling puts the player on top of it.
t=0
me={x=24,y=60,w=8,h=8}
vy=0
bricks={}
for i=0,29 do bricks[#bricks+1]={x=i*8,y=128,w=8,h=8} end
for i=10,14 do bricks[#bricks+1]={x=i*8,y=100,w=8,h=8} end

function col(a,b)
	return a.x<b.x+b.w and b.x<a.x+a.w and a.y<b.y+b.h and b.y<a.y+a.h
end

function move(me,vx,vy,bricks)
	me.x=me.x+vx
	for i,b in ipairs(bricks) do
		if col(me,b) then
			if vx>0 then me.x=b.x-me.w else me.x=b.x+b.w end
		end
	end
	me.y=me.y+vy
	standing=false
	for i,b in ipairs(bricks) do
		if col(me,b) then
			me.y=b.y-me.h
			standing=true
		end
	end
	return me.x,me.y
end

function TIC()
	local vx=0
	if btn(2) then vx=-1 elseif btn(3) then vx=1 end
	if standing then vy=btn(4) and -4 or 0 end
	vy=vy+0.25
	move(me,vx,vy,bricks)
	cls(13)
	for i,b in ipairs(bricks) do rect(b.x,b.y,b.w,b.h,3) end
	spr(1+math.floor(t/30)%2,me.x,me.y,0)
	t=t+1
end
