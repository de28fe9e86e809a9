-- Answers Hitbox's requests about one function of a game, without starting the game.
-- Start it with `lua runner.lua FILE`. README.md, in this folder, lists the requests and their replies.

---@alias Token {text: string, from: integer, to: integer, line: integer, depth: integer}
---@alias Statement {tokens: Token[], code: string, text: string, sets: string[], root: string?, is_local: boolean}
---@alias Listed {name: string, path: string, parameters: string[]}

local file_name = arg[1] or ""
local unpack = rawget(table, "unpack") or rawget(_G, "unpack")
local NAME = "[%a_\128-\255][%w_\128-\255]*"

---@param words string
---@return table<string, boolean>
local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

---@param message string
---@param line integer?
local function fail(message, line) error({ problem = message, line = line }, 0) end

-- Gives the deepest line of the student's file that is running.
---@return integer
local function current_line()
  for level = 2, 200 do
    local frame = debug.getinfo(level, "Sl")
    if frame and frame.source == "=game" then return frame.currentline end
  end
  return 0
end

-- A missing value stands for one that could not be made. It may be called and written to, but not relied on.
local Missing, causes = {}, setmetatable({}, { __mode = "k" })
local last_cause ---@type table?

---@param cause {problem: string, line: integer?}
---@return table
local function missing(cause)
  local value = setmetatable({}, Missing)
  causes[value], last_cause = cause, cause
  return value
end

---@generic T
---@param value T
---@return T
local function real(value) return causes[value] and error(causes[value], 0) or value end

for event in pairs(set_of("call add sub mul div idiv mod pow unm concat")) do
  Missing["__" .. event] = function(a, b) return missing(causes[a] or causes[b]) end
end
function Missing.__index(value, key) return type(key) == "number" and real(value) or missing(causes[value]) end

---@param failure any
---@return {problem: string, line: integer}
local function explain(failure)
  local text = tostring(failure)
  -- Lua's own complaint about a missing value would only say that it is a table.
  if type(failure) == "string" and (text:find("table") or text:find("'for'")) then failure = last_cause or failure end
  if type(failure) == "table" and failure.problem then
    return { problem = failure.problem, line = failure.line or current_line() }
  end
  if text:find("stack overflow") then text = "A function calls itself without end. Give it a case in which it stops." end
  return { problem = text:gsub("^game:%d+: ", ""), line = current_line() }
end

-- Reading the file.

---@param text string
---@param label string
---@param scope table?
---@return function?, string?
local function compile(text, label, scope)
  local setfenv = rawget(_G, "setfenv")
  if not setfenv then return load(text, label, "t", scope or {}) end
  local chunk, complaint = rawget(_G, "loadstring")(text, label)
  return chunk and setfenv(chunk, scope or {}), complaint
end

-- Text that is not UTF-8 is taken as Latin-1.
---@param text string
---@return string
local function as_utf8(text)
  if not text:gsub("[\194-\244][\128-\191]+", ""):find("[\128-\255]") then return text end
  return (text:gsub("[\128-\255]", function(c) return string.char(192 + math.floor(c:byte() / 64), 128 + c:byte() % 64) end))
end

local opens, closes = set_of("function do if repeat ( [ {"), set_of("end until ) ] }")

---@param source string
---@return Token[]
local function tokens_of(source)
  local tokens, line, depth, from = {}, 1, 0, 1
  while from <= #source do
    local level = source:match("^%-%-%[(=*)%[", from) or source:match("^%[(=*)%[", from)
    local first, to = source:sub(from, from), nil
    if level then
      to = select(2, source:find("]" .. level .. "]", from, true))
    elseif first == '"' or first == "'" then
      to = from + 1
      while source:sub(to, to) ~= first do to = to + (source:sub(to, to) == "\\" and 2 or 1) end
    else
      to = (source:match("^%s+()", from) or source:match("^[%w_\128-\255]+()", from) or source:match("^%-%-[^\n]*()", from)
        or source:match("^%.+()", from) or source:match("^[=~<>]=()", from) or from + 1) - 1
    end
    local text = source:sub(from, to)
    if not text:find("^%s") and not text:find("^%-%-") then
      if closes[text] then depth = depth - 1 end
      local is_string = level or first == '"' or first == "'"
      tokens[#tokens + 1] = { text = is_string and '""' or text, from = from, to = to, line = line, depth = depth }
      if opens[text] then depth = depth + 1 end
    end
    from, line = to + 1, line + select(2, text:gsub("\n", ""))
  end
  return tokens
end

-- Every name of a file is a field of its scope, so `local` is dropped, and `return` sets `exports`.
---@param source string
---@param tokens Token[]
---@return Statement
local function describe(source, tokens)
  local words = {}
  for index, token in ipairs(tokens) do words[index] = token.text end
  local code = table.concat(words, " "):gsub(" ([.:]) ", "%1"):gsub("^local ", ""):gsub("^return ", "exports = ")
  local text = source:sub(tokens[1].from, tokens[#tokens].to):gsub("^local%f[^%w_]", ""):gsub("^return%f[^%w_]", "exports =")
  code, text = code:gsub(" < const >", ""), text:gsub("<%s*const%s*>", "")
  local left = code:match("^function (%S+)") or not opens[words[1]] and words[1] ~= "for" and words[1] ~= "while"
    and code:match("^([^=({]-) = ") or ""
  local sets = {}
  for target in left:gmatch("[^,]+") do sets[#sets + 1] = target:match("^ ?(" .. NAME .. ") ?$") end
  local root = left:match("^love%.%S+") or left:match("^" .. NAME) or code:match("^setmetatable %( (" .. NAME .. ")")
  return { tokens = tokens, code = code, text = text, sets = sets, root = code:find("^require ") and "require" or root,
    is_local = words[1] == "local" or words[1] == "return" }
end

-- Grows each statement, from one likely end to the next, until it compiles.
---@param source string
---@param tokens Token[]
---@return Statement[]
local function statements_in(source, tokens)
  local statements, later, current = {}, {}, {}
  for index, token in ipairs(tokens) do
    if token.text ~= ";" or #current > 0 then current[#current + 1] = token end
    local after = tokens[index + 1]
    local may_end = not after or after.depth == tokens[1].depth and after.text:find("^[%a_;\128-\255]")
      and after.text ~= "and" and after.text ~= "or" and token.text ~= "return"
    if may_end and current[1] and compile(source:sub(current[1].from, token.to), "=game") then
      local statement = describe(source, current)
      statements[#statements + 1], current = statement, {}
      -- What LÖVE runs at its start is as good as top-level, and comes after the rest.
      local is_start_up, body = statement.code:find("^function love%.load "), {}
      for _, inner in ipairs((is_start_up or statement.code:find("^do ")) and statement.tokens or {}) do
        if inner.depth > token.depth and (body[1] or inner.depth == token.depth + 1 and inner.text:find("^[%a_]")
          and not (is_start_up and inner.from <= statement.tokens[4].from)) then body[#body + 1] = inner end
      end
      for _, inner in ipairs(statements_in(source, body)) do table.insert(is_start_up and later or statements, inner) end
    end
  end
  for _, statement in ipairs(later) do statements[#statements + 1] = statement end
  return statements
end

---@param path string
---@return Statement[]?
local function parse(path)
  local file = io.open(path, "rb")
  local source = file and file:read("*a")
  if file then file:close() end
  if not source then return nil end
  if source:find("^\255\254") or source:find("^\254\255") then
    fail("The file is saved as UTF-16, which Lua cannot read. Save it as UTF-8.")
  end
  source = as_utf8(source):gsub("^\239\187\191", ""):gsub("\r\n?", "\n"):gsub("^#[^\n]*", "")
  local _, complaint = compile(source, "=game")
  if complaint then
    local line, message = complaint:match("^game:(%d+): (.*)")
    message = "Syntax error: " .. (message or complaint)
    if message:find("near '[\128-\255]") or message:find("near '<\\%d%d%d>") then
      message = "Syntax error: this Lua takes only English letters in a name, and only straight quotes."
    end
    if path ~= file_name then fail(("Line %s of %s: %s"):format(line, path, message)) end
    fail(message, tonumber(line))
  end
  return statements_in(source, tokens_of(source))
end

---@param statements Statement[]
---@return Listed[]
local function list_functions(statements)
  local found, at = {}, {}
  local function add(path, list, line)
    local parameters = { path:find(":") and "self" or nil }
    for word in list:gmatch("[^%s,]+") do parameters[#parameters + 1] = word == "..." and "*rest" or word end
    path = path:gsub(":", ".")
    if path:find("%.__") or path:find("%.new$") or path:find("%.init$") or path:find("%.initialize$") then return end
    at[path] = at[path] or #found + 1
    found[at[path]] = { name = path:gsub("^exports%.", ""), path = path, parameters = parameters, order = line }
  end
  for _, statement in ipairs(statements) do
    local code, tokens = statement.code, statement.tokens
    local path, list = code:match("^function (%S+) %((.-)%)")
    if not path then path, list = code:match("^(%S+) = function %((.-)%)") end
    if path then add(path, list, tokens[1].from) end
    local owner = code:match("^(%S+) = {")
    for index, token in ipairs(owner and tokens or {}) do
      if token.text == "function" and token.depth == tokens[1].depth + 1 and tokens[index - 1].text == "="
        and tokens[index - 2].text:find("^" .. NAME) then
        local names, last = "", index + 2
        while tokens[last].text ~= ")" do names, last = names .. tokens[last].text, last + 1 end
        add(owner .. "." .. tokens[index - 2].text, names, token.from)
      end
    end
  end
  table.sort(found, function(a, b) return a.order < b.order end)
  return found
end

-- Rectangles.

local edges = {
  x = { "x" }, left = { "x" }, centerx = { "x", "w", 0.5 }, right = { "x", "w", 1 }, w = { "w" }, width = { "w" },
  y = { "y" }, top = { "y" }, centery = { "y", "h", 0.5 }, bottom = { "y", "h", 1 }, h = { "h" }, height = { "h" },
  { "x" }, { "y" }, { "w" }, { "h" },
}
local Rect = { __len = function() return 4 end }

function Rect.__index(box, key)
  local edge = edges[key]
  if not edge then return (key == "rect" or key == "hitbox") and box or nil end
  local start = rawget(box, edge[1])
  return edge[2] and start + box[edge[2]] * edge[3] or start
end

function Rect.__newindex(box, key, value)
  local edge = edges[key] or { key }
  rawset(box, edge[1], edge[2] and value - box[edge[2]] * edge[3] or value)
end

---@param n number[]
---@param i integer
---@return table
local function rect_at(n, i) return setmetatable({ x = n[i], y = n[i + 1], w = n[i + 2], h = n[i + 3] }, Rect) end

local function is_box(value) return (getmetatable(real(value)) or {}).__len == Rect.__len end
local function as_list(value) return is_box(value) and { value.x, value.y, value.w, value.h } or value end
local function as_record(v) return is_box(v) and { x = v.x, y = v.y, w = v.w, h = v.h, width = v.w, height = v.h } or v end

-- Gives a function that makes an instance for a box, without running a constructor that may need the game.
---@param owner table
---@param path string
---@param statements Statement[]
---@return fun(box: table): table
local function stand_in_maker(owner, path, statements)
  local start, constructors = {}, set_of("new init initialize load")
  for _, statement in ipairs(statements) do
    local name, method = statement.code:match("^function (%S+)[.:](%w+) ")
    for key, at in (name == path and constructors[method] and statement.code or ""):gmatch("(" .. NAME .. ") = ()") do
      local value, after = statement.code:sub(at, at + 60):gsub("^%- ", "-"):match("^(%S+) (%S*)")
      local is_plain = (tonumber(value) or value == "true" or value == "false") and not after:find("^[-+*/^]")
      local why = " has no value, because a check does not run the constructor. Set it to a plain number there."
      if is_plain then start[key] = tonumber(value) or value == "true"
      elseif value ~= "nil" and start[key] == nil then start[key] = missing({ problem = "self." .. key .. why }) end
    end
  end
  return function(box)
    return setmetatable({}, {
      __len = Rect.__len,
      __newindex = function(self, key, value) if edges[key] then box[key] = value else rawset(self, key, value) end end,
      __index = function(_, key)
        local own = owner[key]
        if type(own) == "function" then return own end
        if box[key] ~= nil then return box[key] end
        if start[key] ~= nil then own = start[key] end
        last_cause = causes[own] or last_cause
        return own
      end,
    })
  end
end

-- Running only what a function needs.

local globals = setmetatable({
  love = missing({ problem = "A check does not start LÖVE. Pass its values to the function, or make them constants." }),
  -- Lua 5.1 looks past a metatable in these three, so they are shown a plain table.
  unpack = function(list, ...) return unpack(as_list(list), ...) end,
  ipairs = function(list) return ipairs(as_list(list)) end,
  pairs = function(record) return pairs(as_record(record)) end,
}, { __index = _G })
globals.table = setmetatable({ unpack = globals.unpack }, { __index = table })
globals.math = setmetatable({ atan2 = rawget(math, "atan2") or math.atan, pow = function(a, b) return a ^ b end }, { __index = math })

---@param statements Statement[]
---@param wanted table<string, boolean>
---@return table<Statement, boolean>
local function needed_by(statements, wanted)
  local needed, has_grown = {}, true
  while has_grown do
    has_grown = false
    for _, statement in ipairs(statements) do
      local is_wanted = wanted[statement.root] or statement.root == "require"
      for _, name in ipairs(statement.sets) do is_wanted = is_wanted or wanted[name] end
      if is_wanted and not needed[statement] then
        needed[statement], has_grown = true, true
        local own = set_of(statement.code:match("^function %S+ %((.-)%)") or "")
        for name in (" " .. statement.code):gmatch(" (" .. NAME .. ")") do wanted[name] = wanted[name] or not own[name] end
      end
    end
  end
  return needed
end

---@param statements Statement[]
---@param wanted table<string, boolean>
---@param outer table the scope of the file that requires this one, or the globals
---@param modules table<string, any>
---@param module string? the name of this file, if it is not the student's
---@return table
local function run(statements, wanted, outer, modules, module)
  local needed, failed = needed_by(statements, wanted), {}
  local scope = setmetatable({}, { __index = function(_, name)
    local value = failed[name] or outer[name]
    last_cause = causes[value] or last_cause
    return value
  end })
  scope._G = scope
  function scope.require(name)
    if modules[name] ~= nil or package.loaded[name] then return modules[name] or package.loaded[name] end
    local line = current_line()
    modules[name] = missing({ problem = "The module '" .. name .. "' was not found beside this file.", line = line })
    local path = file_name:gsub("[^/\\]*$", "") .. name:gsub("%.", "/")
    local inner, names = parse(path .. ".lua") or parse(path .. "/init.lua"), { exports = true }
    for key, value in pairs(wanted) do names[key] = names[key] or value end
    if inner then modules[name] = rawget(run(inner, names, scope, modules, name), "exports") or true end
    return modules[name]
  end
  local locals = {}
  for _, statement in ipairs(statements) do
    if needed[statement] then
      local line = statement.tokens[1].line
      last_cause = nil
      local chunk = compile(("\n"):rep(line - 1) .. statement.text, module and "=" .. module or "=game", scope)
      local has_run, cause = xpcall(chunk or error, explain)
      for _, name in ipairs(statement.sets) do
        if not has_run then
          local where = module and (" (line %d of %s)"):format(line, module) or ""
          local message = ("'%s'%s has no value, because its line failed: %s"):format(name, where, cause.problem)
          scope[name] = missing({ problem = message, line = not module and (cause.line > 0 and cause.line or line) or nil })
        end
        locals[name] = locals[name] or statement.is_local
        if module and not locals[name] then outer[name] = scope[name] end
        -- A missing value is kept out of the scope itself, so that each use of it is noticed.
        if causes[rawget(scope, name)] and name ~= "exports" then failed[name], scope[name] = scope[name], nil end
      end
    end
  end
  return scope
end

-- Turning a result into a reply.

---@param value any
---@return number[]?
local function position_in(value)
  if type(real(value)) ~= "table" then return nil end
  local x, y = value.x or value[1], value.y or value[2]
  if type(x) ~= "number" then return x ~= value and position_in(x) or nil end
  return type(real(y)) == "number" and { x, y } or nil
end

-- Adds a value's numbers to a list, and says whether it got to the end without meeting a nil.
---@param numbers number[]
---@param value any
---@return boolean
local function add_numbers(numbers, value)
  if type(real(value)) == "table" and (value.x or value[1] ~= nil or not next(value)) then
    local parts = value.x and { value.x, value.y } or value
    for index = 1, math.max(#parts, 1) do
      if not add_numbers(numbers, parts[index]) then return false end
    end
  elseif type(value) == "number" or type(value) == "boolean" then
    numbers[#numbers + 1] = value == true and 1 or value or 0
  elseif value ~= nil then
    local shown = type(value) == "string" and '"' .. value .. '"' or "a " .. type(value)
    fail("The function returned " .. shown .. ", which is no answer. Return true, false or numbers.")
  end
  return value ~= nil
end

---@param results any[]
---@param kind string
---@return number[]
local function answer_in(results, kind)
  local numbers, record = {}, type(real(results[1])) == "table" and results[1] or {}
  local hit = record.intersects
  if hit == nil then hit = record.hit end
  if hit == nil and kind == "sweep" and record.t then hit = true end
  local parts = kind == "bounce" and { record.velocity_a, record.velocity_b }
    or { hit, record[kind == "sweep" and "t" or "distance"], record.normal }
  add_numbers(numbers, parts[1] == nil and (results[1] ~= nil and results or {}) or parts)
  if kind == "bounce" and #numbers == 0 then fail("The function returned nothing. Return A's new vx and vy, and then B's.") end
  return #numbers > 0 and numbers or { 0 }
end

---@param number number
---@return string
local function written(number)
  if number ~= number then return "nan" end
  if math.abs(number) == math.huge then return number > 0 and "inf" or "-inf" end
  local short = ("%.14g"):format(number)
  return tonumber(short) == number and short or ("%.17g"):format(number)
end

---@param statements Statement[]
---@param name string
---@return fun(box: table, values: any[]): ...
local function load_function(statements, name)
  local listed
  for _, candidate in ipairs(list_functions(statements)) do listed = candidate.name == name and candidate or listed end
  if not listed then fail(("There is no function named %s in %s."):format(name, file_name:match("[^/\\]*$"))) end
  local owner, action = {}, run(statements, { [listed.path:match("^[^.]+")] = true, [listed.path] = true }, globals, {})
  for key in listed.path:gmatch("[^.]+") do
    owner, action = action, action[key]
    if action == nil then fail(("'%s' is not made in this file. Add `%s = {}` above its functions."):format(key, key)) end
  end
  real(action)
  local path = listed.path:match("^(.*)%.")
  if not path or listed.parameters[1] ~= "self" then return function(_, values) return action(unpack(values)) end end
  local make, is_the_box = stand_in_maker(owner, path, statements), #listed.parameters < 5
  return function(box, values) return action(make(box), unpack(values, is_the_box and values[1] == box and 2 or 1)) end
end

local statements ---@type Statement[]?
local loaded, kinds = {}, set_of("overlap bounce sweep move move-integers")

---@param request string
---@return string
local function answer(request)
  statements = statements or parse(file_name) or fail("The file cannot be read. Check its name and folder.") or {}
  local name, kind, rest = request:match("^%s*(%S*)%s*(%S*)(.*)")
  local words, numbers, solids = {}, {}, {}
  if name == "?" then
    for index, found in ipairs(list_functions(statements)) do
      words[index] = ("\t%s(%s)"):format(found.name, table.concat(found.parameters, ", "))
    end
    return "functions" .. table.concat(words)
  end
  if not kinds[kind] then fail("A request is ? or NAME KIND NUMBERS.") end
  loaded[name] = loaded[name] or load_function(statements, name)
  for word in rest:gmatch("%S+") do numbers[#numbers + 1] = tonumber(word) end
  local box, result = rect_at(numbers, 1), nil
  last_cause = nil
  if kind:find("^move") then
    for index = 8, #numbers, 4 do solids[#solids + 1] = rect_at(numbers, index) end
    result = position_in({ loaded[name](box, { box, numbers[5], numbers[6], solids }) }) or position_in(box)
    if not result then fail(("The box ended at %s, %s. Its x and y must be numbers."):format(tostring(box.x), tostring(box.y))) end
  end
  for index, number in ipairs(result or answer_in({ loaded[name](box, numbers) }, kind)) do words[index] = written(number) end
  return table.concat(words, " ")
end

-- The game gets standard error for its output, and an empty file for its input.
local requests, replies, nothing = io.stdin, io.stdout, io.open("/dev/null") or io.open("NUL")
io.output(io.stderr)
io.input(nothing)
globals.io = setmetatable({ stdout = io.stderr, stdin = nothing }, { __index = io })
globals.os = setmetatable({
  exit = function() fail("os.exit() was called. Return an answer instead.") end,
  execute = function() return true end, -- A command such as `clear` would print among the replies.
}, { __index = os })
function globals.print(...)
  local words = {}
  for index = 1, select("#", ...) do words[index] = tostring((select(index, ...))) end
  io.stderr:write(table.concat(words, "\t") .. "\n")
end

for request in requests:lines() do
  local has_answer, reply = xpcall(function() return answer(request) end, explain)
  if not has_answer then
    local cause = type(reply) == "table" and reply or explain(reply)
    reply = ("!%d %s"):format(cause.line, as_utf8(cause.problem):gsub("[ \t\r\n]+", " "))
  end
  replies:write(reply, "\n")
  replies:flush()
end
